/** @file The forms for the starts and the rules. */

import { part } from "../dom.js";
import { Fields, INPUT_CHANGED, PasteBox } from "../forms.js";
import { textOf, without } from "../values.js";
import { BOARD, RULES, STARTS, startParams } from "./fields.js";
import { fetchStarts } from "./server.js";

/** @import {ChangeOptions, Controls} from "../controls.js" */
/** @import {InGame} from "../driver.js" */
/** @import {Params} from "../link.js" */

export class Setup {
  #root;
  #controls;
  #fields;
  #paste;
  /** The rules that were last shown, so that a panel that the user has shut stays shut. */
  #rules = rulesText({});
  /** The starts in the user's file, as they were last played. */
  #input = "";

  /**
   * @param {HTMLElement} root
   * @param {Pick<Controls<InGame>, "wanted" | "change" | "tell" | "goToTable">} controls
   */
  constructor(root, controls) {
    this.#root = root;
    this.#controls = controls;
    this.#fields = [
      new Fields(root, STARTS, (values, options) => this.changeStarts(values, options)),
      new Fields(root, RULES, (values, options) => this.#changeRules(values, options)),
    ];
    this.#paste = new PasteBox(root, () => this.#usePasted({}), controls);
    /** @type {(selector: string, action: () => unknown) => void} */
    const onClick = (selector, action) => part(root, selector).addEventListener("click", action);

    onClick("[data-source=example]", () => this.changeStarts(without(STARTS)));
    onClick("[data-source=input]", () => this.#useInput());
    onClick(".rules button", () => this.#resetRules());
    onClick("[data-action=rules]", () => this.#unfoldRules(part(root, ".rules").hidden));
    onClick("[data-source=text]", () => this.#unfoldPaste(!this.#paste.isOpen));
  }

  /**
   * @param {Params} params
   * @param {string} [marked]
   */
  show(params, marked) {
    for (const fields of this.#fields) fields.show(params, marked);
    this.#paste.mark(marked === "text");
    const rules = rulesText(params);
    if (rules !== this.#rules && rules !== rulesText({})) this.#unfoldRules(true);
    this.#rules = rules;
  }

  dropDrafts() {
    for (const fields of this.#fields) fields.dropDraft();
    this.#unfoldPaste(false);
  }

  /**
   * Takes starts from anywhere but the paste box, which must then not show others.
   * @param {Params} values
   * @param {ChangeOptions} [options]
   */
  changeStarts(values, options) {
    this.#paste.empty();
    return this.#controls.change(values, options);
  }

  /**
   * Starts in the paste box are read again, since the new board may have squares that the old lacked.
   * @param {Params} rules
   * @param {ChangeOptions} [options]
   */
  #changeRules(rules, options) {
    const isPasted = this.#paste.isOpen && this.#paste.text !== "";
    return isPasted ? this.#usePasted(rules) : this.#controls.change(rules, options);
  }

  /**
   * @param {Params} rules
   * @returns {Promise<boolean>}
   */
  #usePasted(rules) {
    return this.#controls.change(rules, { find: this.#startsIn(this.#paste.text), field: "text" });
  }

  /** A start that the puzzle's board lacks goes on round the ring, as a pawn would. */
  async #resetRules() {
    const changes = without(RULES);
    const moved = STARTS.flatMap((start, side) => {
      const square = Number(textOf(start, this.#controls.wanted));
      if (!(square > BOARD.preset)) return [];
      changes[start.name] = String(((square - 1) % BOARD.preset) + 1);
      return `The board has no square ${square}, so player ${side + 1} starts on ${changes[start.name]}.`;
    });
    if (moved.length === 0) await this.#changeRules(changes);
    else if (await this.changeStarts(changes)) this.#controls.tell(moved.join(" "));
  }

  async #useInput() {
    if (!(await this.changeStarts({}, { find: this.#startsIn(undefined) }))) return;
    const input = STARTS.map((start) => textOf(start, this.#controls.wanted)).join();
    if (this.#input !== "" && this.#input !== input) this.#controls.tell(INPUT_CHANGED);
    this.#input = input;
  }

  /**
   * @param {string | undefined} text Without it, the user's own input.
   * @returns {ChangeOptions["find"]}
   */
  #startsIn(text) {
    return async (signal) => {
      const { starts } = await fetchStarts(this.#controls.wanted, text, signal);
      return startParams(starts);
    };
  }

  /** @param {boolean} open */
  #unfoldRules(open) {
    part(this.#root, ".rules").hidden = !open;
    part(this.#root, "[data-action=rules]").setAttribute("aria-expanded", String(open));
  }

  /** @param {boolean} open */
  #unfoldPaste(open) {
    if (open) this.#paste.open();
    else this.#paste.shut();
    part(this.#root, "[data-source=text]").setAttribute("aria-expanded", String(open));
  }
}

/** @param {Params} params */
const rulesText = (params) => RULES.map((rule) => textOf(rule, params)).join();
