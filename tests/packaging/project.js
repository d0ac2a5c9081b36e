/** What the project says about itself. */

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { languages, message } from "../../src-tauri/packaging/messages.js";
import { root } from "../support/places.js";

export const read = (...path) => readFileSync(join(root, ...path), "utf8");

export const config = JSON.parse(read("src-tauri/tauri.conf.json"));
export const [, version] = read("Cargo.toml").match(/^version = "(.+)"/m);

/** The app's name in each language, as the game itself shows it. */
export const names = Object.fromEntries(
  languages.map((language) => [language, message(language, "app-name")[0]]),
);

/** Runs Bash with the functions of `scripts/packaging.sh`. */
export function withPackaging(commands, ...args) {
  const script = `source scripts/packaging.sh; ${commands}`;
  return spawnSync("bash", ["-c", script, "bash", ...args], { cwd: root, encoding: "utf8" });
}

/** The folder of each crate that is built for `target`, by name. */
export function crateSources(target) {
  const metadata = ["metadata", "--locked", "--format-version=1", `--filter-platform=${target}`];
  const { packages } = JSON.parse(execFileSync("cargo", metadata, { cwd: root, maxBuffer: 1e8 }));
  return Object.fromEntries(packages.map((crate) => [crate.name, dirname(crate.manifest_path)]));
}
