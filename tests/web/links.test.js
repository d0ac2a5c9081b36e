import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../support/host.js";
import { bergholt } from "../support/places.js";
import { visit } from "../support/web.js";

const host = await serve();
const THREE_JUMPS = "MS1-0080-7ZZZ-ZVZG-2H1Y-9FQ3-XGAB";
const THREE_MARBLES = "MS1-0070-0442-0000-01JD-NM90";
const SOLUTION = "MS2-1800-0442-0000-008E-0WK8-VDTJ-0C";

test("a link opens its round, at launch and while another screen is open, and only once", async (t) => {
  const player = await visit(t, `${host.url}#${THREE_JUMPS}`);
  assert.equal(await player.stat("marbles"), "29");
  await player.followHints(1);
  await player.page.reload();
  await player.ready();
  assert.equal(await player.stat("marbles"), "28");

  await player.press("boards", "settings");
  await player.go(`${host.url}#${THREE_MARBLES.toLowerCase()}`);
  await player.page.waitForSelector("[data-hole]");
  assert.deepEqual(await player.holes("[data-marble]"), ["d2", "d3", "c4"]);
  await player.go(`${host.url}#${THREE_JUMPS}`);
  await player.page.getByText("Undo brings back").waitFor();
  await player.press("undo");
  assert.equal(await player.stat("marbles"), "28");

  await player.go(`${host.url}#${SOLUTION}`);
  await player.page.getByText("Jump 1 of 2").waitFor();
  await player.press("back");
  assert.equal(await player.stat("marbles"), "28");
});

test("a link with a bad code says why, and changes nothing", async (t) => {
  const player = await visit(t, host.url);
  await player.play(bergholt.slice(0, 1));
  for (const [fragment, why] of [
    [THREE_JUMPS.slice(0, -3), /mistyped or cut short/],
    [THREE_JUMPS.replace("MS1", "MS3"), /newer version/],
    ["%zz", /has no puzzle/],
  ]) {
    await player.go(`${host.url}#${fragment}`);
    await player.page.getByRole("alert").getByText(why).waitFor();
    assert.equal(await player.stat("marbles"), "31");
  }
});

test("a chat app finds a title, a description and a picture for the link", async () => {
  const page = await (await fetch(host.url)).text();
  const property = (name) => page.match(new RegExp(`property="og:${name}" content="(.+?)"`))[1];
  assert.equal(property("title"), "Marble Solitaire");
  assert.match(property("description"), /marble/);
  const picture = await fetch(new URL(property("image"), host.url));
  assert.deepEqual([...new Uint8Array(await picture.arrayBuffer()).slice(0, 2)], [0xff, 0xd8]);
});
