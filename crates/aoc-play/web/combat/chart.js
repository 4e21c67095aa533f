/** @file The chart of deck sizes over the rounds of one game. A slider lies on top of it. */

import { html, mark, part, styled, svg } from "../dom.js";
import { counted } from "../format.js";

/** @import {Position} from "./server.js" */

/**
 * @param {HTMLElement} root
 * @param {Position} position
 * @param {Position | null} before
 */
export function showChart(root, position, before) {
  const { chart, round, rounds, decks, ending } = position;
  if (JSON.stringify(before?.chart) !== JSON.stringify(chart)) draw(root, position);
  /** @param {number} at */
  const along = (at) => (at - 1) / rounds;
  const share = decks[0].length / decks.flat().length;
  styled(part(root, ".cursor"), { x: along(round), y: share });
  styled(part(root, ".cycle"), { x: along(ending?.repeats ?? 1) }).hidden = !ending?.repeats;
}

/**
 * The sizes add up to a constant, so one line parts player 1's cards below from player 2's above.
 * @param {HTMLElement} root
 * @param {Position} position
 */
function draw(root, { chart, rounds, decks }) {
  const cards = decks[0].length + decks[1].length;
  const line = chart.map((point) => `${point.round},${point.sizes[1]}`).join(" ");
  const opening = chart.filter((point) => point.sub_games > 0);
  const ticks = opening.map((point) => `M${point.round} ${cards}v${-cards / 10}`).join("");
  const drawing = svg(
    "svg",
    { viewBox: `1 0 ${rounds} ${cards}`, preserveAspectRatio: "none" },
    svg("polygon", { points: `1,${cards} ${line} ${rounds + 1},${cards}` }),
    svg("path", { class: "even", d: `M1 ${cards / 2}h${rounds}` }),
    svg("polyline", { points: line }),
    svg("path", { class: "ticks", d: ticks }),
  );
  const markers = [html("div", { class: "cycle" }), html("div", { class: "cursor" })];
  part(root, ".drawing").replaceChildren(drawing, mark(1), mark(2), ...markers);

  const subGames = opening.reduce((total, point) => total + point.sub_games, 0);
  part(root, "h2 small").textContent = `over the ${counted(rounds, "round")} of this game`;
  part(root, ".chart-foot").replaceChildren(
    html("span", {}, "start"),
    subGames > 0 ? html("span", { class: "key" }, counted(subGames, "sub-game")) : "",
    html("span", {}, "end"),
  );
}
