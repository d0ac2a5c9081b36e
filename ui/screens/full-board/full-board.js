/** The choice of a full board's empty hole, and of where its last marble should end. */

import { boardFrame } from "../../app/board-frame.js";
import { newBoard } from "../../app/boards.js";
import { pill } from "../../app/buttons.js";
import { currentView } from "../../app/game.js";
import { opening, turnTo } from "../../app/navigation.js";
import { boardMenu, segments, titleBar } from "../../app/sheet.js";
import { label } from "../../app/words.js";
import { patch, setText } from "../../base/dom.js";
import { onKeys } from "../../base/keys.js";
import { Cursor } from "../../board/cursor.js";
import { markRefusal } from "../../board/motion.js";
import { onTaps } from "../../board/pointer.js";

/** @import { View } from "#game" */

const board = newBoard({ isPlayable: true });
const cursor = new Cursor(board, tap);
const { element, top, above, heading, status, bottom } = boardFrame("full-board", board);
onTaps(board, tap);

/** @type {"empty" | "last"} */
let choosing = "empty";

onKeys(element, (event) => cursor.takes(event));

export function mount() {
  choosing = "empty";
  return { element, update };
}

/** @param {string} hole */
function tap(hole) {
  const { screen } = currentView();
  if (screen.name !== "full-board") return;
  const { name, picture, empty, lastHoles } = screen;
  if (choosing === "empty") turnTo({ name, board: picture.board, empty: hole, last: null });
  else if (lastHoles.includes(hole)) turnTo({ name, board: picture.board, empty, last: hole });
  else markRefusal(board, hole);
}

/** @param {View} view */
function update({ screen, settings }) {
  if (screen.name !== "full-board") return;
  const { picture, working, lastHoles, text, lastHolesText, solution } = screen;
  if (lastHoles.length === 0) choosing = "empty";
  patch(top, titleBar(label("full-board-title")));
  patch(
    above,
    boardMenu(picture.board, switchBoard),
    segments("choose-what", choices(lastHoles.length > 0)),
  );
  const marked = choosing === "empty" ? working : [];
  board.draw(picture, { marked, endings: lastHoles, names: settings.showHoleNames });
  cursor.refresh();
  setText(heading, label(`choose-${choosing}-ask`));
  setText(status, choosing === "empty" ? text : lastHolesText);
  const show = { class: "pill primary", ...opening("solution", { name: "guide", ...solution }) };
  const words = lastHoles.length > 0 ? "show-solution" : "show-best-finish";
  patch(bottom, pill(words, show));
}

/** @param {string} name */
function switchBoard(name) {
  choosing = "empty";
  turnTo({ name: "full-board", board: name, empty: null, last: null });
}

/** @param {boolean} canEnd */
function choices(canEnd) {
  return /** @type {const} */ (["empty", "last"]).map((name) => ({
    text: label(`choose-${name}`),
    isChosen: choosing === name,
    "data-choose": name,
    disabled: name === "last" && !canEnd,
    onclick() {
      choosing = name;
      update(currentView());
    },
  }));
}
