/** @file The forms that set a game up. */

import { field, find } from "./dom.js";
import { textOf } from "./values.js";

/** @import {ChangeOptions, Controls} from "./controls.js" */
/** @import {InGame} from "./driver.js" */
/** @import {Params} from "./link.js" */
/** @import {Field} from "./values.js" */

/** What the setups say when the user's file no longer holds what it did. */
export const INPUT_CHANGED = "Your input file has changed, so its game starts anew.";

/** Each field shows the value that was last asked for, or is being typed in. */
export class Fields {
  #inputs;
  /** @type {EventTarget | null} */
  #typedIn = null;

  /**
   * @param {HTMLElement} root
   * @param {Field[]} fields
   * @param {(values: Params, options: ChangeOptions) => unknown} change Gets whatever is entered,
   *   valid or not.
   */
  constructor(root, fields, change) {
    this.#inputs = new Map(fields.map((each) => [each, field(root, each.name)]));
    for (const [{ name, min, max }, input] of this.#inputs) {
      Object.assign(input, { min, max });
      this.#watch(input, (text) => change({ [name]: text }, { field: name }));
    }
  }

  /**
   * @param {Params} params
   * @param {string} [marked]
   */
  show(params, marked) {
    for (const [each, input] of this.#inputs) {
      const text = textOf(each, params);
      // Setting even the same value would undo the selection in a field that was just tabbed to.
      if (input !== this.#typedIn && input.value !== text) input.value = text;
      input.setAttribute("aria-invalid", String(each.name === marked));
    }
  }

  /** What is being typed will not count, and gives way to the next values that are shown. */
  dropDraft() {
    this.#typedIn = null;
  }

  /**
   * @param {HTMLInputElement} input
   * @param {(text: string) => void} onChange
   */
  #watch(input, onChange) {
    // A held arrow key makes one new game, and one entry in the history, when it is let go.
    let held = false;
    const enter = () => {
      if (held || this.#typedIn !== input) return;
      this.#typedIn = null;
      onChange(input.value.trim());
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

  /** Opens the box for the user. Text that it has kept counts at once. */
  open() {
    this.#form.hidden = false;
    this.#box.focus();
    if (this.text !== "") void this.#enter();
  }

  /**
   * Opens the box on the text of a game that has been asked for already.
   * @param {string} text
   */
  show(text) {
    this.#form.hidden = false;
    this.#box.value = text;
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

  /** @param {boolean} refused */
  mark(refused) {
    this.#box.setAttribute("aria-invalid", String(refused));
  }

  #enter() {
    this.#typedIn = false;
    return this.#onText(this.text);
  }
}
