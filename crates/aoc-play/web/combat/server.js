/** @file The route of Crab Combat, and how a link's params become its query. */

import { call } from "../api.js";
import { placeNumber, wholeNumber } from "../link.js";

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

/**
 * The params with a default for each that the link leaves out.
 * @param {Params} params
 */
export function withDefaults(params) {
  const { deal = "example", variant = "recursive", seed = "1", cards = "50", at = "1" } = params;
  return { deal, variant, seed, cards, at, text: params.text ?? "" };
}

/** @param {Params} params */
export function positionQuery(params) {
  const { deal: source, variant, seed, cards, text, at } = withDefaults(params);
  const deal = {
    source,
    ...(source === "shuffle" && { seed, cards: wholeNumber("cards", cards) }),
    ...(source === "text" && { text }),
  };
  return { deal, variant, path: at.split(".").map(placeNumber) };
}

/**
 * @param {Params} params
 * @param {AbortSignal} signal
 * @returns {Promise<Position>}
 */
export const fetchPosition = (params, signal) =>
  call("crab-combat/position", positionQuery(params), signal);
