/** Under the board: one sentence, the result when there is one, and what they offer. */

import { icon } from "../../app/icons.js";
import { signButton } from "../../app/sending.js";
import { starRow } from "../../app/stars.js";
import { streakCount } from "../../app/streak.js";
import { friendsTable } from "../../app/table.js";
import { h, patch, setText } from "../../base/dom.js";
import { invitation, offers } from "./offers.js";

/** @import { PlayView, ResultView } from "#game" */

export class Message {
  #grade = h("div", { class: "grade", "aria-live": "polite" });
  #facts = h("p", { class: "facts", "aria-live": "polite" });
  #friends = h("div", { class: "friends-results" });
  #offers = h("div", { class: "offers" });
  #invitation = h("div", { class: "invitation" });

  /** @param {HTMLElement[]} sentences those that the board writes */
  constructor(sentences) {
    const parts = [
      this.#grade,
      ...sentences,
      this.#facts,
      this.#friends,
      this.#offers,
      this.#invitation,
    ];
    this.element = h("div", { class: "message" }, parts);
  }

  /** @param {PlayView} play */
  update(play) {
    patch(this.#grade, play.result && heading(play.result));
    setText(this.#facts, play.result?.facts.join("\u00a0· ") ?? "");
    const hasTable = play.table.length > 0;
    const signing = play.result?.isUnsigned && signButton("pill quiet");
    // Where there is a friend to answer, the name is offered before the answer is.
    const table = hasTable && [
      friendsTable(play.table),
      signing && h("div", { class: "invitation" }, signing),
    ];
    patch(this.#friends, table, toBeat(play));
    patch(this.#offers, offers(play));
    patch(this.#invitation, invitation(play) ?? (!hasTable && signing));
  }
}

/** @param {PlayView} play */
function toBeat({ toBeat }) {
  return toBeat && h("p", { class: "to-beat", "data-friend": toBeat[0] }, toBeat[1]);
}

/** @param {ResultView} result */
function heading({ grade, title, feat, stars, streak }) {
  const tick = h("span", { class: "tick" }, h("span", { "data-won": true }, icon("check")));
  return [
    stars ? starRow(stars, { "data-stars": stars.count }) : feat > 0 && tick,
    h("h2", { "data-grade": grade, "data-feat": feat }, title),
    streak ? streakCount(streak) : null,
  ];
}
