/** @file Reads the values of a link or a form, either of which may hold anything. */

import { grouped } from "./format.js";
import { Problem } from "./problem.js";

/** @import {Params} from "./link.js" */

/**
 * A whole number that sets a game up.
 * @typedef {object} Field
 * @property {string} name In links, and of its `input`.
 * @property {string} subject Begins the sentence that states its range, in the form's words.
 * @property {number} preset Where a link leaves it out.
 * @property {number} min
 * @property {number | bigint} max
 */

/**
 * @param {Field} field
 * @param {Params} params
 */
export const textOf = ({ name, preset }, params) => params[name] ?? String(preset);

/**
 * @param {Field} field
 * @param {Params} params
 */
export function valueOf(field, params) {
  const { name, subject, min, max } = field;
  const text = textOf(field, params);
  if (/^\d+$/.test(text) && BigInt(text) >= min && BigInt(text) <= max) return BigInt(text);
  const message = `${subject} from ${min} to ${grouped(max)}${text === "" ? "" : `, not “${text}”`}.`;
  throw new Problem(message, { fields: { [name]: text } });
}

/**
 * @param {string} subject
 * @param {string} text
 * @param {string[]} choices
 */
export function oneOf(subject, text, choices) {
  if (choices.includes(text)) return text;
  const list = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(choices);
  throw new Problem(`${subject} in a link must be ${list}, not “${text}”.`);
}

/**
 * A turn or round as the server takes it.
 * @param {string} text
 * @param {"turn" | "round"} noun
 * @param {string} start The place to offer for text that names none.
 */
export function placeNumber(text, noun, start) {
  if (text === "end") return text;
  const isNumber = /^\d+$/.test(text);
  if (isNumber && Number.isSafeInteger(Number(text))) return Number(text);
  throw new Problem(`There is no ${noun} “${text}”.`, { nearest: isNumber ? "end" : start });
}
