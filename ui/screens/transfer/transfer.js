/** Sharing results, importing others', backing up, and erasing everything. */

import { pill } from "../../app/buttons.js";
import { confirmThen } from "../../app/dialog.js";
import { enqueue, intend, intendToCopy, send } from "../../app/game.js";
import { aside, card, sheet } from "../../app/sheet.js";
import { label, wellFormed } from "../../app/words.js";
import { h } from "../../base/dom.js";
import { host } from "../../host.js";

/** @import { Channel, ExportKind, ImportPreview, PersonView, TransferIntention, TransferView } from "#game" */

export function mount() {
  const screen = sheet("transfer", (transfer) => [
    sharing(transfer),
    importing(transfer),
    card("backup", aside("backup-about"), exportButtons("backup")),
    card("spreadsheet", aside("spreadsheet-about"), exportButtons("csv")),
    erasing(transfer),
  ]);
  let hadPreview = false;
  return {
    ...screen,
    /** @type {typeof screen.update} */
    update(view) {
      screen.update(view);
      const preview = screen.element.querySelector(".preview");
      if (preview instanceof HTMLElement && !hadPreview) {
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

/** @param {ExportKind} kind */
function exportButtons(kind) {
  /** @param {Channel} channel */
  const through = (channel) => () => {
    const name = kind === "results" ? field("own-name") : null;
    const typed = name && wellFormed(name.value);
    const intendIt = channel === "clipboard" ? intendToCopy : intend;
    intendIt({ screen: "transfer", type: "export", kind, channel, name: typed });
    enqueue(({ message }) => message?.isError && name?.focus());
  };
  return h(
    "div",
    { class: "buttons" },
    pill("copy-text", { "data-action": `copy-${kind}`, onclick: through("clipboard") }),
    pill("save-file", { "data-action": `save-${kind}`, onclick: through("file") }),
  );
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
    exportButtons("results"),
  );
}

/** @param {TransferView} transfer */
function importing({ people, sizeLimit, checkedPercent, preview }) {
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
    people.length > 0 && h("ul", { class: "people" }, people.map(person)),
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
function previewing({ title, lines, changes, warnings, choices }) {
  const choice = (/** @type {ImportPreview["choices"][number]} */ { answer, text }, index = 0) => {
    const onclick = () => {
      enqueue(
        ({ screen }) =>
          screen.name === "transfer" &&
          screen.preview &&
          send({ screen: "transfer", type: "confirm-import", answer }),
      );
      enqueue(({ screen, message }) => {
        if (screen.name === "transfer" && !message?.isError) field("pasted").value = "";
      });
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
    warnings.map((line) => h("p", {}, h("strong", {}, line))),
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

/** @param {TransferView} transfer */
function erasing({ eraseQuestion }) {
  const onclick = () =>
    confirmThen(eraseQuestion, "reset-confirm", () => ask({ type: "erase-everything" }));
  const button = pill("erase-everything", {
    class: "pill danger",
    "data-action": "erase",
    onclick,
  });
  return card("erase-everything", aside("erase-about"), button);
}
