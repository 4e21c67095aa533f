/** @file The map of who is favoured from each pair of starts. Arrow keys move within it. */

import { html, mark, part, styled } from "../dom.js";
import { showInFrame } from "../focus.js";
import { percent } from "../format.js";
import { hasModifier } from "../keys.js";

/** @import {Odds, Universes} from "./server.js" */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {Odds} odds */
const margin = ({ share }) => Math.abs(share - 0.5);

export class OddsMap {
  #table;
  #onChoose;
  /**
   * A cell stays in the page as long as the board has its squares. A new game can arrive between
   * a press and its release, and the click would be lost with the cell.
   * @type {{row: HTMLElement, cells: HTMLButtonElement[]}[]}
   */
  #rows = [];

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
    this.#resize(map.length);
    const widest = Math.max(...map.flat().map(margin)) || 1;
    this.#rows.forEach(({ cells }, y) =>
      cells.forEach((cell, x) => {
        fillCell(styled(cell, { lead: margin(map[y][x]) / widest }), map[y][x], [y + 1, x + 1]);
        const chosen = y + 1 === starts[0] && x + 1 === starts[1];
        cell.ariaCurrent = chosen ? "true" : null;
        cell.tabIndex = chosen ? 0 : -1;
      }),
    );
    showInFrame(part(this.#table, "[aria-current]"));
  }

  /** @param {number} board */
  #resize(board) {
    const heading = Array.from({ length: board }, (_, x) =>
      html("th", { scope: "col" }, `${x + 1}`),
    );
    const corner = html("td", { class: "corner" }, mark(1), mark(2));
    part(this.#table, "thead tr").replaceChildren(corner, ...heading);
    styled(this.#table, { board });
    for (const { row } of this.#rows.splice(board)) row.remove();
    while (this.#rows.length < board) {
      const row = html("tr", {}, html("th", { scope: "row" }, `${this.#rows.length + 1}`));
      part(this.#table, "tbody").append(row);
      this.#rows.push({ row, cells: [] });
    }
    this.#rows.forEach(({ row, cells }, y) => {
      for (const cell of cells.splice(board)) cell.parentElement?.remove();
      while (cells.length < board) {
        const cell = this.#cell(y, cells.length);
        row.append(html("td", {}, cell));
        cells.push(cell);
      }
    });
  }

  /**
   * @param {number} y
   * @param {number} x
   */
  #cell(y, x) {
    const cell = html("button", { type: "button" }, html("span"));
    // The click then counts even if the page shifts under the pointer.
    cell.addEventListener("pointerdown", ({ pointerId }) => cell.setPointerCapture(pointerId));
    cell.addEventListener("click", () => this.#onChoose([y + 1, x + 1]));
    cell.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      if (arrow === undefined || hasModifier(event)) return;
      event.preventDefault();
      const neighbour = this.#rows[y + arrow[0]]?.cells[x + arrow[1]];
      if (neighbour === undefined) return;
      [cell.tabIndex, neighbour.tabIndex] = [-1, 0];
      neighbour.focus();
    });
    return cell;
  }
}

/**
 * @param {HTMLElement} cell
 * @param {Odds} odds
 * @param {[number, number]} starts
 */
function fillCell(cell, { favoured, share, always }, starts) {
  // The share is rounded, and cannot tell every universe from nearly every one.
  const lead = always ? 1 : Math.min(Math.max(share, 1 - share), 1 - Number.EPSILON);
  const outlook = favoured ? `player ${favoured} wins ${percent(lead)}` : "a tie";
  cell.title = cell.ariaLabel = `Starts ${starts.join(" and ")}: ${outlook}`;
  cell.dataset.player = String(favoured ?? "");
  const figure = lead >= 0.995 && lead < 1 ? ">99" : String(Math.round(lead * 100));
  part(cell, "span").textContent = favoured ? figure : "=";
}
