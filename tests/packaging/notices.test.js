import assert from "node:assert/strict";
import { test } from "node:test";
import { noticesModule } from "../../src-tauri/packaging/notices.js";
import licences from "../../ui/screens/settings/notices.js";
import { read } from "./project.js";

test("About's licence texts are those of today's dependencies", () => {
  assert.ok(read("ui/screens/settings/notices.js") === noticesModule(), "Run scripts/notices.");
});

test("every edition's libraries are credited under their licence, and no tool is", () => {
  const under = (crate) =>
    licences
      .filter(({ users }) => users.some(({ names }) => names.split(", ").includes(crate)))
      .map(({ name }) => name);
  assert.deepEqual(
    ["tauri", "gtk", "jni", "objc2", "webview2-com", "wasm-bindgen", "brotli", "proptest"].map(
      under,
    ),
    [
      ["Apache-2.0"],
      ["MIT"],
      ["Apache-2.0"],
      ["MIT"],
      ["MIT"],
      ["Apache-2.0"],
      ["MIT", "BSD-3-Clause"],
      [],
    ],
  );
});
