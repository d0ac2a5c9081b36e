/** The web app beside WebKitGTK: in its browser, and trading backups with the installed app. */

import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { App, answerDialog, launch } from "../support/app.js";
import { bergholt, newFolder } from "../support/places.js";
import { until } from "../support/processes.js";
import { seasonedFolder } from "../support/tour.js";
import { serve, visit } from "../support/web.js";

const host = await serve();

function miniBrowser() {
  const libraries = readdirSync("/usr/lib").map((name) => join("/usr/lib", name));
  return libraries.map((folder) => join(folder, "webkit2gtk-4.1/MiniBrowser")).find(existsSync);
}

test("a round is played in WebKitGTK's browser, with a hint and a reload", async (t) => {
  const browser = await App.browse(miniBrowser(), host.url);
  t.after(() => browser.kill());
  await browser.play(bergholt.slice(0, 20));
  await browser.press("hint");
  await browser.find('#status[data-verdict="target"]');
  await browser.request("POST", "/refresh", {});
  await browser.find("body[data-ready]");
  await browser.play(bergholt.slice(20));
  await browser.find('[data-grade="perfect"]');
});

test("a backup goes by file from the installed app to the web app, and back to another", async (t) => {
  const [there, back] = ["there.json", "back.json"].map((name) => join(newFolder(), name));
  const installed = await launch(t, { folder: await seasonedFolder() });
  await installed.play(bergholt.slice(0, 4));
  await installed.press("stats", "transfer", "save-backup");
  await answerDialog("^Save File$", there);
  await until(() => existsSync(there));
  await installed.kill();

  const web = await visit(t, host.url, { permissions: ["clipboard-read", "clipboard-write"] });
  await web.press("stats", "transfer");
  const [chooser] = await Promise.all([
    web.page.waitForEvent("filechooser"),
    web.press("import-file"),
  ]);
  await chooser.setFiles(there);
  await web.click('[data-import-as="own-backup"]');
  await web.press("back", "back");
  await web.play(bergholt.slice(4));
  await web.press("stats", "transfer", "copy-backup");
  await web.page.getByText("Copied").waitFor();
  assert.match(
    await web.page.evaluate(() => navigator.clipboard.readText()),
    /marble-solitaire-backup/,
  );
  const [download] = await Promise.all([
    web.page.waitForEvent("download"),
    web.press("save-backup"),
  ]);
  await download.saveAs(back);

  const another = await launch(t);
  await another.press("stats", "transfer", "import-file");
  await answerDialog("^Open File$", back);
  await another.click('[data-import-as="own-backup"]');
  await another.press("back");
  assert.deepEqual([await another.stat("rounds"), await another.stat("wins")], ["7", "4"]);
});
