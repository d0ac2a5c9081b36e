import { test } from "node:test";
import { playEachToAPerfect } from "../support/any-board.js";
import { serve } from "../support/host.js";
import { visit } from "../support/web.js";

const host = await serve();

test("a pasted puzzle of any kind is hinted to a Perfect, across a kill", async (t) => {
  await playEachToAPerfect(await visit(t, host.url), {
    usual: ["diagonals", "star"],
    paste: (player, code) => player.page.fill("#pasted", code),
    run: (player, script, argument) => player.page.evaluate(script, argument),
    async killAndRelaunch(player) {
      await player.kill();
      return visit(t, host.url, { profile: player.profile });
    },
  });
});
