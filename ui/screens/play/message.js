/** Under the board: one sentence, the result when there is one, and what they offer. */

import { starRow } from "../../app/stars.js";
import { streakStrip } from "../../app/streak.js";
import { label } from "../../app/words.js";
import { h, patch, set } from "../../base/dom.js";
import { easierOffers, offers } from "./offers.js";

/** @import { PlayView, ResultView } from "#game" */

export class Message {
  #grade = h("div", { class: "grade", "aria-live": "polite" });
  #facts = h("div", { class: "facts", "aria-live": "polite" });
  #offers = h("div", { class: "offers" });
  #easier = h("div", { class: "offers easier" });

  /** @param {HTMLElement[]} sentences those that the board writes */
  constructor(sentences) {
    this.element = h(
      "div",
      { class: "message" },
      [this.#grade, ...sentences, this.#facts],
      [this.#offers, this.#easier],
    );
  }

  /** @param {PlayView} play */
  update(play) {
    // A hint at the end of a round takes the room of the result.
    set(this.element, { "data-advised": play.status.verdict !== null });
    patch(this.#grade, play.result && heading(play.result));
    patch(this.#facts, play.result && !play.isLesson && facts(play.result, play.allowed.finish));
    patch(this.#offers, offers(play));
    patch(this.#easier, easierOffers(play));
  }
}

/** @param {ResultView} result */
function heading({ grade, title, stars, isInPar }) {
  return [
    h("h2", { "data-grade": grade, "data-in-par": isInPar }, title),
    stars && starRow(stars, { "data-stars": stars.count }),
  ];
}

/**
 * @param {ResultView} result
 * @param {boolean} isWaiting for Finish
 */
function facts({ isRecorded, facts, praise, remark, streak }, isWaiting) {
  const standing = isRecorded ? label("recorded") : isWaiting && label("not-recorded");
  const figures = [standing, ...facts].filter(Boolean);
  const outlook = remark ?? streak?.remark;
  return [
    h("p", {}, figures.join("\u00a0· ")),
    ...praise.map((sentence) => h("p", { class: "record" }, sentence)),
    streak && streakStrip(streak),
    outlook && h("p", {}, outlook),
  ];
}
