/** Puts each view on the page: its language and theme, any notice, and the screen that is open. */

import { applyAppearance } from "./app/appearance.js";
import { copyByHand } from "./app/dialog.js";
import { currentView, failure, onView, redraw, started, whenNotWaiting } from "./app/game.js";
import { showOffer } from "./app/keeping-progress.js";
import { followLinks } from "./app/links.js";
import { followHistory, noteQuestion, takeFocus } from "./app/navigation.js";
import { showNotice } from "./app/notice.js";
import { addScreen, showScreen } from "./app/screens.js";
import { watchVisibility } from "./app/visibility.js";
import { label, typeset } from "./app/words.js";
import { set, typesetWith } from "./base/dom.js";
import { guardAgainstDoubleTaps, noteScreenChange } from "./base/double-tap.js";
import { host } from "./host.js";
import { mount as mountPlay } from "./screens/play/play.js";

const root = document.createElement("main");
document.body.append(root);

typesetWith(typeset);
addScreen("play", mountPlay);
guardAgainstDoubleTaps(() => currentView()?.settings.steady);

onView((view) => {
  // On a new day the first view waits for today's puzzle, and yesterday's is not worth a frame.
  if (view.isWaiting && !root.hasChildNodes()) return;
  // Writing even the same language again would restyle the whole page.
  set(document.documentElement, { lang: view.language });
  document.title = label("app-name");
  applyAppearance(view.settings);
  // The board has no place of its own for what went wrong with a link.
  const hasFailed = view.screen.name === "play" && view.message?.isError;
  showNotice(failure() ?? { text: (hasFailed && view.message?.text) || view.notice });
  showOffer(view);

  const opened = showScreen(root, view);
  if (opened) {
    takeFocus(opened);
    noteScreenChange();
  }
  noteQuestion();
  document.body.toggleAttribute("data-ready", true);
});

started.then(whenNotWaiting).then(() => {
  followHistory();
  followLinks();
  watchVisibility();
  if (host.browser) Object.assign(host.browser, { onChange: redraw, copyByHand });
});
