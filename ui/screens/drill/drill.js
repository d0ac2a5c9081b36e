/** One drill after another, played as on the play screen and judged at every jump. */

import { boardFrame } from "../../app/board-frame.js";
import { pill, tool } from "../../app/buttons.js";
import { enqueue, send } from "../../app/game.js";
import { Playing } from "../../app/playing.js";
import { titleBar } from "../../app/sheet.js";
import { label } from "../../app/words.js";
import { h, patch, set } from "../../base/dom.js";
import { keyName, onKeys } from "../../base/keys.js";
import { isMotionReduced } from "../../board/motion.js";
import { Sequel } from "./sequel.js";

/** @import { DrillView, View } from "#game" */

const status = h("p", { id: "status", role: "status" });
const playing = new Playing(status, {
  jump: (from, to) => send({ screen: "drill", type: "jump", from, to }),
});
const { board, cursor } = playing;
const sequel = new Sequel(board);
const { element, top, above, offers, bottom } = boardFrame("drill", board, status);
status.before(playing.spoken);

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
  playing.close();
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

/** @param {View} view */
function update({ screen: drill }) {
  if (drill.name !== "drill") return;
  const isNews = drill.news !== shown?.news;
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
  playing.show(drill);
  if (focused && (!focused.isConnected || focused.matches(":disabled"))) cursor.focus();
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
