/**
 * Only the CLI for macOS can make the Xcode project, so this holds our files against its source.
 * `scripts/check-targets` runs it.
 */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { config, crateSources, read } from "../packaging/project.js";
import { newFolder, root } from "../support/places.js";

/** The crate has the source of the npm package that builds the app. */
function findCliSource() {
  const version = JSON.parse(read("package.json")).devDependencies["@tauri-apps/cli"];
  execFileSync("cargo", ["info", "--quiet", `tauri-cli@${version}`], { cwd: newFolder() });
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry/src");
  return readdirSync(sources)
    .map((registry) => join(sources, registry, `tauri-cli-${version}`))
    .find(existsSync);
}

const cliSource = findCliSource();
const cli = (path) => readFileSync(join(cliSource, path), "utf8");

test("`tauri ios init` keeps our files, and they are all in folders that it puts into the app", () => {
  assert.match(
    cli("src/mobile/ios/project.rs"),
    /if !path\.exists\(\) {\s+options\.create\(true\)/,
  );
  const spec = cli("templates/mobile/ios/project.yml").replaceAll(
    "{{app.name}}",
    config.mainBinaryName,
  );
  const options = { cwd: join(root, "src-tauri/gen/apple"), encoding: "utf8" };
  const ours = execFileSync("git", ["ls-files"], options).trim().split("\n");
  const folders = [...new Set(ours.map((path) => path.split("/")[0]))];
  assert.equal(folders.length, 2);
  for (const folder of folders) assert.ok(spec.includes(`      - path: ${folder}\n`), folder);
  // Ours takes the place of this one.
  assert.match(
    cli("templates/mobile/ios/Assets.xcassets/AppIcon.appiconset/Contents.json"),
    /images/,
  );
  assert.match(
    spec,
    /Portrait\s+- UIInterfaceOrientationLandscapeLeft\s+- UIInterfaceOrientationLandscapeRight/,
  );
});

test("the scene manifest names the delegate that tao has, for one window", () => {
  const plist = read("src-tauri/Info.ios.plist");
  for (const command of ["build", "dev"])
    assert.ok(cli(`src/mobile/ios/${command}.rs`).includes("Info.ios.plist"));
  assert.match(plist, /UIApplicationSupportsMultipleScenes<\/key>\s*<false\/>/);
  const [, delegate] = plist.match(/UISceneDelegateClassName<\/key>\s*<string>(\w+)/);
  const scene = join(crateSources("aarch64-apple-ios").tao, "src/platform_impl/ios/scene.rs");
  assert.ok(readFileSync(scene).includes(`#[name = "${delegate}"]`));
});
