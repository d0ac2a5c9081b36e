/** Runs one task at a time, and posts the events that it gives. */

import init, { runTask } from "./marble_web.js";

/** @typedef {{ program: WebAssembly.Module, id: number, task: unknown }} Order */

/** @param {MessageEvent<Order>} message */
self.onmessage = async ({ data: { program, id, task } }) => {
  /** @param {number} percent */
  const report = (percent) => self.postMessage({ percent });
  try {
    await init({ module_or_path: program });
    self.postMessage({ ended: runTask(id, JSON.stringify(task), { report }) });
  } catch (error) {
    reportError(error);
  }
};
