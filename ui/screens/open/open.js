/** Taking in a text or a file, and showing what it holds before it opens. */

import { pill } from "../../app/buttons.js";
import { enqueue, intend } from "../../app/game.js";
import { sheet } from "../../app/sheet.js";
import { label, wellFormed } from "../../app/words.js";
import { h } from "../../base/dom.js";
import { host } from "../../host.js";
import { checking, importPreview } from "./import.js";
import { pastePreview, resultsPreview } from "./paste.js";

/** @import { OpenIntention, OpenView, View } from "#game" */

export function mount() {
  const { element, update } = sheet("open", draw);
  let hadPreview = false;
  return {
    element,
    /** @param {View} view */
    update(view) {
      update(view);
      const preview = element.querySelector(".preview");
      if (preview instanceof HTMLElement && !hadPreview) {
        // A backup is too long to leave there.
        if (view.screen.name === "open" && view.screen.preview) field().value = "";
        preview.focus();
        preview.scrollIntoView({ block: "nearest" });
      }
      hadPreview = preview !== null;
    },
  };
}

/** @param {OpenView} view */
function draw({ sizeLimit, paste, results, remarks, checkedPercent, preview }) {
  const isShowing =
    results.length > 0 || paste !== null || preview !== null || checkedPercent !== null;
  const read = () => {
    const { value } = field();
    ask(
      value.length > sizeLimit ? { type: "too-large" } : { type: "read", text: wellFormed(value) },
    );
  };
  const readClipboard = async () => {
    field().value = (await host.browser?.readClipboard()) ?? "";
    read();
  };
  const text = h("textarea", {
    id: "pasted",
    rows: 3,
    spellcheck: "false",
    autocapitalize: "off",
    // The preview would no longer be that of the text.
    oninput: isShowing && cancel,
  });
  const cancelling = pill("cancel", {
    "data-action": "cancel",
    "data-cancels": true,
    onclick: cancel,
  });
  return [
    h("label", { class: "field-label" }, label("paste-label"), text),
    remarks.map((remark) => h("p", { class: "remark", role: "alert" }, remark)),
    results.length > 0 && resultsPreview(results, cancelling),
    paste && pastePreview(paste, cancelling),
    preview && importPreview(preview, cancelling),
    checkedPercent !== null && checking(checkedPercent, cancelling),
    !isShowing &&
      h(
        "div",
        { class: "buttons" },
        pill("paste-read", { class: "pill primary", "data-action": "paste", onclick: read }),
        host.browser && pill("paste", { "data-action": "read-clipboard", onclick: readClipboard }),
        pill("open-file", { "data-action": "import-file", onclick: pickFile }),
      ),
  ];
}

function field() {
  return /** @type {HTMLTextAreaElement} */ (document.getElementById("pasted"));
}

/** @param {OpenIntention} intention */
function ask(intention) {
  intend({ screen: "open", ...intention });
}

function cancel() {
  ask({ type: "cancel" });
  enqueue(() => field()?.focus());
}

function pickFile() {
  host.browser?.beginPicking();
  ask({ type: "pick-file" });
}
