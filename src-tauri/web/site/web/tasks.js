/**
 * The workers that run tasks. A static host cannot share memory between threads, so the only way
 * to stop a search is to end its worker.
 */

import { WatchedWorker } from "./watched-worker.js";

/** Most searches end sooner than a new worker could start, so a stopped one gets this long. */
const GRACE_MS = 80;

export class TaskWorkers {
  /** @type {WatchedWorker[]} */
  #idle = [];
  /** @type {Map<number, WatchedWorker>} */
  #busy = new Map();
  /** @type {WeakSet<WatchedWorker>} */
  #used = new WeakSet();
  /** @type {[board: string, file: ArrayBuffer][]} */
  #openings = [];
  #program;
  #tell;

  /**
   * @param {WebAssembly.Module} program
   * @param {(event: string) => unknown} tell gives the game an event, as JSON
   */
  constructor(program, tell) {
    this.#program = program;
    this.#tell = tell;
  }

  /** Has a worker ready, so that the first hint does not wait for one. */
  prepare() {
    if (this.#idle.length + this.#busy.size === 0) this.#idle.push(new WatchedWorker());
  }

  /**
   * A worker takes the lists only before its first task. So those that have had one are ended, and
   * a search under way begins again, which with the lists is far quicker.
   * @param {string} board
   * @param {ArrayBuffer} file
   */
  supplyOpenings(board, file) {
    this.#openings.push([board, file]);
    for (const worker of [...this.#idle, ...this.#busy.values()])
      if (this.#used.has(worker)) worker.end();
  }

  /**
   * @param {number} id
   * @param {unknown} task
   */
  async start(id, task) {
    this.#idle = this.#idle.filter((worker) => !worker.hasEnded);
    const worker = this.#idle.pop() ?? new WatchedWorker();
    const [openings, supplied] = [
      this.#used.has(worker) ? [] : this.#openings,
      this.#openings.length,
    ];
    this.#used.add(worker);
    this.#busy.set(id, worker);
    const report = (/** @type {number} */ percent) =>
      this.#tell(JSON.stringify({ type: "task-progressed", id, percent }));
    try {
      const call = { program: this.#program, openings, task: JSON.stringify(task) };
      const answer = await worker.call({ type: "task", ...call }, report);
      this.#busy.delete(id);
      this.#idle.push(worker);
      this.#tell(endOf(id, answer));
    } catch {
      worker.end();
      const isWanted = this.#busy.delete(id);
      if (isWanted && this.#openings.length > supplied) this.start(id, task);
      else this.#tell(endOf(id, "null"));
    }
  }

  /** @param {number} id */
  stop(id) {
    setTimeout(() => {
      this.#busy.get(id)?.end();
      this.#busy.delete(id);
    }, GRACE_MS);
  }
}

/**
 * The answer is left as it is, since JavaScript would round its large numbers.
 * @param {number} id
 * @param {string} answer
 */
function endOf(id, answer) {
  return `{"type":"task-ended","id":${id},"answer":${answer}}`;
}
