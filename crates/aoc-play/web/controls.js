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
 * The forms that set a game up.
 * @typedef {object} Forms
 * @property {(params: Params) => void} show Fills them with the game of the address.
 * @property {() => unknown} play Asks for the game that they show.
 * @property {() => void} dropDrafts What has been typed but not entered will not count.
 * @property {{hasOtherText: boolean, fill(text?: string): void}} [paste] Only where links have text.
 */

/**
 * @typedef {object} Page
 * @property {(link: Params) => string[]} names The names that this link may have.
 * @property {() => Forms} forms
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
 * @property {() => void} [undo] Takes a choice that has failed out of the forms again.
 * @property {() => unknown} [retry] What “Try again” does, where `run` alone is not enough.
 */

/** @typedef {Pick<Request, "field" | "undo" | "retry">} ChangeOptions */

/**
 * A move plays the game on the table. Only a link, the forms or “Try again” ask for another.
 * @template {InGame} Position
 */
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
  #unplayed = {
    text: "Your last change to the form was not played. “Try again” plays it, and “Dismiss” undoes it.",
    offer: { label: "Try again", action: () => this.#game.forms().play() },
  };
  /**
   * Why the table does not play what the forms show. Each move shows it again, until a game arrives
   * or the user dismisses it.
   * @type {Message | null}
   */
  #mismatch = null;
  /**
   * The request whose game is on its way.
   * @type {Request | null}
   */
  #due = null;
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
    this.#notice = new Notice(root);
    part(root, ".dismiss").addEventListener("click", () => this.dismiss());
    this.#driver = new Driver({
      ...game,
      show: (position, before) => followingFocus(() => this.#show(position, before)),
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
    this.#game.forms().dropDrafts();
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

  /** Shuts the message, and returns to the game of the address, even if another is on its way. */
  dismiss() {
    const { warning, message } = this.#notice;
    const { paste } = this.#game.forms();
    // The warning of a silent server only goes, until the server is found silent again.
    if (warning !== null) return this.#showBusy(this.busy);
    // Typed cards are not given up with a message that is about something else.
    const isAside = message !== null && message !== this.#mismatch && !message.field;
    if (isAside && paste?.hasOtherText) return this.#say(this.#mismatch);
    this.#mismatch = null;
    this.#say(null);
    // The box forgets the text of the address, and so takes it anew.
    paste?.fill(undefined);
    this.#resetForms(this.params);
    showFocus();
    if (this.#due !== this.#dueLink) {
      this.#driver.callOff();
      this.#setDue(null);
      // A change may have overtaken the link's request.
      if (this.#dueLink !== null) void this.#load(this.#dueLink);
    }
  }

  /** @param {Request} request */
  async #load(request) {
    // A choice that overtakes another takes both out of the forms if it fails.
    request.undo &&= this.#due?.undo ?? request.undo;
    const { run, undo, notes = [], retry = () => this.#load(request) } = request;
    this.transport.pause();
    this.#say(null);
    this.#setDue(request);
    if (!undo) this.#mismatch = this.#unplayed;
    try {
      const arrived = await run();
      if (arrived) for (const note of notes) this.tell(note);
      return arrived;
    } catch (error) {
      const problem = asProblem(error);
      this.#setDue(null);
      if (request === this.#dueLink) this.#dueLink = null;
      if (undo) followingFocus(undo);
      // The table shows the game of the address, or none.
      part(this.root, ".game").hidden = this.#driver.position === null;
      const text = [...notes, problem.message].join("\n");
      const field = problem.passing ? undefined : (problem.field ?? request.field);
      const message = { text, field, offer: this.#offer(problem, retry) };
      if (!undo && !problem.passing) this.#mismatch = message;
      this.#say(message);
      return false;
    }
  }

  /** @param {() => Promise<boolean>} run */
  async #move(run) {
    try {
      return await run();
    } catch (error) {
      const problem = asProblem(error);
      const isUnplayed = this.#mismatch === this.#unplayed;
      const retry = isUnplayed ? this.#unplayed.offer.action : () => this.#move(run);
      this.#notice.show({ text: problem.message, offer: this.#offer(problem, retry) });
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
    this.#game.forms().play();
  }

  /** @param {Params} params */
  #resetForms(params) {
    this.#game.forms().dropDrafts();
    this.#game.forms().show(params);
  }

  /** @param {Message | null} message */
  #say(message) {
    for (const input of this.root.querySelectorAll("form [name]")) {
      input.ariaInvalid = String(input.getAttribute("name") === message?.field);
    }
    this.#notice.show(message);
  }

  /** @param {Request | null} request */
  #setDue(request) {
    this.#due = request;
    part(this.root, ".game").classList.toggle("stale", request !== null);
  }

  /**
   * @param {Position} position
   * @param {Position | null} before
   */
  #show(position, before) {
    if (this.#due !== null) {
      // A game that arrives out of sight gets no entry in the history, so its text is still needed.
      if (!this.root.hidden) this.#game.forms().show(this.params);
      this.#mismatch = this.#game.forms().paste?.hasOtherText ? this.#unplayed : null;
      this.#dueLink = null;
      this.#setDue(null);
    }
    // Any other message is out of date now.
    this.#say(this.#mismatch);
    part(this.root, ".game").hidden = false;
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
