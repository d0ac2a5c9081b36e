/** Opens the puzzle or the round whose code follows the `#` of the page's address. */

import { enqueue } from "./game.js";
import { sendAndPlay } from "./navigation.js";

/** Far more than any code, and the game refuses it by its own limit. */
const LONGEST_LINK = 30_000;

/** The address that was last opened here. */
export let lastLink = "";

export function followLinks() {
  const follow = () => {
    const fragment = location.hash.slice(1, LONGEST_LINK);
    if (!fragment) return;
    lastLink = location.href;
    // Or a reload would open it again, over whatever has been played since.
    history.replaceState(history.state, "", location.pathname + location.search);
    enqueue(() => sendAndPlay({ screen: "any", type: "open-link", fragment }));
  };
  window.addEventListener("hashchange", follow);
  follow();
}
