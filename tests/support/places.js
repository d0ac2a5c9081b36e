/** Where things are: the built programs, the known answers, and scratch folders. */

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import "./processes.js";

export const root = fileURLToPath(new URL("../..", import.meta.url));

const metadata = ["metadata", "--no-deps", "--format-version=1"];
const target =
  process.env.CARGO_TARGET_DIR ??
  JSON.parse(execFileSync("cargo", metadata, { cwd: root })).target_directory;

export const built = join(target, process.env.MARBLE_PROFILE ?? "debug");
export const app = process.env.MARBLE_APP ?? join(built, "marble-solitaire");
export const bridge = join(built, "examples/bridge");

/** Under `scripts/test full`, the long sweeps leave nothing out. */
export const isFullRun = Boolean(process.env.MARBLE_FULL);

export { languages } from "../../src-tauri/packaging/messages.js";

export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (!found) throw new Error(`${names[0]} is not installed`);
  return found;
}

const scratch = mkdtempSync(join(tmpdir(), "marble-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));

export function newFolder() {
  return mkdtempSync(join(scratch, "data-"));
}

/** The [from, to] pairs of a line such as `b4-d4 c7-e7-e5`. */
export function jumpsOf(line) {
  return line.split(" ").flatMap((chain) => {
    const holes = chain.split("-");
    return holes.slice(1).map((to, index) => [holes[index], to]);
  });
}

const { lines } = JSON.parse(readFileSync(join(root, "tests/cases/published.json")));
export const [bergholt, triangleLine, frenchLine, deadEnd] = lines.map(({ jumps }) =>
  jumpsOf(jumps),
);

/** A round on the cross with several mistakes. */
export const casualRound = jumpsOf(
  "d2-d4 b3-d3 c5-c3 e5-c5 e7-e5 d3-b3 f3-d3 e1-e3 a4-c4 c1-e1 e4-e2 e1-e3 c6-e6 c7-e7 " +
    "e6-e4 g5-e5 e4-e6 g4-e4 e7-e5 b5-d5 d5-f5 e3-e5 f5-d5 d4-d2 c2-e2 a3-c3 c4-c2",
);

/** A real export of the first format: `backup` or `results`. */
export function sampleExport(name, version = 1) {
  return readFileSync(join(root, `src-tauri/game/tests/samples/${version}/${name}.json`), "utf8");
}

/** The app's own folder within a data folder, as Linux lays it out. */
export function appFolder(folder, ...path) {
  return join(folder, "org.marblesolitaire.game", ...path);
}
