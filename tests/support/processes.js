/** Waiting with an end, and the processes that a test file starts. */

import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/** Far more than any machine needs: these only turn a hang into a failure. */
export const PATIENCE_MS = 60_000;
const FILE_LIMIT_MS = 20 * PATIENCE_MS;

/** Polls until `look` gives something, and returns it. */
export async function until(look, what = look) {
  const deadline = Date.now() + PATIENCE_MS;
  let cause;
  for (let pause = 1; Date.now() < deadline; pause = Math.min(2 * pause, 25)) {
    try {
      const found = await look();
      if (found) return found;
    } catch (error) {
      cause = error;
    }
    await sleep(pause);
  }
  throw new Error(`Timed out waiting for ${what}`, { cause });
}

/** The processes that descend from `pid`. Only Linux tells. */
export function descendants(pid) {
  try {
    const tasks = readdirSync(`/proc/${pid}/task`);
    const children = tasks.flatMap((task) =>
      readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").split(" ").filter(Boolean),
    );
    return children.map(Number).flatMap((child) => [child, ...descendants(child)]);
  } catch {
    return [];
  }
}

/** Empty once the process has ended. */
export function commandLine(pid) {
  try {
    return readFileSync(`/proc/${pid}/cmdline`, "utf8");
  } catch {
    return "";
  }
}

export function killAll(pids, signal = "SIGKILL") {
  for (const pid of pids) {
    try {
      process.kill(pid, signal);
    } catch {
      // It went down with its parent.
    }
  }
}

process.on("exit", () => killAll(descendants(process.pid), "SIGTERM"));

setTimeout(() => {
  console.error(`${process.argv[1]} hangs, and is ended.`);
  process.exit(1);
}, FILE_LIMIT_MS).unref();
