/** @file The text around the cards: the breadcrumb, the verdict and the log. */

import { answer, goTo, html, part, update } from "../dom.js";
import { showInFrame } from "../focus.js";
import { grouped } from "../format.js";
import { showLog } from "../log.js";
import { placeIn } from "./moves.js";
import { describe, scoreTerms } from "./words.js";

/** @import {Position, Round} from "./server.js" */

/**
 * @param {HTMLElement} root
 * @param {Position} position
 */
export function showStory(root, position) {
  const crumbs = part(root, ".breadcrumb ol");
  update(crumbs, breadcrumb(position));
  // A deep breadcrumb shows its end. Measuring it only at the next repaint saves a layout.
  requestAnimationFrame(() => showInFrame(part(crumbs, "[aria-current]")));
  part(root, ".verdict").replaceChildren(...verdict(position));
  const lines = position.log.map((round) => logLine(position, round));
  showLog(part(root, ".log ol"), lines);
}

/** @param {Position} position */
function breadcrumb(position) {
  const { parents } = position;
  return [...parents, position].map(({ round, ending }, depth) => {
    const label = [
      depth === 0 ? "Game " : "Sub-game ",
      html("small", {}, ending && !ending.repeats ? "over" : `round ${grouped(round)}`),
    ];
    const crumb =
      depth < parents.length
        ? goTo(placeIn(parents.slice(0, depth), round), ...label)
        : html("span", { "aria-current": "step" }, ...label);
    return html("li", {}, crumb);
  });
}

/** @param {Position} position */
function verdict(position) {
  const { parents, decks, ending, result } = position;
  const { headline, detail } = describe(position);
  const text = html("p", {}, detail);
  if (ending?.repeats) {
    const label = `Show round ${grouped(ending.repeats)}`;
    text.append(" ", goTo(placeIn(parents, ending.repeats), label));
  }
  const lines = [html("h3", {}, headline), text];
  if (result !== null) {
    const terms = `${scoreTerms(decks[result.winner - 1])} = `;
    lines.push(html("p", { class: "working" }, terms, answer(result.answer)));
  }
  return lines;
}

/**
 * @param {Position} position
 * @param {Round} round
 */
function logLine({ parents }, { round, cards, winner, by_sub_game }) {
  const note = by_sub_game ? "sub-game" : "";
  return {
    place: placeIn(parents, round),
    number: round,
    player: winner,
    text: cards.join(" v "),
    note,
  };
}
