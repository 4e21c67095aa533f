import assert from "node:assert/strict";
import { test } from "node:test";

import { scoreTerms } from "../web/combat/words.js";
import { angleOf, turnTowards } from "../web/dice/ring.js";
import { counted, grouped, magnitude, ratio, roughly } from "../web/format.js";

test("every digit of a count past 2^53 is kept", () => {
  assert.equal(grouped(2n ** 64n + 1n), "18,446,744,073,709,551,617");
  assert.equal(grouped(999), "999");
  assert.deepEqual([counted(1, "card"), counted(1000, "card")], ["1 card", "1,000 cards"]);
});

test("counts past the largest float still chart", () => {
  const huge = 10n ** 400n;
  assert.equal(ratio(huge, 4n * huge), 0.25);
  assert.equal(ratio(0n, 0n), 0);
  assert.equal(Math.round(magnitude(huge)), 400);
  assert.equal(magnitude(0n), 0);
  assert.deepEqual([roughly(27n * huge), roughly(4608n)], ["2.7×10⁴⁰¹", "4608"]);
});

test("a long score keeps its first and last terms", () => {
  assert.equal(scoreTerms([43, 19]), "43×2 + 19×1");
  const deck = Array.from({ length: 12 }, (_, index) => index + 1);
  assert.equal(scoreTerms(deck), "1×12 + 2×11 + 3×10 + 4×9 + … + 11×2 + 12×1");
});

test("a pawn goes on clockwise, and back the way it came", () => {
  assert.equal(turnTowards(angleOf(9, 10), angleOf(2, 10), true), 396);
  assert.equal(turnTowards(396, angleOf(9, 10), false), 288);
});

test("a pawn that stays makes no lap, whatever the rounding", () => {
  const far = angleOf(3, 7) + 360 * 1000;
  assert.equal(turnTowards(far, angleOf(3, 7), true), far);
  assert.equal(turnTowards(far, angleOf(3, 7), false), far);
});
