/** @file Finds and makes elements. A string always becomes text, never markup. */

import { digitGroups } from "./format.js";

/** @typedef {Record<string, string | number | boolean | null>} Attributes */
/** @typedef {Node | string} Child */

/**
 * The element that the page is known to have.
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(parent, selector, type) {
  const found = parent.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
export const part = (parent, selector) => find(parent, selector, HTMLElement);

/**
 * @param {ParentNode} parent
 * @param {string} name
 */
export const field = (parent, name) => find(parent, `[name="${name}"]`, HTMLInputElement);

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes `null` leaves one out.
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== null) element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * Replaces only the children that differ. A click is lost if its button goes before its release.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function update(parent, children) {
  const old = [...parent.children];
  children.forEach((child, index) => {
    if (index >= old.length) parent.append(child);
    else if (!old[index].isEqualNode(child)) old[index].replaceWith(child);
  });
  for (const spare of old.slice(children.length)) spare.remove();
}

/**
 * Sets custom properties for the style sheets. The page's policy forbids `style` attributes.
 * @template {HTMLElement | SVGElement} T
 * @param {T} element
 * @param {Record<string, string | number>} properties
 */
export function styled(element, properties) {
  for (const [name, value] of Object.entries(properties)) {
    element.style.setProperty(`--${name}`, String(value));
  }
  return element;
}

/**
 * A player's badge: a circle for player 1, and a diamond for player 2.
 * @param {number} player
 */
export const mark = (player) =>
  html(
    "span",
    { class: "mark", "data-player": player, role: "img", "aria-label": `Player ${player}` },
    String(player),
  );

/**
 * A button that goes to a place in the game.
 * @param {string} place
 * @param {Child[]} children
 */
export const goTo = (place, ...children) =>
  html("button", { type: "button", "data-place": place }, ...children);

/**
 * Text that may wrap between these pieces. What is copied from it has nothing added.
 * @param {string[]} pieces
 */
const joined = (pieces) => pieces.flatMap((piece) => [html("wbr"), piece]).slice(1);

/**
 * A count or a sum that wraps only after a comma or a plus sign.
 * @param {string} text
 */
export const wrapping = (text) => joined(text.split(/(?<=[,+])/));

/**
 * The answer to a part, set apart so that a click selects just its digits.
 * @param {string} digits
 */
export const answer = (digits) =>
  html("strong", { class: "answer" }, ...joined(digitGroups(digits)));
