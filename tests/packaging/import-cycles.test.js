/**
 * No modules of one folder may use each other in a circle. `tsort` looks for one, and Biome does
 * the same for the page. Only paths from `crate` or `super` are seen, and no calls of methods.
 */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

/** The pairs of modules with one parent, of which the first uses the second. */
function uses(file, source) {
  const own = file.replace(/([\\/]mod|^lib)?\.rs$/, "").split(/[\\/]/);
  const paths = source
    .split("#[cfg(test)]\nmod tests")[0]
    .matchAll(/\b(crate|super)::([\w:]*)(\{[^;]*\})?/g);
  return [...paths].flatMap(([, root, path, group = "{}"]) =>
    group.split(/[{},\s]+/).flatMap((name) => {
      const used = [...(root === "super" ? own.slice(0, -1) : []), ...(path + name).split("::")];
      const fork = own.findIndex((part, index) => part !== used[index]);
      return fork >= 0 && used[fork]
        ? [own, used].map((it) => it.slice(0, fork + 1).join("::")).join(" ")
        : [];
    }),
  );
}

/** What `tsort` says of any cycle. */
function cycleIn(files) {
  const input = files.flatMap(([file, source]) => uses(file, source)).join("\n");
  return spawnSync("tsort", { input, encoding: "utf8" }).stderr;
}

for (const crate of ["engine", "game"]) {
  test(`the ${crate} has no import cycle`, () => {
    const folder = new URL(`../../src-tauri/${crate}/src/`, import.meta.url);
    const files = readdirSync(folder, { recursive: true }).filter((it) => it.endsWith(".rs"));
    assert.equal(cycleIn(files.map((it) => [it, readFileSync(new URL(it, folder), "utf8")])), "");
  });
}

test("a cycle is found, among files and among folders", () => {
  const withB = (source) =>
    cycleIn([
      ["high.rs", "use crate::low::A;"],
      ["low/a.rs", "use super::b::B;"],
      ["low/b.rs", source],
    ]);
  assert.equal(withB("use crate::other::C;"), "");
  assert.match(withB("use super::{a, c};"), /low::a/);
  assert.match(withB("fn f(_: crate::high::High) {}"), /high/);
});
