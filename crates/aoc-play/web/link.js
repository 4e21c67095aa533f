/** @file The part of a link after `#`, such as `#/22?deal=shuffle&seed=7&at=9.2`. */

/**
 * All that a game is restored from. `at` is the place in it.
 * @typedef {Record<string, string | undefined>} Params
 */

/**
 * Punctuation at the end belongs to the sentence that the link stood in.
 * @param {string} hash
 * @returns {{day: string, params: Params}}
 */
export function parseLink(hash) {
  const [, day = "", query = ""] = /^#?\/?([^?]*?)\/?(?:\?(.*?))?[.,;:!)]*$/s.exec(hash) ?? [];
  return { day, params: Object.fromEntries(new URLSearchParams(query)) };
}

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
