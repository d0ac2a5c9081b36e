import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { newFolder, root } from "../support/places.js";
import { config, crateSources, names, read, version, withPackaging } from "./project.js";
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
const androidCrates = crateSources("aarch64-linux-android");

test("the templates tested here are the ones inside the Tauri CLI that builds the app", () => {
  const require = createRequire(import.meta.url);
  require("@tauri-apps/cli");
  const cli = readFileSync(Object.keys(require.cache).find((path) => path.endsWith(".node")));
  // Only the CLI for macOS has the iOS template.
  const files = readdirSync(join(templates, "android"), { recursive: true, withFileTypes: true });
  for (const file of files.filter((entry) => entry.isFile())) {
    const path = join(file.parentPath ?? file.path, file.name);
    assert.ok(cli.includes(readFileSync(path)), `${path} differs`);
  }
});

test("both phone projects are generated and built with the version in Cargo.toml", () => {
  const { stdout } = withPackaging(`npm() { printf '%s\\n' "$@"; }; tauri_phone ios build -- -v`);
  const [, configuration] = stdout.match(/\nios\nbuild\n--ci\n--config\n(.+)\n--\n-v\n$/);
  assert.deepEqual(JSON.parse(configuration), { version });
  for (const platform of ["android", "ios"]) {
    assert.deepEqual(read("scripts", platform).match(/^[^#\n]*tauri\w* \w+ (init|build)/gm), [
      `tauri_phone ${platform} init`,
      `without_rlib src-tauri/Cargo.toml tauri_phone ${platform} build`,
    ]);
  }
});

test("the phones' library gets LTO, and its manifest comes back even if the build fails", () => {
  const folder = newFolder();
  const manifest = join(folder, "Cargo.toml");
  const [types] = read("src-tauri/Cargo.toml").match(/^crate-type = .+/m);
  const text = `[package]\nname = "a"\n[lib]\npath = "a.rs"\n${types}\n[profile.release]\nlto = true\n`;
  writeFileSync(manifest, text);
  // Cargo shows its command before the compiler refuses this.
  writeFileSync(join(folder, "a.rs"), "not Rust");
  const build = 'cargo build -v --lib --release --manifest-path "$1" --target-dir "$2"';
  assert.doesNotMatch(withPackaging(build, manifest, folder).stderr, /-C lto/);

  const { status, stderr } = withPackaging(`without_rlib "$1" ${build}`, manifest, folder);
  assert.match(stderr, /--crate-type staticlib --crate-type cdylib .*-C lto/);
  assert.notEqual(status, 0);
  assert.equal(readFileSync(manifest, "utf8"), text);
});

test("Android: every platform that something compiles against is asked for", () => {
  const builds = Object.values(androidCrates)
    .flatMap((crate) =>
      ["android", "mobile/android"].map((it) => join(crate, it, "build.gradle.kts")),
    )
    .filter(existsSync)
    .map((path) => readFileSync(path));
  const platforms = [...builds, android["app/build.gradle.kts"]].map(
    (build) => String(build).match(/compileSdk = (\d+)/)[1],
  );
  const needed = [...new Set(platforms)].sort();
  assert.ok(read("scripts/android").includes(`PLATFORMS="${needed.join(" ")}"`), String(needed));
  for (const platform of needed) {
    assert.ok(read(".github/workflows/build.yml").includes(`"platforms;android-${platform}`));
  }
});

test("Android: each activity handles Back itself, through members that wry leaves open", () => {
  const activity = String(android[`${KOTLIN}/MainActivity.kt`]);
  assert.match(activity, /override val handleBackNavigation: Boolean = true/);
  const base = readFileSync(join(androidCrates.wry, "src/android/kotlin/WryActivity.kt"), "utf8");
  assert.match(base, /open val handleBackNavigation: Boolean/);
  assert.match(base, /if \(handleBackNavigation\) {.+goBack\(\).+addCallback\(this, callback\)/s);
  assert.match(base, /open fun onWebViewCreate\(webView: WebView\)/);
});

test("Android: wry has a place for our answer to the web view's death, and none of its own", () => {
  const [, answer] = read(".cargo/config.toml").match(
    /^WRY_RUSTWEBVIEWCLIENT_CLASS_EXTENSION = "override fun onRenderProcessGone.+ = (\w+)\(view\)"$/m,
  );
  assert.ok(android[`${KOTLIN}/Recovery.kt`].includes(`\nfun ${answer}(view: WebView): Boolean`));
  const wry = (path) => readFileSync(join(androidCrates.wry, path), "utf8");
  assert.match(wry("build.rs"), /"WRY_{}_CLASS_EXTENSION"/);
  const client = wry("src/android/kotlin/RustWebViewClient.kt");
  assert.match(client, /import android\.webkit\.\*.+{{class-extension}}/s);
  assert.doesNotMatch(client, /onRenderProcessGone/);
});

test("Android: the phone's backup takes the saves and nothing else", () => {
  assert.match(String(android[MANIFEST]), /android:allowBackup="true"/);
  for (const [attribute, ways] of [
    ["fullBackupContent", 1],
    ["dataExtractionRules", 2],
  ]) {
    const [, name] = String(android[MANIFEST]).match(`android:${attribute}="@xml/(\\w+)"`);
    assert.deepEqual(
      String(android[`${RESOURCES}/xml/${name}.xml`]).match(/<include .+/g),
      Array(ways).fill('<include domain="root" path="saves" />'),
    );
  }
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

test("Android: the page can give the system bars its theme", () => {
  assert.match(
    String(android[`${KOTLIN}/MainActivity.kt`]),
    /addJavascriptInterface\(SystemBars\(this\), "systemBars"\)/,
  );
  const helper = String(android[`${KOTLIN}/SystemBars.kt`]);
  assert.match(helper, /@Keep\s+class SystemBars.+@JavascriptInterface\s+fun setDark\(/s);
  for (const [, colour] of helper.matchAll(/R\.color\.(\w+)/g)) {
    assert.ok(android[`${RESOURCES}/values/table.xml`].includes(`name="${colour}"`), colour);
  }
});

test("Android: the page can open the share sheet", () => {
  assert.match(
    String(android[`${KOTLIN}/MainActivity.kt`]),
    /addJavascriptInterface\(ShareSheet\(this\), "shareSheet"\)/,
  );
  const helper = String(android[`${KOTLIN}/ShareSheet.kt`]);
  assert.match(helper, /@Keep\s+class ShareSheet.+@JavascriptInterface\s+fun open\(/s);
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

test("Android: the launcher shows the game's own name in every language", () => {
  assert.equal(config.productName, names.en);
  for (const [language, name] of Object.entries(names).slice(1)) {
    for (const key of ["app_name", "main_activity_title"])
      assert.ok(
        android[`${RESOURCES}/values-${language}/strings.xml`].includes(`"${key}">${name}<`),
      );
  }
});

test("iOS: the app has all its names, and a privacy manifest that collects nothing", () => {
  for (const [language, name] of Object.entries(names))
    assert.ok(ios[`marble-solitaire_iOS/${language}.lproj/InfoPlist.strings`].includes(name));
  const privacy = String(ios["marble-solitaire_iOS/PrivacyInfo.xcprivacy"]);
  assert.match(privacy, /NSPrivacyTracking<\/key>\s*<false\/>/);
  assert.match(privacy, /NSPrivacyCollectedDataTypes<\/key>\s*<array\/>/);
});

test("iOS: the scene manifest names the delegate that tao has, for one window", () => {
  const plist = read("src-tauri/Info.ios.plist");
  assert.ok(
    readFileSync(join(templates, "../../src/mobile/ios/build.rs")).includes("Info.ios.plist"),
  );
  assert.match(plist, /UIApplicationSupportsMultipleScenes<\/key>\s*<false\/>/);
  const [, delegate] = plist.match(/UISceneDelegateClassName<\/key>\s*<string>(\w+)/);
  const scene = join(crateSources("aarch64-apple-ios").tao, "src/platform_impl/ios/scene.rs");
  assert.ok(readFileSync(scene).includes(`#[name = "${delegate}"]`));
});

test("iOS: the photo library has a purpose string in every language", () => {
  assert.match(
    read("src-tauri/Info.ios.plist"),
    /NSPhotoLibraryUsageDescription<\/key>\s*<string>\w/,
  );
  for (const language of Object.keys(names)) {
    const strings = String(ios[`marble-solitaire_iOS/${language}.lproj/InfoPlist.strings`]);
    assert.match(strings, /^"NSPhotoLibraryUsageDescription" = ".+";$/m);
  }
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
  ["another base class", "android", `${KOTLIN}/MainActivity.kt`, "TauriActivity", "Activity"],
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

test("scripts/ios says what it needs", { skip: process.platform === "darwin" }, () => {
  const { status, stderr } = run("ios");
  assert.equal(status, 1);
  assert.match(stderr, /- macOS\n.*- Xcode /s);
});
