/** The web app's `index.html`: the start screen, which needs no other file, and then the game's page. */

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { transformSync } from "esbuild";
import { escaped, languages, message } from "../packaging/messages.js";

const PROGRAM = "web/marble_web_bg.wasm";
const START_WORDS = [
  "app-name",
  "offline-downloading",
  "retry",
  "start-failed",
  "no-webassembly",
  "game-stopped",
  "saves-erased",
  "other-tab",
  "play-in-this-tab",
];

/**
 * @typedef {object} Site
 * @property {string} page the installed app's `index.html`
 * @property {Map<string, Buffer | string>} code by path within the version's folder
 * @property {{ board: string, path: string, content: Buffer }[]} lists
 * @property {string} version
 * @property {string} tableColour
 */

/** @param {Buffer | string} content */
export function checksum(content) {
  return `sha256-${createHash("sha256").update(content).digest("base64")}`;
}

/**
 * Without its comments and long names, for a quick first visit. Its syntax stays as it is written.
 * @param {string} path
 * @param {Buffer | string} content
 */
export function minified(path, content) {
  const loader = posix.extname(path).slice(1);
  if (loader !== "js" && loader !== "css") return content;
  const format = /^(import|export) /m.test(String(content)) ? "esm" : undefined;
  const options = { minifyWhitespace: true, minifyIdentifiers: true, charset: "utf8" };
  return transformSync(content, { loader, format, ...options }).code;
}

/** @param {string} name */
const source = (name) =>
  minified(name, readFileSync(new URL(`site/${name}`, import.meta.url), "utf8"));

/** @param {Site} site */
export function indexPage(site) {
  const { version, code } = site;
  const style = `${code.get("style/tokens.css")}${source("start-screen.css")}`;
  const script = `const START = ${JSON.stringify(startData(site))};\n${source("start-screen.js")}`;
  const policy = `default-src 'none'; script-src 'self' 'wasm-unsafe-eval' '${checksum(script)}'; style-src 'self' '${checksum(style)}'; img-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'`;
  const [name, description] = ["app-name", "app-description"].map((id) =>
    escaped(message("en", id)[0]),
  );
  return `<!doctype html>
<html lang="en">
<head>
${site.page.match(/<meta .+/g).join("\n")}
<meta http-equiv="Content-Security-Policy" content="${policy}" />
<meta name="description" content="${description}" />
<meta property="og:type" content="website" />
<meta property="og:title" content="${name}" />
<meta property="og:description" content="${description}" />
<meta property="og:image" content="${escaped(previewAddress())}" />
<meta name="twitter:card" content="summary_large_image" />
<meta name="theme-color" content="${site.tableColour}" />
<title>${name}</title>
<link rel="icon" href="${version}/board/marble.svg" />
<link rel="manifest" href="manifest.en.webmanifest" />
<link rel="apple-touch-icon" href="${version}/icons/apple-touch.png" />
<style>${style}</style>
</head>
<body>
<div id="start-screen">
<h1>${name}</h1>
${boardPicture()}
<progress value="0"></progress>
<p role="alert"></p>
<button type="button"></button>
<noscript>${languages.map((it) => `<div lang="${it}">${escaped(message(it, "no-javascript")[0])}</div>`).join("")}</noscript>
</div>
<script>${script}</script>
${pageFiles(site).join("\n")}
</body>
</html>
`;
}

/** Most chat apps take only a whole address, which the build has to be told. */
function previewAddress() {
  const site = process.env.MARBLE_SITE_URL?.replace(/\/$/, "");
  return site ? `${site}/preview.jpg` : "preview.jpg";
}

/** @param {Site} site */
function startData({ version, code, lists }) {
  /** @param {string} language */
  const words = (language) =>
    Object.fromEntries(START_WORDS.map((id) => [id, message(language, id)[0]]));
  return {
    version,
    program: { path: `${version}/${PROGRAM}`, size: code.get(PROGRAM).length },
    openings: Object.fromEntries(
      lists.map(({ board, path, content }) => [board, { path, integrity: checksum(content) }]),
    ),
    catalogues: Object.fromEntries(
      languages.map((language) => {
        const path = `words/${language}.json`;
        return [language, { path: `${version}/${path}`, integrity: checksum(code.get(path)) }];
      }),
    ),
    words: Object.fromEntries(languages.map((language) => [language, words(language)])),
  };
}

/**
 * The tags that load the page's own files. Each has its checksum, so that a file which is cut short
 * fails as a missing one does. The modules are all named, so that they are fetched at once.
 * @param {Site} site
 */
function pageFiles({ page, code, version }) {
  const modules = new Set();
  for (const path of ["web/worker.js", "web/shell.js", "main.js"]) imports(code, path, modules);
  const tags = [
    ...page
      .match(/<link rel="(stylesheet|preload)".+/g)
      .filter((tag) => !tag.includes("tokens.css")),
    ...page.match(/<script src.+/g),
    ...[...modules].map(
      (path) => `<link rel="modulepreload" href="${path}" fetchpriority="low" />`,
    ),
    ...page.match(/<script type="module".+/g),
  ];
  return tags.map((tag) =>
    tag.replace(/(href|src)="(.+?)"/, (_, attribute, path) => {
      const integrity = path.endsWith(".svg") ? "" : ` integrity="${checksum(code.get(path))}"`;
      return `${attribute}="${version}/${path}"${integrity}`;
    }),
  );
}

/**
 * The modules that `path` imports, however indirectly.
 * @param {Site["code"]} code
 * @param {string} path
 * @param {Set<string>} found
 */
function imports(code, path, found) {
  found.add(path);
  for (const [, relative] of String(code.get(path)).matchAll(/\b(?:from|import)"(\.[^"]+)"/g)) {
    const imported = posix.join(posix.dirname(path), relative);
    if (!found.has(imported)) imports(code, imported, found);
  }
  return found;
}

/** The English cross, drawn as simply as it can be. */
function boardPicture() {
  const places = [-3, -2, -1, 0, 1, 2, 3];
  const holes = places.flatMap((y) =>
    places.filter((x) => Math.min(x * x, y * y) <= 1).map((x) => [x, y]),
  );
  const circle = ([x, y]) =>
    x || y
      ? `<circle cx="${x}" cy="${y}" r=".38" fill="url(#glass)"/>`
      : '<circle r=".29" fill="#1b0d05"/>';
  return `<svg viewBox="-4.3 -4.3 8.6 8.6" aria-hidden="true">
<radialGradient id="glass" cx=".6" cy=".74" r=".78"><stop stop-color="#d3fff1"/><stop offset=".26" stop-color="#6fe0cf"/><stop offset=".6" stop-color="#1fa3ab"/><stop offset="1" stop-color="#0b4f69"/></radialGradient>
<circle r="4.2" fill="#6d4428"/><circle r="3.92" fill="none" stroke="#1f0e05" stroke-opacity=".5" stroke-width=".34"/>
${holes.map(circle).join("")}
</svg>`;
}
