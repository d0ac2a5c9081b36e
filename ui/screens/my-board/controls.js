/** The controls around the board that is set up. Each waits its turn, as the board's strokes do. */

import { newBoard } from "../../app/boards.js";
import { pill, tool } from "../../app/buttons.js";
import { askName, openDialog } from "../../app/dialog.js";
import { send } from "../../app/game.js";
import { enqueueHere, openScreen, sendAndPlay } from "../../app/navigation.js";
import { segments } from "../../app/sheet.js";
import { label } from "../../app/words.js";

/** @import { Brush, MyBoardIntention, SetupView, Why } from "#game" */
/** @import { IconName } from "../../app/icons.js" */

/** @type {Brush[]} */
const BRUSHES = ["holes", "empty-hole", "marbles", "target", "pattern"];

/** @param {(setup: SetupView) => unknown} input */
function inTurn(input) {
  enqueueHere(
    ({ screen }) => screen.name === "my-board" && screen.page === "setup" && input(screen),
  );
}

/** @param {(setup: SetupView) => MyBoardIntention | false | null} choose */
export function change(choose) {
  inTurn((setup) => {
    const intention = choose(setup);
    return intention && send({ screen: "my-board", ...intention });
  });
}

export function undo() {
  change(({ canUndo }) => canUndo && { type: "undo" });
}

/** @param {Brush} brush */
function take(brush) {
  change(({ hasHoles }) => hasHoles && { type: "take", brush });
}

/** @param {SetupView} setup */
export function brushes({ brush, isDrawing, hasHoles }) {
  /** @type {(name: Brush, words?: string) => Parameters<typeof segments>[1][number]} */
  const option = (name, words = name) => ({
    text: label(`brush-${words}`),
    isChosen: name === brush,
    disabled: !hasHoles && name !== "holes",
    "data-brush": name,
    onclick: () => take(name),
  });
  const copying = [option("empty-hole", "full"), option("marbles", "under-way")];
  return segments("brush", isDrawing ? BRUSHES.map((name) => option(name)) : copying);
}

/** @param {SetupView} setup */
export function nextSteps({ brush, needsEmptyHole, canBeMadeWinnable, solution, verdict, why }) {
  const primary = { class: "pill primary" };
  const explain = why && pill("why", { "data-action": "why", onclick: () => showWhy(why) });
  if (canBeMadeWinnable) {
    const onclick = () => change(({ hasHoles }) => hasHoles && { type: "make-winnable" });
    const making = pill("make-winnable", { ...primary, "data-action": "make-winnable", onclick });
    return [solution && showing("show-best-finish", "pill"), making];
  }
  if (needsEmptyHole && brush !== "empty-hole") {
    const onclick = () => take("empty-hole");
    return [pill("choose-empty-hole", { ...primary, "data-action": "empty-hole", onclick })];
  }
  if (!solution) return [explain];
  const play = () =>
    inTurn((setup) => setup.solution && sendAndPlay({ screen: "my-board", type: "play" }));
  return [
    explain,
    pill("play", { "data-action": "play", onclick: play }),
    showing(verdict === "lost" ? "show-best-finish" : "show-solution", "pill primary"),
  ];
}

/**
 * @param {string} words a label
 * @param {string} style
 */
function showing(words, style) {
  const opener = '[data-action="solution"]';
  const onclick = () =>
    inTurn(({ solution }) => solution && openScreen({ name: "solution", ...solution }, opener));
  return pill(words, { class: style, "data-action": "solution", onclick });
}

/** @param {Why} why */
function showWhy({ picture, letters, text }) {
  openDialog(text, "close", { content: newBoard().draw(picture, { letters }).element });
}

/** @param {SetupView} setup */
export function tools(setup) {
  const { brush, isDrawing, isMirrored, hasHoles, lattice } = setup;
  /** @type {(picture: IconName, type: "clear" | "fill" | "grow" | "next-lattice", isAllowed: boolean, words?: string) => HTMLElement} */
  const simple = (picture, type, isAllowed, words = type) =>
    tool(picture, words, {
      "data-action": type,
      disabled: !isAllowed,
      onclick: () => change((now) => (now.hasHoles || now.brush === "holes") && { type }),
    });
  const undoing = { "data-action": "undo", "data-repeats": true, disabled: !setup.canUndo };
  const mirroring = {
    "data-action": "mirror",
    "aria-pressed": String(Boolean(isMirrored)),
    disabled: isMirrored === null,
    onclick: () => change(() => ({ type: "mirror", isOn: !isMirrored })),
  };
  const keeping = {
    "data-action": "keep",
    "data-is-kept": setup.isKept,
    disabled: !setup.solution && !setup.needsEmptyHole,
  };
  return [
    tool("undo", "undo", { ...undoing, onclick: undo }),
    simple("clear", "clear", hasHoles),
    ...(brush === "holes"
      ? [
          simple(lattice, "next-lattice", true, `lattice-${lattice}`),
          simple("grow", "grow", setup.canGrow),
        ]
      : [simple("fill", "fill", true)]),
    tool("keep", "keep", { ...keeping, onclick: () => keep(setup) }),
    isDrawing
      ? tool("mirror", "mirror", mirroring)
      : tool("editor", "more", { "data-action": "more", onclick: () => take("target") }),
  ];
}

/** @param {SetupView} setup */
function keep({ keptName, isKept, needsEmptyHole }) {
  if (needsEmptyHole) return take("empty-hole");
  askName(keptName && !isKept ? "puzzle-name-or-replace" : "puzzle-name", keptName, (name) =>
    change(({ solution }) => solution && { type: "keep", name }),
  );
}
