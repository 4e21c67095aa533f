/** @file The forms for the starts and the rules. */

import { part } from "../dom.js";
import { Fields, INPUT_CHANGED, pasteForm } from "../forms.js";
import { textOf, without } from "../values.js";
import { BOARD, RULES, STARTS, startParams } from "./fields.js";
import { fetchStarts } from "./server.js";

/** @import {Controls} from "../controls.js" */
/** @import {InGame} from "../driver.js" */
/** @import {Params} from "../link.js" */

export class Setup {
  #root;
  #controls;
  #fields;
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
    this.#fields = new Fields(root, [...STARTS, ...RULES], controls);
    const paste = pasteForm(root, (text) =>
      controls.goToTable(
        controls.change((signal) => this.#readStarts(text, signal), { field: "text" }),
      ),
    );
    /** @type {(selector: string, action: () => unknown) => void} */
    const onClick = (selector, action) => part(root, selector).addEventListener("click", action);

    onClick("[data-source=example]", () => controls.change(without(STARTS)));
    onClick("[data-source=input]", () => this.#useInput());
    onClick(".rules button", () => this.#resetRules());
    onClick("[data-action=rules]", () => this.#unfoldRules(part(root, ".rules").hidden));
    onClick("[data-source=text]", () => {
      this.#unfold("[data-source=text]", paste.form, paste.form.hidden);
      paste.box.focus();
    });
  }

  /**
   * @param {Params} params
   * @param {string} [marked]
   */
  show(params, marked) {
    this.#fields.show(params, marked);
    part(this.#root, "textarea").setAttribute("aria-invalid", String(marked === "text"));
    const rules = rulesText(params);
    if (rules !== this.#rules && rules !== rulesText({})) this.#unfoldRules(true);
    this.#rules = rules;
  }

  dropDrafts() {
    this.#fields.dropDraft();
    this.#unfold("[data-source=text]", part(this.#root, ".paste"), false);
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
    const inForce = await this.#controls.change(changes);
    if (inForce && moved.length > 0) this.#controls.tell(moved.join(" "));
  }

  async #useInput() {
    if (!(await this.#controls.change((signal) => this.#readStarts(undefined, signal)))) return;
    const input = STARTS.map((start) => textOf(start, this.#controls.wanted)).join();
    if (this.#input !== "" && this.#input !== input) this.#controls.tell(INPUT_CHANGED);
    this.#input = input;
  }

  /**
   * @param {string | undefined} text Without it, the user's own input.
   * @param {AbortSignal} signal
   */
  async #readStarts(text, signal) {
    return startParams((await fetchStarts(this.#controls.wanted, text, signal)).starts);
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
