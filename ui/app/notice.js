/** The banner about trouble. It floats, so that the board never shifts. */

import { h, patch } from "../base/dom.js";
import { iconButton, pill } from "./buttons.js";

const banner = h("div", { class: "notice", role: "alert" });
document.body.append(banner);

/** @type {string | null} */
let dismissed = null;

/**
 * @param {string | null} text
 * @param {() => void} [retry]
 */
export function showNotice(text, retry) {
  if (text !== dismissed) dismissed = null;
  if (text === dismissed || text === null) return patch(banner);
  const onclick = () => {
    dismissed = text;
    showNotice(text);
  };
  patch(
    banner,
    h("p", {}, text),
    retry && pill("retry", { "data-action": "retry", onclick: retry }),
    iconButton("close", "dismiss", { onclick }),
  );
}
