/** @file Holds one position of a game, and takes changes of game and moves in order. */

import { setupOf } from "./link.js";

/** @import {Params} from "./link.js" */

/**
 * What every position has. `game` is equal for the positions of one game, and for no others.
 * `input` has the cards of a game that was dealt from the user's file.
 * @typedef {{game: string, input?: string}} InGame
 */

/**
 * The place to go to from a position, or `null` where there is none.
 * @template Position
 * @typedef {(position: Position) => string | null} Move
 */

/**
 * `before` is the position that a move starts from, and `null` for a new game.
 * @template Position
 * @typedef {object} Hooks
 * @property {(params: Params, signal: AbortSignal, before: Position | null) => Promise<Position>} fetch
 * @property {(params: Params) => Params} shortest The same for all links that spell one game.
 * @property {(position: Position) => string | undefined} placeOf Its `at`; none for the start.
 * @property {(position: Position, before: Position | null) => void} show
 * @property {(busy: boolean) => void} busy
 */

/**
 * Each method resolves to whether it got there, which it does not if a later game overtakes it.
 * A refusal rejects. That of a move or a change leaves the game and its position as they were.
 * @template {InGame} Position
 */
export class Driver {
  /**
   * The game in force, with its place.
   * @type {Params}
   */
  params = {};
  /**
   * `null` until the game of a link has loaded.
   * @type {Position | null}
   */
  position = null;
  /**
   * Resolves once all that has been asked for so far is done or refused.
   * @type {Promise<unknown>}
   */
  settled = Promise.resolve();

  #hooks;
  #queued = new AbortController();
  #unfinished = 0;
  /** @type {{place: string, game?: string} | null} */
  #sought = null;

  /** @param {Hooks<Position>} hooks */
  constructor(hooks) {
    this.#hooks = hooks;
  }

  get busy() {
    return this.#unfinished > 0;
  }

  /**
   * Goes to the game and the place of a link. They are in force at once, as the address has them.
   * @param {Params} params
   */
  open(params) {
    [this.params, this.position] = [params, null];
    return this.#load((signal) => this.#fillTable(signal));
  }

  /**
   * Starts a game. If it is the one in force, it keeps its place.
   * @param {(signal: AbortSignal) => Params | Promise<Params>} findParams
   */
  change(findParams) {
    return this.#load(async (signal) => {
      const params = { ...(await findParams(signal)), at: undefined };
      const [asked, inForce] = [params, this.params].map(this.#hooks.shortest).map(setupOf);
      if (this.position === null && asked === inForce) return this.#fillTable(signal);
      const start = await this.#fetch(params, signal, null);
      return start.game === this.position?.game
        ? this.#arrive(this.params, this.position, this.position)
        : this.#arrive(params, start, null);
    });
  }

  /**
   * Takes a move after all that was asked for before it. So each of several quick clicks counts,
   * and a move waits for a game that is loading.
   * @param {Move<Position>} move
   */
  move(move) {
    return this.#queue(async (signal) => {
      const at = this.position === null ? null : move(this.position);
      if (at === null) return false;
      const params = { ...this.params, at };
      return this.#arrive(params, await this.#fetch(params, signal, this.position), this.position);
    });
  }

  /**
   * Goes to a place in the game on the table, unless another game arrives first. Of the places
   * sought while a request is out, only the last is fetched.
   * @param {string} place
   */
  seek(place) {
    const sought = { place, game: this.position?.game };
    this.#sought = sought;
    return this.move(({ game }) =>
      this.#sought === sought && game === sought.game ? place : null,
    );
  }

  /** Gives up all that has been asked for and has not arrived. */
  callOff() {
    this.#queued.abort();
    this.#queued = new AbortController();
    this.settled = Promise.resolve();
  }

  /** @param {(signal: AbortSignal) => Promise<boolean>} work */
  #load(work) {
    this.callOff();
    const loaded = this.#queue(work);
    // The moves that wait for a refused game were not meant for the one before.
    this.settled = loaded.catch(() => this.callOff());
    return loaded;
  }

  /** @param {(signal: AbortSignal) => Promise<boolean>} work */
  #queue(work) {
    const { signal } = this.#queued;
    if (this.#unfinished++ === 0) this.#hooks.busy(true);
    const done = this.settled
      .then(() => !signal.aborted && work(signal))
      .catch((error) => (signal.aborted ? false : Promise.reject(error)))
      .finally(() => --this.#unfinished === 0 && this.#hooks.busy(false));
    this.settled = done.catch(() => {});
    return done;
  }

  /**
   * Fetches the game in force at its place, while there is no position.
   * @param {AbortSignal} signal
   */
  async #fillTable(signal) {
    return this.#arrive(this.params, await this.#fetch(this.params, signal, null), null);
  }

  /** @type {Hooks<Position>["fetch"]} */
  async #fetch(params, signal, before) {
    const position = await this.#hooks.fetch(params, signal, before);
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
    return true;
  }
}
