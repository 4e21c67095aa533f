/** @file The list of the latest turns or rounds, newest first. */

import { goTo, html, mark, wrapping } from "./dom.js";

/**
 * @typedef {object} Line
 * @property {string} place Where a click on it leads.
 * @property {number} number
 * @property {number} player Who moved, or who won.
 * @property {string} text
 * @property {string} note
 */

/**
 * A step changes a line at either end, and laying out all the others anew would slow it down.
 * @param {HTMLElement} list
 * @param {Line[]} lines Oldest first.
 */
export function showLog(list, lines) {
  const wanted = new Map([...lines].reverse().map((line) => [JSON.stringify(line), line]));
  for (const row of list.querySelectorAll("li")) {
    if (!wanted.has(row.dataset.key ?? "")) row.remove();
  }
  let next = list.firstElementChild;
  for (const [key, line] of wanted) {
    if (next?.getAttribute("data-key") === key) next = next.nextElementSibling;
    else list.insertBefore(html("li", { "data-key": key }, button(line)), next);
  }
}

/** @param {Line} line */
function button({ place, number, player, text, note }) {
  const cells = [
    html("small", {}, String(number)),
    mark(player),
    html("span", {}, ...wrapping(text)),
  ];
  // The slider reaches the same places by keyboard, with one tab stop in place of fifty.
  return Object.assign(goTo(place, ...cells, html("b", {}, note)), { tabIndex: -1 });
}
