/** Above the board: where the player is, the ways to other screens, and the counters. */

import { iconButton } from "../../app/buttons.js";
import { icon } from "../../app/icons.js";
import { opening } from "../../app/navigation.js";
import { day, label } from "../../app/words.js";
import { h, patch, setText } from "../../base/dom.js";
import { actions } from "./actions.js";
import { Clock } from "./clock.js";

/** @import { PlayView, Settings } from "#game" */

/** @param {PlayView} play */
export function header({ title, subtitle, date, category, isHelped }) {
  const helped =
    isHelped && h("span", { class: "helped", "data-helped": true }, " · ", label("helped"));
  const names = h("span", {}, title, " ", h("small", {}, date ? day(date) : subtitle, helped));
  const chooser = {
    class: "chooser",
    title: label("boards"),
    ...opening("boards", { name: "home" }),
  };
  return [
    h("h1", { tabindex: -1 }, h("button", chooser, names, icon("down"))),
    iconButton("help", "help", opening("help", { name: "help" })),
    iconButton("stats", "statistics", opening("stats", { name: "statistics", category, page: 0 })),
    iconButton("settings", "settings", opening("settings", { name: "settings" })),
  ];
}

export class Scores {
  clock = new Clock();
  #scores = {
    marbles: score(h("dd", { "data-stat": "marbles" })),
    moves: score(h("dd", { "data-stat": "moves" })),
    time: score(this.clock.element),
  };
  #before = h("div");
  #after = h("div");
  element = h(
    "div",
    { class: "scores" },
    this.#before,
    h(
      "dl",
      {},
      Object.values(this.#scores).map(({ element }) => element),
    ),
    this.#after,
  );

  /**
   * @param {PlayView} play
   * @param {Settings} settings
   */
  update(play, settings) {
    const { marbles, moves, time } = this.#scores;
    for (const [name, { term }] of Object.entries(this.#scores))
      setText(term, label(`stat-${name}`));
    setText(marbles.value, String(play.picture.marbles.length));
    setText(moves.value, String(play.moves));
    // A result always gives its time.
    time.element.hidden = play.millis === null || (!settings.showClock && !play.result);
    this.clock.show(play.millis ?? 0, play.isClockRunning && settings.showClock);
    const sharing = opening("share", { name: "share", source: { type: "round" } });
    patch(this.#before, iconButton("share", "share-round", sharing));
    patch(
      this.#after,
      iconButton(play.isPaused ? "play" : "pause", play.isPaused ? "resume" : "pause", {
        "data-action": "pause",
        disabled: !play.allowed.pause && !play.allowed.resume,
        onclick: actions.pause,
      }),
    );
  }
}

/** @param {HTMLElement} value */
function score(value) {
  const term = h("dt");
  return { term, value, element: h("div", {}, term, value) };
}
