/** @file The box for a message, which stays in view until it is dismissed. */

import { html, part, styled } from "./dom.js";

/** @typedef {{label: string, action: () => unknown}} Offer */
/** @typedef {{text: string, offer?: Offer, field?: string}} Message `field` is the one at fault. */

/** A parser's message has the line at fault, and a line with a caret under the place. */
const EXCERPT = /^(.*\n)([^\n]*\n *\| *)\^(\n.*)?$/s;

export class Notice {
  #root;
  #box;
  /** @type {Message | null} */
  message = null;
  /** @type {string | null} */
  warning = null;
  /** Whether the next Tab leads to the offer, which is otherwise at the end of the page. */
  #offered = false;
  /**
   * Where that Tab came from.
   * @type {Element | null}
   */
  #origin = null;

  /** @param {HTMLElement} root The game's section of the page. */
  constructor(root) {
    this.#root = root;
    this.#box = part(root, ".problem");
    addEventListener("keydown", (event) => {
      if (event.key !== "Tab" || event.shiftKey || !this.#offered || root.hidden) return;
      event.preventDefault();
      [this.#offered, this.#origin] = [false, document.activeElement];
      part(this.#box, "button").focus();
    });
    new ResizeObserver(() => this.#takeRoom()).observe(this.#box);
  }

  /** @param {Message | null} message */
  show(message) {
    if (message === this.message) return;
    this.message = message;
    this.#draw();
  }

  /** @param {string} line Goes below the message, if there is one. */
  add(line) {
    const text = this.message === null ? line : `${this.message.text}\n${line}`;
    this.show({ ...this.message, text });
  }

  /** @param {string | null} warning Stands in front of the message, until it is `null` again. */
  warn(warning) {
    if (warning === this.warning) return;
    this.warning = warning;
    this.#draw();
  }

  #draw() {
    const { text, offer } = this.warning ? { text: this.warning } : (this.message ?? {});
    this.#returnFocus();
    this.#offered = offer !== undefined;
    this.#box.hidden = text === undefined;
    if (text === undefined) return;
    const [, prose = text, lines, advice = ""] = EXCERPT.exec(text) ?? [];
    const caret = html("b", {}, "^");
    // Wrapping would part the caret from its place, so these two lines scroll instead.
    const excerpt = html("samp", {}, lines, caret);
    part(this.#box, "pre").replaceChildren(prose, lines ? excerpt : "", advice.trim());
    part(this.#box, ".offer").replaceChildren(offer ? button(offer) : "");
    excerpt.scrollLeft = caret.offsetLeft - excerpt.clientWidth / 2;
    this.#takeRoom();
  }

  /** Takes the keyboard's focus from the box's buttons back to where it came from. */
  #returnFocus() {
    const hasFocus = this.#box.querySelector(":focus-visible") !== null;
    if (hasFocus && this.#origin instanceof HTMLElement) this.#origin.focus();
    this.#origin = null;
  }

  /** The style sheet takes this height off the window, so the browser keeps the focus above it. */
  #takeRoom() {
    const height = document.querySelector("section:not([hidden]) .problem")?.clientHeight;
    styled(document.documentElement, { message: `${height}px` });
    const focused = this.#root.querySelector(":focus");
    if (!height || focused === null) return;
    // A user who has scrolled away from the focus is left there.
    const { top, bottom } = focused.getBoundingClientRect();
    if (bottom < 0 || top > innerHeight) return;
    (focused.closest(".paste") ?? focused).scrollIntoView({ block: "nearest" });
  }
}

/** @param {Offer} offer */
function button({ label, action }) {
  const element = html("button", { type: "button" }, label);
  element.addEventListener("click", action);
  return element;
}
