import { test } from "node:test";
import { playEachToAPerfect } from "../support/any-board.js";
import { launch } from "../support/app.js";

test("a pasted puzzle of any kind is hinted to a Perfect, across a kill", async (t) => {
  await playEachToAPerfect(await launch(t), {
    usual: ["square", "pattern"],
    paste: (app, code) =>
      app.run(
        (text) => void Object.assign(document.getElementById("pasted"), { value: text }),
        code,
      ),
    run: (app, script, argument) => app.run(script, argument),
    async killAndRelaunch(app) {
      await app.kill();
      return launch(t, { folder: app.folder });
    },
  });
});
