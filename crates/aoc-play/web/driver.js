/** @file Holds one position of a game, takes moves from it in order, and changes the game. */

/** @import {Params} from "./link.js" */

/**
 * The place to go to from a position, or `null` where there is none.
 * @template Position
 * @typedef {(position: Position) => string | null} Move
 */

/**
 * @template Position
 * @typedef {object} Hooks
 * @property {(params: Params) => object} gameOf Equal for equal games. Throws for a bad value.
 * @property {(params: Params, signal: AbortSignal) => Promise<Position>} fetch
 * @property {(position: Position) => string | undefined} placeOf Its `at`; none for the start.
 * @property {(position: Position, before: Position | null) => void} show `null` for a new game.
 * @property {() => void} wanted Called when the driver's `wanted` has changed.
 * @property {(busy: boolean) => void} busy
 */

/**
 * Each method resolves to whether it got there, which it does not if a later call overtakes it.
 * A refusal rejects, and leaves the game and its position as they were.
 * @template Position
 */
export class Driver {
  /**
   * The game in force, with its place.
   * @type {Params}
   */
  params = {};
  /**
   * `null` until the first game has loaded.
   * @type {Position | null}
   */
  position = null;

  #hooks;
  /** @type {Params | null} */
  #coming = null;
  #loading = new AbortController();
  #moving = new AbortController();
  /** @type {Promise<unknown>} */
  #lastMove = Promise.resolve();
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

  /** The game that is loading, or else the one in force, or else the one that was refused. */
  get wanted() {
    return this.#coming ?? this.params;
  }

  /**
   * Goes to the game and the place of a link.
   * @param {Params} params
   */
  open(params) {
    this.#dropMoves();
    return this.#load((signal) => this.#enter(this.#want(params), signal));
  }

  /**
   * Starts a game that differs in some params. If it is the one in force, it keeps its place.
   * @param {(signal: AbortSignal) => Params | Promise<Params>} findChanges
   */
  change(findChanges) {
    return this.#load(async (signal) => {
      const changes = await findChanges(signal);
      signal.throwIfAborted();
      const params = this.#want({ ...this.wanted, ...changes, at: undefined });
      const [old, next] = [this.params, params].map((each) => this.#hooks.gameOf(each));
      if (this.position === null || JSON.stringify(old) !== JSON.stringify(next)) {
        return this.#enter(params, signal);
      }
      this.#hooks.show(this.position, this.position);
      return false;
    });
  }

  /**
   * Takes a move after those before it, so that each of several quick clicks counts.
   * @param {Move<Position>} move
   */
  move(move) {
    const { signal } = this.#moving;
    const take = async () => {
      const at = signal.aborted || this.position === null ? null : move(this.position);
      if (at === null) return false;
      const params = { ...this.params, at };
      this.#arrive(params, await this.#fetch(params, signal), this.position);
      return true;
    };
    const moved = this.#track(this.#lastMove.then(take), signal);
    this.#lastMove = moved.catch(() => {});
    return moved;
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

  /**
   * Gives up the game that was loading, but not the one in force, which stays playable meanwhile.
   * @param {(signal: AbortSignal) => Promise<boolean>} work
   */
  #load(work) {
    this.#loading.abort();
    const { signal } = (this.#loading = new AbortController());
    const finish = () => {
      if (signal.aborted || this.position === null) return;
      this.#coming = null;
      this.#hooks.wanted();
    };
    return this.#track(work(signal).finally(finish), signal);
  }

  /** @param {Params} params */
  #want(params) {
    this.#coming = params;
    this.#hooks.wanted();
    return params;
  }

  /**
   * @param {Params} params
   * @param {AbortSignal} signal
   */
  async #enter(params, signal) {
    const position = await this.#fetch(params, signal);
    this.#dropMoves();
    this.#arrive(params, position, null);
    return true;
  }

  #dropMoves() {
    this.#moving.abort();
    this.#moving = new AbortController();
    this.#lastMove = Promise.resolve();
  }

  /**
   * @param {Params} params
   * @param {AbortSignal} signal
   */
  async #fetch(params, signal) {
    const position = await this.#hooks.fetch(params, signal);
    signal.throwIfAborted();
    return position;
  }

  /**
   * @param {Params} params
   * @param {Position} position
   * @param {Position | null} before
   */
  #arrive(params, position, before) {
    this.params = { ...params, at: this.#hooks.placeOf(position) };
    this.position = position;
    this.#hooks.show(position, before);
  }

  /**
   * @param {Promise<boolean>} work
   * @param {AbortSignal} signal
   */
  async #track(work, signal) {
    if (this.#unfinished++ === 0) this.#hooks.busy(true);
    try {
      return await work;
    } catch (error) {
      if (signal.aborted) return false;
      throw error;
    } finally {
      if (--this.#unfinished === 0) this.#hooks.busy(false);
    }
  }
}
