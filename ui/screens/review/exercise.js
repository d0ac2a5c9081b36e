/** The board on which "Find the better jump" is answered, by tap, drag or keys. */

import { newBoard } from "../../app/boards.js";
import { feedback } from "../../app/feedback.js";
import { currentView, enqueue, send } from "../../app/game.js";
import { Cursor } from "../../board/cursor.js";
import { animateJump } from "../../board/motion.js";
import { Pointer } from "../../board/pointer.js";

/** @import { ExerciseView } from "#game" */

const board = newBoard({ isPlayable: true });
const cursor = new Cursor(board, tap);
const pointer = new Pointer(board, tap, {
  destinations: (hole) => (canLift(hole) ? landings(hole) : null),
  onMiss: () => enqueue(() => hold(null)),
  onLift: (hole) => enqueue(() => hold(hole)),
  onDrop: (from, to) => enqueue(() => (to && to !== from ? tryJump(from, to) : hold(null))),
});

/** @type {ExerciseView | null} */
let shown = null;
/** @type {string | null} */
let inHand = null;

export const exerciseBoard = { element: board.element, cursor, show };

/** @param {ExerciseView | null} exercise */
function show(exercise) {
  const before = shown;
  shown = exercise;
  if (exercise?.step !== before?.step) {
    inHand = null;
    pointer.cancel();
  }
  draw();
  const isSameAttempt = JSON.stringify(exercise) === JSON.stringify(before);
  if (!exercise || isSameAttempt) return;
  if (exercise.judgement === "wrong") feedback("refusal");
  if (exercise.judgement === "right") {
    animateJump(board, exercise.tried, pointer.dropped?.at);
    feedback("win");
  }
}

function draw() {
  if (!shown) return;
  const { picture, jumps, tried, judgement } = shown;
  board.draw(picture, {
    jumps,
    inHand,
    reachable: landings(inHand),
    names: currentView().settings.showHoleNames,
    ...(judgement === "right" ? { lastJump: tried } : { mistake: tried }),
  });
  cursor.refresh();
}

/** @param {string} hole */
function tap(hole) {
  enqueue(() => {
    if (!shown?.jumps.length) return;
    if (canLift(hole)) return hold(hole === inHand ? null : hole);
    const [only, another] = shown.jumps.filter(({ to }) => to === hole);
    const from = inHand ?? (another ? null : only?.from);
    return from && tryJump(from, hole);
  });
}

/** @param {string} hole */
function canLift(hole) {
  return Boolean(shown?.jumps.length && shown.picture.marbles.includes(hole));
}

/** @param {string | null} marble */
function landings(marble) {
  return shown?.jumps.filter(({ from }) => from === marble).map(({ to }) => to) ?? [];
}

/** @param {string | null} marble */
function hold(marble) {
  inHand = marble;
  if (marble) feedback("pickUp");
  draw();
}

/**
 * @param {string} from
 * @param {string} to
 */
function tryJump(from, to) {
  hold(null);
  return shown?.jumps.length && send({ screen: "review", type: "try-jump", from, to });
}
