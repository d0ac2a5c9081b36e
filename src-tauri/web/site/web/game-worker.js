/** The game, one event at a time, with its saves. Every other effect goes back to the page. */

import init, { WebGame } from "./marble_web.js";
import { DisplacedError, Storage } from "./storage.js";

/** @import { Effect, View } from "#game" */

/**
 * @typedef {{ view: View | null, effects: Effect[] }} Update
 * @typedef {{ update: Update } | { error: string } | { isDisplaced: true }} Reply
 */

const [seed = 0n, token] = crypto.getRandomValues(new BigUint64Array(2));
const storage = new Storage(String(token));
const claimed = storage.claim();

/** @type {WebGame} */
let game;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {MessageEvent<WebAssembly.Module | string | Uint8Array>} message */
self.onmessage = ({ data }) => {
  queue = queue.then(() => answer(data)).then((reply) => self.postMessage(reply));
};

/**
 * @param {WebAssembly.Module | string | Uint8Array} message the program, an event, or a file
 * @returns {Promise<Reply>}
 */
async function answer(message) {
  try {
    if (typeof message === "string") return { update: await carryOut(game.update(message)) };
    if (message instanceof Uint8Array) return { update: await carryOut(game.takeFile(message)) };
    await init({ module_or_path: message });
    await claimed;
    game = new WebGame(seed);
    return { update: await carryOut(game.first) };
  } catch (error) {
    return error instanceof DisplacedError ? { isDisplaced: true } : { error: String(error) };
  }
}

/**
 * @param {string} json
 * @returns {Promise<Update>}
 */
async function carryOut(json) {
  /** @type {Update} */
  const update = JSON.parse(json);
  const [effect] = update.effects;
  if (effect?.type !== "read" && effect?.type !== "write") return update;
  const reply =
    effect.type === "read"
      ? { type: "read", files: await storage.read(effect.files) }
      : {
          type: "written",
          outcome: await storage.write(effect.write),
        };
  return carryOut(game.update(JSON.stringify(reply)));
}
