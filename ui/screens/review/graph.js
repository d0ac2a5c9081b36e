/**
 * The best finish along a round. The line drops at each mistake, and a tap near a drop goes to it.
 * It only follows the pointer: the slider that lies under it serves keys and screen readers.
 */

import { h, patch, svg } from "../../base/dom.js";

/** @import { Best, ReviewView } from "#game" */

/** A tap this near a drop, in pixels, is meant for it. */
const NEAR_A_DROP = 24;
const DRAG_STARTS = 8;

export class Graph {
  element = h("div", { class: "graph", "aria-hidden": "true", "data-repeats": true });
  #plot = h("div", { class: "plot" });
  #ends = [h("span"), h("span")];
  #lastStep = 0;
  /** @type {number[]} */
  #mistakes = [];
  /**
   * Where the press began, until it has moved far enough to be a drag.
   * @type {number | null}
   */
  #pressedAt = null;

  /** @param {(step: number) => void} onStep */
  constructor(onStep) {
    const { element } = this;
    element.append(...this.#ends, this.#plot);
    element.addEventListener("pointerdown", (event) => {
      element.setPointerCapture(event.pointerId);
      this.#pressedAt = event.clientX;
      onStep(this.#dropNear(event) ?? this.#stepAt(event));
    });
    element.addEventListener("pointermove", (event) => {
      const isStill = Math.abs(event.clientX - (this.#pressedAt ?? -1e6)) < DRAG_STARTS;
      if (isStill || !element.hasPointerCapture(event.pointerId)) return;
      this.#pressedAt = null;
      onStep(this.#stepAt(event));
    });
  }

  /**
   * @param {ReviewView} review
   * @param {number} step
   */
  draw({ steps, mistakes }, step) {
    [this.#lastStep, this.#mistakes] = [steps.length - 1, mistakes];
    const bests = steps.flatMap(({ best }) => best ?? []);
    const [first, last] = [bests[0], bests.at(-1)];
    const labels = [first?.marbles, last?.marbles !== first?.marbles && last?.marbles];
    for (const [index, end] of this.#ends.entries()) end.textContent = String(labels[index] || "");
    if (!first || !last) return patch(this.#plot);

    // The first marbles lost matter most, so they get the most height.
    const depth = (/** @type {Best} */ best) => Math.log(best.depth);
    const ys = bests.map(
      (best) => (depth(best) - depth(first)) / (depth(last) - depth(first) || 1),
    );
    const x = (/** @type {number} */ at) => at / (this.#lastStep || 1);
    const stairs = (/** @type {boolean} */ isProved) =>
      bests
        .slice(1)
        .map((best, at) =>
          best.isProved === isProved ? `M${x(at)} ${ys[at]}V${ys[at + 1]}H${x(at + 1)}` : "",
        )
        .join("");
    const ground = `M0 1.2V0${ys.map((y, at) => `V${y}H${x(at)}`).join("")}V1.2Z`;
    patch(
      this.#plot,
      svg(
        "svg",
        { viewBox: "0 0 1 1", preserveAspectRatio: "none" },
        svg("path", { class: "ground", d: ground }),
        svg("path", { d: stairs(true) }),
        svg("path", { class: "unproved", d: stairs(false) }),
      ),
      h("span", { class: "here", "--x": x(step) }),
      mistakes.map((at) =>
        h("span", { "data-drop": at, "data-shown": at === step, "--x": x(at), "--y": ys[at] }),
      ),
    );
  }

  /** @param {PointerEvent} event */
  #stepAt({ clientX }) {
    const { left, width } = this.#plot.getBoundingClientRect();
    return Math.round(Math.min(Math.max((clientX - left) / width, 0), 1) * this.#lastStep);
  }

  /** @param {PointerEvent} event */
  #dropNear({ clientX }) {
    const { left, width } = this.#plot.getBoundingClientRect();
    const away = (/** @type {number} */ at) =>
      Math.abs(left + (at / this.#lastStep) * width - clientX);
    return this.#mistakes
      .filter((at) => away(at) < NEAR_A_DROP)
      .sort((a, b) => away(a) - away(b))[0];
  }
}
