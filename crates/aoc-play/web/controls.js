/** @file Runs a game's section of the page: passes on what the user asks, and shows what came of it. */

import { part } from "./dom.js";
import { Driver } from "./driver.js";
import { Notice } from "./notice.js";
import { Problem } from "./problem.js";
import { Transport } from "./transport.js";

/** @import {Hooks} from "./driver.js" */
/** @import {Params} from "./link.js" */
/** @import {Offer} from "./notice.js" */
/** @import {Moves} from "./transport.js" */

/**
 * @typedef {object} Page
 * @property {string} start The place where a game begins.
 * @property {(params: Params, refused: Params) => void} showSetup Fills the forms, and marks the
 *   values that were refused.
 * @property {(place: string) => string} offerPlace The label of a button that goes there.
 */

/**
 * What differs between the games.
 * @template Position
 * @typedef {Omit<Hooks<Position>, "wanted" | "busy"> & Moves<Position> & Page} Game
 */

/** @template Position */
export class Controls {
  /** Called when the link to the game in force may have changed. */
  onChange = () => {};

  #game;
  #driver;
  #notice;
  /** @type {Problem | null} */
  #problem = null;

  /**
   * @param {HTMLElement} root The game's section of the page.
   * @param {Game<Position>} game
   */
  constructor(root, game) {
    this.root = root;
    this.#game = game;
    this.#notice = new Notice(part(root, ".problem"), () => this.#dismiss());
    this.#driver = new Driver({
      ...game,
      show: (position, before) => this.#show(position, before),
      wanted: () => this.#showSetup(),
      busy: (busy) => {
        root.setAttribute("aria-busy", String(busy));
        if (!busy) this.transport.showSlider();
      },
    });
    this.transport = new Transport(root, game, {
      move: (move) => this.#attempt(() => this.#driver.move(move)),
      seek: (place) => this.#attempt(() => this.#driver.seek(place)),
    });
  }

  /** The game in force, with its place. */
  get params() {
    return this.#driver.params;
  }

  /** The game that the forms show, and that a change starts from. */
  get wanted() {
    return this.#driver.wanted;
  }

  get busy() {
    return this.#driver.busy;
  }

  /**
   * Goes to the game and the place of a link.
   * @param {Params} params
   * @returns {Promise<boolean>} Whether it got there.
   */
  open(params) {
    this.#clear();
    return this.#attempt(() => this.#driver.open(params), { link: params });
  }

  /**
   * Starts a game that differs from this one in some params.
   * @param {Params | ((signal: AbortSignal) => Promise<Params>)} changes
   * @param {Params} [typed] What to mark if it is refused, where that is not the changes.
   * @returns {Promise<boolean>} Whether another game is now in force.
   */
  change(changes, typed = typeof changes === "function" ? {} : changes) {
    this.#clear();
    const findChanges = typeof changes === "function" ? changes : () => changes;
    return this.#attempt(() => this.#driver.change(findChanges), { typed });
  }

  /** Fetches the position that is shown again. */
  refresh() {
    return this.#attempt(() => this.#driver.move(() => this.params.at ?? this.#game.start));
  }

  reveal() {
    this.transport.reveal();
  }

  /** @param {string} message */
  tell(message) {
    this.#notice.show(message);
  }

  /**
   * @param {() => Promise<boolean>} action
   * @param {{link?: Params, typed?: Params}} asked What the action asks for, if not a move.
   * @returns {Promise<boolean>}
   */
  async #attempt(action, asked = {}) {
    try {
      return await action();
    } catch (error) {
      const problem = error instanceof Problem ? error : new Problem(String(error));
      const { nearest, passing } = problem;
      /** @type {Offer[]} */
      const offers = [];
      if (passing) {
        const again = () => {
          this.#clear();
          return this.#attempt(action, asked);
        };
        offers.push({ label: "Try again", action: again });
      } else if (nearest !== undefined) {
        const go = () => this.open({ ...(asked.link ?? this.params), at: nearest });
        offers.push({ label: this.#game.offerPlace(nearest), action: go });
      } else if (this.#driver.position === null) {
        offers.push({ label: "Play the example", action: () => this.open({}) });
      }
      if (!passing) problem.fields = { ...asked.typed, ...problem.fields };
      this.#problem = problem;
      this.#showSetup();
      this.#notice.show(problem.message, offers);
      return false;
    }
  }

  #clear() {
    this.#problem = null;
    this.#keepingFocus(() => this.#notice.hide());
  }

  #dismiss() {
    // With no game in force to go back to, the forms keep their marks.
    if (this.#driver.position === null) return this.#notice.hide();
    this.#clear();
    this.#showSetup();
    this.onChange();
  }

  #showSetup() {
    this.#game.showSetup(this.wanted, this.#problem?.fields ?? {});
  }

  /**
   * @param {Position} position
   * @param {Position | null} before
   */
  #show(position, before) {
    if (before === null) this.transport.pause();
    if (before === null || this.#problem?.passing) this.#clear();
    part(this.root, ".game").hidden = false;
    this.#keepingFocus(() => this.#game.show(position, before));
    this.transport.show(position);
    this.onChange();
  }

  /**
   * The focus must not fall off the page with a button that goes.
   * @param {() => void} redraw
   */
  #keepingFocus(redraw) {
    const focused = document.activeElement;
    redraw();
    if (focused?.isConnected === false || focused?.closest(".problem[hidden]")) {
      part(this.root, "[data-move=step]").focus({ preventScroll: true });
    }
  }
}
