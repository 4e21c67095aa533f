/** @file The part of a link after `#`, such as `#/22?deal=shuffle&seed=7&at=9.2`. */

/**
 * All that a game is restored from. `at` is the place in it.
 * @typedef {Record<string, string | undefined>} Params
 */

/**
 * Punctuation at the end of a link. A browser escapes some of it: `"`, `>`, the backtick, `»`, and
 * the block of Unicode with curly quotes, dashes and `…`. No game's link ends in any of these.
 */
const PUNCTUATION = /(?:[.,;:!?'"`*_>)\]}]|%22|%3E|%60|%C2%BB|%E2%80%[0-9A-F]{2})+$/i;

/**
 * Punctuation at the end belongs to the sentence that the link stood in.
 * @param {string} hash
 * @returns {{day: string, params: Params}}
 */
export function parseLink(hash) {
  const link = hash.replace(PUNCTUATION, "");
  const [, day = "", query = ""] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(link) ?? [];
  return { day, params: Object.fromEntries(new URLSearchParams(query)) };
}

/**
 * Text that is equal for links that differ only in their place.
 * @param {Params} params
 */
export const setupOf = (params) => formatLink("", { ...params, at: undefined });

/**
 * @param {string} day
 * @param {Params} params
 */
export function formatLink(day, { at, ...setup }) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries({ ...setup, at })) {
    if (value !== undefined) query.set(name, value);
  }
  return query.size > 0 ? `#/${day}?${query}` : `#/${day}`;
}
