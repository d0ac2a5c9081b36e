/** Makes each change to the disk go wrong in turn, in the real app. Linux only. */

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Bridge } from "./bridge.js";
import { newFolder, root } from "./places.js";
import { until } from "./processes.js";

/** As `failing-disk.c` names them. */
export const FAULTS = { "a kill": "k", "one failed write": "o", "a disk that stays full": "f" };
export const HELD_FILE = "h";

const library = join(newFolder(), "failing-disk.so");
const source = join(root, "tests/support/failing-disk.c");
execFileSync("cc", ["-shared", "-fPIC", "-Wall", "-Werror", "-o", library, source, "-ldl"]);

/** Whether none of the app's threads is running or waiting for the disk. */
export function isAsleep({ process: { pid } }) {
  const status = (task) => readFileSync(`/proc/${pid}/task/${task}/status`, "utf8");
  try {
    return readdirSync(`/proc/${pid}/task`).every((task) => /^State:\s+S/m.test(status(task)));
  } catch {
    // A thread has just ended.
    return false;
  }
}

export class FaultyBridge extends Bridge {
  #plan;

  constructor(folder) {
    const plan = join(newFolder(), "plan");
    super(folder, { LD_PRELOAD: library, FAULT_FOLDER: folder, FAULT_PLAN: plan });
    this.#plan = plan;
  }

  /**
   * Runs `action` with `fault` at its `step`th change to the disk, and then ends the process. There
   * is no `reply` if the fault was a kill, and `isReached` is false if the action has fewer steps.
   */
  async suffer(fault, step, action) {
    writeFileSync(this.#plan, `${fault}${step}`);
    const reply = await Promise.race([action(this), this.exited.then(() => undefined)]);
    // The second copy is written after the reply, and its steps count too.
    await until(
      () => this.process.exitCode !== null || this.process.signalCode !== null || isAsleep(this),
    );
    await this.kill();
    const isReached = !existsSync(this.#plan);
    rmSync(this.#plan, { force: true });
    return { reply, isReached };
  }
}
