/**
 * A browser may erase the saves, and an app on Apple's Home Screen starts without them. So the web
 * app offers to install itself, and to take the player's progress, or a link, along.
 */

import { h, patch } from "../base/dom.js";
import { host } from "../host.js";
import { iconButton, pill } from "./buttons.js";
import { tell } from "./dialog.js";
import { currentView, enqueue, intendToCopy, send, whenIdle } from "./game.js";
import { lastLink } from "./links.js";
import { closeScreen, openScreen, returnToBoard } from "./navigation.js";
import { label } from "./words.js";

/** @import { Intention, View } from "#game" */
/** @import { Browser, InstallWay, Offer } from "../host.js" */

/** It has a row of its own, so that it never covers the board. */
const banner = h("aside", { class: "offer", "aria-live": "polite" });
document.body.append(banner);

/** @param {View} view */
export function showOffer({ screen, experience }) {
  const { browser } = host;
  if (!browser) return;
  const { areSavesSafe, installWay, isOnHomeScreen } = browser.state();
  const isLinkInSafari = lastLink !== "" && browser.state().isBesideHomeScreen;
  const result = screen.name === "play" && screen.result;
  /** @type {(offer: Offer, id: string, button: HTMLElement) => void} */
  const show = (offer, id, button) => {
    const dismiss = { "data-action": "decline", onclick: () => browser.noteAnswered(offer) };
    patch(banner, h("p", {}, label(id)), button, iconButton("close", "close", dismiss));
  };
  if (isOnHomeScreen && screen.name === "play" && !browser.hasAnswered("bring"))
    show("bring", "bring-about", bringButton(browser, "pill primary"));
  else if (
    isLinkInSafari &&
    screen.name === "play" &&
    screen.moves === 0 &&
    !browser.hasAnswered("carry")
  )
    show("carry", "carry-about", carryButton(browser));
  else if (
    installWay &&
    !areSavesSafe &&
    result &&
    experience === "has-won" &&
    !browser.hasAnswered("install")
  )
    show("install", `install-${installWay}`, installButton(browser, installWay));
  else patch(banner);
}

/**
 * @param {Browser} browser
 * @param {InstallWay} way
 */
export function installButton(browser, way) {
  const prompt = () => {
    browser.promptToInstall();
    browser.noteAnswered("install");
  };
  const move = () =>
    copyAndTell(browser, { screen: "any", type: "copy-backup" }, label(`steps-${way}`));
  const [id, onclick] = way === "prompt" ? ["install", prompt] : ["move-progress", move];
  return pill(id, { class: "pill primary", "data-action": "install", onclick });
}

/** @param {Browser} browser */
function carryButton(browser) {
  const onclick = () =>
    copyAndTell(browser, { screen: "any", type: "copy", text: lastLink }, label("carry-steps"));
  return pill("carry-link", { "data-action": "carry-link", onclick });
}

/**
 * @param {Browser} browser
 * @param {Intention} copying
 * @param {string} steps what to do with the copy
 */
async function copyAndTell(browser, copying, steps) {
  const before = browser.lastCopy;
  await intendToCopy(copying);
  if (browser.lastCopy !== before && (await browser.lastCopy)) tell(steps);
}

/**
 * It passes through the screen of imports, and stays there only if that has a question.
 * @param {Browser} browser
 * @param {string} style
 */
export function bringButton(browser, style) {
  const onclick = async () => {
    const text = await browser.readClipboard();
    enqueue(async () => {
      await openScreen({ name: "open" }, null);
      await send({ screen: "open", type: "bring-progress", text });
      await whenIdle();
      const { message } = currentView();
      if (!message?.isError) browser.noteAnswered("bring");
      if (!message) return;
      await (message.isError ? closeScreen() : returnToBoard());
      tell(message.text);
    });
  };
  return pill("bring-progress", { class: style, "data-action": "bring-progress", onclick });
}
