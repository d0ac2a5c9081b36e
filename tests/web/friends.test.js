/** Devices that exchange only their Share messages, in real browsers and the installed app. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { drawnPuzzles, followHintsInPage } from "../support/any-board.js";
import { launch } from "../support/app.js";
import { isFullRun } from "../support/places.js";
import { RealBrowser } from "../support/real-browser.js";

const PUZZLES = {
  "today's puzzle": (device) => press(device, "boards", "today"),
  "a Challenge": async (device) => {
    await press(device, "boards");
    for (const choice of ['[data-board="triangle"]', '[data-level="challenge"]'])
      await click(device, choice);
  },
  "a drawn puzzle": (device) => paste(device, drawnPuzzles.star),
};
const GROUPS = [
  ["today's puzzle", ["chromium", "app", "webkit"]],
  ["today's puzzle", ["chromium", "chromium", "chromium"]],
  ["today's puzzle", ["webkit", "webkit", "webkit"]],
  ["a Challenge", ["app", "chromium"]],
  ["a drawn puzzle", ["webkit", "app"]],
];

/** `script` must give something. */
function run(device, script, ...args) {
  return device instanceof RealBrowser
    ? device.until(script, ...args)
    : device.run(script, ...args);
}

/** Not with the real pointer, since the devices' windows cover each other. */
async function click(device, selector) {
  await device.find(selector);
  const clickInPage = (selector) => {
    document.querySelector(selector).click();
    return true;
  };
  await run(device, clickInPage, selector);
  // Apart from the click, since a script that takes long is run again.
  await run(device, async () => {
    const game = await import(document.querySelector('[src$="game.js"]').src);
    await game.enqueue(() => {});
    return (await game.whenIdle()).revision;
  });
}

async function press(device, ...actions) {
  for (const action of actions) await click(device, `[data-action="${action}"]`);
}

async function fill(device, selector, text) {
  await device.find(selector);
  await run(
    device,
    (it, value) => Object.assign(document.querySelector(it), { value }).value,
    selector,
    text,
  );
}

async function paste(device, text) {
  await press(device, "boards", "open");
  await fill(device, "#pasted", text);
  await press(device, "paste", "open-paste");
}

/** A browser follows the link, if the message has one. */
async function receive(device, message) {
  const [, code] = message.match(/^http.+#(MS2-[\w-]+)$/m) ?? [];
  if (!code || !(device instanceof RealBrowser)) return paste(device, message);
  const followInPage = async (hash) => {
    const game = await import(document.querySelector('[src$="game.js"]').src);
    const heard = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    location.hash = hash;
    await heard;
    await game.enqueue(() => {});
    return (await game.whenIdle()).revision;
  };
  await run(device, followInPage, code);
}

async function winAndShare(device, name) {
  await run(device, followHintsInPage, 64);
  await press(device, "sign");
  await fill(device, "dialog input", name);
  await press(device, "confirm");
  return run(device, () => {
    let sent;
    window.shareSheet = { open: (text) => (sent = text) };
    document.querySelector('[data-action="share"]').click();
    return sent;
  });
}

function texts(device, selector) {
  return run(
    device,
    (it) => [...document.querySelectorAll(it)].map((row) => row.textContent),
    selector,
  );
}

for (const [puzzle, kinds] of isFullRun ? GROUPS : GROUPS.slice(0, 1)) {
  test(`${kinds.join(", ")} play ${puzzle} and show the same table`, async (t) => {
    const [devices, messages] = [[], []];
    for (const [index, kind] of kinds.entries()) {
      const device = await (kind === "app" ? launch(t) : RealBrowser.open(t, kind));
      if (index === 0) await PUZZLES[puzzle](device);
      else await receive(device, messages.at(-1));
      await device.find(index === 0 ? '[data-action="hint"]' : "p[data-friend]");
      assert.deepEqual(await texts(device, "[data-action=watch]"), []);
      messages.push(await winAndShare(device, `<i>${index}`));
      assert.equal(/^http.+#MS2-/m.test(messages.at(-1)), kind !== "app");
      devices.push(device);
    }
    const tables = [];
    for (const [index, device] of devices.entries()) {
      for (const message of [...messages].reverse()) await receive(device, message);
      await device.find(`.table > :nth-child(${kinds.length})`);
      const rows = await texts(device, ".table > li");
      tables.push(rows.map((row) => row.replace("You", `<i>${index}`)));
      await press(device, "watch");
      await device.find(".solution");
    }
    for (const table of tables) assert.deepEqual(table, tables[0]);
  });
}
