/** What the project says about itself. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../support/places.js";

export const read = (...path) => readFileSync(join(root, ...path), "utf8");

export const config = JSON.parse(read("src-tauri/tauri.conf.json"));
export const [, version] = read("Cargo.toml").match(/^version = "(.+)"/m);

/** The app's name in each language, as the game itself shows it. */
export const names = Object.fromEntries(
  ["en", "fr"].map((language) => [
    language,
    read("src-tauri/game/locales", language, "labels.ftl").match(/^app-name = (.+)/m)[1],
  ]),
);
