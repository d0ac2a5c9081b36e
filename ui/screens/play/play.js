/** The play screen: it wires the board to the hand, and draws each view. */

import { newBoard } from "../../app/boards.js";
import { feedback } from "../../app/feedback.js";
import { currentView } from "../../app/game.js";
import { icon } from "../../app/icons.js";
import { label } from "../../app/words.js";
import { h, patch, set, withoutScrolling } from "../../base/dom.js";
import { keyName, onKeys } from "../../base/keys.js";
import { Cursor } from "../../board/cursor.js";
import { animateJump, animateUndo, celebrate, markRefusal } from "../../board/motion.js";
import { Pointer } from "../../board/pointer.js";
import { onBoard, resume, shortcuts } from "./actions.js";
import { Hand } from "./hand.js";
import { header, Scores } from "./header.js";
import { Message } from "./message.js";
import { tools } from "./tools.js";

/** @import { Motion, PlayView, View } from "#game" */
/** @import { MountedScreen } from "../../app/screens.js" */

const board = newBoard({ isPlayable: true });
const hand = new Hand(() => shown && drawBoard(shown));
const cursor = new Cursor(board, tap);
const pointer = new Pointer(board, tap, {
  destinations(hole) {
    if (!shown) return null;
    const { allowed, picture, jumps } = shown;
    if (!allowed.jump || !picture.marbles.includes(hole)) return null;
    return jumps.filter(({ from }) => from === hole).map(({ to }) => to);
  },
  onMiss: putDown,
  onLift: (hole) => onBoard((play) => hand.pickUp(play, hole)),
  onDrop: (from, to) => onBoard((play) => hand.drop(play, from, to)),
});

const top = h("header");
const scores = new Scores();
const cover = h("button", { class: "cover", onclick: resume });
const message = new Message();
const bottom = h("div", { class: "tools" });
const helped = h("p", { class: "helped", "data-helped": true });
const stage = h("div", { class: "stage" }, withoutScrolling(board.element), cover, helped);
const element = h("div", { class: "play" }, top, scores.element, stage, message.element, bottom);

element.addEventListener("pointerdown", ({ target, isPrimary }) => {
  if (isPrimary && target instanceof Element && !target.closest(".board, button")) putDown();
});

onKeys(element, (event) => {
  const key = keyName(event);
  // A held Escape may have just closed another screen.
  if (key === "Escape" && !event.repeat) stepBack();
  shortcuts[key]?.();
  return key in shortcuts || (!shown?.isPaused && cursor.takes(event));
});

/**
 * What the last view showed, to tell what is new in the next.
 * @type {PlayView | null}
 */
let shown = null;

/**
 * There is one play screen, kept while others are open.
 * @returns {MountedScreen}
 */
export function mount() {
  return { element, update, leave };
}

/** @param {string} hole */
function tap(hole) {
  onBoard((play) => hand.tap(play, hole));
}

function putDown() {
  onBoard((play) => hand.putDown(play));
}

function stepBack() {
  pointer.cancel();
  putDown();
  resume();
}

function leave() {
  pointer.cancel();
  hand.clear();
  scores.clock.stop();
  shown = null;
}

/** @param {View} view */
function update({ screen: play, settings }) {
  if (play.name !== "play") return;
  const before = shown;
  shown = play;
  const isNews = before !== null && play.news !== before.news;
  if (before && situation(play) !== situation(before)) {
    pointer.cancelDrag();
    hand.clear();
  }
  if (isNews) {
    hand.remark = null;
    message.repeat();
  }

  const focused = document.activeElement;
  patch(top, header(play));
  scores.update(play, settings);
  patch(bottom, tools(play));
  set(element, { "data-has-result": play.result !== null });
  set(helped, { hidden: !play.isHelped });
  patch(helped, icon("hint"), label("helped"));
  set(cover, { hidden: !play.isPaused });
  patch(cover, icon("play"), h("span", {}, label("resume")));
  set(cover, { "aria-label": label("resume") });
  set(board.element, { inert: play.isPaused });
  drawBoard(play);
  keepFocus(focused, play);
  if (isNews && play.motion) perform(play.motion, play);
}

/**
 * When this changes, whatever the hand held is out of date.
 * @param {PlayView} play
 */
function situation({ round, picture, isPaused }) {
  return [round, isPaused, picture.marbles].join();
}

/** @param {PlayView} play */
function drawBoard(play) {
  const { picture, lastJump, hint, jumps, block } = play;
  board.draw(picture, {
    lastJump,
    hint,
    jumps,
    block,
    marked: play.marked,
    names: currentView().settings.showHoleNames,
    ...hand.marks(play),
  });
  cursor.refresh();
  message.update(play, hand.remark);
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

/**
 * @param {Motion} motion
 * @param {PlayView} play
 */
function perform(motion, { result, picture }) {
  if (motion.type === "refusal") {
    markRefusal(board, motion.hole);
    return feedback("refusal");
  }
  const { jump } = motion;
  if (motion.type === "undo") animateUndo(board, jump);
  else animateJump(board, jump, pointer.dropped?.hole === jump.from ? pointer.dropped.at : null);
  feedback(picture.marbles.length === 1 ? "win" : "land");
  if (picture.marbles.length === 1 && result)
    celebrate(board, jump.to, 1 + Number(result.grade === "perfect") + Number(result.isInPar));
}
