/** @file Puts the Dirac Dice page together. */

import { Controls } from "../controls.js";
import { part } from "../dom.js";
import { prefersStillness } from "../motion.js";
import { Board } from "./board.js";
import { NAMES, gameOf, shortest, startParams } from "./fields.js";
import { OddsMap } from "./map.js";
import { fetchPosition, fetchUniverses } from "./server.js";
import { Setup } from "./setup.js";
import { showStanding } from "./standing.js";
import { UniverseChart } from "./universes.js";

/** @import {Position, Universes} from "./server.js" */

/** @param {HTMLElement} root */
export function dicePage(root) {
  const board = new Board(part(root, ".board"));
  const chart = new UniverseChart(part(root, ".universes"));
  const map = new OddsMap(part(root, ".map"), async (starts) => {
    const atTable = await controls.goToTable(setup.chooseStarts(startParams(starts)));
    if (atTable && !prefersStillness()) controls.transport.play();
  });
  /**
   * Part 2 is the same on every turn of part 1, so it is fetched once for each game.
   * @type {{game: string, universes: Universes} | undefined}
   */
  let known;

  /** @type {Controls<Position & {game: string, universes: Universes}>} */
  const controls = new Controls(root, {
    names: () => NAMES,
    shortest,
    async fetch(params, signal) {
      const game = JSON.stringify(gameOf(params));
      const position = await fetchPosition(params, signal);
      if (known?.game !== game) known = { game, universes: await fetchUniverses(params, signal) };
      return { ...position, ...known };
    },
    placeOf: ({ turn }) => (turn > 0 ? String(turn) : undefined),
    offerPlace: (place) => (place === "0" ? "Go to the start" : "Go to the last turn"),
    forms: () => setup,
    show(position, before) {
      board.show(position, before);
      showStanding(root, position);
      if (before !== null) return;
      chart.show(position.universes, position.rules);
      map.show(position.universes);
    },
    moves: {
      start: ({ turn }) => (turn > 0 ? "0" : null),
      back: ({ turn }) => (turn > 0 ? String(turn - 1) : null),
      step: ({ turn, result }) => (result ? null : String(turn + 1)),
      end: ({ result }) => (result ? null : "end"),
    },
    slider: ({ turn, turns }) => ({ value: turn, max: turns }),
    sliderPlace: (_, turn) => String(turn),
  });
  const setup = new Setup(root, controls);
  part(root, "[data-move=step] span").textContent = "Roll";
  return controls;
}
