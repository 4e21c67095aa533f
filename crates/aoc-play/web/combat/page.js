/** @file Puts the Crab Combat page together. */

import { Controls } from "../controls.js";
import { field, part } from "../dom.js";
import { INPUT_CHANGED } from "../forms.js";
import { showChart } from "./chart.js";
import { choicesOf, namesOf, shortest } from "./fields.js";
import { back, end, find, into, out, over, placeIn, start, step } from "./moves.js";
import { fetchInput, fetchPosition } from "./server.js";
import { Setup } from "./setup.js";
import { showStory } from "./story.js";
import { showTable } from "./table.js";

/** @import {Position} from "./server.js" */

/** @param {HTMLElement} root */
export function combatPage(root) {
  const enter = field(root, "follow");
  /** @type {(input?: string) => boolean} */
  const hasChanged = (input) => Boolean(input && controls.input && input !== controls.input);

  /** @type {Controls<Position>} */
  const controls = new Controls(root, {
    names: namesOf,
    shortest,
    async fetch(params, signal, before) {
      if (params.deal !== "input") return fetchPosition(params, signal);
      const input = before?.input ?? (await fetchInput(params, signal));
      // A place in the old deal means nothing in the new one.
      const at = hasChanged(input) ? undefined : params.at;
      return fetchPosition({ ...params, at }, signal, input);
    },
    placeOf: (position) =>
      start(position) ? placeIn(position.parents, position.round) : undefined,
    offerPlace: (place) => (place === "1" ? "Go to the start" : "Go as far as the game does"),
    forms: () => setup,
    show(position, before) {
      if (hasChanged(position.input)) controls.tell(INPUT_CHANGED);
      controls.input = position.input ?? controls.input;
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
