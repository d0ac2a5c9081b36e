import assert from "node:assert/strict";
import { test } from "node:test";
import { localisedFiles } from "../../src-tauri/packaging/localise.js";
import { names, read } from "./project.js";

test("each platform has the app's name and description as the catalogues give them", () => {
  for (const [path, text] of localisedFiles)
    assert.equal(read(path), text, `${path} is stale: run node src-tauri/packaging/localise.js`);

  const desktop = read("src-tauri/packaging/linux/marble-solitaire.desktop");
  const metainfo = read("src-tauri/packaging/linux/org.marblesolitaire.game.metainfo.xml");
  for (const [language, name] of Object.entries(names).slice(1)) {
    assert.ok(desktop.includes(`Name[${language}]=${name}\n`));
    assert.ok(metainfo.includes(`<name xml:lang="${language}">${name}<`));
    assert.ok(read("src-tauri/packaging/apple/Info.plist").includes(`>${language}<`));
    assert.ok(read("src-tauri/tauri.conf.json").includes(`Resources/${language}.lproj`));
  }
});
