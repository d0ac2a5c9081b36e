/** A worker that takes one call at a time, and whose every call ends, even if the worker dies. */

/** @import { Call, Notice } from "./calls.d.ts" */

/** For where there are no locks. They are counted one by one, so a frozen page counts none. */
const PATIENCE_SECONDS = 30;

export class WatchedWorker {
  hasEnded = false;
  onOwnTask = () => {};
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {{ resolve(answer: string): void, reject(error: Error): void, onProgress?: (percent: number) => void } | null} */
  #caller = null;
  #timer = 0;
  #onDeath;

  /** @param {() => void} [onDeath] it has ended, and not by `end` */
  constructor(onDeath) {
    this.#onDeath = onDeath;
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#die();
    };
    this.#worker.onmessage = ({ data }) => this.#hear(data);
  }

  /**
   * @param {Call} call
   * @param {(percent: number) => void} [onProgress]
   * @returns {Promise<string>}
   */
  call(call, onProgress) {
    return new Promise((resolve, reject) => {
      if (this.hasEnded) throw new Error("The worker has ended");
      this.#caller = { resolve, reject, onProgress };
      let seconds = 0;
      this.#timer = setInterval(() => ++seconds > PATIENCE_SECONDS && this.#die(), 1000);
      this.#worker.postMessage(call);
    });
  }

  end() {
    this.hasEnded = true;
    this.#worker.terminate();
    clearInterval(this.#timer);
    this.#caller?.reject(new Error("The worker has ended"));
  }

  /** @param {Notice} notice */
  #hear(notice) {
    if ("lock" in notice) return void navigator.locks.request(notice.lock, () => this.#die());
    clearInterval(this.#timer);
    if ("percent" in notice) this.#caller?.onProgress?.(notice.percent);
    else if ("hasOwnTask" in notice) this.onOwnTask();
    else if ("answer" in notice) this.#caller?.resolve(notice.answer);
    else if ("error" in notice && notice.isFatal) this.#die();
    else if ("error" in notice) this.#caller?.reject(new Error(notice.error));
  }

  #die() {
    if (this.hasEnded) return;
    this.#onDeath?.();
    this.end();
  }
}
