/** Where things are: the built programs, the known answers, and scratch folders. */

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

const metadata = ["metadata", "--no-deps", "--format-version=1"];
const target =
  process.env.CARGO_TARGET_DIR ??
  JSON.parse(execFileSync("cargo", metadata, { cwd: root })).target_directory;

export const built = join(target, process.env.MARBLE_PROFILE ?? "debug");
export const app = process.env.MARBLE_APP ?? join(built, "marble-solitaire");
export const bridge = join(built, "examples/bridge");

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

/** The app's own folder within a data folder, as Linux lays it out. */
export function appFolder(folder, ...path) {
  return join(folder, "org.marblesolitaire.game", ...path);
}
