/**
 * The workers that run tasks. A static host cannot share memory between threads, so the only way
 * to stop a search is to end its worker.
 */

/** Most searches end sooner than a new worker could start, so a stopped one gets this long. */
const GRACE_MS = 80;

export class TaskWorkers {
  /** @type {Worker[]} */
  #idle = [];
  /** @type {Map<number, Worker>} */
  #busy = new Map();
  #program;
  #tell;

  /**
   * @param {Promise<WebAssembly.Module>} program
   * @param {(event: string) => unknown} tell gives the game an event, as JSON
   */
  constructor(program, tell) {
    this.#program = program;
    this.#tell = tell;
  }

  /** Has a worker ready, so that the first hint does not wait for one. */
  prepare() {
    if (this.#idle.length + this.#busy.size === 0) this.#idle.push(newWorker());
  }

  /**
   * @param {number} id
   * @param {unknown} task
   */
  async start(id, task) {
    const worker = this.#idle.pop() ?? newWorker();
    this.#busy.set(id, worker);
    worker.onerror = () => this.#abandon(id);
    /** @param {MessageEvent<{ ended: string } | { percent: number }>} message */
    worker.onmessage = ({ data }) => {
      if ("percent" in data)
        return this.#tell(JSON.stringify({ type: "task-progressed", id, ...data }));
      if (!this.#busy.delete(id)) return;
      this.#idle.push(worker);
      this.#tell(data.ended);
    };
    worker.postMessage({ program: await this.#program, id, task });
  }

  /** @param {number} id */
  stop(id) {
    setTimeout(() => this.#abandon(id), GRACE_MS);
  }

  /** @param {number} id */
  #abandon(id) {
    this.#busy.get(id)?.terminate();
    if (this.#busy.delete(id)) this.#tell(JSON.stringify({ type: "task-ended", id, answer: null }));
  }
}

function newWorker() {
  return new Worker(new URL("task-worker.js", import.meta.url), { type: "module" });
}
