/** @file The forms for the starts and the rules. */

import { part } from "../dom.js";
import { Fields, INPUT_CHANGED, PasteBox } from "../forms.js";
import { textOf, without } from "../values.js";
import { BOARD, RULES, STARTS, shortest, startParams } from "./fields.js";
import { fetchStarts } from "./server.js";

/** @import {ChangeOptions, Controls} from "../controls.js" */
/** @import {InGame} from "../driver.js" */
/** @import {Params} from "../link.js" */
/** @import {Field} from "../values.js" */

export class Setup {
  #root;
  #controls;
  #fields;
  #paste;
  /** The rules that were last shown, so that a panel that the user has shut stays shut. */
  #rules = textsOf(RULES, {});
  /** The starts in the user's file, as they were last played. */
  #input = "";

  /**
   * @param {HTMLElement} root
   * @param {Pick<Controls<InGame>, "params" | "change" | "tell" | "goToTable">} controls
   */
  constructor(root, controls) {
    this.#root = root;
    this.#controls = controls;
    this.#fields = new Fields(root, [...STARTS, ...RULES], (name) => {
      if (STARTS.some((start) => start.name === name)) this.#paste.empty();
      void this.play(name);
    });
    this.#paste = new PasteBox(root, (text) => this.#playText(text), controls);
    /** @type {(selector: string, action: () => unknown) => void} */
    const onClick = (selector, action) => part(root, selector).addEventListener("click", action);

    onClick("[data-source=example]", () => this.chooseStarts(without(STARTS)));
    onClick("[data-source=input]", () => this.#useInput());
    onClick(".rules button", () => this.#resetRules());
    onClick("[data-action=rules]", () => this.#unfoldRules(part(root, ".rules").hidden));
    onClick("[data-source=text]", () => this.#unfoldPaste(!this.#paste.isOpen));
  }

  /**
   * Starts the game that the forms show. Starts in the paste box are read anew each time, since a
   * new board may have squares that the old one lacked.
   * @param {string} [field] The one that was entered.
   * @returns {Promise<boolean>}
   */
  play(field) {
    if (this.#paste.isInUse) return this.#playText(this.#paste.text);
    return this.#controls.change(() => shortest(this.#fields.read()), { field });
  }

  /** @param {Params} params */
  show(params) {
    this.#fields.show(params);
    const rules = textsOf(RULES, params);
    if (rules !== this.#rules && rules !== textsOf(RULES, {})) this.#unfoldRules(true);
    this.#rules = rules;
  }

  dropDrafts() {
    this.#fields.dropDraft();
    this.#unfoldPaste(false);
  }

  /**
   * Takes starts from anywhere but the paste box, which must then not show others.
   * @param {Params} starts
   */
  chooseStarts(starts) {
    this.#paste.empty();
    return this.#playWith(starts);
  }

  /** @param {Params} values Written into the forms first. */
  #playWith(values) {
    this.show({ ...this.#fields.read(), ...values });
    return this.play();
  }

  /**
   * Plays the starts in a text, by the rules in the form.
   * @param {string | undefined} text Without it, the user's own input.
   * @param {ChangeOptions} options
   * @returns {Promise<boolean>}
   */
  #playText(text, options = { field: "text" }) {
    /** @param {AbortSignal} signal */
    const readForms = async (signal) => {
      const params = this.#fields.read();
      const { starts } = await fetchStarts(params, text, signal);
      return shortest({ ...params, ...startParams(starts) });
    };
    return this.#controls.change(readForms, options);
  }

  /** A start that the puzzle's board lacks goes on round the ring, as a pawn would. */
  async #resetRules() {
    const changes = without(RULES);
    const moved = STARTS.flatMap((start, side) => {
      const square = Number(textOf(start, this.#fields.read()));
      if (!(square > BOARD.preset)) return [];
      changes[start.name] = String(((square - 1) % BOARD.preset) + 1);
      return `The board has no square ${square}, so player ${side + 1} starts on ${changes[start.name]}.`;
    });
    if (moved.length === 0) await this.#playWith(changes);
    else if (await this.chooseStarts(changes)) this.#controls.tell(moved.join(" "));
  }

  async #useInput() {
    const before = textsOf(STARTS, this.#controls.params);
    const { text } = this.#paste;
    this.#paste.empty();
    const options = { undo: () => this.#paste.fill(text), retry: () => this.#useInput() };
    if (!(await this.#playText(undefined, options))) return;
    const input = textsOf(STARTS, this.#controls.params);
    const hasChanged = this.#input !== "" && this.#input !== input;
    // Where the table had these starts already, its game goes on.
    if (hasChanged && input !== before) this.#controls.tell(INPUT_CHANGED);
    this.#input = input;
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

/** @type {(fields: Field[], params: Params) => string} */
const textsOf = (fields, params) => fields.map((field) => textOf(field, params)).join();
