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
 * The values of these fields in their order, less those that a link can leave out.
 * @param {Field[]} fields
 * @param {Params} params
 * @returns {Params}
 */
export function withoutPresets(fields, params) {
  const changed = fields.filter((field) => textOf(field, params) !== String(field.preset));
  return Object.fromEntries(changed.map(({ name }) => [name, params[name]]));
}

/** @type {(fields: {name: string}[]) => Params} */
export const without = (fields) => Object.fromEntries(fields.map(({ name }) => [name, undefined]));

/**
 * @param {Field} field
 * @param {Params} params
 */
export function valueOf(field, params) {
  const { name, subject, min, max } = field;
  const text = textOf(field, params);
  if (/^\d+$/.test(text) && BigInt(text) >= min && BigInt(text) <= max) return BigInt(text);
  const message = `${subject} from ${min} to ${grouped(max)}${text === "" ? "" : `, not “${text}”`}.`;
  throw new Problem(message, { field: name });
}

/**
 * @param {string} subject
 * @param {string} text
 * @param {string[]} choices
 */
export function oneOf(subject, text, choices) {
  if (choices.includes(text)) return text;
  throw new Problem(`${subject} in a link must be ${either(choices)}, not “${text}”.`);
}

/** @param {string[]} choices */
const either = (choices) => new Intl.ListFormat("en-GB", { type: "disjunction" }).format(choices);

/**
 * The params of a link that have one of these names, and a sentence on each that does not.
 * @param {Params} link
 * @param {string[]} names
 */
export function sift(link, names) {
  const given = Object.entries(link).filter(([, value]) => value !== undefined);
  const ignored = given.filter(([name]) => !names.includes(name));
  return {
    params: Object.fromEntries(given.filter(([name]) => names.includes(name))),
    ignored: ignored.map(([name]) => `“${name}” is ignored: this link takes ${either(names)}.`),
  };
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
