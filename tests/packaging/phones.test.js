import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { newFolder, root } from "../support/places.js";
import { config, names } from "./project.js";
import { copyTemplate, edit, KOTLIN, templates } from "./templates.js";

const MANIFEST = "app/src/main/AndroidManifest.xml";
const RESOURCES = "app/src/main/res";

function run(script, args = [], env = process.env) {
  return spawnSync(join(root, "scripts", script), args, { encoding: "utf8", env });
}

/** Adapts a project, and returns the bytes of each of its files by path. */
function adapt(platform, project = copyTemplate(platform)) {
  const { status, stderr } = run("adapt-project", [platform, project]);
  assert.equal(status, 0, stderr);
  const files = readdirSync(project, { recursive: true })
    .filter((path) => statSync(join(project, path)).isFile())
    .sort();
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(project, path))]));
}

const android = adapt("android");
const ios = adapt("ios");

test("the templates tested here are the ones inside the Tauri CLI that builds the app", () => {
  const require = createRequire(import.meta.url);
  require("@tauri-apps/cli");
  const cli = readFileSync(Object.keys(require.cache).find((path) => path.endsWith(".node")));
  const themes = ["values", "values-night"].map((folder) => `${RESOURCES}/${folder}/themes.xml`);
  for (const file of [
    MANIFEST,
    "app/src/main/MainActivity.kt",
    "app/build.gradle.kts",
    ...themes,
  ]) {
    assert.ok(cli.includes(readFileSync(join(templates, "android", file))), `${file} differs`);
  }
  const [, platform] = String(android["app/build.gradle.kts"]).match(/compileSdk = (\d+)/);
  assert.ok(readFileSync(join(root, "scripts/android"), "utf8").includes(`PLATFORM=${platform}\n`));
});

test("Android: only a debug build asks for the network, and none is for a television", () => {
  const manifest = String(android[MANIFEST]);
  assert.doesNotMatch(manifest, /uses-permission|uses-feature|leanback/i);
  assert.match(manifest, /android\.intent\.category\.LAUNCHER/);
  assert.match(manifest, /android:screenOrientation="fullUser"/);
  assert.deepEqual(
    Object.keys(android).filter((path) => android[path].includes("permission.INTERNET")),
    ["app/src/debug/AndroidManifest.xml"],
  );
});

test("Android: the activity keeps the page clear of the system bars", () => {
  assert.match(
    String(android[`${KOTLIN}/MainActivity.kt`]),
    /super\.onCreate\(savedInstanceState\)\s+keepClearOfSystemBars\(\)\s+}/,
  );
  const helper = String(android[`${KOTLIN}/SystemBars.kt`]);
  assert.ok(helper.startsWith(`package ${config.identifier}\n`));
  assert.match(helper, /fun Activity\.keepClearOfSystemBars\(\)/);
});

test("Android: the icons are ours alone, and every resource that is named exists", () => {
  const paths = Object.keys(android).filter((path) => path.startsWith("app/src/main"));
  assert.deepEqual(
    paths.filter((path) => /mipmap|drawable/.test(path)),
    [
      `${RESOURCES}/mipmap-anydpi-v26/ic_launcher.xml`,
      `${RESOURCES}/mipmap-xxxhdpi/foreground.png`,
      `${RESOURCES}/mipmap-xxxhdpi/monochrome.png`,
    ],
  );
  const xml = paths
    .filter((path) => path.endsWith(".xml"))
    .map((path) => android[path])
    .join("");
  assert.match(xml, /<monochrome /);
  for (const [reference, kind, name] of xml.matchAll(/@(color|string|mipmap|drawable)\/(\w+)/g)) {
    const asFile = new RegExp(`/${kind}[^/]*/${name}\\.`);
    assert.ok(
      xml.includes(`<${kind} name="${name}"`) || paths.some((path) => asFile.test(path)),
      reference,
    );
  }
});

test("Android: the launcher shows the game's own name in both languages", () => {
  assert.equal(config.productName, names.en);
  for (const key of ["app_name", "main_activity_title"]) {
    assert.ok(android[`${RESOURCES}/values-fr/strings.xml`].includes(`"${key}">${names.fr}<`));
  }
});

test("iOS: the app has both names, and a privacy manifest that collects nothing", () => {
  assert.ok(ios["marble-solitaire_iOS/en.lproj/InfoPlist.strings"].includes(names.en));
  assert.ok(ios["marble-solitaire_iOS/fr.lproj/InfoPlist.strings"].includes(names.fr));
  const privacy = String(ios["marble-solitaire_iOS/PrivacyInfo.xcprivacy"]);
  assert.match(privacy, /NSPrivacyTracking<\/key>\s*<false\/>/);
  assert.match(privacy, /NSPrivacyCollectedDataTypes<\/key>\s*<array\/>/);
});

test("iOS: the one icon is 1024 pixels square, with no alpha channel", () => {
  const icons = "Assets.xcassets/AppIcon.appiconset";
  const [{ filename }] = JSON.parse(ios[`${icons}/Contents.json`]).images;
  assert.deepEqual(
    Object.keys(ios).filter((path) => path.endsWith(".png")),
    [`${icons}/${filename}`],
  );
  const png = ios[`${icons}/${filename}`];
  const RGB = 2;
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20), png[25]], [1024, 1024, RGB]);
});

for (const platform of ["android", "ios"]) {
  test(`adapting for ${platform} a second time changes nothing`, () => {
    const project = copyTemplate(platform);
    assert.deepEqual(adapt(platform, project), adapt(platform, project));
  });

  test(`adapting for ${platform} refuses a folder with no project in it`, () => {
    const { status, stderr } = run("adapt-project", [platform, newFolder()]);
    assert.equal(status, 1);
    assert.match(stderr, /there is no /);
  });
}

for (const [surprise, platform, file, old, changed] of [
  [
    "a new permission",
    "android",
    MANIFEST,
    "<application",
    '<uses-permission android:name="CAMERA" />$&',
  ],
  ["a reworded permission", "android", MANIFEST, 'INTERNET" />', 'INTERNET"/>'],
  [
    "a second activity",
    "android",
    MANIFEST,
    "<provider",
    '<activity android:name=".MainActivity" />$&',
  ],
  ["another icon", "android", MANIFEST, "@mipmap/ic_launcher", "@mipmap/app"],
  ["another onCreate", "android", `${KOTLIN}/MainActivity.kt`, /savedInstanceState/g, "state"],
  ["another theme", "android", `${RESOURCES}/values-night/themes.xml`, "Customize", "Change"],
  ["other orientations", "ios", "project.yml", "LandscapeLeft", "Portrait"],
  ["another source folder", "ios", "project.yml", "- path: marble-solitaire_iOS", "- path: App"],
]) {
  test(`${surprise} in the ${platform} template stops the build and names the file`, () => {
    const project = copyTemplate(platform);
    edit(join(project, file), (text) => text.replace(old, changed));
    const { status, stderr } = run("adapt-project", [platform, project]);
    assert.equal(status, 1);
    assert.ok(stderr.includes("template has changed") && stderr.includes(file), stderr);
  });
}

test("scripts/android names everything that is missing, in one go", () => {
  const empty = newFolder();
  const { status, stderr } = run("android", [], {
    PATH: process.env.PATH,
    HOME: empty,
    JAVA_HOME: empty,
    ANDROID_KEYSTORE: join(empty, "release.p12"),
  });
  assert.equal(status, 1);
  for (const name of [
    "JDK",
    "ANDROID_HOME",
    "Platform",
    "Build-Tools",
    "NDK",
    "ANDROID_KEYSTORE names",
    "ANDROID_KEYSTORE_PASSWORD",
    "ANDROID_KEY_ALIAS",
  ]) {
    assert.ok(stderr.includes(name), `${name} is not in: ${stderr}`);
  }
});

test("scripts/ios says what it needs", { skip: process.platform === "darwin" }, () => {
  const { status, stderr } = run("ios");
  assert.equal(status, 1);
  assert.match(stderr, /- macOS\n.*- Xcode /s);
});
