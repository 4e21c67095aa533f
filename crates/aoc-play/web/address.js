/** @file Keeps the address bar and the browser's history in step with the game. */

import { formatLink, parseLink } from "./link.js";
import { withStorage } from "./storage.js";

/** Browsers refuse more than about three changes of address a second. */
const PAUSE_MS = 350;

/** @param {string} hash */
const setupOf = (hash) => formatLink("", { ...parseLink(hash).params, at: undefined });

/**
 * The state of each entry in the history is a key. A step that has yet to reach the address is
 * stored under it, so that it outlasts a reload, or Back and Forward.
 */
export class Address {
  /** @type {string | null} */
  #waiting = null;
  #paused = false;
  #known = location.hash;
  /** Whether the user has come to this address, and no game has been shown for it yet. */
  #fresh = true;

  /** @param {(hash: string) => void} onVisit Called when the user goes to another address. */
  constructor(onVisit) {
    addEventListener("hashchange", () => {
      this.#waiting = null;
      this.#known = location.hash;
      this.#fresh = true;
      onVisit(this.hash);
    });
  }

  get hash() {
    return withStorage(() => sessionStorage.getItem(history.state)) ?? location.hash;
  }

  /**
   * Another game gets its own entry in the history, so that Back undoes it. A step does not, and
   * nor does a game that takes the place of a refused link.
   * @param {string} hash
   */
  set(hash) {
    if (this.#left) return;
    if (this.#fresh || setupOf(hash) !== setupOf(this.#known)) {
      this.flush();
      this.#write(this.#fresh ? "replaceState" : "pushState", hash);
    } else {
      this.#waiting = hash;
      withStorage(() => sessionStorage.setItem(history.state, hash));
      if (!this.#paused) this.#flushAndPause();
    }
  }

  /** Catches up with the latest step. */
  flush() {
    if (this.#waiting !== null && !this.#left) this.#write("replaceState", this.#waiting);
    this.#waiting = null;
  }

  /** Whether the user has gone to another address, of which the event is yet to come. */
  get #left() {
    return location.hash !== this.#known;
  }

  #flushAndPause() {
    this.#paused = this.#waiting !== null;
    if (this.#paused) setTimeout(() => this.#flushAndPause(), PAUSE_MS);
    this.flush();
  }

  /**
   * @param {"pushState" | "replaceState"} method
   * @param {string} hash
   */
  #write(method, hash) {
    withStorage(() => sessionStorage.removeItem(history.state));
    history[method](crypto.randomUUID(), "", hash);
    this.#known = location.hash;
    this.#fresh = false;
  }
}
