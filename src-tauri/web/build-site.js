/** Puts the static site together: `node build-site.js WASM_FOLDER SITE_FOLDER`. */

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { escaped, languages, message } from "../packaging/messages.js";
import { checksum, indexPage, minified } from "./index-page.js";

const [wasmFolder = "", siteFolder = ""] = process.argv.slice(2);
const root = fileURLToPath(new URL("../..", import.meta.url));

/** @typedef {[string, Buffer | string][]} Files paths and their contents */

/**
 * @param {string} folder
 * @param {string} [under]
 * @returns {Files}
 */
function filesIn(folder, under = "") {
  const paths = readdirSync(folder, { recursive: true }).sort();
  return paths
    .filter((path) => statSync(join(folder, path)).isFile() && !path.endsWith(".d.ts"))
    .map((path) => [under + path.replaceAll(sep, "/"), readFileSync(join(folder, path))]);
}

/** @param {(Buffer | string)[]} parts */
function shortHash(parts) {
  const hash = parts.reduce((sum, part) => sum.update(part), createHash("sha256"));
  return hash.digest("hex").slice(0, 12);
}

/**
 * A language's code, its labels, and the game's other messages.
 * @param {string} language
 */
function catalogue(language) {
  const files = filesIn(join(root, "src-tauri/game/locales", language));
  const text = (/** @type {(name: string) => boolean} */ isWanted) =>
    files.flatMap(([name, content]) => (isWanted(name) ? String(content) : [])).join("");
  const hasLabels = (/** @type {string} */ name) => ["labels.ftl", "about.ftl"].includes(name);
  const sentences = text((name) => !hasLabels(name) && name !== "platform.ftl");
  return JSON.stringify([language, text(hasLabels), sentences]);
}

const [[, page], ...ui] = filesIn(join(root, "ui")).sort(
  ([a], [b]) => Number(b === "index.html") - Number(a === "index.html"),
);
const code = [
  ...ui,
  ...filesIn(join(root, "src-tauri/web/site/web"), "web/"),
  ...filesIn(wasmFolder, "web/"),
  ...languages.map((language) => [`words/${language}.json`, catalogue(language)]),
  ...filesIn(join(root, "icons/web"), "icons/"),
  ["icons/icon.svg", readFileSync(join(root, "icons/icon.svg"))],
].map(([path, content]) => [path, minified(path, content)]);
const lists = filesIn(join(root, "src-tauri/engine/data"))
  .filter(([path]) => path.endsWith(".openings"))
  .map(([path, content]) => {
    const board = basename(path, ".openings");
    return { board, content, path: `books/${board}-${shortHash([content])}.openings` };
  });
const ownSources = ["build-site.js", "index-page.js"]
  .map((name) => readFileSync(join(root, "src-tauri/web", name)))
  .concat(
    filesIn(join(root, "src-tauri/web/site")).flat(),
    filesIn(join(root, "src-tauri/game/locales")).flat(),
  );
const version = `app-${shortHash([...code.flat(), page, ...ownSources, ...lists.map(({ path }) => path)])}`;
const [, tableColour] = String(readFileSync(join(root, "ui/style/tokens.css"))).match(
  /--table: (#\w+)/,
);

/** @param {string} language */
function manifest(language) {
  const [name] = message(language, "app-name");
  const icon = (file, sizes, type, purpose) => ({
    src: `${version}/icons/${file}`,
    sizes,
    type,
    purpose,
  });
  return JSON.stringify({
    name,
    short_name: name,
    description: message(language, "app-description")[0],
    lang: language,
    start_url: ".",
    scope: ".",
    display: "standalone",
    background_color: tableColour,
    theme_color: tableColour,
    categories: ["games"],
    launch_handler: { client_mode: "navigate-existing" },
    icons: [
      icon("192.png", "192x192", "image/png", "any"),
      icon("512.png", "512x512", "image/png", "any"),
      icon("maskable.png", "512x512", "image/png", "maskable"),
    ],
  });
}

/** One page for every language, since stores ask for one address. */
function privacyPage() {
  const section = (language) => `<section lang="${language}">
<h2>${escaped(`${message(language, "app-name")} · ${message(language, "privacy")}`)}</h2>
${message(language, "privacy-text")
  .map((text) => `<p>${escaped(text)}</p>`)
  .join("\n")}
</section>`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>${escaped(message("en", "privacy")[0])}</title>
<link rel="icon" href="${version}/icons/icon.svg" />
<link rel="stylesheet" href="${version}/style/tokens.css" />
<link rel="stylesheet" href="${version}/web/privacy.css" />
<main>
<h1><a href=".">${escaped(message("en", "app-name")[0])}</a></h1>
${languages.map(section).join("\n")}
</main>
</html>
`;
}

/** @type {Files} */
const files = [
  ["privacy.html", privacyPage()],
  ...languages.map((language) => [`manifest.${language}.webmanifest`, manifest(language)]),
  ...code.map(([path, content]) => [`${version}/${path}`, content]),
];
const checksums = files.map(([path, content]) => [
  path,
  path.endsWith(".html") ? "" : checksum(content),
]);
const serviceWorker = `const VERSION = "${version}";
const FILES = ${JSON.stringify(checksums)};
${readFileSync(join(root, "src-tauri/web/site/service-worker.js"))}`;

rmSync(siteFolder, { recursive: true, force: true });
for (const [path, content] of [
  ...files,
  ...lists.map(({ path, content }) => [path, content]),
  [
    "index.html",
    indexPage({ page: String(page), code: new Map(code), lists, version, tableColour }),
  ],
  ["service-worker.js", serviceWorker],
  ["preview.jpg", readFileSync(join(root, "icons/preview.jpg"))],
]) {
  mkdirSync(dirname(join(siteFolder, path)), { recursive: true });
  writeFileSync(join(siteFolder, path), content);
}
