/** Light or dark, by the player's choice or else the system's. */

import { tellSystemBars } from "../host.js";

/** @import { Theme } from "#game" */

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** @param {Theme} theme */
export function applyTheme(theme) {
  const system = systemIsDark.matches ? "dark" : "light";
  const shown = theme === "system" ? system : theme;
  systemIsDark.onchange = () => applyTheme(theme);
  const { dataset } = document.documentElement;
  if (dataset.theme === shown) return;
  dataset.theme = shown;
  tellSystemBars(shown === "dark");
}
