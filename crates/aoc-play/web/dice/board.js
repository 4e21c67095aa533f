/** @file The ring of squares, with the pawns on it and the dice inside. */

import { find, html, part, styled, svg } from "../dom.js";
import { grouped } from "../format.js";
import { stepTiming } from "../motion.js";
import { angleOf, pointAt, turnTowards } from "./ring.js";

/** @import {Position} from "./server.js" */

const RADIUS = 142;

/** One pawn runs outside the squares and one inside, so both show on a shared square. */
const LANES = [RADIUS + 36, RADIUS - 36];

export class Board {
  #root;
  #drawing;
  /** @type {SVGElement[]} */
  #squares = [];
  /** @type {{shape: SVGElement, angle: number}[]} */
  #pawns = [];

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#drawing = find(root, "svg", SVGSVGElement);
  }

  /**
   * @param {Position} position
   * @param {Position | null} before
   */
  show(position, before) {
    const { pawns, rules, turn } = position;
    if (before === null) this.#draw(rules.board);
    this.#pawns.forEach((pawn, index) => {
      const target = angleOf(pawns[index].square, rules.board);
      pawn.angle = turnTowards(pawn.angle, target, turn >= (before?.turn ?? 0));
      styled(pawn.shape, { angle: `${pawn.angle}deg` });
    });
    const last = position.log.at(-1);
    this.#squares.forEach((square, index) => {
      if (last?.square === index + 1) square.dataset.player = String(last.player);
      else delete square.dataset.player;
    });
    const places = pawns.map(({ square }, index) => `player ${index + 1} on ${square}`);
    this.#drawing.setAttribute("aria-label", `A ring of squares, with ${places.join(" and ")}`);
    this.#showDice(position, before?.turn === turn - 1);
  }

  /** @param {number} board */
  #draw(board) {
    const size = Math.min(25, (RADIUS * Math.PI) / board - 2);
    this.#squares = Array.from({ length: board }, (_, index) => {
      const { x, y } = pointAt(angleOf(index + 1, board), RADIUS);
      return svg(
        "g",
        { class: "square", transform: `translate(${x} ${y})` },
        svg("rect", { x: -size, y: -size, width: 2 * size, height: 2 * size, rx: size * 0.62 }),
        svg("text", { "font-size": Math.min(20.5, size * 1.15) }, String(index + 1)),
      );
    });
    const outlines = [svg("circle", { r: 16 }), svg("path", { d: "M0-20 20 0 0 20-20 0z" })];
    this.#pawns = outlines.map((outline, index) => {
      const label = svg("text", {}, String(index + 1));
      const shape = svg("g", { class: "pawn", "data-player": index + 1 }, outline, label);
      return { shape: styled(shape, { lane: `${-LANES[index]}px` }), angle: 0 };
    });
    this.#drawing.replaceChildren(
      svg("circle", { class: "track", r: RADIUS }),
      ...this.#squares,
      ...this.#pawns.map(({ shape }) => shape),
    );
  }

  /**
   * @param {Position} position
   * @param {boolean} justRolled
   */
  #showDice({ log, rules, turn }, justRolled) {
    const last = log.at(-1);
    const faces = last?.rolls.map(String) ?? Array(rules.rolls).fill("?");
    const dice = faces.map((face) => html("span", { "data-player": last?.player ?? null }, face));
    const sum = last?.rolls.reduce((total, roll) => total + roll);
    part(this.#root, ".eyebrow").textContent = last ? `Turn ${grouped(turn)}` : "Ready";
    part(this.#root, ".dice").replaceChildren(...dice);
    part(this.#root, ".sum").textContent = last
      ? `moves ${sum}`
      : `first to ${grouped(rules.practice_target)}`;
    const timing = justRolled ? stepTiming(this.#root) : null;
    if (timing === null) return;
    dice.forEach((die, index) => {
      die.animate(
        { rotate: [index % 2 ? "50deg" : "-50deg", "0deg"], scale: [0.5, 1.1, 1] },
        timing,
      );
    });
  }
}
