/** Offers to put the web app on the home screen: once unasked, and always in the settings. */

import { h } from "../base/dom.js";
import { host } from "../host.js";
import { iconButton, pill } from "./buttons.js";
import { label } from "./words.js";

/** @import { View } from "#game" */

/** Long enough to have read the result. */
const QUIET_MS = 2000;

let timer = 0;
/** @type {HTMLElement | null} */
let offer = null;

/** What to read or to press, or nothing where the game cannot be installed. */
export function installSteps() {
  const installation = host.installation();
  if (!installation) return null;
  const onclick = () => {
    installation.prompt?.();
    withdraw();
  };
  return installation.prompt
    ? [
        h("p", {}, label("install-about")),
        pill("install", { class: "pill primary", "data-action": "install", onclick }),
      ]
    : [h("p", {}, label("install-about"), " ", label("install-steps"))];
}

/**
 * The quiet moment is a result that has been on the screen for a while.
 * @param {View} view
 */
export function offerInstalling({ screen }) {
  if (screen.name !== "play" || !screen.result?.isCounted) return withdraw();
  timer ||= setTimeout(() => {
    if (!host.installation()?.claimOffer()) return;
    const dismiss = iconButton("close", "dismiss", { onclick: () => offer?.remove() });
    offer = h("aside", { class: "notice offer", "aria-live": "polite" }, installSteps(), dismiss);
    document.body.append(offer);
  }, QUIET_MS);
}

function withdraw() {
  clearTimeout(timer);
  timer = 0;
  offer?.remove();
}
