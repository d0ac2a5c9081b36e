/** What the game tells the page once for each language. */

/** @import { Language, StaticData, View } from "#game" */

/** @type {StaticData & { language: Language, revision: number }} */
export const staticData = {
  labels: {},
  languages: [],
  boards: [],
  nameLimit: 0,
  language: "en",
  revision: 0,
};

/**
 * Says whether `view` brought anything new.
 * @param {View} view
 */
export function takeStaticData({ staticData: data, language, revision }) {
  const isNew = data !== null && revision > staticData.revision;
  if (isNew) Object.assign(staticData, data, { language, revision });
  return isNew;
}
