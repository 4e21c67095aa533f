/** @file The routes of Dirac Dice, and how a link's params become their queries. */

import { call } from "../api.js";
import { placeNumber, wholeNumber } from "../link.js";

/** @import {Params} from "../link.js" */

/** @typedef {{square: number, score: number}} Pawn */
/** @typedef {Pawn & {turn: number, player: number, rolls: number[]}} Turn */

/**
 * @typedef {object} Rules
 * @property {number} board
 * @property {number} rolls
 * @property {number} practice_sides
 * @property {number} practice_target
 * @property {number} dirac_sides
 * @property {number} dirac_target
 */

/**
 * @typedef {object} Position
 * @property {[number, number]} starts
 * @property {Rules} rules
 * @property {number} turn
 * @property {number} turns
 * @property {[Pawn, Pawn]} pawns
 * @property {Turn[]} log
 * @property {{winner: number, losing_score: number, rolls: number, answer: string} | null} result
 */

/** @typedef {{favoured: number | null, share: number}} Odds */

/**
 * @typedef {object} Universes
 * @property {[number, number]} starts
 * @property {[string, string][]} by_turn
 * @property {[string, string]} wins
 * @property {string} answer
 * @property {Odds[][]} map
 */

/** The rules as links and forms name them, which is as `--set` does. */
export const RULE_NAMES = [
  "board",
  "rolls",
  "practice-sides",
  "practice-target",
  "dirac-sides",
  "dirac-target",
];

/** @param {string} name */
export const jsonName = (name) => /** @type {keyof Rules} */ (name.replace("-", "_"));

/**
 * What a link leaves out is left to the server: the example's starts, and the puzzle's rules.
 * @param {Params} params
 */
export function gameQuery(params) {
  /** @type {Partial<Rules>} */
  const rules = {};
  for (const name of RULE_NAMES) {
    const text = params[name];
    if (text !== undefined) rules[jsonName(name)] = wholeNumber(name, text);
  }
  if (params.start1 === undefined && params.start2 === undefined) return { rules };
  const starts = ["start1", "start2"].map((name) => wholeNumber(name, params[name] ?? ""));
  return { starts, rules };
}

/**
 * @param {Params} params
 * @param {AbortSignal} signal
 * @returns {Promise<Position>}
 */
export function fetchPosition(params, signal) {
  const turn = placeNumber(params.at ?? "0");
  return call("dirac-dice/position", { ...gameQuery(params), turn }, signal);
}

/**
 * @param {Params} params
 * @param {AbortSignal} signal
 * @returns {Promise<Universes>}
 */
export const fetchUniverses = (params, signal) =>
  call("dirac-dice/universes", gameQuery(params), signal);

/**
 * @param {Params} params
 * @param {string} [text] Without it, the user's own input.
 * @returns {Promise<{starts: [number, number]}>}
 */
export const fetchStarts = (params, text) =>
  call("dirac-dice/starts", { text, rules: gameQuery(params).rules });
