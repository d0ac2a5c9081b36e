/** Tasks with their native answers, and the web app's WebAssembly to run them again. */

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { codeFolder } from "./host.js";
import { built } from "./places.js";

/** One in `step`, with a group of hints for each of `files`, which hold questions for `analyse`. */
export function nativeAnswers(step = 1, files = []) {
  const lines = execFileSync(join(built, "examples/known_tasks"), [String(step), ...files], {
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
  return lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Runs the tasks in `page`, which is on the site, and gives each one's answer and time. */
export function wasmAnswers(page, tasks, { hasLists = true } = {}) {
  const run = async ([folder, tasks, hasLists]) => {
    const wasm = await import(
      new URL(`${folder}/web/marble_web.js${hasLists ? "" : "?alone"}`, location)
    );
    const bytes = await (await fetch(`${folder}/web/marble_web_bg.wasm`)).arrayBuffer();
    await wasm.default({ module_or_path: bytes });
    for (const [board, { path }] of Object.entries(hasLists ? START.openings : {}))
      wasm.supplyOpenings(board, new Uint8Array(await (await fetch(path)).arrayBuffer()));
    return tasks.map((task) => {
      const began = performance.now();
      const answer = wasm.runTask(task, { report() {} });
      return { millis: performance.now() - began, answer: JSON.parse(answer) };
    });
  };
  return page.evaluate(run, [codeFolder(), tasks.map((task) => JSON.stringify(task)), hasLists]);
}

/** After `wasmAnswers`. WebAssembly's memory never shrinks, so its size is the peak. */
export function wasmMemoryBytes(page) {
  return page.evaluate(async (folder) => {
    const wasm = await import(new URL(`${folder}/web/marble_web.js`, location));
    return (await wasm.default()).memory.buffer.byteLength;
  }, codeFolder());
}
