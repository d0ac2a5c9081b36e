/** The settings, with backups and About. */

import { enqueue, send } from "../../app/game.js";
import { lookPicture, starsToEarn } from "../../app/looks.js";
import { aside, card, segments, sheet } from "../../app/sheet.js";
import { staticData } from "../../app/static-data.js";
import { label } from "../../app/words.js";
import { h } from "../../base/dom.js";
import { host } from "../../host.js";
import { aboutCards } from "./about.js";
import { backupCards, eraseCard } from "./backups.js";
import { browserCard } from "./browser-card.js";

/** @import { LookView, Settings } from "#game" */

export function mount() {
  /** @type {import("../../app/screens.js").MountedScreen} */
  const screen = sheet("settings", ({ looks, version }, { settings, experience }) => {
    /** @type {<Key extends keyof Settings>(key: Key, value: Settings[Key], text: string) => Option} */
    const option = (key, value, text) => ({
      text,
      isChosen: settings[key] === value,
      onclick: () => configure(() => ({ [key]: value })),
    });
    const languages = staticData.languages.map(([code, name]) => ({
      ...option("language", code, name),
      lang: code,
      "data-language": code,
    }));
    return [
      card(
        "look",
        // High contrast takes the place of any look.
        !settings.steady &&
          h(
            "div",
            { class: "looks" },
            looks.map((it) => lookChoice(it, settings)),
          ),
        segments("theme", [
          option("theme", "system", label("automatic")),
          option("theme", "light", label("theme-light")),
          option("theme", "dark", label("theme-dark")),
        ]),
      ),
      h(
        "div",
        { class: "card switches" },
        toggle(settings, "steady", "setting-steady"),
        aside("setting-steady-about"),
        toggle(settings, "sound", "setting-sound"),
        host.vibrate && toggle(settings, "haptics", "setting-haptics"),
        !settings.steady && toggle(settings, "showClock", "setting-clock"),
        toggle(settings, "showHoleNames", "setting-hole-names"),
        toggle(settings, "buttonsOnLeft", "setting-buttons-on-left"),
        toggle(settings, "coach", "setting-coach"),
        aside("setting-coach-about"),
      ),
      card(
        "language",
        segments("language", [option("language", null, label("automatic")), ...languages]),
      ),
      host.browser && browserCard(host.browser, experience),
      backupCards(),
      eraseCard(),
      aboutCards(version, screen.update),
    ];
  });
  return screen;
}

/** @typedef {Parameters<typeof segments>[1][number]} Option */

/**
 * @param {LookView} shown
 * @param {Settings} settings
 */
function lookChoice(shown, settings) {
  const { look, stars } = shown;
  const attributes = {
    class: "tile",
    "data-choose-look": look,
    "aria-pressed": String(look === settings.look),
    disabled: stars !== null,
    onclick: () => configure(() => ({ look })),
  };
  const name = h("span", {}, label(`look-${look}`));
  return h("button", attributes, lookPicture(look), name, " ", starsToEarn(shown));
}

/** @param {(settings: Settings) => Partial<Settings>} change */
function configure(change) {
  enqueue(
    ({ screen, settings }) =>
      screen.name === "settings" &&
      send({
        screen: "settings",
        type: "configure",
        settings: { ...settings, ...change(settings) },
      }),
  );
}

/**
 * @param {Settings} settings
 * @param {Exclude<keyof Settings, "language" | "theme" | "look">} key
 * @param {string} id a label
 */
function toggle(settings, key, id) {
  const onclick = () => configure((latest) => ({ [key]: !latest[key] }));
  return h(
    "button",
    { role: "switch", "data-setting": key, "aria-checked": String(settings[key]), onclick },
    label(id),
    h("span", { class: "track" }),
  );
}
