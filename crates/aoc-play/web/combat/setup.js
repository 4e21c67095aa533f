/** @file The choice of deal and rules. */

import { part } from "../dom.js";
import { Fields, pasteForm } from "../forms.js";
import { SHUFFLE, choicesOf } from "./fields.js";

/** @import {Controls} from "../controls.js" */
/** @import {Params} from "../link.js" */

const randomSeed = () => String(Math.floor(Math.random() * 1e6));

export class Setup {
  #root;
  #controls;
  #fields;
  #paste;
  /** Whether the box holds text of the user's that is not dealt, which nothing may overwrite. */
  #edited = false;

  /**
   * @param {HTMLElement} root
   * @param {Pick<Controls<unknown>, "params" | "wanted" | "change" | "refresh" | "reveal">} controls
   */
  constructor(root, controls) {
    this.#root = root;
    this.#controls = controls;
    this.#fields = new Fields(root, SHUFFLE, (changes) => controls.change(changes));
    this.#paste = pasteForm(root, async (text) => {
      if (await this.#deal({ deal: "text", text })) controls.reveal();
      this.#edited = this.#paste.box.value !== controls.params.text;
    });
    this.#paste.box.addEventListener("input", () => (this.#edited = true));
    part(root, ".shuffle button").addEventListener("click", () =>
      controls.change({ seed: randomSeed() }),
    );
    for (const button of this.#choices()) {
      const { source = "", variant } = button.dataset;
      button.addEventListener("click", () =>
        variant ? controls.change({ variant }) : this.#choose(source),
      );
    }
  }

  /**
   * @param {Params} params
   * @param {Params} refused
   */
  show(params, refused) {
    const { deal, variant } = choicesOf(params);
    for (const button of this.#choices()) {
      const chosen = button.dataset.source === deal || button.dataset.variant === variant;
      button.setAttribute("aria-pressed", String(chosen));
    }
    part(this.#root, ".shuffle").hidden = deal !== "shuffle";
    this.#fields.show(params, refused);
    const { form, box } = this.#paste;
    box.setAttribute("aria-invalid", String(refused.text !== undefined));
    if (deal !== "text") return;
    form.hidden = false;
    if (!this.#edited) box.value = params.text ?? "";
  }

  /** @param {string} source */
  #choose(source) {
    this.#paste.form.hidden = source !== "text";
    if (source === "text") {
      this.#paste.box.focus();
    } else if (source !== choicesOf(this.#controls.wanted).deal) {
      void this.#deal({ deal: source, seed: source === "shuffle" ? randomSeed() : undefined });
    } else {
      // The user's file may have been saved since it was dealt.
      void this.#controls.change({}).then(() => source === "input" && this.#controls.refresh());
    }
  }

  /** @param {Params} deal */
  #deal(deal) {
    return this.#controls.change({
      deal: undefined,
      seed: undefined,
      cards: undefined,
      text: undefined,
      ...deal,
    });
  }

  /** @returns {NodeListOf<HTMLElement>} */
  #choices() {
    return this.#root.querySelectorAll(".choice button");
  }
}
