import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { newFolder } from "../support/places.js";
import { withPackaging } from "./project.js";

const skip = spawnSync("dpkg-deb", ["--version"]).status !== 0;

test("a .deb repacked with xz has the same files and description", { skip }, () => {
  const [files, deb] = [newFolder(), join(newFolder(), "game.deb")];
  mkdirSync(join(files, "DEBIAN"), { mode: 0o755 });
  writeFileSync(
    join(files, "DEBIAN/control"),
    "Package: game\nVersion: 1\nArchitecture: all\nMaintainer: None\nDescription: A game\n",
  );
  writeFileSync(join(files, "game"), "marbles", { mode: 0o755 });
  execFileSync("dpkg-deb", ["-Zgzip", "--build", files, deb]);
  const contents = () =>
    ["--ctrl-tarfile", "--fsys-tarfile"].map((part) => execFileSync("dpkg-deb", [part, deb]));
  const before = contents();

  const { status, stderr } = withPackaging('repack_with_xz "$1"', deb);
  assert.equal(status, 0, stderr);
  assert.match(String(execFileSync("ar", ["t", deb])), /^data\.tar\.xz$/m);
  assert.deepEqual(contents(), before);
});
