/** @file The forms that set a game up. */

import { field, find } from "./dom.js";
import { textOf } from "./values.js";

/** @import {Params} from "./link.js" */
/** @import {Field} from "./values.js" */

/** Each field shows the game's value, or is marked as refused, or is being typed in. */
export class Fields {
  #inputs;
  /** @type {EventTarget | null} */
  #typedIn = null;

  /**
   * @param {HTMLElement} root
   * @param {Field[]} fields
   * @param {(changes: Params) => void} onChange Gets whatever is entered, valid or not.
   */
  constructor(root, fields, onChange) {
    this.#inputs = new Map(fields.map((each) => [each, field(root, each.name)]));
    for (const [{ min, max }, input] of this.#inputs) {
      Object.assign(input, { min, max });
      this.#watch(input, onChange);
    }
  }

  /**
   * @param {Params} params
   * @param {Params} refused
   */
  show(params, refused) {
    for (const [each, input] of this.#inputs) {
      const text = refused[each.name] ?? textOf(each, params);
      // Setting even the same value would undo the selection in a field that was just tabbed to.
      if (input !== this.#typedIn && input.value !== text) input.value = text;
      input.setAttribute("aria-invalid", String(refused[each.name] !== undefined));
    }
  }

  /**
   * @param {HTMLInputElement} input
   * @param {(changes: Params) => void} onChange
   */
  #watch(input, onChange) {
    // A held arrow key makes one new game, and one entry in the history, when it is let go.
    let held = false;
    const enter = () => {
      if (held || this.#typedIn !== input) return;
      this.#typedIn = null;
      onChange({ [input.name]: input.value.trim() });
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
