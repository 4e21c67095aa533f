/** @file Keeps the address bar in step with the game. */

/** Browsers refuse more than about three changes of address a second. */
const PAUSE_MS = 350;

/** Only text that the server refuses makes a longer link, and a browser may refuse that too. */
const MAX_LENGTH = 256 * 1024;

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
   * Steps replace the history entry, so the browser's Back button does not walk through them.
   * @param {string} hash
   */
  set(hash) {
    if (hash.length > MAX_LENGTH) return;
    this.#waiting = hash;
    if (!this.#paused) this.#write();
  }

  /** The whole link, even where the address bar is a moment behind. */
  get link() {
    return new URL(this.#waiting ?? location.hash, location.href).href;
  }

  #write() {
    this.#paused = this.#waiting !== null;
    if (this.#waiting === null) return;
    // The user may have gone to another address, of which the event is yet to come.
    if (location.hash === this.#known) {
      history.replaceState(null, "", this.#waiting);
      this.#known = location.hash;
    }
    this.#waiting = null;
    setTimeout(() => this.#write(), PAUSE_MS);
  }
}
