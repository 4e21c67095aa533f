/** @file Says what a position means. */

import { counted, grouped } from "../format.js";

/** @import {Position} from "./server.js" */

/**
 * @param {Position} position
 * @returns {{headline: string, detail: string}}
 */
export function describe(position) {
  const { coming, sub_decks: copies } = position;
  if (coming === null) return describeEnding(position);
  const [own, other] = coming.winner === 1 ? coming.cards : [...coming.cards].reverse();
  const round = `Round ${grouped(coming.round)}`;
  if (copies === null) {
    return {
      headline: `${round} goes to player ${coming.winner}`,
      detail: `${own} beats ${other}. Both go under that deck, the ${own} first.`,
    };
  }
  return {
    headline: `${round} needs a sub-game`,
    detail:
      `It copies the underlined cards: ` +
      `${copies[0].length} of player 1’s and ${copies[1].length} of player 2’s. ` +
      `Player ${coming.winner} wins it, and takes the ${own} and the ${other}.`,
  };
}

/** @param {Position} position */
function describeEnding({ ending, parents, round, rounds }) {
  const parent = parents.at(-1);
  const winner = `Player ${ending?.winner}`;
  const wins = `${winner} wins the ${parent ? "sub-game" : "game"}`;
  const decides = parent
    ? ` So ${winner.toLowerCase()} wins round ${grouped(parent.round)} of the game around it.`
    : "";
  if (!ending?.repeats) {
    return {
      headline: wins,
      detail: `They hold every card after ${counted(rounds, "round")}.${decides}`,
    };
  }
  const repeat = `Round ${grouped(round)} has the same decks as round ${grouped(ending.repeats)}`;
  return ending.winner === null
    ? { headline: "The game never ends", detail: `${repeat}, so there is no answer.` }
    : { headline: `${wins} by repeat`, detail: `${repeat}.${decides}` };
}

/**
 * How a deck's score is made up. A long sum keeps only its ends.
 * @param {number[]} deck
 */
export function scoreTerms(deck) {
  const terms = deck.map((card, index) => `${card}×${deck.length - index}`);
  if (terms.length > 10) terms.splice(4, terms.length - 6, "…");
  return terms.join(" + ");
}
