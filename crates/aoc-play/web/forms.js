/** @file The forms that set a game up. */

import { find } from "./dom.js";

/**
 * Reports each field that is changed to a valid value, by its name.
 * @param {HTMLFormElement} form
 * @param {(changes: Record<string, string>) => void} onChange
 */
export function watchFields(form, onChange) {
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.reportValidity()) {
      onChange({ [target.name]: target.value.trim() });
    }
  });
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
