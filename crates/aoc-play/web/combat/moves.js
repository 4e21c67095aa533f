/**
 * @file Where each button leads. A place is the round of each open game, outermost first, so `9.2`
 * is round 2 of the sub-game that round 9 opens. What happens there is the server's to say.
 */

/** @import {OpenGame, Position} from "./server.js" */

/**
 * A place in the game that these games wait for.
 * @param {OpenGame[]} parents
 * @param {(number | "end")[]} rounds
 */
export const placeIn = (parents, ...rounds) =>
  [...parents.map(({ round }) => round), ...rounds].join(".");

/**
 * The round that opened this sub-game, or one after it.
 * @param {Position} position
 * @param {number} later
 */
function inParent({ parents }, later) {
  const parent = parents.at(-1);
  return parent ? placeIn(parents.slice(0, -1), parent.round + later) : null;
}

/** @param {Position} position */
export const start = ({ parents, round }) => (parents.length > 0 || round > 1 ? "1" : null);

/**
 * The end of this game and, from the end of a sub-game, that of the game around it.
 * @param {Position} position
 */
export function end({ parents, ending }) {
  if (ending === null) return placeIn(parents, "end");
  return parents.length > 0 ? placeIn(parents.slice(0, -1), "end") : null;
}

/** @param {Position} position */
export const into = ({ parents, round, sub_decks }) =>
  sub_decks ? placeIn(parents, round, 1) : null;

/** @param {Position} position */
export const out = (position) => inParent(position, 1);

/** @param {Position} position */
export const over = (position) =>
  position.ending ? out(position) : placeIn(position.parents, position.round + 1);

/** @param {Position} position */
export const find = ({ parents, next_sub_game }) =>
  next_sub_game ? placeIn(parents, next_sub_game) : null;

/**
 * @param {Position} position
 * @param {boolean} enter Whether to go through sub-games.
 */
export const step = (position, enter) => (enter ? into(position) : null) ?? over(position);

/**
 * Undoes a {@link step}.
 * @param {Position} position
 * @param {boolean} enter
 */
export function back(position, enter) {
  const last = position.log.at(-1);
  if (last === undefined) return inParent(position, 0);
  const place = placeIn(position.parents, last.round);
  return enter && last.by_sub_game ? `${place}.end` : place;
}
