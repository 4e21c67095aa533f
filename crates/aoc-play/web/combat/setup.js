/** @file The choice of deal and rules. */

import { part } from "../dom.js";
import { Fields, PasteBox } from "../forms.js";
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
   * @param {Pick<Controls<InGame>, "params" | "wanted" | "change" | "goToTable">} controls
   */
  constructor(root, controls) {
    this.#root = root;
    this.#controls = controls;
    this.#fields = new Fields(root, SHUFFLE, (values, options) => controls.change(values, options));
    this.#paste = new PasteBox(
      root,
      (text) => controls.change({ ...NO_DEAL, deal: "text", text }, { field: "text" }),
      controls,
    );
    part(root, ".shuffle button").addEventListener("click", () =>
      controls.change({ seed: randomSeed() }),
    );
    for (const button of this.#choices()) {
      const { source = "", variant } = button.dataset;
      button.addEventListener("click", () =>
        variant ? this.#chooseVariant(variant) : this.#chooseDeal(source),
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
    this.#fields.show(params, marked);
    this.#paste.mark(marked === "text");
    // An open box is the user's to type in, and a step must leave it alone.
    if (deal === "text" && !this.#paste.isOpen) this.#paste.show(params.text ?? "");
    part(this.#root, ".shuffle").hidden = deal !== "shuffle" || this.#paste.isOpen;
  }

  dropDrafts() {
    this.#fields.dropDraft();
    this.#paste.shut();
  }

  /** @param {string} source */
  #chooseDeal(source) {
    if (source === "text") {
      // These fields go now. Going when the box is left would move a button under the pointer.
      part(this.#root, ".shuffle").hidden = true;
      this.#paste.open();
      return;
    }
    this.#paste.shut();
    const { wanted, params: inForce } = this.#controls;
    if (source === choicesOf(wanted).deal) {
      this.#pick({});
    } else if (source === choicesOf(inForce).deal) {
      this.#pick({ ...NO_DEAL, ...inForce });
    } else {
      const seed = source === "shuffle" ? randomSeed() : undefined;
      this.#pick({ ...NO_DEAL, deal: source, seed });
    }
  }

  /** @param {string} variant */
  #chooseVariant(variant) {
    const chosen = choicesOf(this.#controls.wanted);
    const field = chosen.deal === "text" ? "text" : undefined;
    this.#pick(variant === chosen.variant ? {} : { variant }, field);
  }

  /**
   * Unlike a value that was typed, a deal or variant that is refused does not stay chosen.
   * @param {Params} choice
   * @param {string} [field] The one to mark for a refusal that names none.
   */
  #pick(choice, field) {
    void this.#controls.change(choice, { field, fallback: this.#controls.wanted });
  }

  /** @returns {NodeListOf<HTMLElement>} */
  #choices() {
    return this.#root.querySelectorAll(".choice button");
  }
}
