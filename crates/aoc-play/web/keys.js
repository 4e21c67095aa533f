/** @file Keyboard shortcuts. All but Esc press the button that names it in `aria-keyshortcuts`. */

/**
 * Such a key is the browser's, as Alt+Left is.
 * @param {KeyboardEvent} event
 */
export const hasModifier = ({ ctrlKey, metaKey, altKey }) => ctrlKey || metaKey || altKey;

/** @param {() => {root: HTMLElement, busy: boolean, dismiss(): void}} current The game shown. */
export function listenForKeys(current) {
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !event.isComposing) return current().dismiss();
    if (event.defaultPrevented || hasModifier(event) || needsKey(event)) return;
    const { root, busy } = current();
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const button = [...root.querySelectorAll("button")].find(
      (candidate) => candidate.getAttribute("aria-keyshortcuts") === key,
    );
    if (button === undefined || button.closest("[hidden]") !== null) return;
    event.preventDefault();
    // A held key must not queue up steps that run on after it is let go.
    if (!(event.repeat && busy)) button.click();
  });
}

/**
 * Whether the focused control has its own use for the key.
 * @param {KeyboardEvent} event
 */
function needsKey({ target, key }) {
  if (!(target instanceof Element) || target.matches("[type=checkbox], [type=range]")) return false;
  return target.matches("select") ? key.length > 1 : target.matches("input, textarea");
}
