/** @file The routes of Dirac Dice. */

import { call } from "../api.js";
import { placeNumber } from "../values.js";
import { gameOf, rulesOf } from "./fields.js";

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

/** @typedef {{favoured: number | null, share: number, always?: true}} Odds */

/**
 * @typedef {object} Universes
 * @property {[number, number]} starts
 * @property {[string, string][]} by_turn
 * @property {[string, string]} wins
 * @property {string} answer
 * @property {Odds[][]} map
 */

/**
 * @param {Params} params
 * @param {AbortSignal} signal
 * @returns {Promise<Position>}
 */
export function fetchPosition(params, signal) {
  const query = { ...gameOf(params), turn: placeNumber(params.at ?? "0", "turn", "0") };
  return call("dirac-dice/position", query, signal);
}

/**
 * @param {Params} params
 * @param {AbortSignal} signal
 * @returns {Promise<Universes>}
 */
export const fetchUniverses = (params, signal) =>
  call("dirac-dice/universes", gameOf(params), signal);

/**
 * @param {Params} params
 * @param {string | undefined} text Without it, the user's own input.
 * @param {AbortSignal} signal
 * @returns {Promise<{starts: [number, number]}>}
 */
export const fetchStarts = (params, text, signal) =>
  call("dirac-dice/starts", { text, rules: rulesOf(params) }, signal);
