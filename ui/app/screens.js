/** The screens. All but the board load when first opened, which keeps the start quick. */

import { h } from "../base/dom.js";
import { mount as mountPlay } from "../screens/play/play.js";

/** @import { Address, View } from "#game" */

/**
 * @typedef {object} MountedScreen
 * @property {HTMLElement} element
 * @property {(view: View) => void} update
 * @property {() => void} [leave]
 */

/** @type {Map<string, () => MountedScreen>} */
const loaded = new Map([["play", mountPlay]]);
/** @type {Promise<unknown> | undefined} */
let sharedStyle;

/**
 * A screen is a folder, with a module and a style sheet of its name.
 * @param {Address["name"]} name
 */
export async function loadScreen(name) {
  if (loaded.has(name)) return;
  sharedStyle ??= Promise.all(["style/sheet.css", "style/tile.css"].map(loadStyle));
  const path = `screens/${name}/${name}`;
  const [module] = await Promise.all([
    import(`../${path}.js`),
    sharedStyle,
    loadStyle(`${path}.css`),
  ]);
  loaded.set(name, module.mount);
}

/**
 * The open screen last, after those that lead to it.
 * @type {{ name: string, screen: MountedScreen, scrollTop: number }[]}
 */
const stack = [];

/**
 * Draws `view` in `root`. A screen that the player comes back to is as it was left.
 * @param {HTMLElement} root
 * @param {View} view
 * @returns the screen, if it has just replaced another
 */
export function showScreen(root, view) {
  const { name } = view.screen;
  const left = stack.at(-1);
  if (left?.name === name) return void left.screen.update(view);
  if (left) left.scrollTop = scroller(left.screen).scrollTop;
  left?.screen.leave?.();

  const index = stack.findIndex((entry) => entry.name === name);
  const [earlier] = index < 0 ? [] : stack.splice(index);
  // One that has something to stop on leaving has something to start again.
  const screen =
    earlier && !earlier.screen.leave ? earlier.screen : (loaded.get(name) ?? mountPlay)();
  stack.push({ name, screen, scrollTop: 0 });
  root.replaceChildren(screen.element);
  screen.update(view);
  if (earlier) scroller(screen).scrollTop = earlier.scrollTop;
  return left && screen.element;
}

/** @param {MountedScreen} screen */
function scroller({ element }) {
  return element.querySelector(".sheet-scroll") ?? element;
}

/** @param {string} path within `ui`, which in the web app is not the page's own folder */
function loadStyle(path) {
  const { href } = new URL(`../${path}`, import.meta.url);
  return new Promise((onload, onerror) => {
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });
}
