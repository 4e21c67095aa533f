/** @file The choice of deal and rules. */

import { part } from "../dom.js";
import { Fields, PasteBox } from "../forms.js";
import { SHUFFLE, choicesOf, shortest } from "./fields.js";

/** @import {ChangeOptions, Controls} from "../controls.js" */
/** @import {InGame} from "../driver.js" */
/** @import {Params} from "../link.js" */

const randomSeed = () => String(Math.floor(Math.random() * 1e6));

export class Setup {
  #root;
  #controls;
  #fields;
  /** @type {NodeListOf<HTMLElement>} */
  #choices;

  /**
   * @param {HTMLElement} root
   * @param {Pick<Controls<InGame>, "params" | "change" | "goToTable">} controls
   */
  constructor(root, controls) {
    this.#root = root;
    this.#controls = controls;
    this.#choices = root.querySelectorAll(".choice button");
    this.#fields = new Fields(root, SHUFFLE, (field) => this.play({ field }));
    this.paste = new PasteBox(root, () => this.#playWith({ deal: "text" }), controls);
    part(root, ".shuffle button").addEventListener("click", () =>
      this.#playWith({ seed: randomSeed() }),
    );
    for (const button of this.#choices) {
      const { source = "", variant } = button.dataset;
      button.addEventListener("click", () =>
        variant ? this.#choose({ variant }) : this.#chooseDeal(source),
      );
    }
  }

  /**
   * Starts the game that the form shows.
   * @param {ChangeOptions} [options]
   */
  play(options) {
    const params = shortest(this.#read());
    const field = params.deal === "text" ? "text" : undefined;
    return this.#controls.change(() => params, { field, ...options });
  }

  /** @param {Params} params */
  show(params) {
    this.paste.fill(params.deal === "text" ? (params.text ?? "") : undefined);
    this.#showChoices(params);
  }

  dropDrafts() {
    this.#fields.dropDraft();
    this.paste.shut();
  }

  /** @param {Params} params All but their text is shown. */
  #showChoices(params) {
    const { deal, variant } = choicesOf(params);
    for (const button of this.#choices) {
      const chosen = button.dataset.source === deal || button.dataset.variant === variant;
      button.setAttribute("aria-pressed", String(chosen));
    }
    this.#fields.show(params);
    this.paste.show(deal === "text");
    part(this.#root, ".shuffle").hidden = deal !== "shuffle" || this.paste.isOpen;
  }

  /** @returns {Params} */
  #read() {
    const pressed = [...this.#choices].filter((button) => button.ariaPressed === "true");
    const { source, variant } = Object.assign({}, ...pressed.map(({ dataset }) => dataset));
    const deal = this.paste.isInUse ? "text" : source;
    return { ...choicesOf({ deal, variant }), ...this.#fields.read(), text: this.paste.text };
  }

  /** @param {Params} values Written into the form first. */
  #playWith(values) {
    this.#showChoices({ ...this.#read(), ...values });
    return this.play();
  }

  /** @param {string} source */
  #chooseDeal(source) {
    if (source === "text") {
      // These fields go now. Going when the box is left would move a button under the pointer.
      part(this.#root, ".shuffle").hidden = true;
      this.paste.open();
      return;
    }
    const inForce = this.#controls.params;
    if (source === this.#read().deal) {
      this.#choose({ deal: source });
    } else if (source === choicesOf(inForce).deal) {
      this.#choose({ deal: source, seed: inForce.seed, cards: inForce.cards });
    } else {
      this.#choose({ deal: source, seed: randomSeed(), cards: undefined });
    }
  }

  /**
   * Unlike a value that was typed, a deal or variant that is refused does not stay in the form.
   * @param {Params} choice
   */
  #choose(choice) {
    const before = this.#read();
    if (choice.deal !== undefined) this.paste.shut();
    this.#showChoices({ ...before, ...choice });
    void this.play({ undo: () => this.#showChoices(before), retry: () => this.#choose(choice) });
  }
}
