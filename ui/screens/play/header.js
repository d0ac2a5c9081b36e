/** Above the board: where the player is, the ways to other screens, and the counters. */

import { iconButton } from "../../app/buttons.js";
import { icon } from "../../app/icons.js";
import { goTo, opening } from "../../app/navigation.js";
import { label, subtitleOf } from "../../app/words.js";
import { h, patch, set, setText } from "../../base/dom.js";
import { actions } from "./actions.js";
import { Clock } from "./clock.js";

/** @import { PlayView, Settings } from "#game" */

/** @param {PlayView} play */
export function header(play) {
  const home = h(
    "button",
    { class: "chooser", title: label("home"), ...opening("boards", { name: "home" }) },
    icon("home"),
    h("span", { class: "only-spoken" }, label("home"), ": "),
    h("span", {}, play.title, " ", h("small", {}, subtitleOf(play))),
  );
  return [
    h("h1", { tabindex: -1 }, home),
    h(
      "div",
      { class: "ways-out" },
      iconButton("daily", "todays-puzzle", {
        "data-is-new": !play.isTodaySolved && play.place !== play.today,
        // From today's puzzle itself, it leads to the other days.
        ...(play.place === play.today
          ? opening("today", { name: "daily", monthsBack: 0 })
          : { "data-action": "today", onclick: () => goTo(play.today) }),
      }),
      iconButton("help", "help", opening("help", { name: "help" })),
      iconButton(
        "stats",
        "statistics",
        opening("stats", { name: "statistics", subject: null, page: 0 }),
      ),
      iconButton("settings", "settings", opening("settings", { name: "settings" })),
    ),
  ];
}

export class Scores {
  clock = new Clock();
  #scores = {
    marbles: score(h("dd", { "data-stat": "marbles" })),
    moves: score(h("dd", { "data-stat": "moves" })),
    par: score(h("dd")),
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
    const { marbles, moves, par, time } = this.#scores;
    for (const [name, { term }] of Object.entries(this.#scores))
      setText(term, label(`stat-${name}`));
    setText(marbles.value, String(play.picture.marbles.length));
    setText(moves.value, String(play.moves));
    // It keeps its place while it is searched for. The first number that is written for a language
    // takes 20 ms, which the launch is spared.
    setText(par.value, String(play.par ?? "–"));
    set(par.value, { "data-stat": play.par !== null && "par" });
    par.element.hidden = play.isLesson;
    // A result always gives its time.
    time.element.hidden = play.millis === null || (!settings.showClock && !play.result);
    this.clock.show(play.millis ?? 0, play.isClockRunning && settings.showClock);
    const sharing = opening("share-round", { name: "share", source: { type: "round" } });
    patch(this.#before, iconButton("paste", "share-round", sharing));
    patch(
      this.#after,
      iconButton(play.isPaused ? "play" : "pause", play.isPaused ? "resume" : "pause", {
        "data-action": "pause",
        "aria-keyshortcuts": "P",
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
