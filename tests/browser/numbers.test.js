import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";

const open = useBrowser();

test("a number is grouped as in the device's region, and stays with its noun or its label", async (t) => {
  for (const [locale, grouped] of [
    ["es-MX", "12,345"],
    ["de-DE", "12.345"],
  ]) {
    const player = await open(t, { locale });
    const shown = await player.page.evaluate(async () => {
      const { h } = await import("./base/dom.js");
      return h("p", {}, "12\u202f345 a, b: 3").textContent;
    });
    assert.equal(shown, `${grouped}\u00a0a, b:\u00a03`);
  }
  const player = await open(t);
  await player.press("boards", "solve");
  assert.equal(await player.page.textContent('[data-shape="english"] small'), "33\u00a0holes");
});
