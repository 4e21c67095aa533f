/** @file Part 2: the totals, the answer, and a chart of the universes won on each turn. */

import { answer, field, html, mark, part, styled, wrapping } from "../dom.js";
import { counted, grouped, percent, roughly, shareOf } from "../format.js";
import { linearScale, logarithmicScale } from "./scale.js";

/** @import {Rules, Universes} from "./server.js" */

/** With more turns than this, only some are numbered. */
const MAX_LABELS = 10;

export class UniverseChart {
  #root;
  #logarithmic;
  /** @type {bigint[][]} */
  #byTurn = [];

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#logarithmic = field(root, "logarithmic");
    this.#logarithmic.addEventListener("change", () => this.#drawBars());
    part(root, "details").addEventListener("toggle", () => this.#listCounts());
  }

  /**
   * @param {Universes} universes
   * @param {Rules} rules
   */
  show(universes, { dirac_sides, dirac_target }) {
    part(this.#root, ".terms").textContent =
      `The die has ${counted(dirac_sides, "side")}, and the first to ${dirac_target} wins.`;
    this.#byTurn = universes.by_turn.map((pair) => pair.map(BigInt));
    this.#showTotals(universes);
    this.#drawBars();
    this.#listCounts();
  }

  /** The counts of a large game run to half a million digits, so they wait to be asked for. */
  #listCounts() {
    const listed = part(this.#root, "details").hasAttribute("open") ? this.#byTurn : [];
    const rows = listed.map((pair, index) =>
      html(
        "tr",
        {},
        html("th", { scope: "row" }, String(index + 1)),
        ...pair.map((count) => html("td", {}, ...wrapping(grouped(count)))),
      ),
    );
    part(this.#root, "tbody").replaceChildren(...rows);
  }

  /** @param {Universes} universes */
  #showTotals(universes) {
    const wins = universes.wins.map(BigInt);
    const shares = wins.map((count) => shareOf(count, wins[0] + wins[1]));
    const totals = wins.map((count, index) =>
      html(
        "p",
        { "data-player": index + 1 },
        html("span", {}, mark(index + 1), `wins ${percent(shares[index])}`),
        html("b", {}, ...wrapping(grouped(count))),
      ),
    );
    const larger = html(
      "p",
      { class: "larger" },
      "The larger count is the answer",
      answer(universes.answer),
    );
    const digits = universes.answer.length;
    styled(part(this.#root, ".totals"), { digits }).replaceChildren(larger, ...totals);
    styled(part(this.#root, ".split"), { share: shares[0] });
  }

  #drawBars() {
    const highest = this.#byTurn.flat().reduce((most, count) => (count > most ? count : most));
    const { ticks, height } = (this.#logarithmic.checked ? logarithmicScale : linearScale)(highest);
    const lines = ticks.map((tick) =>
      styled(html("li", {}, roughly(tick)), { height: height(tick) }),
    );
    part(this.#root, ".scale").replaceChildren(...lines);
    const every = Math.ceil(this.#byTurn.length / MAX_LABELS);
    const columns = this.#byTurn.map((pair, index) => {
      const turn = index + 1;
      const bars = pair.map((count, side) => {
        const bar = html("span", {
          "data-player": side + 1,
          class: count > 0n ? "some" : null,
          title: `Turn ${turn} of player ${side + 1}: ${grouped(count)}`,
        });
        return styled(bar, { height: height(count) });
      });
      return html("div", { "data-turn": turn % every === 0 ? turn : null }, ...bars);
    });
    part(this.#root, ".bars").replaceChildren(...columns);
  }
}
