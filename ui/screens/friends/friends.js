/** Today's table, each friend, and sending all the player's results. */

import { pill } from "../../app/buttons.js";
import { askName, confirmThen } from "../../app/dialog.js";
import { exportButtons } from "../../app/exporting.js";
import { intend } from "../../app/game.js";
import { opening } from "../../app/navigation.js";
import { sendButton, signButton } from "../../app/sending.js";
import { aside, card, link, sheet } from "../../app/sheet.js";
import { friendsTable } from "../../app/table.js";
import { placeTile } from "../../app/tile.js";
import { day, label } from "../../app/words.js";
import { h } from "../../base/dom.js";

/** @import { FriendsView, FriendView } from "#game" */

export function mount() {
  return sheet("friends", (view) => [
    h(
      "div",
      { class: "column" },
      today(view),
      link("paste", "import-results", opening("open", { name: "open" })),
    ),
    h("div", { class: "column" }, people(view), sendingAll()),
  ]);
}

/** @param {FriendsView} view */
function today({ today: tile, table, outgoing, friends }) {
  const options = {
    title: label("today"),
    about: day(tile.date ?? ""),
    class: "tile wide stacked",
  };
  return h(
    "section",
    { class: "card todays-table" },
    h("div", { class: "puzzle" }, placeTile(tile, options), outgoing && sendButton(outgoing)),
    table.length > 0
      ? friendsTable(table)
      : aside(friends.length > 0 ? "table-empty" : "friends-about"),
  );
}

/** @param {FriendsView} view */
function people({ ownName, friends }) {
  const own = person(label("you"), ownName ?? "", [signButton("pill", ownName)]);
  return card("group", h("ul", { class: "people" }, own, friends.map(friend)));
}

/** @param {FriendView} friend */
function friend({ id, name, rounds, removeQuestion }) {
  const rename = () =>
    askName("rename", name, (name) =>
      intend({ screen: "friends", type: "rename", friend: id, name }),
    );
  const remove = () =>
    confirmThen(removeQuestion, "remove", () =>
      intend({ screen: "friends", type: "remove", friend: id }),
    );
  /** @type {(action: string, onclick: () => void) => HTMLElement} */
  const button = (action, onclick) =>
    pill(action, { "data-action": action, "aria-label": `${label(action)}: ${name}`, onclick });
  return person(name, rounds, [button("rename", rename), button("remove", remove)]);
}

/**
 * @param {string} name
 * @param {string} about
 * @param {HTMLElement[]} buttons
 */
function person(name, about, buttons) {
  const words = [h("strong", {}, h("bdi", {}, name)), " ", h("span", { class: "aside" }, about)];
  return h("li", {}, h("span", {}, words), buttons);
}

function sendingAll() {
  const buttons = exportButtons("results", (channel) => ({
    screen: "friends",
    type: "send-all",
    channel,
  }));
  return card("send-all", aside("share-about"), buttons);
}
