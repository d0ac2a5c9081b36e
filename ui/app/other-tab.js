/** What a tab shows once another has taken over the game. Coming back to it takes the game back. */

import { h } from "../base/dom.js";
import { pill } from "./buttons.js";
import { label } from "./words.js";

export function showOtherTab() {
  const onclick = () => location.reload();
  const playHere = pill("play-in-this-tab", {
    class: "pill primary",
    "data-action": "play-here",
    onclick,
  });
  document.body.removeAttribute("data-ready");
  document.body.replaceChildren(
    h("main", { class: "other-tab" }, h("h1", {}, label("other-tab")), playHere),
  );
  document.addEventListener("visibilitychange", () => document.hidden || onclick());
}
