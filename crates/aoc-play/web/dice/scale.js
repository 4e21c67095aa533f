/** @file The vertical scale of the chart of universes. */

import { magnitude, ratio } from "../format.js";

/**
 * @typedef {object} Scale
 * @property {bigint[]} ticks Round counts from 0 up, the last of which is the top of the chart.
 * @property {(count: bigint) => number} height From 0 to 1.
 */

const MAX_STEPS = 5;

/**
 * @param {bigint} highest At least 1.
 * @returns {Scale}
 */
export function linearScale(highest) {
  const power = 10n ** BigInt(Math.max(0, String(highest).length - 2));
  const steps = [1n, 2n, 5n, 10n].map((digit) => digit * power);
  const step = steps.find((each) => each * BigInt(MAX_STEPS) >= highest) ?? 20n * power;
  const last = (highest + step - 1n) / step;
  const ticks = Array.from({ length: Number(last) + 1 }, (_, index) => BigInt(index) * step);
  return { ticks, height: (count) => ratio(count, last * step) };
}

/**
 * @param {bigint} highest At least 1.
 * @returns {Scale}
 */
export function logarithmicScale(highest) {
  const digits = String(highest).length;
  const step = Math.ceil(digits / MAX_STEPS);
  const last = Math.ceil(digits / step);
  const powers = Array.from({ length: last }, (_, index) => 10n ** BigInt((index + 1) * step));
  const top = magnitude(powers[last - 1]);
  return { ticks: [0n, ...powers], height: (count) => magnitude(count) / top };
}
