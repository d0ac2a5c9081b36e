/** What the game tells the page once for each language. */

/** @import { Language, Primer } from "#game" */

/** @type {Primer & { language: Language }} */
export const primer = { labels: {}, boards: [], language: "en" };

/**
 * @param {Primer} lesson
 * @param {Language} language
 */
export function learn(lesson, language) {
  Object.assign(primer, lesson, { language });
}
