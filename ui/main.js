/** Puts each view on the page: its language and theme, any notice, and the screen that is open. */

import { onView, started } from "./app/game.js";
import { offerInstalling } from "./app/installing.js";
import { followLinks } from "./app/links.js";
import { followHistory, takeFocus } from "./app/navigation.js";
import { showNotice } from "./app/notice.js";
import { showOtherTab } from "./app/other-tab.js";
import { mountScreen } from "./app/screens.js";
import { applyTheme } from "./app/theme.js";
import { watchVisibility } from "./app/visibility.js";
import { label } from "./app/words.js";
import { host } from "./host.js";

/** @import { MountedScreen } from "./app/screens.js" */

const root = document.createElement("main");
document.body.append(root);

/** @type {{ name: string, screen: MountedScreen } | null} */
let open = null;

onView((view) => {
  document.documentElement.lang = view.language;
  document.title = label("app-name");
  applyTheme(view.settings.theme);
  // The board has no place of its own for what went wrong with a link.
  showNotice((view.screen.name === "play" && view.message?.text) || view.notice);
  offerInstalling(view);

  const previous = open;
  if (open?.name !== view.screen.name) {
    open?.screen.leave?.();
    open = { name: view.screen.name, screen: mountScreen(view.screen.name) };
    root.replaceChildren(open.screen.element);
  }
  open.screen.update(view);
  if (previous && previous !== open) takeFocus(open.screen.element);
  document.body.toggleAttribute("data-ready", true);
});

started.then(() => {
  followHistory();
  followLinks();
  watchVisibility();
  host.onDisplaced(showOtherTab);
});
