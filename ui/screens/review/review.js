/** A finished round or a solution, to step, scrub or play through. */

import { newBoard } from "../../app/boards.js";
import { iconButton, pill, tool, warnOfHelp } from "../../app/buttons.js";
import { currentView } from "../../app/game.js";
import { opening, playWith, turnTo } from "../../app/navigation.js";
import { titleBar } from "../../app/sheet.js";
import { label } from "../../app/words.js";
import { h, patch, set, setText } from "../../base/dom.js";
import { onKeys } from "../../base/keys.js";
import { animateJump, animateUndo } from "../../board/motion.js";

/** @import { ReviewView, View } from "#game" */

const JUMP_EVERY_MS = 750;

const board = newBoard();
const top = h("header");
const slider = h("input", {
  type: "range",
  min: 0,
  oninput: ({ target }) => stopAt(target.valueAsNumber),
});
const flags = h("div", { class: "flags" });
const title = h("h2");
const text = h("p", { id: "status" });
const bottom = h("div", { class: "tools" });
const element = h(
  "div",
  { class: "play review" },
  top,
  h("div", { class: "scores scrubber" }, slider, flags),
  h("div", { class: "stage" }, board.element),
  h("div", { class: "message", role: "status" }, title, text),
  bottom,
);

/** @type {ReviewView} */
let review;
/** What `step` counts within. When it changes, the review opens afresh. */
let subject = "";
let step = 0;
let timer = 0;

onKeys(element, ({ key }) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (by) stopAt(step + by);
  return by !== undefined;
});

export function mount() {
  subject = "";
  return { element, update, leave: stop };
}

/** @param {View} view */
function update({ screen }) {
  if (screen.name !== "review") return;
  review = screen;
  const { source, isSolution, hasRound, isPending, mistakes, steps } = review;
  if (subject !== `${isSolution} ${isPending}`) {
    subject = `${isSolution} ${isPending}`;
    stop();
    step = mistakes[0] ?? 0;
  }
  const other = () => turnTo({ name: "review", source, solution: !isSolution });
  patch(
    top,
    titleBar(label(isSolution ? "solution" : "review")),
    hasRound &&
      warnOfHelp(
        review.turningCountsAsHelp,
        pill(isSolution ? "your-round" : "solution", { "data-action": "solution", onclick: other }),
      ),
    !isSolution && iconButton("share", "share-round", opening("share", { name: "share", source })),
  );
  patch(
    flags,
    mistakes.map((mistake) => h("span", { "--at": (mistake + 1) / (steps.length - 1) })),
  );
  draw();
}

function draw() {
  const { steps, mistakes, isSolution } = review;
  const [shown, last] = [steps[step], steps.length - 1];
  if (!shown) return;
  const { picture, jump, better, flagged } = shown;
  board.draw(picture, {
    lastJump: jump,
    hint: better,
    flagged,
    names: currentView().settings.showHoleNames,
  });
  setText(title, shown.title);
  setText(text, shown.text);
  set(slider, { max: last, "aria-label": label("jump"), "aria-valuetext": shown.title });
  slider.valueAsNumber = step;
  const nextMistake = mistakes.find((mistake) => mistake > step) ?? mistakes[0];
  // At either end a button stays enabled and does nothing, so that it keeps the focus.
  /** @type {(action: string, to: number) => Record<string, string | (() => void)>} */
  const stepping = (action, to) => ({
    "data-action": action,
    "aria-disabled": String(!steps[to]),
    onclick: () => stopAt(to),
  });
  patch(
    bottom,
    tool("back", "step-back", stepping("step-back", step - 1)),
    tool(timer ? "pause" : "play", timer ? "pause" : "run-through", {
      "data-action": "run-through",
      disabled: last === 0,
      onclick: () => (timer ? stopAt(step) : runFrom(step < last ? step + 1 : 0)),
    }),
    tool("forward", "step-on", stepping("step-on", step + 1)),
    !isSolution && tool("flag", "next-slip", stepping("next-slip", nextMistake ?? -1)),
    tool("new", "practise", {
      "data-action": "practise",
      disabled: !shown.isPlayable,
      onclick: () => playWith({ screen: "review", type: "practise", step }),
    }),
  );
}

/** @param {number} to */
function goTo(to) {
  const from = step;
  if (review.steps[to]) step = to;
  draw();
  const jump = review.steps[Math.max(from, step)]?.jump;
  if (jump && step === from + 1) animateJump(board, jump, null);
  if (jump && step === from - 1) animateUndo(board, jump);
}

/** @param {number} to */
function runFrom(to) {
  timer = review.steps[to + 1] ? setTimeout(runFrom, JUMP_EVERY_MS, to + 1) : 0;
  goTo(to);
}

/** @param {number} to */
function stopAt(to) {
  stop();
  goTo(to);
}

function stop() {
  clearTimeout(timer);
  timer = 0;
}
