/** The frame and the controls that the screens over the board share. */

import { h, patch, set, setText } from "./dom.js";
import { icon } from "./icons.js";
import { back } from "./navigation.js";
import { primer } from "./primer.js";
import { label } from "./words.js";

/** @import { ScreenView, View } from "#game" */
/** @import { Attributes, Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
/** @import { MountedScreen } from "./screens.js" */

/**
 * A scrolling screen, drawn afresh from each view.
 * @template {ScreenView["name"]} Name
 * @param {Name} name also the label of its title
 * @param {(screen: Extract<ScreenView, { name: Name }>, view: View) => (Child | Child[])[]} draw
 * @returns {MountedScreen}
 */
export function sheet(name, draw) {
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
      patch(header, titleBar(label(name)));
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
  const attributes = { class: "round", "data-action": "back", "aria-label": label("back") };
  return [
    h("button", { ...attributes, onclick: back }, icon("back")),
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
 * @param {string} id a label
 * @param {Attributes} attributes
 */
export function button(id, attributes) {
  return h("button", { class: "pill", ...attributes }, label(id));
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

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {string} action the label of the button that goes ahead
 * @param {() => void} goAhead
 */
export function confirmThen(question, action, goAhead) {
  const dialog = h("dialog", { class: "card", "aria-labelledby": "question" });
  const close = () => dialog.close();
  const agree = () => {
    close();
    goAhead();
  };
  const choices = [
    button("cancel", { onclick: close }),
    button(action, { class: "pill danger", onclick: agree }),
  ];
  dialog.append(h("p", { id: "question" }, question), h("div", { class: "buttons" }, choices));
  dialog.onclose = () => dialog.remove();
  document.querySelector(".sheet")?.append(dialog);
  dialog.showModal();
}

/**
 * @param {string} chosen
 * @param {(board: string) => unknown} choose
 */
export function boardMenu(chosen, choose) {
  const options = primer.boards.map(({ name }) =>
    h("option", { value: name, selected: name === chosen }, label(`board-${name}`)),
  );
  const menu = h(
    "select",
    { "aria-label": label("board"), onchange: (event) => choose(event.target.value) },
    options,
  );
  return h("div", { class: "select" }, menu, icon("down"));
}
