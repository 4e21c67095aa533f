/** @file The choice of deal and rules. */

import { part } from "../dom.js";
import { Fields, pasteForm } from "../forms.js";
import { SHUFFLE, choicesOf } from "./fields.js";

/** @import {Controls} from "../controls.js" */
/** @import {InGame} from "../driver.js" */
/** @import {Params} from "../link.js" */

const NO_DEAL = { deal: undefined, seed: undefined, cards: undefined, text: undefined };

const randomSeed = () => String(Math.floor(Math.random() * 1e6));

export class Setup {
  #root;
  #controls;
  #fields;
  #paste;

  /**
   * @param {HTMLElement} root
   * @param {Pick<Controls<InGame>, "wanted" | "change" | "goToTable">} controls
   */
  constructor(root, controls) {
    this.#root = root;
    this.#controls = controls;
    this.#fields = new Fields(root, SHUFFLE, controls);
    this.#paste = pasteForm(root, (text) =>
      controls.goToTable(this.#pick({ ...NO_DEAL, deal: "text", text }, "text")),
    );
    part(root, ".shuffle button").addEventListener("click", () =>
      controls.change({ seed: randomSeed() }),
    );
    for (const button of this.#choices()) {
      const { source = "", variant } = button.dataset;
      button.addEventListener("click", () =>
        variant ? this.#pick({ variant }) : this.#choose(source),
      );
    }
  }

  /**
   * @param {Params} params
   * @param {string} [marked]
   */
  show(params, marked) {
    const { deal, variant } = choicesOf(params);
    for (const button of this.#choices()) {
      const chosen = button.dataset.source === deal || button.dataset.variant === variant;
      button.setAttribute("aria-pressed", String(chosen));
    }
    part(this.#root, ".shuffle").hidden = deal !== "shuffle";
    this.#fields.show(params, marked);
    const { form, box } = this.#paste;
    box.setAttribute("aria-invalid", String(marked === "text"));
    // An open box is the user's to type in, and a step must leave it alone.
    if (deal === "text" && form.hidden) [box.value, form.hidden] = [params.text ?? "", false];
  }

  dropDrafts() {
    this.#fields.dropDraft();
    this.#paste.form.hidden = true;
  }

  /** @param {string} source */
  #choose(source) {
    this.#paste.form.hidden = source !== "text";
    if (source === "text") {
      this.#paste.box.focus();
    } else if (source !== choicesOf(this.#controls.wanted).deal) {
      const seed = source === "shuffle" ? randomSeed() : undefined;
      void this.#pick({ ...NO_DEAL, deal: source, seed });
    } else {
      void this.#controls.change({});
    }
  }

  /**
   * Unlike a value that was typed, a deal or variant that is refused does not stay chosen.
   * @param {Params} choice
   * @param {string} [field]
   */
  #pick(choice, field) {
    return this.#controls.change(choice, { field, fallback: this.#controls.wanted });
  }

  /** @returns {NodeListOf<HTMLElement>} */
  #choices() {
    return this.#root.querySelectorAll(".choice button");
  }
}
