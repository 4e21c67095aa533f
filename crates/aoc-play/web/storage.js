/** @file The browser's storage, which the page can do without. */

/**
 * A browser that blocks site data throws at any use of it.
 * @template T
 * @param {() => T} use
 */
export function withStorage(use) {
  try {
    return use();
  } catch {
    return null;
  }
}
