/** @file Keeps the keyboard's focus on something that can be seen. */

import { part } from "./dom.js";

/** Scrolls to the focus when it moves, and moves the focus off an element that goes. */
export function watchFocus() {
  /** @type {Element} */
  let focused = document.body;
  addEventListener("focusin", ({ target }) => {
    // The same element gets this event again when the user returns from another window.
    if (!(target instanceof Element) || target === focused) return;
    focused = target;
    // A browser does not scroll sideways to an element of which a sliver shows. A press of the
    // pointer is left out, as scrolling would take the element from under it.
    if (!target.matches(":active")) showFocus();
  });

  // After Back or Forward, the browser scrolls to where that entry of the history was left.
  addEventListener("popstate", () => requestAnimationFrame(showFocus));

  // The focus must not fall off the page with an element that is hidden or removed.
  const observer = new MutationObserver(() => {
    if (!isShown(focused)) heirOf(focused).focus({ preventScroll: true });
  });
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden"] });
}

/** The focused element, unless the browser draws no ring round it, as after a click. */
const keyboardFocus = () => document.querySelector(":focus-visible");

/** Scrolls the window, and any frame, just far enough to show the keyboard's focus. */
export function showFocus() {
  keyboardFocus()?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

export function isFocusOutOfView() {
  const box = keyboardFocus()?.getBoundingClientRect();
  return box !== undefined && (box.bottom <= 0 || box.top >= innerHeight);
}

/**
 * Changes the page, and follows the keyboard's focus if the change moves it. A user who has
 * scrolled away from the focus is left there.
 * @param {() => void} change
 */
export function followingFocus(change) {
  const top = () => keyboardFocus()?.getBoundingClientRect().top;
  const [wasOutOfView, before] = [isFocusOutOfView(), top()];
  change();
  if (!wasOutOfView && top() !== before) showFocus();
}

/**
 * Scrolls the `.frame` around an element until all of it shows, and leaves the page where it is.
 * If the focus is in that frame, the focused element is shown instead.
 * @param {Element} element
 */
export function showInFrame(element) {
  const frame = element.closest(".frame");
  if (frame === null) return;
  const box = (frame.querySelector(":focus") ?? element).getBoundingClientRect();
  const view = viewOf(frame);
  frame.scrollBy(
    overhang(box.left - view.left, box.right - view.right),
    overhang(box.top - view.top, box.bottom - view.bottom),
  );
}

/**
 * The part of a frame that its scroll bars and its `scroll-padding` leave clear.
 * @param {Element} frame
 */
function viewOf(frame) {
  const { left, top } = frame.getBoundingClientRect();
  const style = getComputedStyle(frame);
  return {
    left: left + parseFloat(style.scrollPaddingLeft),
    top: top + parseFloat(style.scrollPaddingTop),
    right: left + frame.clientWidth - parseFloat(style.scrollPaddingRight),
    bottom: top + frame.clientHeight - parseFloat(style.scrollPaddingBottom),
  };
}

/**
 * How far a box sticks out of a view, along one axis.
 * @param {number} start From the start of the view to that of the box.
 * @param {number} end From the end of the view to that of the box.
 */
const overhang = (start, end) => (start < 0 ? start : Math.max(end, 0));

/** @param {Element} element */
const isShown = (element) => element.isConnected && element.closest("[hidden]") === null;

/**
 * The button that takes the focus from an element that has gone.
 * @param {Element} gone
 */
function heirOf(gone) {
  const section = part(document, "section:not([hidden])");
  if (gone.closest(".paste")) return part(section, "[data-source=text]");
  const step = part(section, "[data-move=step]");
  return isShown(step) ? step : part(section, "[data-source=example]");
}
