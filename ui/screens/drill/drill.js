/** One drill after another, played as on the play screen and judged at every jump. */

import { boardFrame } from "../../app/board-frame.js";
import { newBoard } from "../../app/boards.js";
import { pill, tool } from "../../app/buttons.js";
import { feedback } from "../../app/feedback.js";
import { currentView, enqueue, send } from "../../app/game.js";
import { Sequel } from "../../app/sequel.js";
import { titleBar } from "../../app/sheet.js";
import { label } from "../../app/words.js";
import { h, patch, set, setText } from "../../base/dom.js";
import { keyName, onKeys } from "../../base/keys.js";
import { animateJump, animateUndo, isMotionReduced, markRefusal } from "../../board/motion.js";
import { asPlayable, exerciseInput } from "../play/exercise-input.js";

/** @import { DrillView, Motion, View } from "#game" */

const board = newBoard({ isPlayable: true });
const sequel = new Sequel(board);
const { element, top, above, status, offers, bottom } = boardFrame("drill", board);
const { hand, cursor, pointer } = exerciseInput(board, {
  current: () => shown && playable(shown),
  jump: (from, to) => send({ screen: "drill", type: "jump", from, to }),
  onHandChange: () => shown && drawBoard(shown),
});

const undo = action("undo", ({ canUndo }) => canUndo);
const restart = action("restart", ({ canUndo }) => canUndo);
const hint = action("hint", canHint);
const next = action("next", ({ state }) => state === "solved");
/** @type {Record<string, () => unknown>} */
const SHORTCUTS = { z: undo, u: undo, Backspace: undo, "Ctrl+z": undo, r: restart, h: hint };

/** @type {DrillView | null} */
let shown = null;

onKeys(element, (event) => {
  const shortcut = SHORTCUTS[keyName(event)];
  shortcut?.();
  return shortcut !== undefined || cursor.takes(event);
});

export function mount() {
  return { element, update, leave };
}

function leave() {
  sequel.stop();
  pointer.cancel();
  hand.clear();
  shown = null;
}

/**
 * @param {"undo" | "restart" | "hint" | "next"} type
 * @param {(drill: DrillView) => boolean} isAllowed
 */
function action(type, isAllowed) {
  return () => enqueue(() => shown && isAllowed(shown) && send({ screen: "drill", type }));
}

/** @param {DrillView} drill */
function canHint({ state }) {
  return state === "going" || state === "wrong";
}

/** @param {DrillView} drill */
function playable(drill) {
  return asPlayable(drill, drill.state === "going");
}

/** @param {View} view */
function update({ screen: drill }) {
  if (drill.name !== "drill") return;
  const before = shown;
  const isNews = drill.news !== before?.news || drill.state !== before.state;
  shown = drill;
  const { state, canUndo } = drill;
  const focused = document.activeElement;
  set(element, { "data-state": state });
  patch(top, titleBar(drill.title));
  patch(
    above,
    h("span", { "data-stat": "level" }, drill.progress),
    h("progress", { value: drill.shareDone, "aria-label": label("level") }),
  );
  patch(
    offers,
    state === "wrong" && offer("drill-retry", "rewind", undo),
    state === "solved" && offer("drill-next", "next", next),
  );
  patch(
    bottom,
    tool("undo", "undo", {
      "data-action": "undo",
      "data-repeats": true,
      disabled: !canUndo,
      onclick: undo,
    }),
    tool("hint", "hint", { "data-action": "hint", disabled: !canHint(drill), onclick: hint }),
    tool("restart", "restart", { "data-action": "restart", disabled: !canUndo, onclick: restart }),
  );
  // The making of the next drill sends a view too, which must not interrupt the sequel.
  if (!isNews) return;
  sequel.stop();
  if (drill.reason === null) {
    pointer.cancelDrag();
    hand.clear();
  }
  hand.remark = null;
  drawBoard(drill);
  if (focused && (!focused.isConnected || focused.matches(":disabled"))) cursor.focus();
  if (drill.motion) perform(drill.motion, drill);
  if (!isMotionReduced()) sequel.play(drill.sequel);
}

/**
 * @param {string} id
 * @param {string} hook
 * @param {() => unknown} onclick
 */
function offer(id, hook, onclick) {
  return pill(id, { class: "pill primary", "data-action": hook, onclick });
}

/** @param {DrillView} drill */
function drawBoard(drill) {
  const { picture, lastJump, hint, jumps, block, marked, text, reason } = drill;
  const names = currentView().settings.showHoleNames;
  board.draw(picture, {
    lastJump,
    hint,
    jumps,
    block,
    marked,
    names,
    ...hand.marks(playable(drill)),
  });
  cursor.refresh();
  setText(status, hand.remark ? label(hand.remark) : text);
  set(status, { "data-reason": !hand.remark && reason });
}

/**
 * @param {Motion} motion
 * @param {DrillView} drill
 */
function perform(motion, { state }) {
  if (motion.type === "refusal") markRefusal(board, motion.hole);
  else if (motion.type === "undo") animateUndo(board, motion.jump);
  else animateJump(board, motion.jump, pointer.dropped?.at);
  const isMistake = motion.type === "refusal" || state === "wrong";
  feedback(isMistake ? "refusal" : state === "solved" ? "win" : "land");
}
