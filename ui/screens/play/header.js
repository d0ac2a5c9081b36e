/** Above the board: where the player is, the clock, and the counters. */

import { icon } from "../../app/icons.js";
import { opening } from "../../app/navigation.js";
import { label, subtitleOf } from "../../app/words.js";
import { h, patch, set } from "../../base/dom.js";
import { actions } from "./actions.js";
import { Clock } from "./clock.js";

/** @import { PlayView, Settings } from "#game" */

export class Header {
  clock = new Clock();
  #title = h("h1", { tabindex: -1 });
  #pauseIcon = h("span", { class: "pause-icon" });
  #pause = h(
    "button",
    { class: "clock", "data-action": "pause", "aria-keyshortcuts": "P", onclick: actions.pause },
    this.#pauseIcon,
    this.clock.element,
  );
  element = h("header", {}, this.#title, this.#pause);

  /**
   * @param {PlayView} play
   * @param {Settings} settings
   */
  update(play, { showClock, steady }) {
    const { allowed, isPaused, millis, result } = play;
    const [showsTime, name] = [showClock && !steady, label(isPaused ? "resume" : "pause")];
    patch(this.#title, homeButton(play));
    patch(
      this.#pauseIcon,
      icon(isPaused ? "play" : "pause"),
      h("span", { class: "only-spoken" }, name),
    );
    set(this.#pause, {
      hidden: millis === null,
      title: name,
      disabled: !allowed.pause && !allowed.resume,
    });
    // A result always gives its time.
    this.clock.element.hidden = !showsTime && !result;
    this.clock.show(millis ?? 0, play.isClockRunning && showsTime);
  }
}

/** @param {PlayView} play */
function homeButton(play) {
  // The heading of a win says that it was helped.
  const helped =
    play.isHelped &&
    !play.result?.feat &&
    h("span", { "data-helped": true }, icon("hint"), label("helped"));
  return h(
    "button",
    {
      class: "chooser",
      title: label("home"),
      "data-has-news": !play.isTodaySolved && !play.date && !play.isNewcomer && !play.isLesson,
      ...opening("boards", { name: "home" }),
    },
    icon("home"),
    h("span", { class: "only-spoken" }, label("home"), ": "),
    h("span", {}, play.title, " ", h("small", {}, subtitleOf(play), " ", helped)),
  );
}

/**
 * Writing a number for a language takes 20 ms the first time, and these small ones need none of it.
 * @param {PlayView} play
 */
export function counters({ picture, marblesWord, moves, movesWord, par }) {
  /** @type {(name: string, value: number) => HTMLElement} */
  const figure = (name, value) => h("strong", { "data-stat": name }, String(value));
  return [
    h("p", {}, figure("marbles", picture.marbles.length), " ", marblesWord),
    h("p", {}, figure("moves", moves), " ", movesWord),
    par !== null && h("p", {}, label("counter-par"), " ", figure("par", par)),
  ];
}
