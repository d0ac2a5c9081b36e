import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../support/places.js";
import { config, names, read, version } from "./project.js";

const variants = readdirSync(join(root, "src-tauri"))
  .filter((name) => /^tauri\..+\.conf\.json$/.test(name))
  .map((name) => JSON.parse(read("src-tauri", name)));

const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

test("the identifier, which names the data folder, never changes", () => {
  assert.equal(config.identifier, "org.marblesolitaire.game");
  assert.equal(config.mainBinaryName, "marble-solitaire");
});

test("the page is embedded, and may load or reach nothing else", () => {
  assert.deepEqual(config.build, { frontendDist: "../ui" });
  assert.deepEqual(config.app.security, {
    csp: "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src ipc: http://ipc.localhost; base-uri 'none'; form-action 'none'",
  });
});

test("a platform's own configuration changes only its packaging", () => {
  const keys = new Set(variants.flatMap(Object.keys));
  assert.deepEqual([...keys].sort(), ["$schema", "bundle", "productName"]);
});

test("the page may call the game's commands, hear events and, on a phone, vibrate", () => {
  const capabilities = readdirSync(join(root, "src-tauri/capabilities")).map((name) =>
    JSON.parse(read("src-tauri/capabilities", name)),
  );
  for (const { windows, remote } of capabilities) {
    assert.deepEqual({ windows, remote }, { windows: ["main*"], remote: undefined });
  }

  const granted = capabilities.flatMap(({ permissions, platforms }) =>
    permissions.map((name) => (platforms ? `${name} on ${platforms}` : name)),
  );
  const [, declared] = read("src-tauri/build.rs").match(/const COMMANDS[^=]*=([^;]+);/);
  const expected = [
    ...matches(declared, /"(\w+)"/g).map((command) => `allow-${command.replaceAll("_", "-")}`),
    "core:event:allow-listen",
    "haptics:allow-impact-feedback on android,iOS",
    "haptics:allow-notification-feedback on android,iOS",
  ];
  assert.deepEqual(granted.sort(), expected.sort());
});

test("desktop plugins stay out of phone builds, and phone plugins out of desktop ones", () => {
  const pluginsFor = (target) => {
    const tree = ["tree", "--locked", "--edges=normal", "--depth=1", `--target=${target}`];
    const dependencies = execFileSync("cargo", tree, { cwd: root, encoding: "utf8" });
    return matches(dependencies, /tauri-plugin-([\w-]+)/g).sort();
  };
  const shared = ["clipboard-manager", "dialog", "fs", "store"];
  for (const phone of ["aarch64-linux-android", "aarch64-apple-ios"]) {
    assert.deepEqual(pluginsFor(phone), [...shared, "haptics"].sort());
  }
  assert.deepEqual(
    pluginsFor("x86_64-unknown-linux-gnu"),
    [...shared, "single-instance", "window-state"].sort(),
  );
});

test("Cargo and Tauri have the same version, and no other file has one", () => {
  assert.equal(config.version, version);
  assert.equal(JSON.parse(read("package.json")).version, undefined);
  for (const crate of [".", "engine", "game"]) {
    assert.match(read("src-tauri", crate, "Cargo.toml"), /^version\.workspace = true$/m);
  }
});

test("no procedural macro is stripped in any profile, since macOS would refuse to load it", () => {
  const custom = matches(read("Cargo.toml"), /^\[profile\.(\w+)\]/gm);
  for (const profile of new Set(["dev", "test", "release", "bench", ...custom])) {
    const build = [
      "build",
      "--locked",
      `--profile=${profile}`,
      "--unit-graph",
      "-Zunstable-options",
    ];
    const options = { cwd: root, env: { ...process.env, RUSTC_BOOTSTRAP: "1" }, maxBuffer: 1e8 };
    const { units } = JSON.parse(execFileSync("cargo", build, options));
    const strips = (kind) =>
      units
        .filter((it) => it.target.kind.includes(kind))
        .map((it) => JSON.stringify(it.profile.strip));
    assert.deepEqual([...new Set(strips("proc-macro"))], ['{"resolved":"None"}'], profile);
    if (profile === "release") assert.match(strips("bin").join(), /symbols/);
  }
});

test("no system is promised whose web view cannot reach Chromium 111 or Safari 16.4", () => {
  const { android, iOS, macOS, windows } = config.bundle;
  assert.equal(android.minSdkVersion, 26);
  assert.equal(iOS.minimumSystemVersion, "16.4");
  assert.equal(macOS.minimumSystemVersion, "13.3");
  assert.match(windows.minimumWebview2Version, /^111\./);
});

test("every file that the macOS, iOS and Windows bundles name exists", () => {
  const files = matches(JSON.stringify(config.bundle), /"((?:\.\.|packaging|gen)\/[^"]+)"/g);
  assert.ok(files.includes("../icons/icon.icns") && files.includes("../icons/icon.ico"));
  for (const file of files) assert.ok(existsSync(join(root, "src-tauri", file)), file);
});

test("Apple's systems show the game's own name in every language, and are told of no encryption", () => {
  const apple = "src-tauri/packaging/apple";
  for (const [language, name] of Object.entries(names)) {
    const strings = config.bundle.macOS.files[`Resources/${language}.lproj/InfoPlist.strings`];
    assert.deepEqual(matches(read("src-tauri", strings), /Name" = "(.+)";/g), [name, name]);
    assert.ok(read(apple, "Info.plist").includes(`<string>${language}</string>`));
  }
  assert.match(read(apple, "Info.plist"), /ITSAppUsesNonExemptEncryption<\/key>\s*<false\/>/);
});

test("what shows behind Android's system bars is the page's own table", () => {
  const colours = read("src-tauri/gen/android/app/src/main/res/values/marble_theme.xml");
  const native = matches(colours, /"table_(?:light|dark)">(#\w+)/g);
  const [light, dark] = matches(read("ui/style/tokens.css"), /--table: (#\w+)/g);
  assert.deepEqual(native, [light, dark]);
});
