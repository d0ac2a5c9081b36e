/**
 * Makes the Android project by Tauri's own commands and by `scripts/android`, with the real Tauri
 * CLI and stand-ins for the JDK, SDK and NDK. `scripts/check-targets` runs it.
 */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { config, crateSources, names, read, version } from "../packaging/project.js";
import { newFolder, root } from "../support/places.js";

const MAIN = "app/src/main";
const KOTLIN = `${MAIN}/java/${config.identifier.replaceAll(".", "/")}`;
const SUCCEEDS = "#!/bin/sh\n";

function put(path, text, mode = 0o755) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode });
}

/** A home with Android Studio in it and no other JDK, as its installer leaves things. */
function standInTools() {
  const home = newFolder();
  const sdk = "Android/Sdk";
  const ndk = `${sdk}/ndk/29.0.1`;
  const standIn = (name) => read("tests/phones/stand-ins", name);
  const compilers = [
    "aarch64-linux-android",
    "armv7a-linux-androideabi",
    "i686-linux-android",
    "x86_64-linux-android",
  ].map((target) => `${target}${config.bundle.android.minSdkVersion}-clang`);
  const ndkTools = ["llvm-ar", "llvm-readelf", ...compilers, ...compilers.map((it) => `${it}++`)];
  const files = {
    "bin/cargo": standIn("cargo"),
    "bin/rustup": SUCCEEDS,
    "bin/java": "#!/bin/sh\nexit 127\n",
    "android-studio/jbr/release": 'JAVA_VERSION="21.0.1"\n',
    "android-studio/jbr/bin/java": standIn("java"),
    "android-studio/jbr/bin/jarsigner": SUCCEEDS,
    "android-studio/jbr/bin/keytool": SUCCEEDS,
    [`${sdk}/platforms/android-36/source.properties`]: "",
    [`${sdk}/platforms/android-37.0/source.properties`]: "",
    [`${sdk}/build-tools/36.0.0/source.properties`]: "Pkg.Revision=36.0.0\n",
    [`${sdk}/build-tools/36.0.0/apksigner`]: standIn("apksigner"),
    [`${sdk}/build-tools/36.0.0/aapt2`]: standIn("aapt2"),
    [`${sdk}/build-tools/36.0.0/zipalign`]: SUCCEEDS,
    [`${ndk}/source.properties`]: "Pkg.Revision = 29.0.1\n",
  };
  for (const [path, text] of Object.entries(files)) put(join(home, path), text);
  for (const name of ndkTools)
    put(join(home, ndk, "toolchains/llvm/prebuilt/linux-x86_64/bin", name), SUCCEEDS);
  return home;
}

/** The working tree as a clone of its own. Its place is fixed, so that Cargo's cache holds. */
function freshClone() {
  const clone = join(process.env.CARGO_TARGET_DIR, "android-clone");
  const git = (cwd, ...words) => execFileSync("git", words, { cwd, encoding: "utf8" });
  rmSync(clone, { recursive: true, force: true });
  const paths = git(root, "ls-files", "--cached", "--others", "--exclude-standard").split("\n");
  for (const path of paths.filter((it) => it && existsSync(join(root, it))))
    cpSync(join(root, path), join(clone, path));
  symlinkSync(join(root, "node_modules"), join(clone, "node_modules"));
  git(clone, "init", "--quiet");
  git(clone, "add", "--all");
  const changes = () => git(clone, "ls-files", "--modified", "--others", "--exclude-standard");
  return { clone, changes };
}

/** Runs `commands` in a fresh clone, and gives each file of the project that they make. */
function makeProject(commands) {
  const [home, { clone, changes }] = [standInTools(), freshClone()];
  const isAboutAndroid = (name) => /^(JAVA_HOME|NDK_HOME|ANDROID_)/.test(name);
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !isAboutAndroid(name))),
    HOME: home,
    npm_config_update_notifier: "false",
    REAL_HOME: homedir(),
    PATH: [join(home, "bin"), dirname(process.env.REAL_CARGO), process.env.PATH].join(delimiter),
  };
  execFileSync("bash", ["-ec", commands], { cwd: clone, env, stdio: "inherit" });
  const project = join(clone, "src-tauri/gen/android");
  const paths = readdirSync(project, { recursive: true }).filter(
    (path) => statSync(join(project, path)).isFile() && !path.includes("/build/"),
  );
  const files = Object.fromEntries(
    paths.map((it) => [it, readFileSync(join(project, it), "latin1")]),
  );
  return { files, changes: changes() };
}

const routes = {
  "Tauri's commands": makeProject(`export JAVA_HOME=~/android-studio/jbr
    npx tauri android init --ci
    npx tauri android build --ci --target aarch64`),
  "scripts/android": makeProject("scripts/android --target aarch64"),
};

/** What `@kind/name` stands for: the files of that name, or those that declare it. */
function resources(files, reference) {
  const [kind, name] = reference.slice(1).split("/");
  const isNamed = new RegExp(`^${MAIN}/res/${kind}[^/]*/${name}\\.`);
  const declares = (path) =>
    path.endsWith(".xml") && files[path].includes(`<${kind} name="${name}"`);
  return Object.keys(files).filter((path) => isNamed.test(path) || declares(path));
}

/** `path` and the resource files that it leads to, however indirectly. */
function reachedFrom(files, path) {
  const reached = new Set([path]);
  for (const from of reached) {
    for (const reference of (from.endsWith(".xml") && files[from].match(/@[a-z]+\/\w+/g)) || []) {
      const found = resources(files, reference);
      assert.notDeepEqual(found, [], `${from} names ${reference}, which does not exist`);
      for (const next of found) reached.add(next);
    }
  }
  return [...reached];
}

for (const [route, { files, changes }] of Object.entries(routes)) {
  const manifest = `${MAIN}/AndroidManifest.xml`;

  test(`${route}: the build changes no tracked file, and leaves none to commit`, () => {
    assert.equal(changes, "");
  });

  test(`${route}: the app has the game's version`, () => {
    assert.ok(files["app/tauri.properties"].includes(`tauri.android.versionName=${version}\n`));
  });

  test(`${route}: the only pictures that the manifest leads to are our icon's`, () => {
    const pictures = reachedFrom(files, manifest).filter((path) => /mipmap|drawable/.test(path));
    assert.deepEqual(pictures, [
      `${MAIN}/res/mipmap-anydpi-v26/marble_icon.xml`,
      `${MAIN}/res/mipmap-xxxhdpi/marble_foreground.png`,
      `${MAIN}/res/mipmap-xxxhdpi/marble_monochrome.png`,
    ]);
  });

  test(`${route}: the launcher has the game's name in every language`, () => {
    const [, label] = files[manifest].match(/android:label="(.+?)"/);
    const shown = resources(files, label).map((path) =>
      Buffer.from(files[path].match(/"app_name">"?([^"<]+)/)[1], "latin1").toString(),
    );
    assert.deepEqual(shown.sort(), Object.values(names).sort());
  });

  test(`${route}: the app and its libraries ask only to vibrate, and are not for a television`, () => {
    const libraries = [...files["tauri.settings.gradle"].matchAll(/new File\("(.+)"\)/g)];
    const manifests = [
      ...Object.keys(files)
        .filter((it) => it.endsWith("AndroidManifest.xml"))
        .map((it) => files[it]),
      ...libraries.map(([, folder]) => readFileSync(join(folder, "src/main/AndroidManifest.xml"))),
    ].join("");
    assert.deepEqual(manifests.match(/android\.permission\.\w+|leanback/gi), [
      "android.permission.VIBRATE",
    ]);
  });
}

const [{ files }, byScript] = Object.values(routes);

test("both routes make the same project", () => {
  // One file notes how Tauri was started, to call it back the same way. JSON's keys have no order.
  const contents = (all) =>
    Object.entries(all)
      .filter(([path]) => !path.endsWith("BuildTask.kt"))
      .map(([path, text]) => [path, path.endsWith(".json") ? JSON.parse(text) : text]);
  assert.deepEqual(new Map(contents(byScript.files)), new Map(contents(files)));
});

test("the phone's backup takes the saves and nothing else", () => {
  const rules = reachedFrom(files, `${MAIN}/AndroidManifest.xml`).filter((it) =>
    it.includes("/xml/"),
  );
  assert.deepEqual(
    rules.flatMap((path) => files[path].match(/<include .+/g)),
    Array(3).fill('<include domain="root" path="saves" />'),
  );
});

test("every platform that something compiles against is asked for", () => {
  const builds = Object.values(crateSources("aarch64-linux-android"))
    .flatMap((crate) =>
      ["android", "mobile/android"].map((it) => join(crate, it, "build.gradle.kts")),
    )
    .filter(existsSync)
    .map((path) => readFileSync(path, "utf8"));
  const platforms = [...builds, files["app/build.gradle.kts"]].map(
    (build) => build.match(/compileSdk = (\d+)/)[1],
  );
  const needed = [...new Set(platforms)].sort();
  assert.ok(read("scripts/android").includes(`PLATFORMS="${needed.join(" ")}"`), String(needed));
  for (const platform of needed)
    assert.ok(read(".github/workflows/build.yml").includes(`"platforms;android-${platform}`));
});

/** The little of wry's and Tauri's Kotlin that ours meets, taken from what the build wrote. */
function generatedParts() {
  const generated = (name) => files[`${KOTLIN}/generated/${name}.kt`];
  const client = generated("RustWebViewClient");
  const openMembers = generated("WryActivity").match(/^ {4}open (val|fun) .+/gm);
  const colours = files[`${MAIN}/res/values/marble_theme.xml`].match(/(?<=<color name=")\w+/g);
  return `${client.match(/^package .+/m)}
    ${client.match(/^import android\.webkit.+/gm).join("\n")}
    class RustWebViewClient : WebViewClient() {
      ${client.match(/.*fun onRenderProcessGone.*/g).join("\n")}
    }
    abstract class TauriActivity : androidx.activity.ComponentActivity() {
      ${openMembers.join("\n")}
    }
    object R { object color { ${colours.map((name) => `const val ${name} = 0`).join("; ")} } }`;
}

test("our Kotlin, and what wry pastes into its own, compile against the stubs", () => {
  const folder = newFolder();
  const ours = Object.keys(files).filter((it) => dirname(it) === KOTLIN);
  const stubs = [...read("tests/phones/stubs.kt").split(/^(?=package )/m), generatedParts()];
  for (const path of ours) put(join(folder, path), files[path]);
  for (const [index, text] of stubs.entries()) put(join(folder, `Stubs${index}.kt`), text);
  const classes = newFolder();
  execFileSync("kotlinc", ["-nowarn", "-d", classes, folder], { stdio: "inherit" });

  const [, writer] = read("src-tauri/src/platform/android.rs").match(
    /register_android_plugin\((.+?)\)/,
  );
  const [, activity] = files[`${MAIN}/AndroidManifest.xml`].match(
    /<activity\s+android:name="(.+?)"/,
  );
  for (const name of [JSON.parse(`[${writer}]`).join("."), config.identifier + activity])
    assert.ok(existsSync(join(classes, `${name.replaceAll(".", "/")}.class`)), name);
});
