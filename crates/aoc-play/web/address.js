/** @file Keeps the address bar and the browser's history in step with the game. */

import { formatLink, parseLink } from "./link.js";

/** Browsers refuse more than about three changes of address a second. */
const PAUSE_MS = 350;

/** @param {string} hash */
const setupOf = (hash) => formatLink("", { ...parseLink(hash).params, at: undefined });

export class Address {
  /** @type {string | null} */
  #waiting = null;
  #paused = false;
  #known = location.hash;

  /** @param {(hash: string) => void} onVisit Called when the user goes to another address. */
  constructor(onVisit) {
    addEventListener("hashchange", () => {
      this.#waiting = null;
      this.#known = location.hash;
      onVisit(location.hash);
    });
  }

  /**
   * Another game gets its own entry in the history, so that Back undoes it. A step does not.
   * @param {string} hash
   */
  set(hash) {
    if (setupOf(hash) !== setupOf(this.#known)) {
      this.flush();
      this.#write("pushState", hash);
    } else {
      this.#waiting = hash;
      if (!this.#paused) this.#flushAndPause();
    }
  }

  /** Catches up with the latest step. */
  flush() {
    if (this.#waiting !== null) this.#write("replaceState", this.#waiting);
    this.#waiting = null;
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
    // The user may have gone to another address, of which the event is yet to come.
    if (location.hash !== this.#known) return;
    history[method](null, "", hash);
    this.#known = location.hash;
  }
}
