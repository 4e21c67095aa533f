/** @file The forms for the starts and the rules. */

import { field, find, part } from "../dom.js";
import { pasteForm, watchFields } from "../forms.js";
import { RULE_NAMES, fetchStarts, jsonName } from "./server.js";

/** @import {Controls} from "../controls.js" */
/** @import {Params} from "../link.js" */
/** @import {Position} from "./server.js" */

/** @param {[number, number]} starts */
export const startParams = ([one, two]) => ({ start1: String(one), start2: String(two) });

export class Setup {
  #root;
  #controls;

  /**
   * @param {HTMLElement} root
   * @param {Pick<Controls<unknown>, "params" | "change" | "fail">} controls
   */
  constructor(root, controls) {
    this.#root = root;
    this.#controls = controls;
    const rules = find(root, ".rules", HTMLFormElement);
    const paste = pasteForm(root, (text) => this.#readStarts(text));
    /** @type {(selector: string, action: () => unknown) => void} */
    const onClick = (selector, action) => part(root, selector).addEventListener("click", action);

    watchFields(rules, (changes) => controls.change(changes));
    watchFields(find(root, ".setup", HTMLFormElement), () =>
      controls.change({ start1: field(root, "start1").value, start2: field(root, "start2").value }),
    );
    onClick("[data-source=example]", () => controls.change(without(["start1", "start2"])));
    onClick("[data-source=input]", () => this.#readStarts());
    onClick(".rules button", () => controls.change(without(RULE_NAMES)));
    onClick("[data-action=rules]", () => this.#unfold("[data-action=rules]", rules, rules.hidden));
    onClick("[data-source=text]", () => {
      this.#unfold("[data-source=text]", paste.form, paste.form.hidden);
      paste.box.focus();
    });
  }

  /**
   * What a link asks for, so that a value that the server refuses can be put right.
   * @param {Params} params
   */
  showParams(params) {
    for (const name of ["start1", "start2", ...RULE_NAMES]) {
      const text = params[name];
      if (text !== undefined) field(this.#root, name).value = text;
    }
    if (RULE_NAMES.some((name) => params[name] !== undefined)) {
      this.#unfold("[data-action=rules]", part(this.#root, ".rules"), true);
    }
  }

  /**
   * The game as it is played, with the defaults that the server filled in.
   * @param {Position} position
   */
  showGame({ starts, rules }) {
    const values = RULE_NAMES.map((name) => [name, String(rules[jsonName(name)])]);
    for (const [name, value] of Object.entries({
      ...startParams(starts),
      ...Object.fromEntries(values),
    })) {
      const input = field(this.#root, name);
      // Setting even the same value would undo the selection in a field that was just tabbed to.
      if (input.value !== value) input.value = value;
    }
  }

  /**
   * @param {string} button
   * @param {HTMLElement} panel
   * @param {boolean} open
   */
  #unfold(button, panel, open) {
    panel.hidden = !open;
    part(this.#root, button).setAttribute("aria-expanded", String(open));
  }

  /** @param {string} [text] */
  async #readStarts(text) {
    try {
      const { starts } = await fetchStarts(this.#controls.params, text);
      await this.#controls.change(startParams(starts));
    } catch (error) {
      this.#controls.fail(error);
    }
  }
}

/** @param {string[]} names */
const without = (names) => Object.fromEntries(names.map((name) => [name, undefined]));
