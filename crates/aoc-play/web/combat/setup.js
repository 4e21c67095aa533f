/** @file The choice of deal and rules. */

import { field, find, part } from "../dom.js";
import { pasteForm, watchFields } from "../forms.js";
import { withDefaults } from "./server.js";

/** @import {Controls} from "../controls.js" */
/** @import {Params} from "../link.js" */

export class Setup {
  #root;
  #shuffle;
  #paste;
  /** @type {string | undefined} */
  #dealtText;

  /**
   * @param {HTMLElement} root
   * @param {Pick<Controls<unknown>, "params" | "load" | "change" | "pause">} controls
   */
  constructor(root, controls) {
    /** @param {Params} params */
    const deal = (params) => controls.load({ ...params, variant: controls.params.variant });
    const shuffle = () => {
      const seed = String(Math.floor(Math.random() * 1e6));
      return deal({ deal: "shuffle", seed, cards: withDefaults(controls.params).cards });
    };
    this.#root = root;
    this.#paste = pasteForm(root, (text) => deal({ deal: "text", text }));
    this.#shuffle = find(root, ".shuffle", HTMLFormElement);
    watchFields(this.#shuffle, (changes) => controls.change(changes));

    for (const button of this.#choices()) {
      const { source, variant } = button.dataset;
      button.addEventListener("click", () => {
        if (variant) void controls.change({ variant });
        else if (source === "shuffle") void shuffle();
        else if (source !== "text") void deal({ deal: source });
        else {
          controls.pause();
          this.#paste.form.hidden = false;
          this.#paste.box.focus();
        }
      });
    }
  }

  /** @param {Params} params */
  show(params) {
    const { deal, variant, seed, cards } = withDefaults(params);
    for (const button of this.#choices()) {
      const chosen = button.dataset.source === deal || button.dataset.variant === variant;
      button.setAttribute("aria-pressed", String(chosen));
    }
    this.#shuffle.hidden = deal !== "shuffle";
    field(this.#shuffle, "seed").value = seed;
    field(this.#shuffle, "cards").value = cards;
    // Text that is typed but not dealt yet outlasts a change of rules.
    const { form, box } = this.#paste;
    if (params.text !== undefined && params.text !== this.#dealtText) box.value = params.text;
    this.#dealtText = params.text;
    form.hidden = deal !== "text";
    part(this.#root, ".nesting").hidden = variant === "plain";
  }

  #choices() {
    return part(this.#root, ".setup").querySelectorAll("button");
  }
}
