/** What stands in front of a screen until it is answered. */

import { h } from "../base/dom.js";
import { pill } from "./buttons.js";
import { noteQuestion } from "./navigation.js";
import { staticData } from "./static-data.js";
import { label, wellFormed } from "./words.js";

/** @import { Child } from "../base/dom.js" */

/**
 * @param {string} text
 * @param {string} closing the label of the button that closes it, as Back does
 * @param {{ content?: Child, action?: Child }} more
 */
export function openDialog(text, closing, { content, action }) {
  const close = pill(closing, { "data-cancels": true, onclick: () => dialog.close() });
  const dialog = h(
    "dialog",
    { "aria-labelledby": "question" },
    h("p", { id: "question" }, text),
    content,
    h("div", { class: "buttons" }, close, action),
  );
  dialog.addEventListener("close", () => {
    dialog.remove();
    noteQuestion();
  });
  document.querySelector("main > *")?.append(dialog);
  dialog.showModal();
  noteQuestion();
  return dialog;
}

/** @param {string} text */
export function tell(text) {
  openDialog(text, "close", {});
}

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {string} action the label of the button that goes ahead
 * @param {() => void} goAhead
 */
export function confirmThen(question, action, goAhead) {
  const onclick = () => {
    dialog.close();
    goAhead();
  };
  const dialog = openDialog(question, "cancel", {
    action: pill(action, { class: "pill danger", onclick }),
  });
}

/**
 * Asks for a name, which may be left blank.
 * @param {string} question a label
 * @param {string} value
 * @param {(name: string) => void} take
 */
export function askName(question, value, take) {
  const maxlength = staticData.nameLimit;
  const field = h("input", { type: "text", "aria-labelledby": "question", value, maxlength });
  const onclick = () => {
    dialog.close();
    take(wellFormed(field.value));
  };
  field.onkeydown = ({ key, isComposing }) => {
    if (key !== "Enter" || isComposing) return true;
    onclick();
    // Or the key would go on to press the button that gets the focus back.
    return false;
  };
  const action = pill("keep", { class: "pill primary", "data-action": "confirm", onclick });
  const dialog = openDialog(label(question), "cancel", { content: field, action });
  field.select();
}

/**
 * Shows a text that the browser would not copy. Says whether its own button copied it.
 * @param {string} text
 * @returns {Promise<boolean>}
 */
export function copyByHand(text) {
  const field = h("textarea", { rows: 5, readonly: true, "aria-labelledby": "question" });
  field.value = text;
  const onclick = () => {
    field.select();
    // It is deprecated, and the only way over plain HTTP or in a frame.
    if (document.execCommand("copy")) dialog.close("copied");
  };
  const action = pill("copy", { class: "pill primary", "data-action": "copy-by-hand", onclick });
  const dialog = openDialog(label("copy-by-hand"), "close", { content: field, action });
  field.select();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "copied")),
  );
}
