/** The banner about trouble. It floats, so that the board never shifts. */

import { h, patch } from "../base/dom.js";
import { iconButton, pill } from "./buttons.js";

const banner = h("div", { class: "notice", role: "alert" });
document.body.append(banner);

/**
 * @typedef {object} Notice
 * @property {string | null} text
 * @property {() => void} [retry]
 * @property {unknown} [occasion] what tells one failure from the next that has the same words
 */

/** @type {Notice | null} */
let dismissed = null;

/** @param {Notice} notice */
export function showNotice(notice) {
  const { text, retry, occasion } = notice;
  if (text !== dismissed?.text || occasion !== dismissed.occasion) dismissed = null;
  if (dismissed || text === null) return patch(banner);
  const onclick = () => {
    dismissed = notice;
    showNotice(notice);
  };
  patch(
    banner,
    h("p", {}, text),
    retry && pill("retry", { "data-action": "retry", onclick: retry }),
    iconButton("close", "close", { onclick }),
  );
}
