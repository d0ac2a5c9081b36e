/** What is inside the packages in MARBLE_DEB and MARBLE_RPM. `scripts/check-install` runs it. */

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { newFolder } from "../support/places.js";
import { config, names, version } from "./project.js";

const { MARBLE_DEB: deb, MARBLE_RPM: rpm } = process.env;
const MENU_ENTRY = "/usr/share/applications/marble-solitaire.desktop";
const APPSTREAM = `/usr/share/metainfo/${config.identifier}.metainfo.xml`;
const FILES = [
  "/usr/bin/marble-solitaire",
  "/usr/share/icons/hicolor/128x128/apps/marble-solitaire.png",
  "/usr/share/icons/hicolor/scalable/apps/marble-solitaire.svg",
  MENU_ENTRY,
  APPSTREAM,
];

const output = (program, ...args) => execFileSync(program, args, { encoding: "utf8" });

const unpacked = newFolder();
output("dpkg-deb", "--extract", deb, unpacked);

test("both packages have the version, the program, its icons and its descriptions", () => {
  assert.equal(output("dpkg-deb", "--show", deb), `marble-solitaire\t${version}\n`);
  assert.equal(
    output("rpm", "-qp", "--qf", "%{NAME} %{VERSION}", rpm),
    `marble-solitaire ${version}`,
  );
  for (const listing of [output("dpkg-deb", "--contents", deb), output("rpm", "-qpl", rpm)]) {
    for (const file of FILES) assert.ok(listing.includes(`${file.slice(1)}\n`), file);
  }
});

test("the .deb is packed with xz", () => {
  assert.match(output("ar", "t", deb), /^data\.tar\.xz$/m);
});

test("both depend on the web view, GTK and a recent enough C library", () => {
  const listings = [output("dpkg-deb", "--field", deb, "Depends"), output("rpm", "-qpR", rpm)];
  for (const dependencies of listings) {
    assert.match(dependencies, /libwebkit2gtk-4\.1/);
    assert.match(dependencies, /libgtk-3/);
    assert.match(dependencies, /libc6 \(>= 2\.\d+|GLIBC_2\.\d+/);
  }
});

test("the menu entry is valid, and has the game's name in both languages", () => {
  assert.equal(output("desktop-file-validate", join(unpacked, MENU_ENTRY)), "");
  const lines = readFileSync(join(unpacked, MENU_ENTRY), "utf8").split("\n");
  for (const line of [
    `Name=${names.en}`,
    `Name[fr]=${names.fr}`,
    "Exec=marble-solitaire",
    "Icon=marble-solitaire",
  ]) {
    assert.ok(lines.includes(line), line);
  }
});

test("the AppStream data is valid, but for the home page that the project does not have", () => {
  const validate = ["validate", "--no-net", "--no-color", join(unpacked, APPSTREAM)];
  const { stdout } = spawnSync("appstreamcli", validate, {
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
  });
  assert.match(stdout, /Validation/);
  const complaints = stdout.split("\n").filter((line) => /^[EW]: /.test(line));
  assert.deepEqual(
    complaints.filter((line) => !line.includes("url-homepage-missing")),
    [],
  );
});
