/**
 * Copies of the phone templates in the `tauri-cli` crate. `tauri android init` and `tauri ios init`
 * need an SDK, so these are only laid out as they would be, with most placeholders left in.
 */

import { execFileSync, spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { newFolder } from "../support/places.js";
import { config, read } from "./project.js";

/** The crate has the source of the npm package that builds the app. */
const CRATE_VERSION = JSON.parse(read("package.json")).devDependencies["@tauri-apps/cli"];

function findTemplates() {
  const fetch = ["info", "--quiet", `tauri-cli@${CRATE_VERSION}`];
  const cwd = newFolder();
  if (spawnSync("cargo", [...fetch, "--offline"], { cwd }).status !== 0) {
    execFileSync("cargo", fetch, { cwd });
  }
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry/src");
  return readdirSync(sources)
    .map((registry) => join(sources, registry, `tauri-cli-${CRATE_VERSION}/templates/mobile`))
    .find(existsSync);
}

export const templates = findTemplates();
export const KOTLIN = `app/src/main/java/${config.identifier.replaceAll(".", "/")}`;

export function edit(file, change) {
  writeFileSync(file, change(readFileSync(file, "utf8")));
}

export function copyTemplate(platform) {
  const project = newFolder();
  cpSync(join(templates, platform), project, { recursive: true });
  if (platform === "android") {
    mkdirSync(join(project, KOTLIN), { recursive: true });
    renameSync(
      join(project, "app/src/main/MainActivity.kt"),
      join(project, KOTLIN, "MainActivity.kt"),
    );
  } else {
    edit(join(project, "project.yml"), (text) =>
      text.replaceAll("{{app.name}}", "marble-solitaire"),
    );
  }
  return project;
}
