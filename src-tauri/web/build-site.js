/** Puts the static site together: `node build-site.js WASM_FOLDER SITE_FOLDER`. */

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, posix, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { escaped, languages, message } from "../packaging/messages.js";

const [wasmFolder = "", siteFolder = ""] = process.argv.slice(2);
const root = fileURLToPath(new URL("../..", import.meta.url));

const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'";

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

const [[, page], ...ui] = filesIn(join(root, "ui")).sort(
  ([a], [b]) => Number(b === "index.html") - Number(a === "index.html"),
);
const code = [
  ...ui,
  ...filesIn(join(root, "src-tauri/web/site/web"), "web/"),
  ...filesIn(wasmFolder, "web/"),
  ...filesIn(join(root, "icons/web"), "icons/"),
  ["icons/icon.svg", readFileSync(join(root, "icons/icon.svg"))],
];
const ownSources = ["build-site.js", "site/service-worker.js"].map((name) =>
  readFileSync(join(root, "src-tauri/web", name)),
);
const digest = [...code.flat(), page, ...ownSources].reduce(
  (hash, part) => hash.update(part),
  createHash("sha256"),
);
const version = `app-${digest.digest("hex").slice(0, 12)}`;
const [, tableColour] = String(readFileSync(join(root, "ui/style/tokens.css"))).match(
  /--table: (#\w+)/,
);

/**
 * The modules that `path` imports, however indirectly, so that all can be fetched at once.
 * @param {string} path
 * @param {Set<string>} found
 */
function imports(path, found) {
  found.add(path);
  const text = String(code.find(([name]) => name === path)[1]);
  for (const [, relative] of text.matchAll(/^import [^;]*"(\.[^"]+)";/gm)) {
    const imported = posix.join(posix.dirname(path), relative);
    if (!found.has(imported)) imports(imported, found);
  }
  return found;
}

function indexPage() {
  const modules = [...imports("main.js", imports("web/shell.js", new Set()))];
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    `<meta name="description" content="${escaped(message("en", "app-description")[0])}" />`,
    `<meta name="theme-color" content="${tableColour}" />`,
    '<link rel="manifest" href="manifest.en.webmanifest" />',
    `<link rel="apple-touch-icon" href="${version}/icons/apple-touch.png" />`,
    `<link rel="stylesheet" href="${version}/web/page.css" />`,
  ];
  const preloads = modules.map((path) => `<link rel="modulepreload" href="${version}/${path}" />`);
  return String(page)
    .replace(/(href|src)="/g, `$1="${version}/`)
    .replace("<title>", `${head.join("\n    ")}\n    <title>`)
    .replace("</head>", `  ${preloads.join("\n    ")}\n  </head>`);
}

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
  ["index.html", indexPage()],
  ["privacy.html", privacyPage()],
  ...languages.map((language) => [`manifest.${language}.webmanifest`, manifest(language)]),
  ...code.map(([path, content]) => [`${version}/${path}`, content]),
];
const checksum = ([path, content]) => [
  path,
  path.endsWith(".html") ? "" : `sha256-${createHash("sha256").update(content).digest("base64")}`,
];
const serviceWorker = `const VERSION = "${version}";
const FILES = ${JSON.stringify(files.map(checksum))};
${ownSources[1]}`;

rmSync(siteFolder, { recursive: true, force: true });
for (const [path, content] of [...files, ["service-worker.js", serviceWorker]]) {
  mkdirSync(dirname(join(siteFolder, path)), { recursive: true });
  writeFileSync(join(siteFolder, path), content);
}
