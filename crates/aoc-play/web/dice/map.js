/** @file The map of who is favoured from each pair of starts. Arrow keys move within it. */

import { html, mark, styled } from "../dom.js";
import { percent } from "../format.js";

/** @import {Odds, Universes} from "./server.js" */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** The cells of a larger board have no room for figures. */
const MAX_BOARD_WITH_FIGURES = 12;

/** @param {Odds} odds */
const margin = ({ share }) => Math.abs(share - 0.5);

export class OddsMap {
  #table;
  #onChoose;
  /** @type {HTMLButtonElement[][]} */
  #cells = [];

  /**
   * @param {HTMLElement} table
   * @param {(starts: [number, number]) => void} onChoose
   */
  constructor(table, onChoose) {
    this.#table = table;
    this.#onChoose = onChoose;
  }

  /** @param {Universes} universes */
  show({ map, starts }) {
    const hadFocus = this.#table.contains(document.activeElement);
    const widest = Math.max(...map.flat().map(margin)) || 1;
    this.#cells = map.map((row, y) =>
      row.map((odds, x) =>
        styled(this.#cell(odds, [y + 1, x + 1]), { lead: margin(odds) / widest }),
      ),
    );
    const heading = map.map((_, x) => html("th", { scope: "col" }, String(x + 1)));
    const rows = this.#cells.map((cells, y) =>
      html(
        "tr",
        {},
        html("th", { scope: "row" }, String(y + 1)),
        ...cells.map((cell) => html("td", {}, cell)),
      ),
    );
    const corner = html("td", { class: "corner" }, mark(1), mark(2));
    this.#table.replaceChildren(html("tr", {}, corner, ...heading), ...rows);
    this.#table.classList.toggle("dense", map.length > MAX_BOARD_WITH_FIGURES);

    const chosen = this.#cells[starts[0] - 1][starts[1] - 1];
    chosen.setAttribute("aria-current", "true");
    chosen.tabIndex = 0;
    if (hadFocus) chosen.focus();
  }

  /**
   * @param {Odds} odds
   * @param {[number, number]} starts
   */
  #cell(odds, starts) {
    const { favoured } = odds;
    const lead = 0.5 + margin(odds);
    const outlook = favoured ? `player ${favoured} wins ${percent(lead)}` : "a tie";
    const label = `Starts ${starts.join(" and ")}: ${outlook}`;
    const cell = html(
      "button",
      { type: "button", tabindex: -1, "data-player": favoured, title: label, "aria-label": label },
      html("span", {}, favoured ? String(Math.round(lead * 100)) : "="),
    );
    cell.addEventListener("click", () => this.#onChoose(starts));
    cell.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      if (arrow === undefined) return;
      event.preventDefault();
      const neighbour = this.#cells[starts[0] - 1 + arrow[0]]?.[starts[1] - 1 + arrow[1]];
      if (neighbour === undefined) return;
      [cell.tabIndex, neighbour.tabIndex] = [-1, 0];
      neighbour.focus();
    });
    return cell;
  }
}
