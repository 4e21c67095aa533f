/** @file Holds one position of a game, and takes moves from it in order. */

/** @import {Params} from "./link.js" */

/**
 * The place to go to from a position, or `null` where there is none.
 * @template Position
 * @typedef {(position: Position) => string | null} Move
 */

/**
 * @template Position
 * @typedef {object} Hooks
 * @property {(params: Params, signal: AbortSignal) => Promise<Position>} fetch
 * @property {(position: Position) => string | undefined} placeOf Its `at`; none for the start.
 * @property {(position: Position, before: Position | null) => void} show
 * @property {(error: unknown) => void} fail
 * @property {(busy: boolean) => void} busy
 */

/** @template Position */
export class Driver {
  /** @type {Params} */
  params = {};
  /**
   * `null` while a new game loads, and after it has failed to.
   * @type {Position | null}
   */
  position = null;

  #hooks;
  #game = new AbortController();
  #last = Promise.resolve(false);
  #unfinished = 0;
  /** @type {string | null} */
  #sought = null;

  /** @param {Hooks<Position>} hooks */
  constructor(hooks) {
    this.#hooks = hooks;
  }

  get busy() {
    return this.#unfinished > 0;
  }

  /**
   * Starts another game at once, and drops whatever was still asked of the last one.
   * @param {Params} params
   */
  load(params) {
    this.#game.abort();
    this.#game = new AbortController();
    this.params = params;
    this.position = null;
    this.#sought = null;
    return this.#track(this.#visit(params, this.#game.signal));
  }

  /**
   * Takes a move after those before it, so that each of several quick clicks counts.
   * @param {Move<Position>} move
   * @returns {Promise<boolean>} Whether it reached a position.
   */
  move(move) {
    const { signal } = this.#game;
    const take = () => {
      const at = signal.aborted || this.position === null ? null : move(this.position);
      return at !== null && this.#visit({ ...this.params, at }, signal);
    };
    return this.#track(this.#last.then(take));
  }

  /**
   * Goes to a place. Of the places sought while a request is out, only the last is fetched.
   * @param {string} place
   */
  seek(place) {
    this.#sought = place;
    return this.move(() => {
      const latest = this.#sought;
      this.#sought = null;
      return latest;
    });
  }

  /** @param {Promise<boolean>} work */
  #track(work) {
    if (this.#unfinished++ === 0) this.#hooks.busy(true);
    this.#last = work.finally(() => {
      if (--this.#unfinished === 0) this.#hooks.busy(false);
    });
    return this.#last;
  }

  /**
   * @param {Params} params
   * @param {AbortSignal} signal
   */
  async #visit(params, signal) {
    try {
      const position = await this.#hooks.fetch(params, signal);
      if (signal.aborted) return false;
      const before = this.position;
      this.params = { ...params, at: this.#hooks.placeOf(position) };
      this.position = position;
      this.#hooks.show(position, before);
      return true;
    } catch (error) {
      if (!signal.aborted) this.#hooks.fail(error);
      return false;
    }
  }
}
