/** My board: a page of pictures to choose from, and one on which a position is set up. */

import { mountChoices } from "./choices.js";
import { mountSetup } from "./setup.js";

/** @param {string} page */
export function mount(page) {
  return page === "choices" ? mountChoices() : mountSetup();
}
