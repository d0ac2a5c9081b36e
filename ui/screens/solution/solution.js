/** A solution, one jump at a time, large enough to follow from across a table. */

import { boardFrame, numbersButton } from "../../app/board-frame.js";
import { fitScreen, holeLabels, newBoard } from "../../app/boards.js";
import { iconButton, pill } from "../../app/buttons.js";
import { send } from "../../app/game.js";
import { enqueueHere, sendAndPlay } from "../../app/navigation.js";
import { sendButton } from "../../app/sending.js";
import { titleBar } from "../../app/sheet.js";
import { label } from "../../app/words.js";
import { h, patch, set, setText } from "../../base/dom.js";
import { keyName, onKeys } from "../../base/keys.js";
import { throwSparks } from "../../board/celebration.js";
import { animateJump, animateUndo } from "../../board/motion.js";
import { onTaps } from "../../board/pointer.js";

/** @import { SolutionView, View } from "#game" */

/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, PageDown: 1, " ": 1, ArrowLeft: -1, PageUp: -1 };

const board = newBoard({ isPlayable: true });
const { element, top, above, heading, status, offers, bottom } = boardFrame("solution", board);
onTaps(board, land);

/** @type {SolutionView | null} */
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

/** @param {(solution: SolutionView) => number} where */
function go(where) {
  enqueueHere(({ screen }) => {
    if (screen.name !== "solution") return;
    const played = where(screen);
    const isElsewhere = played !== screen.played && played >= 0 && played <= screen.length;
    return isElsewhere && send({ screen: "solution", type: "go-to", played });
  });
}

/** @param {View} view */
function update({ screen: solution, message }) {
  if (solution.name !== "solution") return;
  const { picture, played, length, nextJump, block, outgoing } = solution;
  const restart = { "data-action": "restart", disabled: played === 0, onclick: () => go(() => 0) };
  patch(
    top,
    titleBar(label("solution")),
    numbersButton(),
    iconButton("restart", "restart", restart),
    outgoing && sendButton(outgoing),
  );
  patch(
    above,
    h("span", { class: "outcome" }, solution.about),
    h("progress", { value: played, max: Math.max(length, 1), "aria-label": label("solution") }),
  );
  board.draw(picture, { hint: nextJump, block, ...holeLabels(true) });
  fitScreen(element, board);
  for (const [name, hole] of board.holes) set(hole, { "data-taken": name === nextJump?.over });
  set(element, { "data-going": nextJump !== null });
  setText(heading, solution.title);
  const spoken = h("span", { class: "only-spoken" }, ` ${solution.spoken}`);
  patch(status, message?.text ?? solution.text, spoken);
  patch(offers, nextJump && waysOn(solution));
  const isFinished = length > 0 && !nextJump;
  patch(
    bottom,
    pill("step-back", stepping("step-back", -1, played > 0)),
    isFinished
      ? pill("learn-it", { class: "pill primary", ...playing("learn") })
      : pill("solution-next", { class: "pill primary", ...stepping("step-on", 1, length > 0) }),
  );
  if (shown) animate(shown, solution);
  shown = solution;
}

/** @param {SolutionView} solution */
function waysOn({ leftAt }) {
  if (leftAt === null)
    return [pill("practise", playing("play-from-here")), pill("learn-it", playing("learn"))];
  return pill("solution-way-back", { "data-action": "way-back", onclick: () => go(() => leftAt) });
}

/** @param {"learn" | "play-from-here"} type */
function playing(type) {
  const onclick = () =>
    enqueueHere(({ screen }) => {
      const isOffered = screen.name === "solution" && (type === "learn" || screen.nextJump);
      return isOffered && sendAndPlay({ screen: "solution", type });
    });
  return { "data-action": type, onclick };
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
 * @param {SolutionView} before
 * @param {SolutionView} now
 */
function animate(before, { played, nextJump, picture }) {
  if (played === before.played - 1) animateUndo(board, nextJump);
  const lastJump = picture.lastMove.at(-1);
  if (!lastJump || played !== before.played + 1) return;
  animateJump(board, lastJump);
  if (picture.marbles.length === 1) throwSparks(board, lastJump.to);
}
