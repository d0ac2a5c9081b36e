/** The banner about trouble with the saves. It floats, so that the board never shifts. */

import { h, patch } from "../base/dom.js";
import { iconButton } from "./buttons.js";

const banner = h("div", { class: "notice", role: "alert" });
document.body.append(banner);

/** @type {string | null} */
let dismissed = null;

/** @param {string | null} text */
export function showNotice(text) {
  if (text !== dismissed) dismissed = null;
  if (text === dismissed || text === null) return patch(banner);
  const onclick = () => {
    dismissed = text;
    showNotice(text);
  };
  patch(banner, h("p", {}, text), iconButton("close", "dismiss", { onclick }));
}
