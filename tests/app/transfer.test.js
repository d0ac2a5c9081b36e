import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { answerDialog, environment, launch, xdotool } from "../support/app.js";
import { appFolder, app as binary, newFolder } from "../support/places.js";
import { until } from "../support/processes.js";
import { plainly } from "../support/text.js";
import { seasonedFolder } from "../support/tour.js";

const NAME = "Zoé <img src=x>";

/** Presses the button with these words on the card with that heading. */
function pressOn(app, heading, words) {
  return app.run(
    (title, text) => {
      const card = [...document.querySelectorAll(".card")].find(
        (found) => found.firstChild.textContent === title,
      );
      [...card.querySelectorAll("button")].find((button) => button.textContent === text).click();
    },
    heading,
    words,
  );
}

test("results and a backup go from one data folder to another, by clipboard and by file", async (t) => {
  const files = newFolder();
  const first = await launch(t, { folder: await seasonedFolder() });
  await first.press("boards", "stats", "friends", "sign");
  await first.run(
    (name) => Object.assign(document.querySelector("dialog input"), { value: name }) && null,
    NAME,
  );
  await first.press("confirm", "copy-results");
  await until(async () => /^Copied/.test(await first.text(".sheet-message")));
  await first.press("back", "back", "settings");
  for (const [card, file] of [
    ["Backup", "backup.json"],
    ["Spreadsheet", "history.csv"],
  ]) {
    await pressOn(first, card, "Save a file");
    await answerDialog("^Save File$", join(files, file));
    await until(() => existsSync(join(files, file)), file);
  }
  assert.equal(readFileSync(join(files, "history.csv"), "utf8").trim().split("\r\n").length, 7);

  const friend = await launch(t);
  await friend.press("boards", "open");
  await friend.paste("#pasted");
  await friend.press("paste");
  await friend.click('[data-import-as="friend"]');
  await friend.press("back", "stats");
  const texts = (app, selector) =>
    app.run(
      (found) => [...document.querySelectorAll(found)].map((cell) => cell.textContent),
      selector,
    );
  assert.deepEqual((await texts(friend, ".standings tbody tr > *")).slice(0, 3), [
    NAME,
    "6",
    "50%",
  ]);
  assert.deepEqual(await texts(friend, ".rank + .what strong"), [NAME, NAME, NAME]);
  assert.equal(await friend.stat("rounds"), "0");

  await friend.press("back", "open");
  // As Notepad saves "Unicode".
  const backup = readFileSync(join(files, "backup.json"), "utf8");
  writeFileSync(join(files, "backup.json"), `\ufeff${backup}`, "utf16le");
  await friend.press("import-file");
  await answerDialog("^Open File$", join(files, "backup.json"));
  await friend.click('[data-import-as="own-backup"]');
  await friend.press("back", "stats");
  const history = ["Perfect", "Perfect", "26 marbles", "Perfect", "26 marbles", "26 marbles"];
  assert.deepEqual((await texts(friend, ".history strong")).map(plainly), history);
  assert.deepEqual(await texts(friend, ".standings"), [], "the friend turns out to be the player");
});

test("a dealt puzzle goes by its code, through the clipboard, to another data folder", async (t) => {
  const sender = await launch(t);
  await sender.switchTo("hexagon", "easy");
  const marbles = await sender.holes("[data-marble]");
  await sender.press("boards", "send");
  await until(() => sender.text(".sheet-message"));

  const friend = await launch(t);
  await friend.press("boards", "open");
  await friend.paste("#pasted");
  await friend.press("paste", "open-paste");
  assert.deepEqual(await friend.holes("[data-marble]"), marbles);
  assert.match(await friend.text("h1"), /marbles.*Hexagon/);
});

test("a second launch focuses the first, or stands down where there is no bus, and writes nothing", async (t) => {
  const bus = spawn("dbus-daemon", ["--session", "--nofork", "--print-address"]);
  t.after(() => bus.kill());
  const env = { DBUS_SESSION_BUS_ADDRESS: String((await once(bus.stdout, "data"))[0]).trim() };
  const first = await launch(t, { env });
  await first.play([["d2", "d4"]]);
  await first.press("pause");
  // The first launch saves again when it gets the focus, under the next number.
  const state = () =>
    JSON.parse(readFileSync(appFolder(first.folder, "saves/state.backup.json"))).data;
  await until(() => Object.values(state().rounds)[0].round.paused);
  const before = state();
  const window = xdotool("search", "--onlyvisible", "--name", "^Marble Solitaire$");
  xdotool("windowfocus", xdotool("search", "--maxdepth", "0", "--name", ""));
  for (const more of [{}, env]) {
    const [code] = await once(
      spawn(binary, { env: environment(first.folder, more), stdio: "ignore" }),
      "exit",
    );
    assert.equal(code, 0);
  }
  await until(() => xdotool("getwindowfocus") === window);
  assert.deepEqual(state(), before);
});
