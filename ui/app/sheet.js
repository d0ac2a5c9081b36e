/** The frame and the controls that the screens over the board share. */

import { h, patch, set, setText } from "../base/dom.js";
import { iconButton } from "./buttons.js";
import { icon } from "./icons.js";
import { back } from "./navigation.js";
import { outOf } from "./stars.js";
import { label } from "./words.js";

/** @import { ScreenView, View } from "#game" */
/** @import { Attributes, Child } from "../base/dom.js" */
/** @import { IconName } from "./icons.js" */
/** @import { MountedScreen } from "./screens.js" */

/**
 * A scrolling screen, drawn afresh from each view.
 * @template {ScreenView["name"]} Name
 * @param {Name} name also the label of its title, unless that is given
 * @param {(screen: Extract<ScreenView, { name: Name }>, view: View) => (Child | Child[])[]} draw
 * @param {{ title?: string, buttons?: () => Child[] }} [titleBarParts]
 * @returns {MountedScreen}
 */
export function sheet(name, draw, { title = name, buttons = () => [] } = {}) {
  const header = h("header", { class: "sheet-header" });
  const content = h("div", { class: `sheet-content ${name}` });
  const message = h("p", { class: "sheet-message", role: "status" });
  const element = h(
    "div",
    { class: "sheet" },
    header,
    h("div", { class: "sheet-scroll" }, content),
    message,
  );
  return {
    element,
    update(view) {
      patch(header, titleBar(label(title)), buttons());
      patch(
        content,
        ...draw(/** @type {Extract<ScreenView, { name: Name }>} */ (view.screen), view),
      );
      setText(message, view.message?.text ?? "");
      set(message, { "data-error": view.message?.isError });
    },
  };
}

/** @param {string} title */
export function titleBar(title) {
  return [
    iconButton("back", "back", { "data-action": "back", onclick: back }),
    h("h1", { tabindex: -1 }, title),
  ];
}

/**
 * @param {string} title a label
 * @param {(Child | Child[])[]} children
 */
export function card(title, ...children) {
  return h("section", { class: "card" }, h("h2", {}, label(title)), ...children);
}

/** @param {string} id a label */
export function aside(id) {
  return h("p", { class: "aside" }, label(id));
}

/**
 * A wide button that leads to another screen.
 * @param {IconName} picture
 * @param {string} id a label
 * @param {Attributes} attributes
 */
export function link(picture, id, attributes) {
  return h(
    "button",
    { class: "link", ...attributes },
    icon(picture),
    h("span", {}, label(id)),
    icon("forward"),
  );
}

/** @param {Record<string, string>} values by the name of their hook and their label */
export function figures(values) {
  const figure = (/** @type {[string, string]} */ [name, value]) =>
    h("div", {}, h("dt", {}, label(`stat-${name}`)), h("dd", { "data-stat": name }, value));
  return h("dl", { class: "card figures" }, Object.entries(values).map(figure));
}

/**
 * A heading between the buttons for what comes before and after it.
 * @param {string} heading
 * @param {"month" | "page"} unit
 * @param {(() => unknown) | false} earlier
 * @param {(() => unknown) | false} later
 */
export function pager(heading, unit, earlier, later) {
  /** @param {(() => unknown) | false} onclick */
  const turning = (onclick) => ({ disabled: !onclick, "data-repeats": true, onclick });
  return h(
    "div",
    { class: "pager" },
    iconButton("back", `earlier-${unit}`, turning(earlier)),
    h("h2", { "aria-live": "polite" }, heading),
    iconButton("forward", `later-${unit}`, turning(later)),
  );
}

/**
 * None where there is only one page.
 * @param {number} page from 0
 * @param {number} pages
 * @param {(page: number) => unknown} turn
 */
export function pagePager(page, pages, turn) {
  const turnTo = (/** @type {number} */ to) => to >= 0 && to < pages && (() => turn(to));
  return pages > 1 && pager(outOf(page + 1, pages), "page", turnTo(page - 1), turnTo(page + 1));
}

/**
 * One choice among a few.
 * @param {string} title a label
 * @param {({ text: string, isChosen: boolean } & Attributes)[]} options
 */
export function segments(title, options) {
  const segment = (/** @type {(typeof options)[number]} */ { text, isChosen, ...attributes }) =>
    h("button", { "aria-pressed": String(isChosen), ...attributes }, text);
  return h(
    "div",
    { class: "segments", role: "group", "aria-label": label(title) },
    options.map(segment),
  );
}
