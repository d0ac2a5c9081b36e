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
  sharedStyle ??= loadStyle("style/sheet.css");
  const path = `screens/${name}/${name}`;
  const [module] = await Promise.all([
    import(`../${path}.js`),
    sharedStyle,
    loadStyle(`${path}.css`),
  ]);
  loaded.set(name, module.mount);
}

/** @param {Address["name"]} name */
export function mountScreen(name) {
  return (loaded.get(name) ?? mountPlay)();
}

/** @param {string} path within `ui`, which in the web app is not the page's own folder */
function loadStyle(path) {
  const { href } = new URL(`../${path}`, import.meta.url);
  return new Promise((onload, onerror) => {
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });
}
