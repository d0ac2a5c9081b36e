/** Setting up a position with a finger, with the verdict as it changes. */

import { boardFrame, numbersButton } from "../../app/board-frame.js";
import { fitScreen, holeLabels, newBoard } from "../../app/boards.js";
import { sendButton } from "../../app/sending.js";
import { titleBar } from "../../app/sheet.js";
import { patch, set, setText } from "../../base/dom.js";
import { keyName, onKeys } from "../../base/keys.js";
import { Cursor } from "../../board/cursor.js";
import { brushes, change, nextSteps, tools, undo } from "./controls.js";
import { onStrokes } from "./strokes.js";

/** @import { View } from "#game" */

const UNDO_KEYS = ["z", "u", "Backspace", "Ctrl+z"];

const board = newBoard({ isPlayable: true });
const cursor = new Cursor(board, (hole) => touch(hole, false));
const { element, top, above, heading, status, offers, bottom } = boardFrame("setup", board);

onKeys(element, (event) => {
  const isUndo = UNDO_KEYS.includes(keyName(event));
  if (isUndo) undo();
  return isUndo || cursor.takes(event);
});
onStrokes(
  board,
  (hole) => touch(hole, false),
  (hole) => touch(hole, true),
);

export function mountSetup() {
  return { element, update };
}

/**
 * @param {string} hole
 * @param {boolean} continuesStroke
 */
function touch(hole, continuesStroke) {
  // An earlier input may have changed the board, and with it the names of the holes.
  const { layout } = board;
  change(() => board.layout === layout && { type: "touch", hole, continuesStroke });
}

/** @param {View} view */
function update({ screen: setup, message }) {
  if (setup.name !== "my-board" || setup.page !== "setup") return;
  const { picture, absent, marked, endings, brush, outgoing } = setup;
  patch(top, titleBar(setup.title), numbersButton(), outgoing && sendButton(outgoing));
  patch(above, brushes(setup));
  board.draw(picture, { absent, marked, endings, ...(brush !== "holes" && holeLabels(true)) });
  fitScreen(element, board);
  cursor.refresh();
  set(element, { "data-mirrored": setup.isMirrored });
  setText(heading, setup.heading);
  setText(status, message?.text ?? setup.text);
  set(status, { "data-verdict": setup.verdict, "data-error": message?.isError });
  patch(offers, nextSteps(setup));
  patch(bottom, tools(setup));
}
