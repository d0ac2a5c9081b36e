/** A solution, one jump at a time, large enough to follow from across a table. */

import { boardFrame } from "../../app/board-frame.js";
import { newBoard } from "../../app/boards.js";
import { iconButton, pill } from "../../app/buttons.js";
import { send } from "../../app/game.js";
import { enqueueHere } from "../../app/navigation.js";
import { titleBar } from "../../app/sheet.js";
import { label } from "../../app/words.js";
import { h, patch, set, setText } from "../../base/dom.js";
import { keyName, onKeys } from "../../base/keys.js";
import { throwSparks } from "../../board/celebration.js";
import { animateJump, animateUndo } from "../../board/motion.js";
import { onTaps } from "../../board/pointer.js";

/** @import { GuideView, View } from "#game" */

/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, PageDown: 1, " ": 1, ArrowLeft: -1, PageUp: -1 };

const board = newBoard({ isPlayable: true });
const { element, top, above, heading, status, bottom } = boardFrame("guide", board);
onTaps(board, land);

/** @type {GuideView | null} */
let shown = null;

onKeys(element, (event) => {
  const [key, { target }] = [keyName(event), event];
  // Space presses the button that has the focus, if one has.
  const by = key === " " && target instanceof HTMLButtonElement ? undefined : STEPS[key];
  if (by) go(({ played }) => played + by);
  return by !== undefined;
});

export function mount() {
  shown = null;
  return { element, update };
}

/**
 * Making the jump on the screen too is another way to go on.
 * @param {string} hole
 */
function land(hole) {
  go(({ played, nextJump }) => (nextJump?.to === hole ? played + 1 : played));
}

/** @param {(guide: GuideView) => number} where */
function go(where) {
  enqueueHere(({ screen }) => {
    if (screen.name !== "guide") return;
    const played = where(screen);
    const isElsewhere = played !== screen.played && played >= 0 && played <= screen.length;
    return isElsewhere && send({ screen: "guide", type: "go-to", played });
  });
}

/** @param {View} view */
function update({ screen: guide, settings }) {
  if (guide.name !== "guide") return;
  const { picture, played, length, nextJump, block, marked } = guide;
  const restart = { "data-action": "restart", disabled: played === 0, onclick: () => go(() => 0) };
  patch(top, titleBar(label("solution")), iconButton("restart", "guide-restart", restart));
  patch(
    above,
    h("span", { class: "outcome" }, guide.outcome),
    h("progress", { value: played, max: Math.max(length, 1), "aria-label": label("solution") }),
  );
  board.draw(picture, { hint: nextJump, block, marked, names: settings.showHoleNames });
  for (const [name, hole] of board.holes) set(hole, { "data-taken": name === nextJump?.over });
  set(element, { "data-by-blocks": block.length > 0, "data-going": nextJump !== null });
  setText(heading, guide.title);
  patch(status, guide.text, h("span", { class: "only-spoken" }, ` ${guide.spoken}`));
  patch(
    bottom,
    pill("guide-previous", stepping("step-back", -1, played > 0)),
    pill("guide-next", { class: "pill primary", ...stepping("step-on", 1, played < length) }),
  );
  if (shown) animate(shown, guide);
  shown = guide;
}

/**
 * At either end a button stays enabled and does nothing, so that it keeps the focus.
 * @param {string} action
 * @param {number} by
 * @param {boolean} isPossible
 */
function stepping(action, by, isPossible) {
  return {
    "data-action": action,
    "data-repeats": true,
    "aria-disabled": String(!isPossible),
    onclick: () => go(({ played }) => played + by),
  };
}

/**
 * @param {GuideView} before
 * @param {GuideView} now
 */
function animate(before, { played, nextJump, picture }) {
  if (played === before.played - 1) animateUndo(board, nextJump);
  const lastJump = picture.lastMove.at(-1);
  if (!lastJump || played !== before.played + 1) return;
  animateJump(board, lastJump);
  if (picture.marbles.length === 1) throwSparks(board, lastJump.to);
}
