/** @file The geometry of the board. Angles are in degrees, clockwise from square 1 at the top. */

/**
 * @param {number} square
 * @param {number} board
 */
export const angleOf = (square, board) => ((square - 1) * 360) / board;

/**
 * @param {number} angle
 * @param {number} radius
 */
export function pointAt(angle, radius) {
  const radians = (angle * Math.PI) / 180;
  return { x: radius * Math.sin(radians), y: -radius * Math.cos(radians) };
}

/**
 * The angle that looks like `to`, and is reached from `from` in less than a lap.
 * @param {number} from
 * @param {number} to
 * @param {boolean} clockwise
 */
export function turnTowards(from, to, clockwise) {
  const ahead = (((to - from) % 360) + 360) % 360;
  // Angles that are not whole numbers add up with rounding errors.
  if (ahead < 0.01 || ahead > 359.99) return from;
  return from + (clockwise ? ahead : ahead - 360);
}
