/** The three kinds of button. Each takes the id of its label. */

import { h } from "../base/dom.js";
import { icon } from "./icons.js";
import { label } from "./words.js";

/** @import { Attributes } from "../base/dom.js" */
/** @import { IconName } from "./icons.js" */

/**
 * Words alone.
 * @param {string} id
 * @param {Attributes} attributes
 */
export function pill(id, attributes) {
  return h("button", { class: "pill", ...attributes }, label(id));
}

/**
 * An icon alone.
 * @param {IconName} picture
 * @param {string} id
 * @param {Attributes} attributes
 */
export function iconButton(picture, id, attributes) {
  const name = label(id);
  return h(
    "button",
    { class: "round", "aria-label": name, title: name, ...attributes },
    icon(picture),
  );
}

/**
 * An icon over its words.
 * @param {IconName} picture
 * @param {string} id
 * @param {Attributes} attributes
 */
export function tool(picture, id, attributes) {
  return h("button", { class: "tool", ...attributes }, icon(picture), label(id));
}
