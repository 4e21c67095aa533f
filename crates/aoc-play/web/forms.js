/** @file The forms that set a game up. */

import { field, find } from "./dom.js";
import { parseLink } from "./link.js";
import { textOf } from "./values.js";

/** @import {Controls} from "./controls.js" */
/** @import {InGame} from "./driver.js" */
/** @import {Params} from "./link.js" */
/** @import {Field} from "./values.js" */

/** What the setups say when the user's file no longer holds what it did. */
export const INPUT_CHANGED = "Your input file has changed, so its game starts anew.";

/** Fields for whole numbers. What is typed counts when the user presses Enter or leaves it. */
export class Fields {
  #inputs;
  /** @type {EventTarget | null} */
  #typedIn = null;

  /**
   * @param {HTMLElement} root
   * @param {Field[]} fields
   * @param {(name: string) => unknown} onEnter Called for whatever is entered, valid or not.
   */
  constructor(root, fields, onEnter) {
    this.#inputs = new Map(fields.map((each) => [each, field(root, each.name)]));
    for (const [{ name, min, max }, input] of this.#inputs) {
      // The address fills these fields, so the browser must not restore other values to them.
      Object.assign(input, { min, max, autocomplete: "off" });
      this.#watch(input, () => onEnter(name));
    }
  }

  /** @returns {Params} */
  read() {
    const inputs = [...this.#inputs.values()];
    return Object.fromEntries(inputs.map(({ name, value }) => [name, value.trim()]));
  }

  /** @param {Params} params */
  show(params) {
    for (const [each, input] of this.#inputs) {
      const text = textOf(each, params);
      // Setting even the same value would undo the selection in a field that was just tabbed to.
      if (input !== this.#typedIn && input.value !== text) input.value = text;
    }
  }

  /** What is being typed will not count, and gives way to the next values that are shown. */
  dropDraft() {
    this.#typedIn = null;
  }

  /**
   * @param {HTMLInputElement} input
   * @param {() => void} onEnter
   */
  #watch(input, onEnter) {
    // A held arrow key makes one new game, and one entry in the history, when it is let go.
    let held = false;
    const enter = () => {
      if (held || this.#typedIn !== input) return;
      this.#typedIn = null;
      onEnter();
    };
    const release = () => {
      held = false;
      enter();
    };
    input.addEventListener("input", () => (this.#typedIn = input));
    input.addEventListener("change", enter);
    input.addEventListener("blur", release);
    input.addEventListener("keydown", ({ key, repeat }) => {
      held = repeat && key.startsWith("Arrow");
      if (key === "Enter") enter();
    });
    input.addEventListener("keyup", () => held && release());
    input.form?.addEventListener("submit", (event) => event.preventDefault());
  }
}

/**
 * The box for pasted text. As in any field, what is typed counts when the user leaves it. Its
 * button, or Ctrl+Enter, also takes the user to the table.
 */
export class PasteBox {
  #form;
  #box;
  #onText;
  #typedIn = false;
  /** The text of the address. Other text, typed or restored, is kept only until this changes. */
  #linked = parseLink(location.hash).params.text;

  /**
   * @param {HTMLElement} root
   * @param {(text: string) => Promise<boolean>} onText Starts the game of that text.
   * @param {Pick<Controls<InGame>, "goToTable">} controls
   */
  constructor(root, onText, controls) {
    this.#form = find(root, ".paste", HTMLFormElement);
    this.#box = find(this.#form, "textarea", HTMLTextAreaElement);
    this.#onText = onText;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      void controls.goToTable(this.#enter());
    });
    this.#box.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) this.#form.requestSubmit();
    });
    this.#box.addEventListener("input", () => (this.#typedIn = true));
    this.#box.addEventListener("blur", () => {
      // The box stays the active element while the user copies more text from another window.
      if (this.#typedIn && document.activeElement !== this.#box) void this.#enter();
    });
  }

  get isOpen() {
    return !this.#form.hidden;
  }

  get text() {
    return this.#box.value;
  }

  /** Whether the box shows text. That text is then what the forms ask for. */
  get isInUse() {
    return this.isOpen && this.text !== "";
  }

  /** Whether the box shows text that the user has left there in place of a game's. */
  get hasOtherText() {
    return this.isInUse && !this.#typedIn && this.text !== this.#linked;
  }

  /** Opens the box for the user. Text that it has kept counts at once. */
  open() {
    this.#form.hidden = false;
    this.#box.focus();
    if (this.isInUse) void this.#enter();
  }

  /**
   * Opens the box for a game that was pasted, and shuts it for any other. A box that the user is
   * typing in, or has just opened to type in, is left alone.
   * @param {boolean} pasted
   */
  show(pasted) {
    if (pasted) this.#form.hidden = false;
    else if (this.isInUse && !this.#typedIn) this.shut();
  }

  /** @param {string} [text] That of the address. Without any, the next text replaces the box's. */
  fill(text) {
    // A text area has only one kind of line break.
    const lines = text?.replace(/\r\n?/g, "\n");
    const isKept = this.#typedIn || (lines === this.#linked && this.text !== "");
    if (lines !== undefined && !isKept) this.#box.value = lines;
    this.#linked = lines;
  }

  /** The box keeps its text, but what is being typed will not count. */
  shut() {
    this.#typedIn = false;
    this.#form.hidden = true;
  }

  empty() {
    this.#typedIn = false;
    this.#box.value = "";
  }

  #enter() {
    this.#typedIn = false;
    return this.#onText(this.text);
  }
}
