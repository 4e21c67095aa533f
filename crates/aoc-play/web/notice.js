/** @file The box for a message, which stays in view until it is dismissed. */

import { html, part } from "./dom.js";

/** @typedef {{label: string, action: () => unknown}} Offer */

/** A parser's message ends in the line at fault, and a line with a caret under the place. */
const EXCERPT = /^(.*\n)([^\n]*\n *\| *)\^$/s;

export class Notice {
  #box;
  #onDismiss;

  /**
   * @param {HTMLElement} box
   * @param {() => void} onDismiss
   */
  constructor(box, onDismiss) {
    this.#box = box;
    this.#onDismiss = onDismiss;
  }

  /**
   * @param {string} message
   * @param {Offer[]} offers
   */
  show(message, offers = []) {
    const [, prose = message, lines] = EXCERPT.exec(message) ?? [];
    const caret = html("b", {}, "^");
    // Wrapping would part the caret from its place, so these two lines scroll instead.
    const excerpt = html("samp", {}, lines, caret);
    const dismiss = button({ label: "Dismiss", action: this.#onDismiss });
    dismiss.setAttribute("aria-keyshortcuts", "Escape");
    this.#box.hidden = false;
    part(this.#box, "pre").replaceChildren(prose, lines ? excerpt : "");
    part(this.#box, ".offers").replaceChildren(...offers.map(button), dismiss);
    excerpt.scrollLeft = caret.offsetLeft - excerpt.clientWidth / 2;
    this.#uncoverFocus();
  }

  hide() {
    this.#box.hidden = true;
  }

  /** The form that is being typed in must not end up beneath the box. */
  #uncoverFocus() {
    const form = document.activeElement?.closest(".paste, input");
    const covered =
      (form?.getBoundingClientRect().bottom ?? 0) - this.#box.getBoundingClientRect().top;
    if (covered > 0) scrollBy(0, covered);
  }
}

/** @param {Offer} offer */
function button({ label, action }) {
  const element = html("button", { type: "button" }, label);
  element.addEventListener("click", action);
  return element;
}
