/** What can be seen of the phone builds at once. `tests/phones` makes the projects. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { newFolder, root } from "../support/places.js";
import { names, read } from "./project.js";

const IOS = "src-tauri/gen/apple";
const skip = process.platform === "win32" && "The scripts are for Linux and macOS";

function run(script, env) {
  return spawnSync(join(root, "scripts", script), { encoding: "utf8", env });
}

test("iOS: the app has all its names, and a privacy manifest that collects nothing", () => {
  for (const [language, name] of Object.entries(names)) {
    const strings = read(IOS, `marble-solitaire_iOS/${language}.lproj/InfoPlist.strings`);
    assert.ok(strings.includes(`"CFBundleDisplayName" = "${name}";\n"CFBundleName" = "${name}";`));
    assert.match(strings, /^"NSPhotoLibraryUsageDescription" = ".+";$/m);
  }
  assert.match(
    read("src-tauri/Info.ios.plist"),
    /NSPhotoLibraryUsageDescription<\/key>\s*<string>\w/,
  );
  const privacy = read(IOS, "marble-solitaire_iOS/PrivacyInfo.xcprivacy");
  assert.match(privacy, /NSPrivacyTracking<\/key>\s*<false\/>/);
  assert.match(privacy, /NSPrivacyCollectedDataTypes<\/key>\s*<array\/>/);
});

test("iOS: the one icon is 1024 pixels square, with no alpha channel", () => {
  const icons = join(IOS, "Assets.xcassets/AppIcon.appiconset");
  const { images } = JSON.parse(read(icons, "Contents.json"));
  const png = readFileSync(join(root, icons, images[0].filename));
  const RGB = 2;
  assert.deepEqual(
    [images.length, png.readUInt32BE(16), png.readUInt32BE(20), png[25]],
    [1, 1024, 1024, RGB],
  );
});

test("scripts/android names everything that is missing, in one go", { skip }, () => {
  const empty = newFolder();
  const { status, stderr } = run("android", {
    PATH: process.env.PATH,
    HOME: empty,
    JAVA_HOME: empty,
    ANDROID_KEYSTORE: join(empty, "release.p12"),
  });
  assert.equal(status, 1);
  for (const name of [
    "JDK",
    "ANDROID_HOME",
    "Platform 36",
    "Platform 37",
    "Build-Tools",
    "NDK",
    "ANDROID_KEYSTORE names",
    "ANDROID_KEYSTORE_PASSWORD",
    "ANDROID_KEY_ALIAS",
  ]) {
    assert.ok(stderr.includes(name), `${name} is not in: ${stderr}`);
  }
});

test("scripts/android takes Java 17 to 26, and says so of any other before it builds", {
  skip,
}, () => {
  const isRefused = (version) => {
    const jdk = newFolder();
    writeFileSync(join(jdk, "release"), `JAVA_VERSION="${version}"\n`);
    const { stderr } = run("android", { PATH: process.env.PATH, HOME: jdk, JAVA_HOME: jdk });
    return stderr.includes("A JDK, version 17 to 26");
  };
  assert.deepEqual(["1.8.0", "17.0.15", "26", "27.0.1"].map(isRefused), [true, false, false, true]);
});

test("scripts/ios says what it needs", { skip: skip || process.platform === "darwin" }, () => {
  const { status, stderr } = run("ios", process.env);
  assert.equal(status, 1);
  assert.match(stderr, /- macOS\n.*- Xcode /s);
});
