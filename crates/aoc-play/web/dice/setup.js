/** @file The forms for the starts and the rules. */

import { part } from "../dom.js";
import { Fields, pasteForm } from "../forms.js";
import { textOf } from "../values.js";
import { BOARD, RULES, STARTS, startParams } from "./fields.js";
import { fetchStarts } from "./server.js";

/** @import {Controls} from "../controls.js" */
/** @import {Params} from "../link.js" */
/** @import {Field} from "../values.js" */

export class Setup {
  #root;
  #controls;
  #fields;
  /** The rules that were last shown, so that a panel that the user has shut stays shut. */
  #rules = rulesText({});

  /**
   * @param {HTMLElement} root
   * @param {Pick<Controls<unknown>, "wanted" | "change" | "tell" | "reveal">} controls
   */
  constructor(root, controls) {
    this.#root = root;
    this.#controls = controls;
    this.#fields = new Fields(root, [...STARTS, ...RULES], (changes) => controls.change(changes));
    const paste = pasteForm(root, async (text) => {
      if (await this.#readStarts(text)) controls.reveal();
    });
    /** @type {(selector: string, action: () => unknown) => void} */
    const onClick = (selector, action) => part(root, selector).addEventListener("click", action);

    onClick("[data-source=example]", () => controls.change(without(STARTS)));
    onClick("[data-source=input]", () => this.#readStarts());
    onClick(".rules button", () => this.#resetRules());
    onClick("[data-action=rules]", () => this.#unfoldRules(part(root, ".rules").hidden));
    onClick("[data-source=text]", () => {
      this.#unfold("[data-source=text]", paste.form, paste.form.hidden);
      paste.box.focus();
    });
  }

  /**
   * @param {Params} params
   * @param {Params} refused
   */
  show(params, refused) {
    this.#fields.show(params, refused);
    part(this.#root, "textarea").setAttribute("aria-invalid", String(refused.text !== undefined));
    const rules = rulesText(params);
    if (rules !== this.#rules && rules !== rulesText({})) this.#unfoldRules(true);
    this.#rules = rules;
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
    const changed = await this.#controls.change(changes);
    if (changed && moved.length > 0) this.#controls.tell(moved.join(" "));
  }

  /** @param {string} [text] Without it, the user's own input. */
  #readStarts(text) {
    /** @param {AbortSignal} signal */
    const read = async (signal) =>
      startParams((await fetchStarts(this.#controls.wanted, text, signal)).starts);
    return this.#controls.change(read, { text });
  }

  /** @param {boolean} open */
  #unfoldRules(open) {
    this.#unfold("[data-action=rules]", part(this.#root, ".rules"), open);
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
}

/** @param {Params} params */
const rulesText = (params) => RULES.map((rule) => textOf(rule, params)).join();

/** @type {(fields: Field[]) => Params} */
const without = (fields) => Object.fromEntries(fields.map(({ name }) => [name, undefined]));
