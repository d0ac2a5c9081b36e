/** Under the board: one sentence, the result when there is one, and what they offer. */

import { label } from "../../app/words.js";
import { h, patch, set, setText } from "../../base/dom.js";
import { actions } from "./actions.js";

/** @import { PlayView } from "#game" */

export class Message {
  #grade = h("div", { class: "grade", "aria-live": "polite" });
  #status = h("p", { id: "status", role: "status" });
  #facts = h("div", { class: "facts", "aria-live": "polite" });
  #offers = h("div", { class: "offers" });
  element = h("div", { class: "message" }, this.#grade, this.#status, this.#facts, this.#offers);

  /**
   * @param {PlayView} play
   * @param {string | null} remark a label to show in place of the game's sentence
   */
  update(play, remark) {
    const { text, reason, verdict } = play.status;
    setText(this.#status, remark ? label(remark) : text);
    set(this.#status, { "data-reason": !remark && reason, "data-verdict": !remark && verdict });

    const { result } = play;
    set(this.element, { "data-advised": verdict !== null });
    patch(this.#grade, result && h("h2", { "data-grade": result.grade }, result.title));
    patch(
      this.#facts,
      result &&
        !play.isLesson &&
        h(
          "p",
          {},
          [result.isCounted && label("recorded"), ...result.facts].filter(Boolean).join(" · "),
        ),
      result?.record && h("p", { class: "record" }, result.record),
    );
    patch(
      this.#offers,
      play.allowed.rewind && offer("rewind", play.rewind ?? "", !play.allowed.finish),
      play.allowed.finish && offer("finish", label("finish"), true),
      play.next && offer("next", label("next"), true),
    );
  }

  /** Has the sentence read out again, though its words are the same. */
  repeat() {
    this.#status.replaceChildren();
  }
}

/**
 * @param {keyof typeof actions} action
 * @param {string} text
 * @param {boolean} isPrimary
 */
function offer(action, text, isPrimary) {
  return h(
    "button",
    { class: isPrimary ? "pill primary" : "pill", "data-action": action, onclick: actions[action] },
    text,
  );
}
