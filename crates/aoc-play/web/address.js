/** @file Keeps the address bar and the browser's history in step with the game. */

import { parseLink, setupOf } from "./link.js";
import { withStorage } from "./storage.js";

/** Browsers refuse more than about three changes of address a second. */
const PAUSE_MS = 350;

/** @param {string} hash */
const setupIn = (hash) => setupOf(parseLink(hash).params);

/**
 * An entry of the history keeps its game for good: only the place in it changes. Its state has the
 * user's `input`, if that was dealt, and a `key`. A step that has yet to reach the address is stored
 * under the key, so that it outlasts a reload, or Back and Forward.
 */
export class Address {
  /** @type {string | null} */
  #waiting = null;
  #paused = false;
  #setup = "";

  /**
   * @param {(hash: string, input?: string) => string} onVisit Called now, and whenever the user goes
   *   to another entry. It returns the link as the page spells it.
   */
  listen(onVisit) {
    const visit = () => {
      const { key, input } = history.state ?? {};
      this.#waiting = null;
      const hash = withStorage(() => sessionStorage.getItem(key)) ?? location.hash;
      this.#setup = setupIn(onVisit(hash, input));
    };
    // Unlike `hashchange`, it comes at once, so nothing is written to an entry that is not ours yet.
    addEventListener("popstate", visit);
    visit();
  }

  /**
   * Another game gets its own entry, so that Back undoes it. A step does not.
   * @param {string} hash
   * @param {string} [input]
   */
  set(hash, input) {
    if (setupIn(hash) !== this.#setup) {
      this.flush();
      this.#write("pushState", hash, input);
    } else if (!history.state?.key || history.state.input !== input) {
      this.#write("replaceState", hash, input);
    } else {
      this.#waiting = hash;
      withStorage(() => sessionStorage.setItem(history.state.key, hash));
      if (!this.#paused) this.#flushAndPause();
    }
  }

  /** Catches up with the latest step. */
  flush() {
    if (this.#waiting !== null) this.#write("replaceState", this.#waiting, history.state?.input);
  }

  #flushAndPause() {
    this.#paused = this.#waiting !== null;
    if (this.#paused) setTimeout(() => this.#flushAndPause(), PAUSE_MS);
    this.flush();
  }

  /**
   * @param {"pushState" | "replaceState"} method
   * @param {string} hash
   * @param {string} [input]
   */
  #write(method, hash, input) {
    withStorage(() => sessionStorage.removeItem(history.state?.key));
    history[method]({ key: crypto.randomUUID(), input }, "", hash);
    this.#setup = setupIn(hash);
    this.#waiting = null;
  }
}
