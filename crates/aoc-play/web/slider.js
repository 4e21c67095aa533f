/** @file Tells a finger that drags a slider from one that scrolls the page over it. */

/** A finger that has gone this far is not tapping. */
const DRAG_PX = 16;

/**
 * Browsers move a slider as soon as a finger lands on it. That value is held back here, until the
 * finger lifts or goes sideways.
 * @param {HTMLInputElement} slider
 * @param {(value: number) => void} onSlide
 * @param {() => void} onScroll To put the slider back.
 */
export function listenToSlider(slider, onSlide, onScroll) {
  /** @type {{x: number, y: number, value?: number} | null} */
  let finger = null;
  // Firefox moves the slider once more after the finger has gone.
  let scrolled = false;
  const accept = () => {
    if (finger?.value !== undefined) onSlide(finger.value);
    finger = null;
  };
  const reject = () => {
    [finger, scrolled] = [null, true];
    onScroll();
  };
  slider.addEventListener("input", () => {
    if (scrolled) onScroll();
    else if (finger === null) onSlide(slider.valueAsNumber);
    else finger.value = slider.valueAsNumber;
  });
  for (const event of ["pointerdown", "keydown", "change"]) {
    slider.addEventListener(event, () => (scrolled = false));
  }
  slider.addEventListener("pointerdown", ({ pointerType, x, y }) => {
    finger = pointerType === "mouse" ? null : { x, y };
  });
  slider.addEventListener("pointermove", ({ x }) => {
    if (finger !== null && Math.abs(x - finger.x) > DRAG_PX) accept();
  });
  slider.addEventListener("pointerup", ({ y }) => {
    if (finger !== null && Math.abs(y - finger.y) > DRAG_PX) reject();
    else accept();
  });
  slider.addEventListener("pointercancel", reject);
}
