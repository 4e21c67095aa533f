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
      `It is played on copies of the underlined cards, ${copies[0].length} against ${copies[1].length}. ` +
      `Player ${coming.winner} wins it, and so takes the ${own} and the ${other}.`,
  };
}

/** @param {Position} position */
function describeEnding({ ending, parents, round, rounds }) {
  const game = parents.length > 0 ? "sub-game" : "game";
  const wins = `Player ${ending?.winner} wins the ${game}`;
  if (!ending?.repeats) {
    return { headline: wins, detail: `They hold every card after ${counted(rounds, "round")}.` };
  }
  const repeat = `Round ${grouped(round)} has the same decks as round ${grouped(ending.repeats)}`;
  return ending.winner === null
    ? { headline: "The game never ends", detail: `${repeat}, so there is no answer.` }
    : { headline: `${wins} by repeat`, detail: `${repeat}.` };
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
