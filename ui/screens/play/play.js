/** The play screen: the board of a round or a lesson, and all that stands around it. */

import { fitScreen, flatPicture } from "../../app/boards.js";
import { currentView } from "../../app/game.js";
import { icon } from "../../app/icons.js";
import { Playing } from "../../app/playing.js";
import { label } from "../../app/words.js";
import { h, patch, set, withoutScrolling } from "../../base/dom.js";
import { keyName, onKeys } from "../../base/keys.js";
import { resume, sendToBoard, shortcuts } from "./actions.js";
import { counters, Header } from "./header.js";
import { Message } from "./message.js";
import { tools } from "./tools.js";
import { Victory } from "./victory.js";

/** @import { PlayView, View } from "#game" */
/** @import { MountedScreen } from "../../app/screens.js" */

const status = h("p", { id: "status", role: "status" });
const playing = new Playing(status, {
  jump: (from, to) => sendToBoard({ type: "jump", from, to }),
  coach: (from) => sendToBoard({ type: "coach", from }),
  onWin() {
    const { screen } = currentView();
    if (screen.name === "play" && screen.result) victory.celebrate(screen.result, screen.picture);
  },
});
const { board, cursor } = playing;

const header = new Header();
const scores = h("div", { class: "scores counters" });
const cover = h("button", { class: "cover", onclick: resume });
const ahead = h("figure", { class: "ahead" });
const message = new Message([playing.spoken, status]);
const bottom = h("div", { class: "tools" });
const stage = h("div", { class: "stage" }, withoutScrolling(board.element), cover, ahead);
const replayLabel = h("p", { class: "scores replay-label", "aria-hidden": "true" });
const element = h("div", { class: "play in-round" }, [
  header.element,
  scores,
  replayLabel,
  stage,
  message.element,
  bottom,
]);
const victory = new Victory(element, board);

element.addEventListener("pointerdown", ({ target, isPrimary }) => {
  const isBeside = target instanceof Element && !target.closest(".board, button");
  if (isPrimary && isBeside) playing.pressBeside();
});

onKeys(element, (event) => {
  const key = keyName(event);
  // A held Escape may have just closed another screen.
  if (key === "Escape" && !event.repeat) resume();
  shortcuts[key]?.();
  return key in shortcuts || (cover.hidden && cursor.takes(event));
});

/**
 * There is one play screen, kept while others are open.
 * @returns {MountedScreen}
 */
export function mount() {
  return { element, update, leave };
}

function leave() {
  playing.close();
  header.clock.stop();
  victory.end();
}

/** @param {View} view */
function update({ screen: play, settings }) {
  if (play.name !== "play") return;
  const focused = document.activeElement;
  if (!play.result) victory.end();
  header.update(play, settings);
  patch(scores, (!settings.steady || play.result) && counters(play));
  patch(replayLabel, icon("play"), label("solution"));
  patch(bottom, tools(play));
  set(element, { "data-has-result": play.result !== null, "--rows": play.table.length });
  set(cover, { hidden: !play.isPaused });
  patch(cover, icon("play"), h("span", {}, label("resume")));
  set(cover, { "aria-label": label("resume") });
  set(board.element, { inert: play.isPaused });
  const [outline, caption] = play.result?.ahead ?? [];
  patch(ahead, outline && [flatPicture(outline), h("figcaption", {}, caption)]);
  message.update(play);
  playing.show({ ...play, subject: play.round, isCoached: play.allowed.coach });
  fitScreen(element, board);
  keepFocus(focused, play);
}

/**
 * Moves the focus on from a control that has just gone or been disabled.
 * @param {Element | null} focused
 * @param {PlayView} play
 */
function keepFocus(focused, play) {
  if (!focused || focused === document.body) return;
  if (focused.isConnected && !focused.closest("[hidden], [inert], :disabled")) return;
  if (play.isPaused) cover.focus();
  else cursor.focus();
}
