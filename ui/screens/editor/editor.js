/** The editor: marbles and a target on any board, with the solver's verdict as they are placed. */

import { boardFrame } from "../../app/board-frame.js";
import { newBoard } from "../../app/boards.js";
import { iconButton, pill, tool } from "../../app/buttons.js";
import { currentView, intend, send } from "../../app/game.js";
import { enqueueHere, opening, sendAndPlay } from "../../app/navigation.js";
import { boardMenu, segments, titleBar } from "../../app/sheet.js";
import { staticData } from "../../app/static-data.js";
import { label } from "../../app/words.js";
import { patch, set, setText } from "../../base/dom.js";
import { keyName, onKeys } from "../../base/keys.js";
import { Cursor } from "../../board/cursor.js";
import { onStrokes } from "./strokes.js";

/** @import { EditorView, Picture, View } from "#game" */

const UNDO_KEYS = ["z", "u", "Backspace", "Ctrl+z"];
const DRAFT = /** @type {const} */ ({ type: "draft" });

const board = newBoard({ isPlayable: true });
const cursor = new Cursor(board, touch);
const { element, top, above, heading, status, offers, bottom } = boardFrame("editor", board);

/** @type {"marbles" | "target"} */
let brush = "marbles";
/** Whether the stroke under way adds marbles or removes them. Its first hole decides. */
let isAdding = true;

onKeys(element, (event) => {
  const isUndo = UNDO_KEYS.includes(keyName(event));
  if (isUndo) undo();
  return isUndo || cursor.takes(event);
});
onStrokes(board, touch, (hole) => {
  if (brush === "marbles") change(({ marbles }) => paint(marbles, hole), true);
});

export function mount() {
  brush = "marbles";
  return { element, update };
}

/** @param {string} hole */
function touch(hole) {
  if (brush === "target")
    return change(({ goal }) => ({ goal: goal.includes(hole) ? [] : [hole] }));
  change(({ marbles }) => {
    isAdding = !marbles.includes(hole);
    return paint(marbles, hole);
  });
}

/**
 * @param {string[]} marbles
 * @param {string} hole
 */
function paint(marbles, hole) {
  return { marbles: isAdding ? [...marbles, hole] : marbles.filter((other) => other !== hole) };
}

/**
 * Queues an input that needs the draft as all earlier ones leave it.
 * @param {(draft: EditorView) => unknown} input
 */
function withDraft(input) {
  enqueueHere(({ screen }) => screen.name === "editor" && input(screen));
}

/** @param {(picture: Picture) => Partial<Picture> | undefined} edit */
function change(edit, continuesStroke = false) {
  withDraft(({ picture }) => {
    const { board, marbles, goal } = { ...picture, ...edit(picture) };
    const target = goal[0] ?? null;
    return send({ screen: "editor", type: "draft", board, marbles, target, continuesStroke });
  });
}

function undo() {
  withDraft(({ canUndo }) => canUndo && send({ screen: "editor", type: "undo" }));
}

/** @param {View} view */
function update({ screen, message, settings }) {
  if (screen.name !== "editor") return;
  const { isCopying, picture, text, verdict } = screen;
  const sharing = opening("share", { name: "share", source: DRAFT });
  patch(
    top,
    titleBar(label(isCopying ? "copy-board" : "editor")),
    !isCopying && iconButton("share", "share-round", sharing),
  );
  patch(above, boardMenu(picture.board, switchBoard), segments("brush", brushes()));
  board.draw(picture, { names: settings.showHoleNames });
  cursor.refresh();
  setText(heading, isCopying ? label("copy-board-ask") : "");
  setText(status, message?.text ?? text);
  set(status, { "data-verdict": verdict });
  patch(offers, isCopying ? solving(screen) : playing(screen));
  patch(bottom, tools(screen));
}

/** @param {EditorView} editor */
function solving({ guide, isPlayable }) {
  return pill("show-solution", {
    ...opening("solution", { name: "guide", ...guide }),
    class: "pill primary",
    disabled: !isPlayable,
  });
}

/** @param {EditorView} editor */
function playing({ isPlayable, hasSolution }) {
  return [
    pill("watch-solution", {
      ...opening("solution", { name: "review", source: DRAFT, solution: true }),
      disabled: !hasSolution,
    }),
    pill("play", {
      class: "pill primary",
      "data-action": "play",
      disabled: !isPlayable,
      onclick: () =>
        withDraft((draft) => draft.isPlayable && sendAndPlay({ screen: "editor", type: "play" })),
    }),
  ];
}

/** @param {string} name */
function switchBoard(name) {
  change(() => staticData.boards.find((shape) => shape.name === name)?.challenge);
}

function brushes() {
  return /** @type {const} */ (["marbles", "target"]).map((name) => ({
    text: label(`brush-${name}`),
    isChosen: brush === name,
    "data-brush": name,
    onclick() {
      brush = name;
      update(currentView());
    },
  }));
}

/** @param {EditorView} editor */
function tools({ isCopying, isPlayable, canUndo }) {
  /** @type {(name: "fill" | "clear" | "invert", keeps: (hasMarble: boolean) => boolean) => HTMLElement} */
  const everyHole = (name, keeps) =>
    tool(name, name, {
      "data-action": name,
      onclick: () =>
        change(({ marbles }) => ({
          marbles: [...board.holes.keys()].filter((hole) => keeps(marbles.includes(hole))),
        })),
    });
  return [
    tool("undo", "undo", {
      "data-action": "undo",
      "data-repeats": true,
      disabled: !canUndo,
      onclick: undo,
    }),
    everyHole("clear", () => false),
    everyHole("fill", () => true),
    everyHole("invert", (hasMarble) => !hasMarble),
    !isCopying &&
      tool("keep", "keep", {
        "data-action": "keep",
        disabled: !isPlayable,
        onclick: () => intend({ screen: "editor", type: "keep" }),
      }),
  ];
}
