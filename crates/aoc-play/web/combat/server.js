/** @file The route of Crab Combat, and how a link's params become its query. */

import { call } from "../api.js";
import { placeNumber } from "../values.js";
import { gameOf } from "./fields.js";

/** @import {Params} from "../link.js" */

/** @typedef {[number[], number[]]} Decks */
/** @typedef {{round: number, cards: [number, number], winner: number, by_sub_game: boolean}} Round */
/** @typedef {{round: number, sizes: [number, number], sub_games: number}} Point */

/**
 * @typedef {object} OpenGame
 * @property {number} round
 * @property {Decks} decks
 * @property {Decks | null} sub_decks
 * @property {{winner: number | null, repeats: number | null} | null} ending
 */

/**
 * @typedef {object} Course
 * @property {OpenGame[]} parents
 * @property {number} rounds
 * @property {Round | null} coming
 * @property {Round[]} log
 * @property {number | null} next_sub_game
 * @property {Point[]} chart
 * @property {{winner: number, answer: string} | null} result
 */

/** @typedef {OpenGame & Course} Position */

/** @param {Params} params */
export const positionQuery = (params) => ({
  ...gameOf(params),
  path: (params.at ?? "1").split(".").map((round) => placeNumber(round, "round", "1")),
});

/**
 * @param {Params} params
 * @param {AbortSignal} signal
 * @returns {Promise<Position>}
 */
export const fetchPosition = (params, signal) =>
  call("crab-combat/position", positionQuery(params), signal);
