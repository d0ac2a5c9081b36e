/** Sharing results, importing others', and backing up. */

import { pill } from "../app/buttons.js";
import { h } from "../app/dom.js";
import { call, enqueue, intend, send } from "../app/game.js";
import { aside, card, sheet } from "../app/sheet.js";
import { label, wellFormed } from "../app/words.js";

/** @import { Export, TransferView } from "#game" */

export function mount() {
  return sheet("transfer", (transfer) => [share(transfer), importing(transfer), backup()]);
}

/** @param {string} id */
function field(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/** @param {TransferView} transfer */
function share({ ownName, nameLimit }) {
  /** @param {string} command */
  const signThen = (command) => () => {
    const name = field("own-name");
    intend({ type: "rename", name: wellFormed(name.value) });
    enqueue(({ message }) =>
      message?.isError ? name.focus() : call(command, { export: "results" }),
    );
  };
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
    h(
      "div",
      { class: "buttons" },
      pill("copy-text", { onclick: signThen("copy_export") }),
      pill("save-file", { onclick: signThen("save_export") }),
    ),
  );
}

/** @param {TransferView} transfer */
function importing({ people, sizeLimit }) {
  const importPasted = () => {
    const pasted = field("pasted");
    enqueue(() =>
      pasted.value.length > sizeLimit
        ? send({ type: "import-too-large" })
        : send({ type: "import", text: wellFormed(pasted.value) }),
    );
    enqueue(({ message }) => {
      if (!message?.isError) pasted.value = "";
    });
  };
  const person = (/** @type {TransferView["people"][number]} */ { id, name, rounds, remove }) =>
    h(
      "li",
      {},
      h("span", {}, h("strong", {}, name), " ", h("span", { class: "aside" }, rounds)),
      pill("remove", { "aria-label": remove, onclick: () => removePerson(id) }),
    );
  return card(
    "import",
    aside("import-about"),
    h(
      "label",
      { class: "field-label" },
      label("import-text"),
      h("textarea", { id: "pasted", rows: 2, spellcheck: "false" }),
    ),
    h(
      "div",
      { class: "buttons" },
      pill("import-pasted", { onclick: importPasted }),
      pill("open-file", { onclick: () => enqueue(() => call("import_file")) }),
    ),
    people.length > 0 && h("ul", { class: "people" }, people.map(person)),
  );
}

/** @param {string} person */
function removePerson(person) {
  enqueue(({ screen }) => {
    const isListed = screen.name === "transfer" && screen.people.some(({ id }) => id === person);
    return isListed && send({ type: "remove-person", person });
  });
}

function backup() {
  /** @type {(id: string, command: string, kind: Export) => HTMLElement} */
  const exporting = (id, command, kind) =>
    pill(id, { onclick: () => enqueue(() => call(command, { export: kind })) });
  /** @param {Export} kind */
  const both = (kind) =>
    h(
      "div",
      { class: "buttons" },
      exporting("copy-text", "copy_export", kind),
      exporting("save-file", "save_export", kind),
    );
  return [
    card("backup", aside("backup-about"), both("backup")),
    card("spreadsheet", aside("spreadsheet-about"), both("csv")),
  ];
}
