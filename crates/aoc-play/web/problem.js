/** @file Why a game, or a place in it, cannot be shown. The message is for the user. */

export class Problem extends Error {
  /**
   * @param {string} message
   * @param {object} [details]
   * @param {string} [details.field] The name of the field at fault.
   * @param {string} [details.nearest] The nearest place that the game does have.
   * @param {boolean} [details.passing] Whether the same request may work a moment later.
   */
  constructor(message, { field, nearest, passing = false } = {}) {
    super(message);
    this.field = field;
    this.nearest = nearest;
    this.passing = passing;
  }
}

/** @param {unknown} error */
export const asProblem = (error) => (error instanceof Problem ? error : new Problem(String(error)));
