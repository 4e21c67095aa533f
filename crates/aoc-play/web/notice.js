/** @file The box for a message, which stays in view until it is dismissed. */

import { html, part } from "./dom.js";

/** @typedef {{label: string, action: () => unknown}} Offer */

/** A parser's message ends in the line at fault, and a line with a caret under the place. */
const EXCERPT = /^(.*\n)([^\n]*\n *\| *)\^$/s;

/** Between the box and a control above it, for the control's outline. */
const CLEARANCE_PX = 8;

export class Notice {
  #root;
  #box;
  #onDismiss;
  /** @type {{text: string, offer?: Offer} | null} */
  #message = null;
  /** @type {string | null} */
  #warning = null;
  /** Whether the next Tab leads to the offer, which is otherwise at the end of the page. */
  #offered = false;
  /**
   * Where that Tab came from.
   * @type {Element | null}
   */
  #origin = null;

  /**
   * @param {HTMLElement} root The game's section of the page.
   * @param {() => void} onDismiss
   */
  constructor(root, onDismiss) {
    this.#root = root;
    this.#box = part(root, ".problem");
    this.#onDismiss = onDismiss;
    addEventListener("keydown", (event) => {
      if (event.key !== "Tab" || event.shiftKey || !this.#offered || root.hidden) return;
      event.preventDefault();
      [this.#offered, this.#origin] = [false, document.activeElement];
      part(this.#box, "button").focus({ preventScroll: true });
    });
    root.addEventListener("keyup", ({ key }) => key === "Tab" && this.#uncoverFocus());
  }

  /**
   * @param {string} text
   * @param {Offer} [offer]
   */
  show(text, offer) {
    this.#message = { text, offer };
    this.#draw();
  }

  hide() {
    this.#message = null;
    this.#draw();
  }

  /** @param {string | null} warning Stands in front of the message, until it is `null` again. */
  warn(warning) {
    if (warning === this.#warning) return;
    this.#warning = warning;
    this.#draw();
  }

  #draw() {
    const { text, offer } = this.#warning ? { text: this.#warning } : (this.#message ?? {});
    this.#returnFocus();
    this.#offered = offer !== undefined;
    this.#box.hidden = text === undefined;
    if (text === undefined) return;
    const [, prose = text, lines] = EXCERPT.exec(text) ?? [];
    const caret = html("b", {}, "^");
    // Wrapping would part the caret from its place, so these two lines scroll instead.
    const excerpt = html("samp", {}, lines, caret);
    const action = this.#warning ? () => this.warn(null) : this.#onDismiss;
    const dismiss = button({ label: "Dismiss", action });
    dismiss.setAttribute("aria-keyshortcuts", "Escape");
    part(this.#box, "pre").replaceChildren(prose, lines ? excerpt : "");
    part(this.#box, ".offers").replaceChildren(offer ? button(offer) : "", dismiss);
    excerpt.scrollLeft = caret.offsetLeft - excerpt.clientWidth / 2;
    this.#uncoverFocus();
  }

  /** The focus must not fall off the page with the box's buttons. */
  #returnFocus() {
    const home = this.#origin ?? part(this.#root, "[data-move=step]");
    if (home instanceof HTMLElement && this.#box.matches(":focus-within")) {
      home.focus({ preventScroll: true });
    }
    this.#origin = null;
  }

  /** The control that has the focus must not lie beneath the box. */
  #uncoverFocus() {
    const focused = this.#root.querySelector(":focus");
    if (focused === null || this.#box.hidden || this.#box.contains(focused)) return;
    const { top, bottom } = (focused.closest(".paste") ?? focused).getBoundingClientRect();
    const covered = bottom + CLEARANCE_PX - this.#box.getBoundingClientRect().top;
    if (covered > 0 && top < innerHeight) scrollBy(0, covered);
  }
}

/** @param {Offer} offer */
function button({ label, action }) {
  const element = html("button", { type: "button" }, label);
  element.addEventListener("click", action);
  return element;
}
