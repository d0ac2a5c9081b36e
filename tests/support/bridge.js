/** The real Rust app, without its window, as a child process. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { appFolder, bridge } from "./places.js";
import { until } from "./processes.js";

export class Bridge {
  /** The view with the highest revision so far: what Rust holds. */
  view = null;
  /** The latest view of the board, and the static data. */
  board = null;
  staticData = null;
  /** Every command so far. */
  calls = [];
  onEvent = () => {};
  #pending = new Map();

  constructor(folder, variables = {}) {
    this.process = spawn(bridge, [appFolder(folder)], {
      stdio: ["pipe", "pipe", "inherit"],
      env: { ...process.env, ...variables },
    });
    this.exited = once(this.process, "exit");
    this.process.stdin.on("error", () => {});
    createInterface({ input: this.process.stdout }).on("line", (line) => this.#receive(line));
  }

  /** Resolves to `{ value }` or `{ error }`. */
  call(command, payload = {}) {
    const id = this.calls.push({ command, ...payload });
    this.process.stdin.write(`${JSON.stringify({ id, command, arguments: payload })}\n`);
    return new Promise((resolve) => this.#pending.set(id, resolve));
  }

  async send(intention) {
    const { value, error } = await this.call("send", { intention });
    if (error) throw new Error(`${JSON.stringify(intention)}: ${JSON.stringify(error)}`);
    return value;
  }

  /** The first view, which comes from the state alone. */
  firstView() {
    return this.send({ screen: "any", type: "start", languages: ["en"], utcOffsetMinutes: 0 });
  }

  /** As the page does. */
  async start() {
    await this.firstView();
    return this.send({ screen: "any", type: "show" });
  }

  open(address) {
    return this.send({ screen: "any", type: "open", address });
  }

  /** Waits until no task is running. */
  idle() {
    return until(() => !this.view.isWorking);
  }

  async play(jumps) {
    for (const [from, to] of jumps) await this.send({ screen: "play", type: "jump", from, to });
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.exited;
  }

  #receive(line) {
    // A kill can cut the last line short.
    if (!line.endsWith("}") || this.process.killed) return;
    const reply = JSON.parse(line);
    const view = reply.value ?? reply.payload;
    if (view?.revision > (this.view?.revision ?? 0)) this.view = view;
    if (this.view?.screen.name === "play") this.board = this.view.screen;
    this.staticData = view?.staticData ?? this.staticData;
    if (reply.event) return this.onEvent(reply.payload);
    this.#pending.get(reply.id)(reply);
    this.#pending.delete(reply.id);
  }
}
