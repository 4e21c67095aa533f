/** @file What both games have: playback buttons, a slider, and a place for errors. */

import { Autoplay } from "./autoplay.js";
import { find, part, styled } from "./dom.js";
import { Driver } from "./driver.js";

/** @import {Hooks, Move} from "./driver.js" */
/** @import {Params} from "./link.js" */

/**
 * What differs between the games.
 * @template Position
 * @typedef {object} Game
 * @property {Hooks<Position>["fetch"]} fetch
 * @property {Hooks<Position>["placeOf"]} placeOf
 * @property {Hooks<Position>["show"]} show
 * @property {(params: Params) => void} showSetup Fills the forms, before the game is fetched.
 * @property {{start: Move<Position>, step: Move<Position>} & Record<string, Move<Position>>} moves
 *   By the `data-move` of their buttons.
 * @property {(position: Position) => {value: number, max: number}} slider
 * @property {(position: Position, value: number) => string} sliderPlace
 */

const LONGEST_ANIMATION_MS = 420;

/** @template Position */
export class Controls {
  /** Called when the link to the game has changed. */
  onChange = () => {};

  #game;
  #driver;
  #autoplay;
  #slider;

  /**
   * @param {HTMLElement} root The game's section of the page.
   * @param {Game<Position>} game
   */
  constructor(root, game) {
    this.root = root;
    this.#game = game;
    const buttons = find(document, "#transport", HTMLTemplateElement).content.cloneNode(true);
    part(root, ".transport").append(buttons);
    this.#slider = find(root, ".scrubber", HTMLInputElement);
    this.#driver = new Driver({
      fetch: game.fetch,
      placeOf: game.placeOf,
      show: (position, before) => this.#show(position, before),
      fail: (error) => this.fail(error),
      busy: (busy) => this.#showBusy(busy),
    });
    this.#autoplay = new Autoplay(
      async () => (await this.#driver.move(game.moves.step)) && this.#can(game.moves.step),
      (playing) => this.#showPlaying(playing),
    );
    this.#listen();
  }

  get params() {
    return this.#driver.params;
  }

  get busy() {
    return this.#driver.busy;
  }

  /** @param {Params} params */
  load(params) {
    this.pause();
    this.#game.showSetup(params);
    return this.#driver.load(params);
  }

  /**
   * Starts a game that differs from this one in some params.
   * @param {Params} changes
   */
  change(changes) {
    return this.load({ ...this.params, ...changes, at: undefined });
  }

  /** Plays on, or from the start where the game is over. */
  play() {
    const { start, step } = this.#game.moves;
    void this.#autoplay.start(() => this.#driver.move((now) => step(now) ?? start(now)));
  }

  pause() {
    this.#autoplay.stop();
  }

  /** @param {unknown} error */
  fail(error) {
    part(this.root, ".problem").hidden = false;
    part(this.root, ".problem pre").textContent =
      error instanceof Error ? error.message : String(error);
    part(this.root, ".game").inert = this.#driver.position === null;
    this.onChange();
  }

  #listen() {
    const speed = find(this.root, ".transport select", HTMLSelectElement);
    const setSpeed = () => {
      this.#autoplay.speed = Number(speed.value);
      this.#showPlaying(this.#autoplay.playing);
    };
    speed.addEventListener("change", setSpeed);
    setSpeed();

    this.root.addEventListener("click", ({ target }) => {
      const button = target instanceof Element ? target.closest("button") : null;
      if (button !== null) this.#press(button);
    });
    this.#slider.addEventListener("input", () => {
      const { position } = this.#driver;
      if (position === null) return;
      this.pause();
      void this.#driver.seek(this.#game.sliderPlace(position, this.#slider.valueAsNumber));
    });
  }

  /** @param {HTMLButtonElement} button */
  #press(button) {
    const { place, move: name = "" } = button.dataset;
    const move = place === undefined ? this.#game.moves[name] : () => place;
    if (move !== undefined) {
      this.pause();
      void this.#driver.move(move);
    } else if (button.matches(".play")) {
      if (this.#autoplay.playing) this.pause();
      else this.play();
    } else if (button.matches(".problem button")) {
      void this.load({});
    }
  }

  /** @param {Move<Position> | undefined} move */
  #can(move) {
    const { position } = this.#driver;
    return position !== null && move !== undefined && move(position) !== null;
  }

  /**
   * @param {Position} position
   * @param {Position | null} before
   */
  #show(position, before) {
    const game = part(this.root, ".game");
    game.hidden = game.inert = false;
    part(this.root, ".problem").hidden = true;
    const focused = document.activeElement;
    this.#game.show(position, before);
    // A button in the log or the breadcrumb is drawn anew, and the focus must not fall off with it.
    if (focused?.isConnected === false && document.activeElement === document.body) {
      part(this.root, "[data-move=step]").focus({ preventScroll: true });
    }
    for (const button of this.root.querySelectorAll("button")) {
      const { move } = button.dataset;
      // `disabled` would drop the keyboard's focus at either end of the game.
      if (move) button.setAttribute("aria-disabled", String(!this.#can(this.#game.moves[move])));
    }
    this.onChange();
  }

  /** @param {boolean} busy */
  #showBusy(busy) {
    this.root.setAttribute("aria-busy", String(busy));
    // The slider is set only now, so that no earlier reply pulls it from under the pointer.
    if (busy || this.#driver.position === null) return;
    const { value, max } = this.#game.slider(this.#driver.position);
    this.#slider.max = String(max);
    this.#slider.value = String(value);
  }

  /** @param {boolean} playing */
  #showPlaying(playing) {
    const icon = find(this.root, ".play use", SVGUseElement);
    icon.setAttribute("href", playing ? "#icon-pause" : "#icon-play");
    part(this.root, ".play span").textContent = playing ? "Pause" : "Play";
    part(this.root, ".verdict").setAttribute("aria-live", playing ? "off" : "polite");
    const beat = playing ? 850 / this.#autoplay.speed : Infinity;
    styled(this.root, { beat: `${Math.min(beat, LONGEST_ANIMATION_MS)}ms` });
  }
}
