/** The buttons that a hint or a result offers. One of them, the last, is the clear next step. */

import { pill } from "../../app/buttons.js";
import { icon } from "../../app/icons.js";
import { goTo, opening } from "../../app/navigation.js";
import { label } from "../../app/words.js";
import { h } from "../../base/dom.js";
import { actions, share } from "./actions.js";

/** @import { PlayView } from "#game" */

/** @param {PlayView} play */
export function offers({ allowed, hint, result, rewind }) {
  const finish = allowed.finish && offer("finish", label("finish"), "pill");
  // Where the board shows a jump, that is the next step.
  if (allowed.rewind)
    return [finish, offer("rewind", rewind ?? "", hint ? "pill" : "pill primary")];
  if (!result) return [];

  const { next, shareMessage } = result;
  const review =
    allowed.review &&
    pill(next ? "review" : "see-mistake", {
      class: next ? "pill" : "pill primary",
      ...opening("review", { name: "review", source: { type: "round" }, solution: false }),
    });
  const sharing = shareMessage && shareButton(shareMessage);
  return next
    ? [sharing, review, finish, offer("next", next.text, "pill primary")]
    : [sharing, finish, review];
}

/** @param {PlayView} play */
export function easierOffers({ result }) {
  return (result?.offers ?? []).map(({ place, text }) =>
    h("button", { class: "pill quiet", "data-offer": place, onclick: () => goTo(place) }, text),
  );
}

/**
 * @param {keyof typeof actions} action
 * @param {string} text
 * @param {string} style
 */
function offer(action, text, style) {
  return h("button", { class: style, "data-action": action, onclick: actions[action] }, text);
}

/** @param {string} message */
function shareButton(message) {
  const name = label("share-result");
  const attributes = { class: "pill with-icon", "data-action": "share", "aria-label": name };
  return h(
    "button",
    { ...attributes, onclick: () => share(message) },
    icon("share"),
    h("span", {}, name),
  );
}
