/** @file Puts the Crab Combat page together. */

import { Controls } from "../controls.js";
import { field, part } from "../dom.js";
import { showChart } from "./chart.js";
import { choicesOf, gameOf } from "./fields.js";
import { back, end, find, into, out, over, placeIn, start, step } from "./moves.js";
import { fetchPosition } from "./server.js";
import { Setup } from "./setup.js";
import { showStory } from "./story.js";
import { showTable } from "./table.js";

/** @import {Position} from "./server.js" */

/** @param {HTMLElement} root */
export function combatPage(root) {
  const enter = field(root, "follow");

  /** @type {Controls<Position>} */
  const controls = new Controls(root, {
    gameOf,
    fetch: fetchPosition,
    start: "1",
    placeOf: (position) =>
      start(position) ? placeIn(position.parents, position.round) : undefined,
    offerPlace: (place) => (place === "1" ? "Go to the start" : "Go as far as the game does"),
    showSetup: (params, refused) => setup.show(params, refused),
    show(position, before) {
      part(root, ".nesting").hidden = choicesOf(controls.params).variant === "plain";
      showTable(part(root, ".stage"), position, before);
      showStory(root, position);
      showChart(part(root, ".sizes"), position, before);
    },
    moves: {
      start,
      back: (position) => back(position, enter.checked),
      step: (position) => step(position, enter.checked),
      end,
      into,
      over,
      out,
      find,
    },
    slider: ({ round, rounds }) => ({ value: round, max: rounds + 1 }),
    sliderPlace: ({ parents }, round) => placeIn(parents, round),
  });
  const setup = new Setup(root, controls);
  return controls;
}
