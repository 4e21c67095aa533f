/** @file Numbers as text. Counts of universes stay `bigint` until only a ratio is left. */

/**
 * The digits in threes, of which the first may be short.
 * @param {bigint | number | string} count
 */
export function digitGroups(count) {
  const digits = String(count);
  const first = digits.length % 3 || 3;
  return [digits.slice(0, first), ...(digits.slice(first).match(/.../g) ?? [])];
}

/** @param {bigint | number} count */
export const grouped = (count) => digitGroups(count).join(",");

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

/**
 * A short label: the count itself up to four digits, and else its first two, as in 4.4×10¹⁴ or 10⁹.
 * @param {bigint} count
 */
export function roughly(count) {
  const digits = String(count);
  if (digits.length <= 4) return digits;
  const power = String(digits.length - 1).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(+digit));
  const factor = Number(digits.slice(0, 2)) / 10;
  return factor === 1 ? `10${power}` : `${factor}×10${power}`;
}

/**
 * `part / whole` to six places, also for counts that no `number` can hold.
 * @param {bigint} part
 * @param {bigint} whole
 */
export const ratio = (part, whole) => (whole === 0n ? 0 : Number((part * 1000000n) / whole) / 1e6);

/**
 * log₁₀(count + 1), which is 0 for no universes and more for even one.
 * @param {bigint} count
 */
export function magnitude(count) {
  const digits = String(count + 1n);
  return digits.length + Math.log10(Number(`0.${digits.slice(0, 15)}`));
}

/**
 * Only none is 0%, and only all is 100%.
 * @param {number} share
 */
export function percent(share) {
  if (share === 0 || share === 1) return `${share * 100}%`;
  if (share < 0.001) return "<0.1%";
  return share > 0.999 ? ">99.9%" : `${(share * 100).toFixed(1)}%`;
}

/**
 * As {@link ratio}, but never 0 for a part that is there at all.
 * @param {bigint} part
 * @param {bigint} whole
 */
export const shareOf = (part, whole) => (part > 0n ? ratio(part, whole) || Number.MIN_VALUE : 0);
