/** Shows the round's time between views. It wakes once a second, and only while the clock runs. */

import { duration } from "../../app/words.js";
import { h, setText } from "../../base/dom.js";

export class Clock {
  element = h("span", { "data-stat": "time" });
  #timer = 0;

  /**
   * @param {number} millis
   * @param {boolean} isRunning
   */
  show(millis, isRunning) {
    this.stop();
    const zero = performance.now() - millis;
    /** @param {number} time */
    const tick = (time) => {
      setText(this.element, duration(time));
      if (isRunning)
        this.#timer = setTimeout(() => tick(performance.now() - zero), 1001 - (time % 1000));
    };
    tick(millis);
  }

  stop() {
    clearTimeout(this.#timer);
  }
}
