/** Light or dark, by the player's choice or else the system's. */

import { set } from "../base/dom.js";

/** @import { Theme } from "#game" */

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** @param {Theme} theme */
export function applyTheme(theme) {
  const system = systemIsDark.matches ? "dark" : "light";
  set(document.documentElement, { "data-theme": theme === "system" ? system : theme });
  systemIsDark.onchange = () => applyTheme(theme);
}
