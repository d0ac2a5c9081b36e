/** A finished round, to step, scrub or play through, and the round’s mistakes. */

import { fitScreen, holeLabels, newBoard } from "../../app/boards.js";
import { pill, tool } from "../../app/buttons.js";
import { send } from "../../app/game.js";
import { enqueueHere, opening, playWith } from "../../app/navigation.js";
import { Playing } from "../../app/playing.js";
import { sendButton } from "../../app/sending.js";
import { titleBar } from "../../app/sheet.js";
import { label } from "../../app/words.js";
import { h, patch, set, setText, withoutScrolling } from "../../base/dom.js";
import { keyName, onKeys } from "../../base/keys.js";
import { animateJump, animateUndo } from "../../board/motion.js";
import { SideBySide } from "./comparison.js";
import { Graph } from "./graph.js";

/** @import { ExerciseView, ReviewIntention, ReviewView, Step, View } from "#game" */
/** @import { Attributes } from "../../base/dom.js" */

const JUMP_EVERY_MS = 750;

const board = newBoard();
const text = h("p", { id: "status", role: "status" });
const playing = new Playing(text, {
  jump: (from, to) => send({ screen: "review", type: "try-jump", from, to }),
});
const top = h("header");
const slider = h("input", {
  type: "range",
  min: 0,
  oninput: ({ target }) => stopAt(target.valueAsNumber),
});
const graph = new Graph((to) => {
  if (to === step) return;
  if (!review.exercise) return stopAt(to);
  closeExercise();
  enqueueHere(() => stopAt(to));
});
const title = h("h2");
const best = h("span");
const scrubber = h(
  "div",
  { class: "scores scrubber" },
  h("div", { class: "caption" }, title, best),
  h("div", { class: "timeline" }, slider, withoutScrolling(graph.element)),
);
const offers = h("div", { class: "offers" });
const bottom = h("div", { class: "tools" });
const stage = h(
  "div",
  { class: "stage" },
  [board.element, playing.board.element].map(withoutScrolling),
);
const element = h(
  "div",
  { class: "play review" },
  top,
  scrubber,
  stage,
  h("div", { class: "message" }, playing.spoken, text, offers),
  bottom,
);

/** @type {ReviewView} */
let review;
/**
 * When it changes, the review opens afresh.
 * @type {boolean | null}
 */
let wasPending = null;
/**
 * How sending went. It stands in place of the sentences until another step is shown.
 * @type {string | undefined}
 */
let told;
let step = 0;
let timer = 0;
/**
 * While it is there, the buttons and keys step through it in place of the round.
 * @type {SideBySide | null}
 */
let sideBySide = null;

onKeys(element, (event) => {
  if (review.exercise) return playing.cursor.takes(event);
  const by = { ArrowLeft: -1, ArrowRight: 1 }[keyName(event)];
  if (by) stepBy(by);
  return by !== undefined;
});

export function mount() {
  wasPending = null;
  return { element, update, leave };
}

function leave() {
  stop();
  playing.close();
}

/** @param {View} view */
function update({ screen, message }) {
  if (screen.name !== "review") return;
  const wasAsking = Boolean(review?.exercise);
  review = screen;
  told = message?.text;
  const { solution, outgoing, isPending, opensOn, exercise } = review;
  if (isPending !== wasPending) {
    wasPending = isPending;
    stop();
    step = opensOn;
  }
  const solving = opening("solution", { name: "solution", ...solution });
  patch(top, titleBar(label("review")), pill("solution", solving), sendButton(outgoing));
  const hadFocus = element.contains(document.activeElement);
  if (exercise) {
    stop();
    step = exercise.step;
  }
  set(playing.board.element, { hidden: exercise === null });
  if (exercise) playing.show({ ...exercise, subject: String(exercise.step) });
  else playing.close();
  draw();
  // The control that had the focus has just given way to others.
  if (hadFocus && exercise && !wasAsking) playing.cursor.focus();
  const hasLostFocus = wasAsking || !element.contains(document.activeElement);
  if (hadFocus && !exercise && hasLostFocus) slider.focus();
}

function draw() {
  const { steps, exercise } = review;
  const shown = steps[step];
  if (!shown) return;
  const { picture, mistake, better, flagged } = shown;
  board.draw(picture, { hint: better, mistake, flagged, ...holeLabels() });
  set(board.element, { hidden: exercise !== null || sideBySide !== null });
  fitScreen(element, board);
  graph.draw(review, step);
  setText(title, shown.title);
  const instead = told ?? sideBySide?.comparison.sentence;
  const sentences = instead ? [instead] : shown.sentences;
  setText(best, shown.best?.text ?? "");
  if (!exercise)
    patch(
      text,
      sentences.flatMap((sentence) => [h("span", {}, sentence), " "]),
    );
  set(slider, {
    max: steps.length - 1,
    disabled: exercise !== null,
    "aria-label": label("jump"),
    "aria-valuetext": [shown.spoken, shown.best?.text].filter(Boolean).join(". "),
  });
  slider.valueAsNumber = step;
  if (exercise) patch(offers, exercise.judgement === "right" && nextExercise());
  else patch(offers, mistake && mistakeOffers(shown));
  patch(bottom, exercise ? exerciseTools(exercise) : steppingTools());
}

/**
 * @param {string} id
 * @param {number} at the step of a mistake
 */
function exerciseButton(id, at, style = "pill primary") {
  const onclick = () => {
    stop();
    tell({ type: "open-exercise", step: at });
  };
  return pill(id, { class: style, "data-action": id, onclick });
}

/** @param {Step} shown a mistake */
function mistakeOffers({ better }) {
  const next = review.mistakes.find((at) => at > step);
  const goingOn = (/** @type {number} */ to) => ({
    class: "pill primary",
    "data-action": "next-mistake",
    onclick: () => stopAt(to),
  });
  const isAsked = review.hasExercises && !better;
  const style = better ? "pill" : "pill primary";
  const comparing = { class: style, "data-action": "compare", onclick: () => compare(step) };
  return [
    isAsked && exerciseButton("find-better", step, "pill"),
    pill(sideBySide ? "replay" : "compare", comparing),
    better && next !== undefined && pill("next-exercise", goingOn(next)),
  ];
}

/** @param {number} at the step of a mistake */
function compare(at) {
  enqueueHere(async () => {
    await send({ screen: "review", type: "compare", step: at });
    const [shown, { comparison }] = [review.steps[at], review];
    if (!shown || !comparison || step !== at) return;
    stop();
    sideBySide = new SideBySide(shown, comparison);
    stage.append(sideBySide.element);
    runFrom(0);
  });
}

function nextExercise() {
  const next = nextAmong(review.mistakes.filter((at) => !review.steps[at]?.better));
  return next !== undefined && exerciseButton("next-exercise", next);
}

/** @param {ExerciseView} exercise */
function exerciseTools({ judgement, isPlayable }) {
  const isSolved = judgement === "right";
  return [
    tool(isSolved ? "back" : "hint", isSolved ? "review" : "show-better", {
      "data-action": "close-exercise",
      onclick: closeExercise,
    }),
    practiseTool(isPlayable),
  ];
}

function steppingTools() {
  const { steps, mistakes } = review;
  const { played, last } = place();
  const nextMistake = nextAmong(mistakes);
  // At either end a button stays enabled and does nothing, so that it keeps the focus.
  /** @type {(action: string, isPossible: boolean, onclick: () => void) => Attributes} */
  const stepping = (action, isPossible, onclick) => ({
    "data-action": action,
    "data-repeats": true,
    "aria-disabled": String(!isPossible),
    onclick,
  });
  const toMistake = () => stopAt(nextMistake ?? step);
  return [
    tool(
      "back",
      "step-back",
      stepping("step-back", played > 0, () => stepBy(-1)),
    ),
    tool(timer ? "pause" : "play", timer ? "pause" : "run-through", {
      "data-action": "run-through",
      disabled: last === 0,
      onclick: () => (timer ? stepBy(0) : runFrom(played < last ? played + 1 : 0)),
    }),
    tool(
      "forward",
      "step-on",
      stepping("step-on", played < last, () => stepBy(1)),
    ),
    tool("flag", "next-slip", stepping("next-slip", nextMistake !== undefined, toMistake)),
    practiseTool(steps[step]?.isPlayable ?? false),
  ];
}

/** @param {boolean} isPlayable */
function practiseTool(isPlayable) {
  return tool("new", "practise", {
    "data-action": "practise",
    disabled: !isPlayable,
    onclick: () => playWith({ screen: "review", type: "practise", step }),
  });
}

/**
 * After the last comes the first again.
 * @param {number[]} mistakes
 */
function nextAmong(mistakes) {
  return mistakes.find((mistake) => mistake > step) ?? mistakes[0];
}

function closeExercise() {
  tell({ type: "close-exercise" });
}

/** @param {ReviewIntention} intention */
function tell(intention) {
  enqueueHere(() => send({ screen: "review", ...intention }));
}

/** How far along the player is in what is being stepped through. */
function place() {
  return sideBySide ?? { played: step, last: review.steps.length - 1 };
}

/** @param {number} to */
function goTo(to) {
  const from = step;
  told = undefined;
  if (sideBySide) sideBySide.goTo(to);
  else if (review.steps[to]) step = to;
  draw();
  const jump = review.steps[Math.max(from, step)]?.picture.lastMove.at(-1);
  if (step === from + 1) animateJump(board, jump);
  if (step === from - 1) animateUndo(board, jump);
}

/** @param {number} to */
function runFrom(to) {
  const wait = sideBySide?.waitAt(to) ?? JUMP_EVERY_MS;
  timer = to < place().last ? setTimeout(runFrom, wait, to + 1) : 0;
  goTo(to);
}

/** @param {number} jumps */
function stepBy(jumps) {
  pause();
  goTo(place().played + jumps);
}

/** @param {number} to a step of the round */
function stopAt(to) {
  stop();
  goTo(to);
}

function pause() {
  clearTimeout(timer);
  timer = 0;
}

function stop() {
  pause();
  sideBySide?.element.remove();
  sideBySide = null;
}
