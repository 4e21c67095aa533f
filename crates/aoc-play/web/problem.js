/** @file Why a game, or a place in it, cannot be shown. The message is for the user. */

/** @import {Params} from "./link.js" */

export class Problem extends Error {
  /**
   * @param {string} message
   * @param {object} [details]
   * @param {Params} [details.fields] The text at fault, by the name of its field.
   * @param {string} [details.nearest] The nearest place that the game does have.
   * @param {boolean} [details.passing] Whether the same request may work a moment later.
   */
  constructor(message, { fields = {}, nearest, passing = false } = {}) {
    super(message);
    this.fields = fields;
    this.nearest = nearest;
    this.passing = passing;
  }
}
