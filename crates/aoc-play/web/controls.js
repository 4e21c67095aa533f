/** @file Runs a game's section of the page: passes on what the user asks, and shows what came of it. */

import { watchServer } from "./api.js";
import { part } from "./dom.js";
import { Driver } from "./driver.js";
import { Notice } from "./notice.js";
import { Problem } from "./problem.js";
import { Transport } from "./transport.js";
import { sift, without } from "./values.js";

/** @import {Hooks, InGame} from "./driver.js" */
/** @import {Params} from "./link.js" */
/** @import {Offer} from "./notice.js" */
/** @import {Moves} from "./transport.js" */

/**
 * @typedef {object} Page
 * @property {(link: Params) => string[]} names The names that this link may have.
 * @property {(params: Params, marked?: string) => void} showSetup Fills the forms, and marks the
 *   field that was refused.
 * @property {() => void} dropDrafts Gives up what has been typed but not entered.
 * @property {(place: string) => string} offerPlace The label of a button that goes there.
 */

/**
 * What differs between the games.
 * @template Position
 * @typedef {Omit<Hooks<Position>, "busy"> & Moves<Position> & Page} Game
 */

/**
 * What the user asked for.
 * @typedef {object} Request
 * @property {"link" | "change" | "move"} kind
 * @property {() => Promise<boolean>} run
 * @property {string[]} [notes] What to say of it, whatever the outcome.
 * @property {string} [field] The one to mark for a refusal that names none.
 * @property {Params} [fallback] What the forms go back to after a refusal.
 */

/**
 * `find` asks the server for further values of a change.
 * @typedef {Pick<Request, "field" | "fallback"> & {find?: FindParams}} ChangeOptions
 * @typedef {(signal: AbortSignal) => Promise<Params>} FindParams
 */

/** @template {InGame} Position */
export class Controls {
  /** @type {(position: InGame) => void} */
  onShow = () => {};
  /**
   * The game that the forms show, and that a change starts from. It differs from the one in force
   * only while it loads, or while a message says why it was refused.
   * @type {Params}
   */
  wanted = {};
  /**
   * The cards of the user's file, as they were last dealt.
   * @type {string | undefined}
   */
  input;

  #game;
  #driver;
  #notice;
  /** @type {{request: Request, problem: Problem} | null} */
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
      show: (position, before) => this.#show(position, before),
      busy: (busy) => this.#showBusy(busy),
    });
    this.transport = new Transport(root, game, {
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
    const run = () => this.#driver.open(this.#want(params));
    this.#dueLink = { kind: "link", run, notes: [...notes, ...ignored] };
    return this.#load(this.#dueLink);
  }

  /**
   * Writes values into the forms, and starts the game that the forms then show.
   * @param {Params} values
   * @param {ChangeOptions} options
   * @returns {Promise<boolean>} Whether that game is now in force.
   */
  change(values, { find, ...ifRefused } = {}) {
    /** @param {Params} [changes] */
    const write = (changes) => this.#want({ ...this.wanted, ...changes });
    const run = () => {
      // Values are written at once, since the next change builds on them.
      write(values);
      return this.#driver.change(async (signal) => {
        const found = await find?.(signal);
        signal.throwIfAborted();
        return write(found);
      });
    };
    return this.#load({ kind: "change", run, ...ifRefused });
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

  /** @param {string} message Joins whatever else has been said of this game. */
  tell(message) {
    this.#notice.add(message);
  }

  /** Shuts the message, and puts the forms back to the game that is in force or on its way. */
  dismiss() {
    const params = this.#refusal === null ? this.wanted : this.params;
    this.#clear();
    this.#game.dropDrafts();
    this.#want(params);
    // A change that was then refused may have called off the link's request.
    if (this.#dueLink !== null && !this.busy) void this.#load(this.#dueLink);
    // A server that stays silent is announced again.
    this.#showBusy(this.busy);
  }

  /** @param {Request} request */
  #load(request) {
    this.transport.pause();
    this.#clear();
    part(this.root, ".game").classList.add("stale");
    return this.#attempt(request);
  }

  /** @param {Request["run"]} run */
  #move(run) {
    // The move is meant for the game that the forms show.
    const { request, problem } = this.#refusal ?? {};
    if (request?.kind === "change" && problem?.passing) void this.#load(request);
    return this.#attempt({ kind: "move", run });
  }

  /** @param {Request} request */
  async #attempt(request) {
    const { run, notes = [], fallback } = request;
    try {
      const arrived = await run();
      if (arrived) for (const note of notes) this.tell(note);
      return arrived;
    } catch (error) {
      const problem = error instanceof Problem ? error : new Problem(String(error));
      this.#refusal = { request, problem };
      if (request === this.#dueLink) this.#dueLink = null;
      this.#want(fallback ?? this.wanted);
      // The table shows the game of the address, or none.
      part(this.root, ".game").hidden = this.#driver.position === null;
      this.#notice.show([...notes, problem.message].join("\n"), this.#offer(request, problem));
      return false;
    }
  }

  /**
   * @param {Request} request
   * @param {Problem} problem
   * @returns {Offer | undefined}
   */
  #offer(request, { nearest, passing }) {
    if (passing) return { label: "Try again", action: () => this.#load(request) };
    if (nearest !== undefined) {
      const link = { ...this.params, at: nearest };
      return { label: this.#game.offerPlace(nearest), action: () => this.open(link) };
    }
    if (this.#driver.position !== null) return undefined;
    return { label: "Play the example", action: () => this.#playExample() };
  }

  #playExample() {
    this.#game.dropDrafts();
    return this.change(without(Object.keys(this.wanted).map((name) => ({ name }))));
  }

  #clear() {
    this.#refusal = null;
    this.#notice.show();
  }

  /** @param {Params} params */
  #want(params) {
    const { request, problem } = this.#refusal ?? {};
    this.wanted = params;
    this.#game.showSetup(params, problem?.passing ? undefined : (problem?.field ?? request?.field));
    return params;
  }

  /**
   * @param {Position} position
   * @param {Position | null} before
   */
  #show(position, before) {
    // A move ends every refusal but that of a value, which is still there to be corrected.
    if (this.#refusal !== null && this.#refusal.request.kind !== "change") this.#clear();
    if (this.#refusal === null) this.#want(this.params);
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
