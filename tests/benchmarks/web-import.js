/** The memory that a backup at the size limit takes in the web app's tab. Linux only. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../support/host.js";
import { bergholt, newFolder, sampleExport } from "../support/places.js";
import { commandLine, descendants } from "../support/processes.js";
import { WebPlayer } from "../support/web.js";

const LIMIT_BYTES = 40_000_000;

const sample = JSON.parse(sampleExport("backup"));
const jumps = bergholt.map((jump) => jump.join("-")).join();
const result = (id) => ({ ...sample.data.history[0], id, category: "english/challenge", jumps });
const count = Math.floor((LIMIT_BYTES - 20_000) / (JSON.stringify(result("100000")).length + 1));
const history = Array.from({ length: count }, (_, index) => result(String(100_000 + index)));
const file = join(newFolder(), "backup.json");
writeFileSync(file, JSON.stringify({ ...sample, data: { ...sample.data, history } }));

function peakMegabytes() {
  const tabs = descendants(process.pid).filter((pid) => commandLine(pid).includes("=renderer"));
  const peak = (pid) => readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1];
  return Math.round(Math.max(...tabs.map(peak)) / 1000);
}

const host = await serve();
const player = await WebPlayer.visit(host.url);
await player.press("boards", "settings", "open");
const peaks = { "at rest": peakMegabytes() };
const chooser = player.page.waitForEvent("filechooser");
await player.press("import-file");
await (await chooser).setFiles(file);
await player.page.waitForSelector(".preview", { timeout: 120_000 });
peaks.checked = peakMegabytes();
await player.page.click('[data-import-as="own-backup"]');
await player.page.getByText("Backup imported").waitFor({ timeout: 120_000 });
peaks.imported = peakMegabytes();
await player.close();

const again = await WebPlayer.visit(host.url, { profile: player.profile });
await again.press("boards", "stats");
peaks["the next launch"] = peakMegabytes();
console.log(`${await again.stat("rounds")} of ${count} rounds. The tab's peak memory, in MB:`);
console.table(peaks);
await again.close();
