import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { config } from "../packaging/project.js";
import { launchBrowser } from "../support/browser.js";
import { root } from "../support/places.js";

const browser = await launchBrowser();
after(() => browser.close());

/** Opens the page once `age` has taken features away, and sees whether the game tried to start. */
async function open(locale, age) {
  const page = await browser.newPage({ locale });
  await page.route("**", (route) =>
    route.fulfill({
      path: join(root, "ui", new URL(route.request().url()).pathname),
      headers: { "Content-Security-Policy": config.app.security.csp },
    }),
  );
  await page.addInitScript(() => {
    const invoke = () => new Promise(() => Object.assign(window, { hasStarted: true }));
    window.__TAURI__ = { core: { invoke }, event: { listen: async () => {} } };
  });
  await page.addInitScript(age);
  await page.goto("http://tauri.localhost/index.html", { waitUntil: "commit" });
  await page.waitForFunction(() => window.hasStarted || document.querySelector("h1"));
  return page.evaluate(() => ({
    hasStarted: window.hasStarted === true,
    language: document.documentElement.lang,
    text: document.body.textContent,
  }));
}

test("a recent web view starts the game", async () => {
  const { hasStarted, text } = await open("en-GB", () => {});
  assert.ok(hasStarted);
  assert.doesNotMatch(text, /update/);
});

test("a web view without color-mix is asked to update, and starts nothing", async () => {
  const { hasStarted, text } = await open("ja-JP", () => {
    CSS.supports = () => false;
  });
  assert.ok(!hasStarted);
  assert.match(text, /^An update is needed.*Android System WebView/s);
});

test("a French web view without import maps is asked in French", async () => {
  const { hasStarted, language, text } = await open("fr-CA", () => {
    delete HTMLScriptElement.supports;
  });
  assert.deepEqual([hasStarted, language], [false, "fr"]);
  assert.match(text, /^Mise à jour nécessaire/);
});
