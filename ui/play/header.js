/** Above the board: where the player is, the ways to other screens, and the counters. */

import { h, patch, set, setText } from "../app/dom.js";
import { icon } from "../app/icons.js";
import { open } from "../app/navigation.js";
import { label } from "../app/words.js";
import { actions } from "./actions.js";
import { Clock } from "./clock.js";

/** @import { PlayView, Screen, View } from "#game" */
/** @import { IconName } from "../app/icons.js" */

/** @param {PlayView} play */
export function header(play) {
  const onclick = (/** @type {Event} */ event) => open({ name: "boards" }, event);
  const names = h("span", {}, play.title, " ", h("small", {}, play.subtitle));
  const chooser = { class: "chooser", "data-action": "boards", title: label("boards"), onclick };
  return [
    h("h1", { tabindex: -1 }, h("button", chooser, names, icon("down"))),
    opener("stats", { name: "statistics", category: play.category, page: 0 }),
    opener("settings", { name: "settings" }),
  ];
}

/**
 * @param {IconName} action
 * @param {Screen} screen
 */
function opener(action, screen) {
  const name = label(screen.name);
  const onclick = (/** @type {Event} */ event) => open(screen, event);
  return h(
    "button",
    { class: "round", "data-action": action, "aria-label": name, title: name, onclick },
    icon(action),
  );
}

export class Scores {
  clock = new Clock();
  #scores = {
    marbles: score(h("dd", { "data-stat": "marbles" })),
    moves: score(h("dd", { "data-stat": "moves" })),
    time: score(this.clock.element),
  };
  #pause = h("button", { class: "round", "data-action": "pause", onclick: actions.pause });
  element = h(
    "div",
    { class: "scores" },
    h(
      "dl",
      {},
      Object.values(this.#scores).map(({ element }) => element),
    ),
    this.#pause,
  );

  /** @param {View} view */
  update({ play, settings }) {
    const { marbles, moves, time } = this.#scores;
    for (const [name, { term }] of Object.entries(this.#scores))
      setText(term, label(`stat-${name}`));
    setText(marbles.value, String(play.picture.marbles.length));
    setText(moves.value, String(play.moves));
    // A result always gives its time.
    time.element.hidden = !settings.showClock && !play.result;
    this.clock.show(play.millis, play.isClockRunning && settings.showClock);
    const name = label(play.isPaused ? "resume" : "pause");
    set(this.#pause, {
      "aria-label": name,
      title: name,
      disabled: !play.allowed.pause && !play.allowed.resume,
    });
    patch(this.#pause, icon(play.isPaused ? "play" : "pause"));
  }
}

/** @param {HTMLElement} value */
function score(value) {
  const term = h("dt");
  return { term, value, element: h("div", {}, term, value) };
}
