/** @file The route of Crab Combat, and how a link's params become its query. */

import { call } from "../api.js";
import { placeNumber } from "../values.js";
import { gameOf } from "./fields.js";

/** @import {InGame} from "../driver.js" */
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

/** @typedef {OpenGame & Course & InGame} Position */

/** @param {Params} params */
export const positionQuery = (params) => ({
  ...gameOf(params),
  path: (params.at ?? "1").split(".").map((round) => placeNumber(round, "round", "1")),
});

/**
 * @param {Params} params
 * @param {AbortSignal} signal
 * @param {string} [input] Stands in for the user's file, which may change in mid-game.
 * @returns {Promise<Position>}
 */
export async function fetchPosition(params, signal, input) {
  const query = positionQuery(input ? { ...params, deal: "text", text: input } : params);
  const game = JSON.stringify([gameOf(params), input]);
  return { ...(await call("crab-combat/position", query, signal)), game, input };
}

/**
 * The cards that the user's file holds now, with a line for each player.
 * @param {Params} params
 * @param {AbortSignal} signal
 */
export async function fetchInput(params, signal) {
  const { decks } = await fetchPosition({ ...params, at: undefined }, signal);
  return decks.map((deck) => deck.join(" ")).join("\n");
}
