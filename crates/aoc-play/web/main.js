/** @file Shows the game that the address names. */

import { Address } from "./address.js";
import { combatPage } from "./combat/page.js";
import { dicePage } from "./dice/page.js";
import { part } from "./dom.js";
import { watchFocus } from "./focus.js";
import { listenForKeys } from "./keys.js";
import { formatLink, parseLink } from "./link.js";
import { setUpTheme } from "./theme.js";

const dice = { day: "21", controls: dicePage(part(document, "#dice")) };
const combat = { day: "22", controls: combatPage(part(document, "#combat")) };
const games = [dice, combat];
const address = new Address();
let current = games[0];

/** @param {string} day */
const tab = (day) => part(document, `nav [data-day="${day}"]`);

/**
 * @param {string} hash
 * @param {string} [input] The user's own, as it was when they left this entry of the history.
 */
function visit(hash, input) {
  const { day, params } = parseLink(hash);
  current = games.find((game) => game.day === day) ?? dice;
  for (const game of games) {
    game.controls.leave();
    game.controls.root.hidden = game !== current;
    tab(game.day).setAttribute("aria-current", game === current ? "page" : "false");
  }
  document.body.dataset.day = current.day;
  document.title = `${tab(current.day).textContent} · Dice & Crabs`;
  const known = day === "" || day === current.day;
  const notes = known ? [] : [`There is no game “${day}” here, so this is Dirac Dice.`];
  current.controls.input = input ?? current.controls.input;
  void current.controls.open(params, notes);
  return formatLink(current.day, current.controls.params);
}

async function copyLink() {
  const label = part(document, "#copy-link span");
  // This very click may have entered a value, by taking the focus from its field.
  await current.controls.settled;
  address.flush();
  try {
    await navigator.clipboard.writeText(location.href);
    label.textContent = "Copied";
    setTimeout(() => (label.textContent = "Copy link"), 1500);
  } catch {
    prompt("Copy this link", location.href);
  }
}

for (const game of games) {
  game.controls.onShow = ({ input }) => {
    const link = formatLink(game.day, game.controls.params);
    // A tab leads back to where its game was left.
    tab(game.day).setAttribute("href", link);
    if (game === current) address.set(link, input);
  };
  tab(game.day).addEventListener("click", () => address.flush());
}
part(document, "#copy-link").addEventListener("click", copyLink);
setUpTheme(part(document, "#theme"));
listenForKeys(() => current.controls);
watchFocus();
// A browser restores the controls just before `pageshow`, and sends no event for their new values.
addEventListener("pageshow", () => address.listen(visit), { once: true });
