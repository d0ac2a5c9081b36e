/** Sharing results, and the friends whose results were imported. */

import { pill } from "../../app/buttons.js";
import { confirmThen } from "../../app/dialog.js";
import { exportButtons } from "../../app/exporting.js";
import { currentView, intend } from "../../app/game.js";
import { opening } from "../../app/navigation.js";
import { aside, card, link, sheet } from "../../app/sheet.js";
import { label, wellFormed } from "../../app/words.js";
import { h } from "../../base/dom.js";

/** @import { PersonView, TransferIntention, TransferView } from "#game" */

export function mount() {
  return sheet(
    "transfer",
    (transfer) => [
      sharing(transfer),
      link("paste", "import-results", opening("open", { name: "open" })),
      transfer.people.length > 0 &&
        card("group", h("ul", { class: "people" }, transfer.people.map(person))),
    ],
    { title: "compare-with-friends" },
  );
}

/** @param {TransferIntention} intention */
function ask(intention) {
  return intend({ screen: "transfer", ...intention });
}

/** @param {string} id */
function field(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/** @param {TransferView} transfer */
function sharing({ ownName, nameLimit }) {
  const name = h("input", {
    id: "own-name",
    type: "text",
    value: ownName,
    maxlength: nameLimit,
    autocomplete: "nickname",
  });
  return card(
    "share",
    aside("share-about"),
    h("label", { class: "field-label" }, label("your-name"), name),
    exportButtons(
      "results",
      (channel) => {
        const name = wellFormed(field("own-name").value);
        return { screen: "transfer", type: "share-results", channel, name };
      },
      () => currentView().message?.isError && document.getElementById("own-name")?.focus(),
    ),
  );
}

/** @param {PersonView} person */
function person({ id, name, rounds, remove, removeQuestion }) {
  const onclick = () =>
    confirmThen(removeQuestion, "remove", () => ask({ type: "remove-person", person: id }));
  return h(
    "li",
    {},
    h("span", {}, h("strong", {}, name), " ", h("span", { class: "aside" }, rounds)),
    pill("remove", { "aria-label": remove, onclick }),
  );
}
