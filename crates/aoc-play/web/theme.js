/** @file Light or dark: the system's choice, until the user makes their own. */

const KEY = "aoc-play-theme";

/** @param {HTMLElement} button */
export function setUpTheme(button) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = withStorage((storage) => storage.getItem(KEY));
  const systemTheme = () => (system.matches ? "dark" : "light");
  const apply = () => {
    const theme = chosen ?? systemTheme();
    document.documentElement.dataset.theme = theme;
    button.setAttribute("aria-pressed", String(theme === "dark"));
  };
  button.addEventListener("click", () => {
    const theme = (chosen ?? systemTheme()) === "dark" ? "light" : "dark";
    // Going back to the system's theme follows the system again.
    chosen = theme === systemTheme() ? null : theme;
    withStorage((storage) => (chosen ? storage.setItem(KEY, chosen) : storage.removeItem(KEY)));
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}

/**
 * A browser that blocks site data throws here. The theme then lasts until the page is left.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}
