/** Importing a backup or a friend's results, and sharing one's own. */

import { pill } from "../../app/buttons.js";
import { confirmThen } from "../../app/dialog.js";
import { exportButtons } from "../../app/exporting.js";
import { currentView, enqueue, intend, send } from "../../app/game.js";
import { aside, card, sheet } from "../../app/sheet.js";
import { label, wellFormed } from "../../app/words.js";
import { h } from "../../base/dom.js";
import { host } from "../../host.js";

/** @import { ImportPreview, PersonView, TransferIntention, TransferView } from "#game" */

export function mount() {
  const screen = sheet("transfer", (transfer) => [
    importing(transfer),
    sharing(transfer),
    transfer.people.length > 0 &&
      card("group", h("ul", { class: "people" }, transfer.people.map(person))),
  ]);
  let hadPreview = false;
  return {
    ...screen,
    /** @type {typeof screen.update} */
    update(view) {
      screen.update(view);
      const preview = screen.element.querySelector(".preview");
      if (preview instanceof HTMLElement && !hadPreview) {
        field("pasted").value = "";
        preview.focus();
        preview.scrollIntoView({ block: "nearest" });
      }
      hadPreview = preview !== null;
    },
  };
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

/** @param {TransferView} transfer */
function importing({ sizeLimit, checkedPercent, preview }) {
  const importPasted = () => {
    const { value } = field("pasted");
    const isTooLarge = value.length > sizeLimit;
    ask(
      isTooLarge ? { type: "import-too-large" } : { type: "import-text", text: wellFormed(value) },
    );
  };
  const pasted = h("textarea", { id: "pasted", rows: 2, spellcheck: "false" });
  return card(
    "import",
    aside("import-about"),
    h("label", { class: "field-label" }, label("import-text"), pasted),
    h(
      "div",
      { class: "buttons" },
      pill("import-pasted", { "data-action": "import-text", onclick: importPasted }),
      pill("open-file", {
        "data-action": "import-file",
        onclick: importFile,
      }),
    ),
    checkedPercent !== null && checking(checkedPercent),
    preview && previewing(preview),
  );
}

function importFile() {
  host.browser?.beginPicking();
  ask({ type: "import-file" });
}

/** @param {number} percent */
function checking(percent) {
  const bar = h("progress", { max: 100, value: percent });
  return h(
    "div",
    { class: "checking" },
    h("label", { class: "field-label" }, label("import-checking"), bar),
    pill("cancel", { onclick: () => ask({ type: "cancel-import" }) }),
  );
}

/** @param {ImportPreview} preview */
function previewing({ title, lines, changes, warning, choices }) {
  const choice = (/** @type {ImportPreview["choices"][number]} */ { answer, text }, index = 0) => {
    const onclick = () => {
      enqueue(
        ({ screen }) =>
          screen.name === "transfer" &&
          screen.preview &&
          send({ screen: "transfer", type: "confirm-import", answer }),
      );
    };
    const style = index === 0 ? "pill primary" : "pill";
    return h("button", { class: style, "data-import-as": answer, onclick }, text);
  };
  const cancel = {
    "data-action": "cancel-import",
    "data-cancels": true,
    onclick: () => ask({ type: "cancel-import" }),
  };
  return h(
    "section",
    { class: "preview", tabindex: -1, "aria-label": title },
    h("h3", {}, title),
    lines.map((line) => h("p", {}, line)),
    changes.length > 0 &&
      h(
        "ul",
        { class: "changes" },
        changes.map((line) => h("li", {}, line)),
      ),
    warning && h("p", {}, h("strong", {}, warning)),
    h(
      "div",
      { class: "buttons" },
      choices.map(choice),
      pill(choices.length > 0 ? "cancel" : "close", cancel),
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
