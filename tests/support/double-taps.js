/**
 * Taps each kind of control again and again, with real touch events. The clicks that get past the
 * page's guard are counted and then stopped, so the screen stays as it is for the next control.
 */

/** Each tap carries its own time, so that a slow machine cannot stretch a gap. */
export const GAPS_MS = [80, 180, 280];

/** Runs in the page. Controls that differ only in which puzzle or day they stand for are one kind. */
function findControls() {
  const root = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const all = root.querySelectorAll(
    ":is(button:enabled, summary):not([data-hole], [data-repeats])",
  );
  const kindOf = (control) => {
    const { action, ...data } = control.dataset;
    if (control.matches("summary")) return "summary";
    return (
      action ??
      (Object.keys(data).join() || control.className + control.textContent.replace(/\d/g, ""))
    );
  };
  const shown = [...all].filter((control) => control.checkVisibility());
  window.controls = new Map(shown.reverse().map((control) => [kindOf(control), control]));
  return [...window.controls.keys()];
}

/** Runs in the page, and gives the control's middle. */
function countClicksOn(kind) {
  const control = window.controls.get(kind);
  window.clicks = 0;
  window.counter = (event) => {
    window.clicks += control.contains(event.target) ? 1 : 100;
    event.stopPropagation();
    event.preventDefault();
  };
  document.addEventListener("click", window.counter, true);
  control.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

async function stopCounting() {
  await new Promise(requestAnimationFrame);
  document.removeEventListener("click", window.counter, true);
  return window.clicks;
}

export class DoubleTapper {
  tried = new Set();
  #time = 0;

  constructor(player) {
    this.player = player;
  }

  /** The controls in view, of a kind not tried before, that are not pressed exactly once. */
  async tryNewControls() {
    const { page, rust } = this.player;
    const found = [];
    for (const kind of await page.evaluate(findControls)) {
      const name = `${rust.view.screen.name} ${kind}`;
      if (this.tried.has(name)) continue;
      this.tried.add(name);
      const point = await page.evaluate(countClicksOn, kind);
      this.#time = Math.max(this.#time, Date.now()) + 2000;
      for (const gap of [0, ...GAPS_MS]) await this.player.tapAt(point, this.#time + gap);
      const clicks = await page.evaluate(stopCounting);
      if (clicks !== 1) found.push(`${kind}: ${clicks} clicks`);
    }
    return found;
  }
}
