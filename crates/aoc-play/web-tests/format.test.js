import assert from "node:assert/strict";
import { test } from "node:test";

import { scoreTerms } from "../web/combat/words.js";
import { angleOf, turnTowards } from "../web/dice/ring.js";
import { linearScale, logarithmicScale } from "../web/dice/scale.js";
import { counted, grouped, magnitude, percent, ratio, roughly, shareOf } from "../web/format.js";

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

test("only none is 0%, and only all is 100%", () => {
  const whole = 10n ** 400n;
  const parts = [0n, 1n, whole / 4n, whole - 1n, whole];
  assert.deepEqual(
    parts.map((part) => percent(shareOf(part, whole))),
    ["0%", "<0.1%", "25.0%", ">99.9%", "100%"],
  );
});

test("a scale has round ticks, of which the last is the top", () => {
  const labels = ({ ticks }) => ticks.map(roughly).join(" ");
  assert.equal(labels(linearScale(1n)), "0 1");
  assert.equal(labels(linearScale(17n * 10n ** 13n)), "0 5×10¹³ 10¹⁴ 1.5×10¹⁴ 2×10¹⁴");
  assert.equal(labels(logarithmicScale(17n * 10n ** 13n)), "0 1000 10⁶ 10⁹ 10¹² 10¹⁵");
  for (const highest of [1n, 9n, 10n, 51n, 99n, 100n, 501n, 10n ** 400n + 1n]) {
    for (const { ticks, height } of [linearScale(highest), logarithmicScale(highest)]) {
      assert.ok(ticks.length <= 6 && ticks.at(-1) >= highest, `for ${highest}`);
      assert.deepEqual([height(0n), height(ticks.at(-1))], [0, 1]);
    }
  }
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
