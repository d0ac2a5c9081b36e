/** The buttons that a hint or a result offers. One of them, the last, is the clear next step. */

import { iconButton, pill } from "../../app/buttons.js";
import { icon } from "../../app/icons.js";
import { goTo, opening } from "../../app/navigation.js";
import { label } from "../../app/words.js";
import { h } from "../../base/dom.js";
import { actions, share } from "./actions.js";

/** @import { PlayView } from "#game" */
/** @import { Child } from "../../base/dom.js" */

/** @param {PlayView} play */
export function offers({ allowed, hint, isHintLosing, result, rewind, table }) {
  const finish = allowed.finish && offer("finish", "pill", label("finish"));
  // Where the board shows a jump that wins, that is the next step.
  const isWinning = hint && !isHintLosing;
  const goBack = (/** @type {string} */ style) =>
    allowed.rewind && offer("rewind", style, icon("undo"), rewind);
  if (!result) return [goBack(isWinning ? "pill" : "pill primary")];

  const reviewing = opening("review", {
    name: "review",
    source: { type: "round" },
  });
  const review = allowed.review && pill("review", reviewing);
  const { next, shareMessage } = result;
  const onShare = () => shareMessage && share(shareMessage);
  const sharing =
    shareMessage &&
    iconButton("share", "share-result", { "data-action": "share", onclick: onShare });
  const goOn = next && offer("next", "pill primary", next.text, icon("forward"));
  if (next && table.length > 0) {
    const answering = { class: "pill primary", "data-action": "share", onclick: onShare };
    const onward = {
      class: "round",
      "data-action": "next",
      "aria-label": next.text,
      title: next.text,
    };
    return [
      goBack("pill") || review,
      h("button", answering, icon("share"), label("answer")),
      h("button", { ...onward, onclick: actions.next }, icon("forward")),
    ];
  }
  // There is room for three. Going back leads to the very jump that the review would explain.
  if (next) return [goBack("pill") || review, sharing, goOn];
  if (allowed.rewind) return [review, finish, goBack("pill primary")];
  return [sharing, finish, pill("see-mistake", { class: "pill primary", ...reviewing })];
}

/** @param {PlayView} play */
export function invitation({ invitation, isNewcomer, result, rewind }) {
  if (!invitation || rewind) return null;
  const { place, text } = invitation;
  const attributes = { "data-action": "learn", onclick: () => goTo(place) };
  const style = (isNewcomer && "pill primary") || (result ? "pill quiet" : "pill");
  return h("button", { class: style, ...attributes }, icon("lessons"), text, icon("forward"));
}

/**
 * @param {keyof typeof actions} action
 * @param {string} style
 * @param {Child[]} content
 */
function offer(action, style, ...content) {
  return h("button", { class: style, "data-action": action, onclick: actions[action] }, content);
}
