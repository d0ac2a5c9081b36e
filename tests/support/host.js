/** The built web app on a plain static server, which a test can make fail. */

import { createHash } from "node:crypto";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { newFolder, root } from "./places.js";

export const site = process.env.MARBLE_SITE ?? join(root, "target/web");

/** The site is in each of these folders of the host. */
const IN_FOLDER = /^\/(?:some\/folder|a|b)\/(.*)/;
/** Only the types that every host knows. */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/** The folder that holds a site's code. */
export function codeFolder(folder = site) {
  return readdirSync(folder).find((name) => name.startsWith("app-"));
}

export function copyOfSite() {
  const copy = newFolder();
  cpSync(site, copy, { recursive: true });
  return copy;
}

class Host {
  /** The path of each file whose content was sent. */
  sent = [];
  /** While it is true, the site's connections are dropped. */
  isDown = false;
  /** Gives what to send for a file, or null for a 404. It may take its time. */
  alter = (_path, body) => body;
  /** Answers what is outside the site's folders. */
  elsewhere = (_request, response) => response.writeHead(404).end();
  usesGzip = false;
  headers = {};

  constructor(folder) {
    this.folder = folder;
    this.server = createServer((request, response) => this.#answer(request, response));
  }

  get url() {
    return `http://127.0.0.1:${this.server.address().port}/some/folder/`;
  }

  /** As any host does, it sends a file's type and a tag that tells whether it has changed. */
  async #answer(request, response) {
    const [, named] = request.url.split("?")[0].match(IN_FOLDER) ?? [];
    if (named === undefined) return this.elsewhere(request, response);
    if (this.isDown) return request.socket.destroy();
    const path = named || "index.html";
    const file = await readFile(join(this.folder, path)).catch(() => null);
    const body = file && (await this.alter(path, file));
    if (!body) return response.writeHead(404).end();
    const ETag = `"${createHash("sha1").update(body).digest("hex")}"`;
    if (request.headers["if-none-match"] === ETag) return response.writeHead(304, { ETag }).end();
    this.sent.push(path);
    response.writeHead(200, {
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
      ETag,
      ...this.headers,
      ...(this.usesGzip && { "Content-Encoding": "gzip" }),
    });
    response.end(this.usesGzip ? compressed(ETag, body) : body);
  }
}

const compressedFiles = new Map();

function compressed(tag, body) {
  if (!compressedFiles.has(tag)) compressedFiles.set(tag, gzipSync(body));
  return compressedFiles.get(tag);
}

export async function serve(folder = site) {
  const host = new Host(folder);
  await once(host.server.listen(0, "127.0.0.1"), "listening");
  host.server.on("connection", (socket) => socket.unref()).unref();
  return host;
}

/** The bytes of each of a folder's files under gzip, by path. */
export function compressedSizes(folder = site) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );
  return new Map(paths.map((path) => [path, gzipSync(readFileSync(join(folder, path))).length]));
}
