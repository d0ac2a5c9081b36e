/** The screens. All but the board load when first opened, which keeps the start quick. */

import { loadStyle, whenLoaded } from "./loading.js";

/** @import { Address, View } from "#game" */

/**
 * @typedef {object} MountedScreen
 * @property {HTMLElement} element
 * @property {(view: View) => void} update
 * @property {() => void} [leave]
 */

/** @type {Map<string, (page: string) => MountedScreen>} */
const loaded = new Map();

/**
 * For a screen that comes with the page.
 * @param {Address["name"]} name
 * @param {(page: string) => MountedScreen} mount
 */
export function addScreen(name, mount) {
  loaded.set(name, mount);
}

/**
 * A screen is a folder, with a module and a style sheet of its name.
 * @param {Address["name"]} name
 */
export async function loadScreen(name) {
  if (loaded.has(name)) return;
  const path = `screens/${name}/${name}`;
  const styles = ["style/sheet.css", "style/tile.css", `${path}.css`].map(loadStyle);
  const [module] = await whenLoaded(Promise.all([import(`../${path}.js`), ...styles]));
  addScreen(name, module.mount);
}

/**
 * The open screen, and those that lead to it. Each page of a screen is mounted by itself.
 * @type {Map<string, { screen: MountedScreen, scrollTop: number }>}
 */
const mounted = new Map();
let openKey = "";

/** @param {string[]} names the screens that Back can return to */
export function keepScreens(names) {
  for (const key of mounted.keys())
    if (key !== openKey && !names.some((name) => key.startsWith(`${name}/`))) mounted.delete(key);
}

/**
 * Draws `view` in `root`. A screen that the player comes back to is as it was left.
 * @param {HTMLElement} root
 * @param {View} view
 * @returns the screen, if it has just replaced another
 */
export function showScreen(root, view) {
  const { name } = view.screen;
  const page = view.screen.name === "my-board" ? view.screen.page : "";
  const [key, left] = [`${name}/${page}`, mounted.get(openKey)];
  if (left && openKey === key) return void left.screen.update(view);
  if (left) left.scrollTop = scroller(left.screen).scrollTop;
  left?.screen.leave?.();

  const mount = loaded.get(name);
  if (!mount) throw new Error(`The screen "${name}" was opened before it was loaded.`);
  const earlier = mounted.get(key);
  // One that has something to stop on leaving has something to start again.
  const screen = earlier && !earlier.screen.leave ? earlier.screen : mount(page);
  mounted.set(key, { screen, scrollTop: 0 });
  openKey = key;
  root.replaceChildren(screen.element);
  screen.update(view);
  if (earlier) scroller(screen).scrollTop = earlier.scrollTop;
  return left && screen.element;
}

/** @param {MountedScreen} screen */
function scroller({ element }) {
  return element.querySelector(".sheet-scroll") ?? element;
}
