/** Puts the settings that style every screen on the page's root. */

import { set } from "../base/dom.js";
import { tellSystemBars } from "../host.js";

/** @import { Settings } from "#game" */

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const systemWantsContrast = matchMedia("(prefers-contrast: more)");

/** @param {Settings} settings */
export function applyAppearance(settings) {
  const { theme, look, steady, buttonsOnLeft } = settings;
  systemIsDark.onchange = systemWantsContrast.onchange = () => applyAppearance(settings);
  const isDark = theme === "system" ? systemIsDark.matches : theme === "dark";
  const [root, shown] = [document.documentElement, isDark ? "dark" : "light"];
  if (root.dataset.theme !== shown) tellSystemBars(isDark);
  set(root, {
    "data-theme": shown,
    "data-look": steady || systemWantsContrast.matches ? "plain" : look,
    "data-steady": steady,
    "data-buttons-on-left": buttonsOnLeft,
  });
}
