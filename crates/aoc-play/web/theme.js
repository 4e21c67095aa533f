/** @file Light or dark: the system's choice, until the user makes their own. */

import { withStorage } from "./storage.js";

const KEY = "aoc-play-theme";

/** @param {HTMLElement} button */
export function setUpTheme(button) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = withStorage(() => localStorage.getItem(KEY));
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
    withStorage(() => (chosen ? localStorage.setItem(KEY, chosen) : localStorage.removeItem(KEY)));
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}
