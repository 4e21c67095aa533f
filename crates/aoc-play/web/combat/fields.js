/** @file What sets Crab Combat up. The limits are the server's own. */

import { oneOf, valueOf, withoutPresets } from "../values.js";

/** @import {Params} from "../link.js" */

const SEED = {
  name: "seed",
  subject: "“Seed” must be a whole number",
  preset: 1,
  min: 0,
  max: 2n ** 64n - 1n,
};
const CARDS = {
  name: "cards",
  subject: "“Cards” must be a whole number",
  preset: 50,
  min: 2,
  max: 200,
};
export const SHUFFLE = [SEED, CARDS];

/** @param {Params} params */
export const choicesOf = ({ deal = "example", variant = "recursive" }) => ({ deal, variant });

/** @param {Params} link */
export const namesOf = ({ deal }) => [
  "deal",
  ...(deal === "shuffle" ? [SEED.name, CARDS.name] : deal === "text" ? ["text"] : []),
  "variant",
  "at",
];

/**
 * The shortest link to a game.
 * @param {Params} params
 * @returns {Params}
 */
export function shortest(params) {
  const { deal, variant } = choicesOf(params);
  return {
    ...(deal !== "example" && { deal }),
    ...(deal === "shuffle" && withoutPresets(SHUFFLE, params)),
    ...(deal === "text" && { text: params.text }),
    ...(variant !== "recursive" && { variant }),
  };
}

/**
 * The game as the server takes it.
 * @param {Params} params
 */
export function gameOf(params) {
  const { deal, variant } = choicesOf(params);
  return {
    deal: {
      source: oneOf("The deal", deal, ["example", "input", "shuffle", "text"]),
      ...(deal === "text" && { text: params.text ?? "" }),
      ...(deal === "shuffle" && {
        seed: String(valueOf(SEED, params)),
        cards: Number(valueOf(CARDS, params)),
      }),
    },
    variant: oneOf("The variant", variant, ["plain", "recursive"]),
  };
}
