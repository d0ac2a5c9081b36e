/** Labels, numbers and dates in the player's language. */

import { staticData } from "./static-data.js";

/** @param {string} id */
export function label(id) {
  const text = staticData.labels[id];
  if (text === undefined) console.error(`No label ${id}`);
  return text ?? id;
}

/** The game's language, in the region that the device has for it, or else in the device's own. */
function locale() {
  const { language } = staticData;
  const tag = navigator.languages.find((it) => it.startsWith(`${language}-`)) ?? navigator.language;
  const [, region] = tag.match(/^[a-z]{2,3}(?:-[a-z]{4})?[-_]([a-z]{2}|\d{3})\b/i) ?? [];
  return region ? `${language}-${region}` : language;
}

const NOTHING = "–";

/** @param {number | null} value */
export function number(value) {
  return value?.toLocaleString(locale()) ?? NOTHING;
}

/**
 * Gives the game's long numbers the region's separator, and keeps any number on one line with the
 * word after it, or the label before it.
 * @param {string} text
 */
export function typeset(text) {
  return text
    .replace(/\b\d{1,3}(\u202f\d{3})+\b/g, (digits) => number(Number(digits.replace(/\D/g, ""))))
    .replace(/(\b\d+) (?=\p{L})|(:) (?=\d)/gu, "$1$2\u00a0");
}

/**
 * Only all is 100%, and only none is 0%.
 * @param {number | null} share from 0 to 1
 */
export function percent(share) {
  if (share === null) return NOTHING;
  const shown = share > 0 && share < 1 ? Math.min(Math.max(share, 0.01), 0.99) : share;
  return shown.toLocaleString(locale(), { style: "percent" });
}

/**
 * As m:ss or h:mm:ss.
 * @param {number | null} millis
 */
export function duration(millis) {
  if (millis === null) return NOTHING;
  const seconds = Math.floor(millis / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, index) => String(part).padStart(index > 0 ? 2 : 1, "0")).join(":");
}

/**
 * @param {string} local a date and time with no zone, as in 2026-12-25T09:30:00
 * @param {Intl.DateTimeFormatOptions} [style]
 */
export function date(local, style = { dateStyle: "medium" }) {
  return new Date(local).toLocaleString(locale(), style);
}

/**
 * @param {string} local a date alone, as in 2026-12-25
 * @param {Intl.DateTimeFormatOptions} [style]
 */
export function day(local, style = { weekday: "long", day: "numeric", month: "long" }) {
  // With no time, a date would be read in UTC and could show as the day before.
  return date(`${local}T12:00`, style);
}

/**
 * What goes under a place's title: a daily puzzle's date, or else the game's own words.
 * @param {{ subtitle: string, date: string | null }} place
 */
export function subtitleOf({ subtitle, date }) {
  return date ? day(date, { weekday: "short", day: "numeric", month: "short" }) : subtitle;
}

/**
 * A cut or a bad paste can leave half a character, which Rust would not take.
 * @param {string} typed
 */
export function wellFormed(typed) {
  return typed.replace(/\p{Surrogate}/gu, " ");
}
