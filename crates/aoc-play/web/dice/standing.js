/** @file Part 1 in words and figures: the scores, the last turn or the answer, and the log. */

import { answer, html, mark, part, styled } from "../dom.js";
import { counted, grouped } from "../format.js";
import { showLog } from "../log.js";

/** @import {Pawn, Position, Turn} from "./server.js" */

/**
 * @param {HTMLElement} root
 * @param {Position} position
 */
export function showStanding(root, position) {
  const { pawns, rules, log, turn, turns } = position;
  const scores = pawns.map((pawn, index) => score(index + 1, pawn, rules.practice_target));
  part(root, ".standing .terms").textContent =
    `The die counts from 1 to ${grouped(rules.practice_sides)}, and then starts again. ` +
    `The first to ${grouped(rules.practice_target)} wins.`;
  part(root, ".scores").replaceChildren(...scores);
  part(root, ".verdict").replaceChildren(...verdict(position));
  part(root, ".timeline span").textContent = `Turn ${grouped(turn)} of ${grouped(turns)}`;
  showLog(part(root, ".log ol"), log.map(logLine));
}

/**
 * @param {number} player
 * @param {Pawn} pawn
 * @param {number} target
 */
function score(player, pawn, target) {
  return html(
    "div",
    { class: "score", "data-player": player },
    mark(player),
    html("span", {}, `Player ${player} `, html("small", {}, `on ${pawn.square}`)),
    html("strong", {}, String(pawn.score)),
    styled(html("div", { class: "meter" }), { filled: Math.min(1, pawn.score / target) }),
  );
}

/** @param {Position} position */
function verdict({ log, result }) {
  const last = log.at(-1);
  if (result !== null) {
    const working = `Losing score ${result.losing_score} × ${result.rolls} ${result.rolls === 1 ? "roll" : "rolls"} =`;
    return [
      html("h3", {}, `Player ${result.winner} wins after ${counted(last?.turn ?? 0, "turn")}`),
      html("p", {}, working),
      answer(result.answer),
    ];
  }
  if (last === undefined) {
    return [html("h3", {}, "Player 1 rolls first"), html("p", {}, "Roll a turn, or press Play.")];
  }
  return [
    html("h3", {}, `Player ${last.player} lands on ${last.square}`),
    html(
      "p",
      {},
      `They rolled ${last.rolls.join(" + ")}, and now have ${counted(last.score, "point")}.`,
    ),
  ];
}

/** @param {Turn} turn */
function logLine({ turn, player, rolls, square, score }) {
  const text = `${rolls.join("+")} → ${square}`;
  return { place: String(turn), number: turn, player, text, note: String(score) };
}
