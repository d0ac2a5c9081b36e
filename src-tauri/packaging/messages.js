/** The game's catalogues, for the scripts that build the site and the packages. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const locales = fileURLToPath(new URL("../game/locales", import.meta.url));

/** English first. */
export const languages = readdirSync(locales).sort(
  (a, b) => Number(b === "en") - Number(a === "en"),
);

/**
 * The lines of a message that has no variable.
 * @param {string} language
 * @param {string} id
 */
export function message(language, id) {
  const folder = join(locales, language);
  const catalogue = readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8"));
  const [, text] = catalogue.join("\n").match(new RegExp(`^${id} =(.*(?:\n .*)*)`, "m")) ?? [];
  if (!text) throw new Error(`${language} has no message ${id}`);
  return text.trim().split(/\n +/);
}

/**
 * For HTML and XML.
 * @param {string} text
 */
export function escaped(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
}
