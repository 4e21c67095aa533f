/** @file Numbers as text. Counts of universes stay `bigint` until only a ratio is left. */

/** @param {bigint | number} count */
export const grouped = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

/**
 * A short label: the count itself up to four digits, and else its first two, as in 4.4×10¹⁴.
 * @param {bigint} count
 */
export function roughly(count) {
  const digits = String(count);
  if (digits.length <= 4) return digits;
  const power = String(digits.length - 1).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(+digit));
  return `${digits[0]}.${digits[1]}×10${power}`;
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

/** @param {number} share */
export const percent = (share) => `${(share * 100).toFixed(1)}%`;
