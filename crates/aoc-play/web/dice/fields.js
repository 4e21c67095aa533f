/** @file What sets Dirac Dice up. The presets and the limits are the server's own. */

import { valueOf, withoutPresets } from "../values.js";

/** @import {Params} from "../link.js" */
/** @import {Field} from "../values.js" */

/** @type {(name: string, label: string, preset: number, max: number) => Field} */
const rule = (name, label, preset, max) => ({
  name,
  subject: `“${label}” must be a whole number`,
  preset,
  min: 1,
  max,
});

export const BOARD = rule("board", "Squares", 10, 24);

/** They have the names that `--set` takes. */
export const RULES = [
  BOARD,
  rule("rolls", "Rolls in a turn", 3, 6),
  rule("practice-sides", "Part 1: sides", 100, 1000),
  rule("practice-target", "Part 1: target", 1000, 100_000),
  rule("dirac-sides", "Part 2: sides", 3, 20),
  rule("dirac-target", "Part 2: target", 21, 200),
];

/** @type {Field[]} */
export const STARTS = [4, 8].map((preset, side) => ({
  name: `start${side + 1}`,
  subject: `Player ${side + 1} must start on a square`,
  preset,
  min: 1,
  max: BOARD.max,
}));

export const NAMES = [...[...STARTS, ...RULES].map(({ name }) => name), "at"];

/**
 * The shortest link to a game.
 * @param {Params} params
 */
export const shortest = (params) => withoutPresets([...STARTS, ...RULES], params);

/** @param {Params} params */
export const rulesOf = (params) =>
  Object.fromEntries(
    RULES.map((each) => [each.name.replace("-", "_"), Number(valueOf(each, params))]),
  );

/**
 * The game as the server takes it.
 * @param {Params} params
 */
export function gameOf(params) {
  const rules = rulesOf(params);
  const starts = STARTS.map((start) => Number(valueOf({ ...start, max: rules.board }, params)));
  return { starts, rules };
}

/** @param {number[]} starts */
export const startParams = ([one, two]) => ({ start1: String(one), start2: String(two) });
