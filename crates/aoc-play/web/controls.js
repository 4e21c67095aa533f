/** @file Runs a game's section of the page: passes on what the user asks, and shows what came of it. */

import { watchServer } from "./api.js";
import { part } from "./dom.js";
import { Driver } from "./driver.js";
import { followingFocus, showFocus } from "./focus.js";
import { Notice } from "./notice.js";
import { asProblem } from "./problem.js";
import { Transport } from "./transport.js";
import { sift } from "./values.js";

/** @import {Hooks, InGame} from "./driver.js" */
/** @import {Params} from "./link.js" */
/** @import {Message, Offer} from "./notice.js" */
/** @import {Problem} from "./problem.js" */
/** @import {Moves} from "./transport.js" */

/**
 * @typedef {object} Page
 * @property {(link: Params) => string[]} names The names that this link may have.
 * @property {(params: Params) => void} showSetup Fills the forms.
 * @property {(name?: string) => void} markField Marks the field that was refused, and no other.
 * @property {() => unknown} playSetup Asks for the game that the forms show.
 * @property {() => void} dropDrafts Gives up what has been typed but not entered.
 * @property {(place: string) => string} offerPlace The label of a button that goes there.
 */

/**
 * What differs between the games.
 * @template Position
 * @typedef {Omit<Hooks<Position>, "busy"> & Moves<Position> & Page} Game
 */

/**
 * The user's request for a game, by a link or by the forms.
 * @typedef {object} Request
 * @property {() => Promise<boolean>} run
 * @property {string[]} [notes] What to say of it, whatever the outcome.
 * @property {string} [field] The one to mark for a refusal that names none.
 * @property {() => void} [onRefusal]
 * @property {() => unknown} [retry] What “Try again” does, where `run` alone is not enough.
 */

/** @typedef {Pick<Request, "field" | "onRefusal" | "retry">} ChangeOptions */

/** @template {InGame} Position */
export class Controls {
  /** @type {(position: InGame) => void} */
  onShow = () => {};
  /**
   * The cards of the user's file, as they were last dealt.
   * @type {string | undefined}
   */
  input;

  #game;
  #driver;
  #notice;
  /**
   * Why the table does not play what the forms show. It stays through moves, until the user asks
   * for another game or dismisses it. `passing` is as in a `Problem`.
   * @type {Message & {passing?: boolean} | null}
   */
  #refusal = null;
  /**
   * The link of the address, until it is refused or a game is shown.
   * @type {Request | null}
   */
  #dueLink = null;
  #stopWatching = () => {};

  /**
   * @param {HTMLElement} root The game's section of the page.
   * @param {Game<Position>} game
   */
  constructor(root, game) {
    this.root = root;
    this.#game = game;
    this.#notice = new Notice(root, () => this.dismiss());
    this.#driver = new Driver({
      ...game,
      show: (position, before) => followingFocus(() => this.#show(position, before)),
      busy: (busy) => this.#showBusy(busy),
    });
    this.transport = new Transport(root, game, {
      prepare: () => this.#askForMissedGame(),
      move: (move) => this.#move(() => this.#driver.move(move)),
      seek: (place) => this.#move(() => this.#driver.seek(place)),
    });
  }

  /** The game in force, with its place. */
  get params() {
    return this.#driver.params;
  }

  get busy() {
    return this.#driver.busy;
  }

  get settled() {
    return this.#driver.settled;
  }

  /** The user has gone to another address. */
  leave() {
    this.transport.pause();
    this.#game.dropDrafts();
  }

  /**
   * Goes to the game and the place of a link.
   * @param {Params} link
   * @param {string[]} notes What else to say of the link.
   */
  open(link, notes = []) {
    const { params, ignored } = sift(link, this.#game.names(link));
    this.#resetForms(params);
    this.#dueLink = { run: () => this.#driver.open(params), notes: [...notes, ...ignored] };
    return this.#load(this.#dueLink);
  }

  /**
   * Starts the game that the forms show.
   * @param {(signal: AbortSignal) => Params | Promise<Params>} readForms
   * @param {ChangeOptions} options
   * @returns {Promise<boolean>} Whether that game is now in force.
   */
  change(readForms, options = {}) {
    return this.#load({ ...options, run: () => this.#driver.change(readForms) });
  }

  /**
   * Takes the user to the table once a game has loaded, unless they have gone elsewhere by then.
   * @param {Promise<boolean>} loading
   */
  async goToTable(loading) {
    const focused = document.activeElement;
    if (!(await loading) || document.activeElement !== focused) return false;
    this.transport.reveal();
    this.transport.focus();
    return true;
  }

  /** @param {string} note Joins any other message, until the next move. */
  tell(note) {
    this.#notice.add(note);
  }

  /** @param {string} text Why the forms show another game than the table. */
  explainForms(text) {
    this.#setRefusal({ text });
  }

  /** Shuts the message, and puts the forms back to the game that is in force. */
  dismiss() {
    this.#setRefusal(null);
    this.#resetForms(this.params);
    showFocus();
    // A change that was then refused may have called off the link's request.
    if (this.#dueLink !== null && !this.busy) void this.#load(this.#dueLink);
    // A server that stays silent is announced again.
    this.#showBusy(this.busy);
  }

  /** @param {Request} request */
  async #load(request) {
    const { run, notes = [], retry = () => this.#load(request) } = request;
    this.transport.pause();
    this.#setRefusal(null);
    part(this.root, ".game").classList.add("stale");
    try {
      const arrived = await run();
      if (arrived) for (const note of notes) this.tell(note);
      return arrived;
    } catch (error) {
      const problem = asProblem(error);
      if (request === this.#dueLink) this.#dueLink = null;
      if (request.onRefusal) followingFocus(request.onRefusal);
      // The table shows the game of the address, or none.
      part(this.root, ".game").hidden = this.#driver.position === null;
      const text = [...notes, problem.message].join("\n");
      const { passing, field = request.field } = problem;
      const offer = this.#offer(problem, retry);
      this.#setRefusal({ text, offer, passing }, passing ? undefined : field);
      return false;
    }
  }

  /** A move is meant for the game that the forms show, even if the server has missed that game. */
  #askForMissedGame() {
    if (this.#refusal?.passing) this.#game.playSetup();
  }

  /** @param {() => Promise<boolean>} run */
  async #move(run) {
    try {
      return await run();
    } catch (error) {
      const problem = asProblem(error);
      const offer = this.#offer(problem, () => this.#move(run));
      this.#notice.show({ text: problem.message, offer });
      return false;
    }
  }

  /**
   * @param {Problem} problem
   * @param {() => unknown} retry
   * @returns {Offer | undefined}
   */
  #offer({ nearest, passing }, retry) {
    if (passing) return { label: "Try again", action: retry };
    if (nearest !== undefined) {
      const link = { ...this.params, at: nearest };
      return { label: this.#game.offerPlace(nearest), action: () => this.open(link) };
    }
    if (this.#driver.position !== null) return undefined;
    return { label: "Play the example", action: () => this.#playExample() };
  }

  #playExample() {
    this.#resetForms({});
    this.#game.playSetup();
  }

  /** @param {Params} params */
  #resetForms(params) {
    this.#game.dropDrafts();
    this.#game.showSetup(params);
  }

  /**
   * @param {Message & {passing?: boolean} | null} refusal
   * @param {string} [field] The one at fault.
   */
  #setRefusal(refusal, field) {
    this.#refusal = refusal;
    this.#game.markField(field);
    this.#notice.show(refusal);
  }

  /**
   * @param {Position} position
   * @param {Position | null} before
   */
  #show(position, before) {
    // A note, or the failure of an earlier move, is out of date now. A refusal is not.
    this.#notice.show(this.#refusal);
    if (this.#refusal === null) this.#game.showSetup(this.params);
    this.#dueLink = null;
    part(this.root, ".game").hidden = false;
    part(this.root, ".game").classList.remove("stale");
    this.#game.show(position, before);
    this.transport.show(position);
    this.onShow(position);
  }

  /** @param {boolean} busy */
  #showBusy(busy) {
    this.root.setAttribute("aria-busy", String(busy));
    this.#stopWatching();
    if (busy) this.#stopWatching = watchServer((warning) => this.#notice.warn(warning));
    else this.transport.showSlider();
  }
}
