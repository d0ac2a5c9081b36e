/** The web app and the installed app, trading backups. */

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { answerDialog, launch } from "../support/app.js";
import { serve } from "../support/host.js";
import { bergholt, isFullRun, newFolder } from "../support/places.js";
import { until } from "../support/processes.js";
import { seasonedFolder } from "../support/tour.js";
import { visit } from "../support/web.js";

const host = await serve();

test("a backup goes by file from the installed app to the web app, and back to another", {
  skip: !isFullRun,
}, async (t) => {
  const [there, back] = ["there.json", "back.json"].map((name) => join(newFolder(), name));
  const installed = await launch(t, { folder: await seasonedFolder() });
  await installed.play(bergholt.slice(0, 4));
  await installed.press("boards", "settings", "save-backup");
  await answerDialog("^Save File$", there);
  await until(() => existsSync(there));
  await installed.kill();

  const web = await visit(t, host.url, { permissions: ["clipboard-read", "clipboard-write"] });
  await web.press("boards", "settings", "open");
  const [chooser] = await Promise.all([
    web.page.waitForEvent("filechooser"),
    web.press("import-file"),
  ]);
  await chooser.setFiles(there);
  await web.click('[data-import-as="own-backup"]');
  await web.press("back", "back", "back");
  await web.play(bergholt.slice(4));
  await web.press("boards", "settings", "copy-backup");
  await web.page.getByText("Copied, ready").waitFor();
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
  await another.press("boards", "open", "import-file");
  await answerDialog("^Open File$", back);
  await another.click('[data-import-as="own-backup"]');
  await another.press("back", "stats");
  assert.deepEqual([await another.stat("rounds"), await another.stat("wins")], ["7", "4"]);
});
