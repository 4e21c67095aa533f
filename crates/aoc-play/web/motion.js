/** @file How long things may take to move. */

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * The timing of one step's animation, or `null` where it is unwanted or too quick to see.
 * @param {Element} element
 */
export function stepTiming(element) {
  const duration = parseFloat(getComputedStyle(element).getPropertyValue("--beat"));
  return prefersStillness() || duration < 100 ? null : { duration, easing: "ease-in-out" };
}
