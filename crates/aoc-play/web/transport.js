/** @file The buttons and the slider that move through a game. */

import { Autoplay } from "./autoplay.js";
import { find, part, styled } from "./dom.js";
import { isFocusOutOfView, showFocus } from "./focus.js";
import { listenToSlider } from "./slider.js";

/** @import {Move} from "./driver.js" */

/**
 * How one game is moved through.
 * @template Position
 * @typedef {object} Moves
 * @property {{start: Move<Position>, step: Move<Position>} & Record<string, Move<Position>>} moves
 *   By the `data-move` of their buttons.
 * @property {(position: Position) => {value: number, max: number}} slider
 * @property {(position: Position, value: number) => string} sliderPlace
 */

/**
 * @template Position
 * @typedef {object} Mover
 * @property {(move: Move<Position>) => Promise<boolean>} move
 * @property {(place: string) => Promise<boolean>} seek
 */

const LONGEST_ANIMATION_MS = 420;

/** With less of the table than this in the window, a move scrolls to it. */
const ENOUGH_IN_VIEW = 0.8;

/** @template Position */
export class Transport {
  #root;
  #game;
  #mover;
  #autoplay;
  #slider;
  /** @type {Position | null} */
  #position = null;

  /**
   * @param {HTMLElement} root The game's section of the page.
   * @param {Moves<Position>} game
   * @param {Mover<Position>} mover
   */
  constructor(root, game, mover) {
    this.#root = root;
    this.#game = game;
    this.#mover = mover;
    const buttons = find(document, "#transport", HTMLTemplateElement).content.cloneNode(true);
    part(root, ".transport").append(buttons);
    this.#slider = find(root, ".scrubber", HTMLInputElement);
    const menu = find(root, ".transport select", HTMLSelectElement);
    this.#autoplay = new Autoplay(
      async () => (await mover.move(game.moves.step)) && this.#can(game.moves.step),
      () => Number(menu.value),
      (playing) => this.#showPlaying(playing),
    );
    menu.addEventListener("change", () => this.#showPlaying(this.#autoplay.playing));
    this.#showPlaying(false);
    this.#listen();
  }

  /** Plays on, or from the start where the game is over. */
  play() {
    const { start, step } = this.#game.moves;
    void this.#autoplay.start(() => this.#mover.move((now) => step(now) ?? start(now)));
  }

  pause() {
    this.#autoplay.stop();
  }

  focus() {
    part(this.#root, "[data-move=step]").focus({ preventScroll: true });
  }

  /** Brings the table into view, together with its buttons. The focus is not left behind. */
  reveal() {
    const arena = part(this.#root, ".arena");
    const mustScroll = !this.#isTableInView();
    if (mustScroll) arena.scrollIntoView();
    if (arena.matches(":focus-within")) showFocus();
    else if (mustScroll || isFocusOutOfView()) this.focus();
  }

  /** @param {Position} position */
  show(position) {
    this.#position = position;
    for (const button of part(this.#root, ".toolbar").querySelectorAll("button")) {
      const { move } = button.dataset;
      // `disabled` would drop the keyboard's focus at either end of the game.
      if (move) button.setAttribute("aria-disabled", String(!this.#can(this.#game.moves[move])));
    }
  }

  /** To be called once no reply is due, as one would pull the slider from under the pointer. */
  showSlider() {
    if (this.#position === null) return;
    const { value, max } = this.#game.slider(this.#position);
    this.#slider.max = String(max);
    this.#slider.value = String(value);
  }

  #isTableInView() {
    const { top, bottom, height } = part(this.#root, ".stage").getBoundingClientRect();
    const buttons = part(this.#root, ".toolbar").getBoundingClientRect();
    const seen = Math.min(bottom, innerHeight) - Math.max(top, buttons.bottom, 0);
    return seen >= ENOUGH_IN_VIEW * Math.min(height, innerHeight - buttons.height);
  }

  #listen() {
    this.#root.addEventListener("click", ({ target, detail: clicks }) => {
      const button =
        target instanceof Element && target.closest("[data-move], [data-place], .play");
      if (!(button instanceof HTMLElement)) return;
      // Scrolling would take a button of the toolbar from under the pointer.
      if (clicks === 0 || button.closest(".toolbar") === null) this.reveal();
      this.#press(button);
    });
    /** @param {number} value */
    const seek = (value) => {
      if (this.#position === null) return;
      this.pause();
      void this.#mover.seek(this.#game.sliderPlace(this.#position, value));
    };
    listenToSlider(this.#slider, seek, () => this.showSlider());
  }

  /** @param {HTMLElement} button */
  #press(button) {
    const { place, move: name } = button.dataset;
    const wasPlaying = this.#autoplay.playing;
    this.pause();
    if (place !== undefined) void this.#mover.seek(place);
    else if (name !== undefined) void this.#mover.move(this.#game.moves[name]);
    else if (!wasPlaying) this.play();
  }

  /** @param {Move<Position>} move */
  #can(move) {
    return this.#position !== null && move(this.#position) !== null;
  }

  /** @param {boolean} playing */
  #showPlaying(playing) {
    const icon = find(this.#root, ".play use", SVGUseElement);
    icon.setAttribute("href", playing ? "#icon-pause" : "#icon-play");
    part(this.#root, ".play span").textContent = playing ? "Pause" : "Play";
    part(this.#root, ".verdict").setAttribute("aria-live", playing ? "off" : "polite");
    const beat = playing ? 850 / this.#autoplay.speed() : Infinity;
    styled(this.#root, { beat: `${Math.min(beat, LONGEST_ANIMATION_MS)}ms` });
  }
}
