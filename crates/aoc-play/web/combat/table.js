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
  const places = before && timing ? cardPlaces(stage, moving(before, position)) : new Map();
  const pack = position.decks.flat();
  const isNewPack = before === null || wholePack(before).join() !== wholePack(position).join();
  position.decks.forEach((deck, side) => {
    const hand = part(stage, `.hand[data-player="${side + 1}"]`);
    part(hand, "small").textContent = counted(deck.length, "card");
    fillDeck(part(hand, ".deck"), pack, cards(position, side));
    // Room for the outermost game's cards keeps the table one height, in and out of sub-games.
    if (isNewPack) fillDeck(part(hand, ".spacer"), wholePack(position), []);
  });
  const middle = styled(part(stage, ".duel"), { digits: mostDigits(pack) });
  middle.replaceChildren(...duel(position));
  if (timing) slideFrom(places, stage, timing);
}

/** @param {Position} position */
const wholePack = (position) => (position.parents[0] ?? position).decks.flat().sort();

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
 * The cards to show in motion. In a full pack those are the two just played: the others only
 * close up, and so many animations would delay the step.
 * @param {Position} before
 * @param {Position} position
 */
function moving(before, position) {
  const pack = position.decks.flat();
  if (pack.length <= SMALL_PACK) return pack;
  if (before.parents.length !== position.parents.length) return [];
  if (position.round === before.round + 1) return before.coming?.cards ?? [];
  return position.round === before.round - 1 ? (position.coming?.cards ?? []) : [];
}

/**
 * @param {HTMLElement} stage
 * @param {number} value
 */
const cardOf = (stage, value) => stage.querySelector(`[data-card="${value}"]`);

/**
 * Where these cards are on the screen, for those that are.
 * @param {HTMLElement} stage
 * @param {number[]} values
 */
const cardPlaces = (stage, values) =>
  new Map(values.map((value) => [value, cardOf(stage, value)?.getBoundingClientRect()]));

/**
 * @param {ReturnType<typeof cardPlaces>} places
 * @param {HTMLElement} stage
 * @param {KeyframeAnimationOptions} timing
 */
function slideFrom(places, stage, timing) {
  for (const [value, to] of cardPlaces(stage, [...places.keys()])) {
    const from = places.get(value);
    const frames =
      from && to
        ? { translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }
        : { opacity: [0, 1] };
    cardOf(stage, value)?.animate(frames, timing);
  }
}
