/** @file The cards: both decks, and the two that meet in this round. */

import { html, part, styled } from "../dom.js";
import { counted } from "../format.js";
import { stepTiming } from "../motion.js";

/** @import {Position} from "./server.js" */

/** A pack of up to this many cards is drawn large. */
const SMALL_PACK = 12;

/**
 * @param {HTMLElement} stage
 * @param {Position} position
 * @param {Position | null} before
 */
export function showTable(stage, position, before) {
  const timing = before && stepTiming(stage);
  const places = timing ? cardPlaces(stage) : new Map();
  const pack = position.decks.flat();
  position.decks.forEach((deck, side) => {
    const hand = part(stage, `.hand[data-player="${side + 1}"]`);
    part(hand, "small").textContent = counted(deck.length, "card");
    fillDeck(part(hand, ".deck"), pack, cards(position, side));
    // Room for the outermost game's cards keeps the table one height, in and out of sub-games.
    const outermost = position.parents[0] ?? position;
    if (before === null) fillDeck(part(hand, ".spacer"), outermost.decks.flat(), []);
  });
  const middle = styled(part(stage, ".duel"), { digits: mostDigits(pack) });
  middle.replaceChildren(...duel(position));
  if (timing) slideFrom(places, stage, timing);
}

/** @param {number[]} pack */
const mostDigits = (pack) => String(Math.max(...pack)).length;

/**
 * A deck has a slot for every card of its game.
 * @param {HTMLElement} deck
 * @param {number[]} pack
 * @param {HTMLElement[]} held
 */
function fillDeck(deck, pack, held) {
  const slot = () => html("li", { class: "slot", "aria-hidden": true });
  deck.replaceChildren(...pack.map((_, index) => held[index] ?? slot()));
  styled(deck, { digits: mostDigits(pack) }).classList.toggle("large", pack.length <= SMALL_PACK);
}

/**
 * @param {Position} position
 * @param {number} side
 */
function cards({ decks, sub_decks, ending, result }, side) {
  return decks[side].map((value, index, deck) => {
    const card = html("li", { class: "card", "data-card": value }, String(value));
    card.classList.toggle("drawn", index === 0 && ending === null);
    card.classList.toggle("copied", sub_decks?.[side].includes(value) ?? false);
    if (result?.winner === side + 1) card.dataset.factor = String(deck.length - index);
    return card;
  });
}

/** @param {Position} position */
function duel({ coming, ending }) {
  if (coming === null) {
    const emblem = ending?.repeats ? (ending.winner ? "↻" : "∞") : "★";
    return [html("span", { class: "emblem", "data-player": ending?.winner ?? null }, emblem)];
  }
  return coming.cards.map((value, side) => {
    const kind = coming.winner === side + 1 ? "card wins" : "card";
    return html("span", { class: kind, "data-player": side + 1 }, String(value));
  });
}

/**
 * Where each card of the decks is on the screen, by its value.
 * @param {HTMLElement} stage
 */
function cardPlaces(stage) {
  const shown = [...stage.querySelectorAll("[data-card]")];
  return new Map(
    shown.map((card) => [
      card.getAttribute("data-card"),
      { card, box: card.getBoundingClientRect() },
    ]),
  );
}

/**
 * @param {ReturnType<typeof cardPlaces>} places
 * @param {HTMLElement} stage
 * @param {KeyframeAnimationOptions} timing
 */
function slideFrom(places, stage, timing) {
  for (const [value, { card, box }] of cardPlaces(stage)) {
    const from = places.get(value)?.box;
    const frames = from
      ? { translate: [`${from.x - box.x}px ${from.y - box.y}px`, "0 0"] }
      : { opacity: [0, 1] };
    card.animate(frames, timing);
  }
}
