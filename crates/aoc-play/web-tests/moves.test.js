import assert from "node:assert/strict";
import { test } from "node:test";

import { back, end, find, into, out, over, start, step } from "../web/combat/moves.js";

/** The parts of a position that moves read. */
function at(path, rest = {}) {
  const round = path.at(-1);
  const log = round > 1 ? [{ round: round - 1, by_sub_game: false }] : [];
  const parents = path.slice(0, -1).map((round) => ({ round }));
  return { parents, round, log, sub_decks: null, ending: null, next_sub_game: null, ...rest };
}
const opens = { sub_decks: [[1], [2]] };
const ended = { ending: { winner: 1, repeats: null } };

test("a step enters a sub-game only when asked to", () => {
  assert.equal(step(at([9], opens), true), "9.1");
  assert.equal(step(at([9], opens), false), "10");
  assert.equal(step(at([8]), true), "9");
  assert.equal(into(at([8])), null);
});

test("leaving a sub-game finishes the round that opened it", () => {
  assert.equal(over(at([13, 2, 3], ended)), "13.3");
  assert.equal(out(at([13, 2, 1])), "13.3");
  assert.equal(out(at([13])), null);
});

test("back undoes each kind of step", () => {
  const afterSubGame = at([10], { log: [{ round: 9, by_sub_game: true }] });
  assert.equal(back(afterSubGame, true), "9.end");
  assert.equal(back(afterSubGame, false), "9");
  assert.equal(back(at([9, 1]), true), "9");
  assert.equal(back(at([9, 4]), true), "9.3");
});

test("end works outward one game at a time", () => {
  assert.equal(end(at([13, 2])), "13.end");
  assert.equal(end(at([13, 7], ended)), "end");
});

test("the next sub-game is one of this game", () => {
  assert.equal(find(at([13, 1], { next_sub_game: 2 })), "13.2");
  assert.equal(find(at([13, 2])), null);
});

test("nothing leads past either end", () => {
  assert.deepEqual([start(at([1])), back(at([1]), true)], [null, null]);
  assert.deepEqual([end(at([18], ended)), step(at([18], ended), true)], [null, null]);
  assert.equal(start(at([1, 1])), "1");
});
