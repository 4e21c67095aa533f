/** @file Takes steps at a steady rate. */

export class Autoplay {
  #step;
  #onChange;
  /**
   * A new object for each start, so that a stopped run stays stopped.
   * @type {object | null}
   */
  #run = null;

  /**
   * @param {() => Promise<boolean>} step Resolves to whether there is another to take.
   * @param {() => number} speed Steps a second.
   * @param {(playing: boolean) => void} onChange
   */
  constructor(step, speed, onChange) {
    this.#step = step;
    this.speed = speed;
    this.#onChange = onChange;
  }

  get playing() {
    return this.#run !== null;
  }

  /**
   * Resolves when the run is over. A step waits for the one before, so none pile up.
   * @param {() => Promise<boolean>} first What to do in place of the first step.
   */
  async start(first = this.#step) {
    const run = (this.#run = {});
    this.#onChange(true);
    for (let step = first; this.#run === run; step = this.#step) {
      const beat = new Promise((resolve) => setTimeout(resolve, 1000 / this.speed()));
      if (await step()) await beat;
      else if (this.#run === run) this.stop();
    }
  }

  stop() {
    if (!this.playing) return;
    this.#run = null;
    this.#onChange(false);
  }
}
