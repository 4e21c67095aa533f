/** @file The forms that set a game up. */

import { field, find } from "./dom.js";
import { textOf } from "./values.js";

/** @import {Controls} from "./controls.js" */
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
   * @param {Pick<Controls<InGame>, "change">} controls Gets whatever is entered, valid or not.
   */
  constructor(root, fields, controls) {
    this.#inputs = new Map(fields.map((each) => [each, field(root, each.name)]));
    for (const [{ name, min, max }, input] of this.#inputs) {
      Object.assign(input, { min, max });
      this.#watch(input, (text) => controls.change({ [name]: text }, { field: name }));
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
 * The form for pasted text, which Ctrl+Enter sends too.
 * @param {HTMLElement} root
 * @param {(text: string) => void} onText
 */
export function pasteForm(root, onText) {
  const form = find(root, ".paste", HTMLFormElement);
  const box = find(form, "textarea", HTMLTextAreaElement);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    onText(box.value);
  });
  box.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) form.requestSubmit();
  });
  return { form, box };
}
