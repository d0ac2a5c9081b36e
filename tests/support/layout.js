/** Finds what is cut, covered or out of reach. The exported functions run in the page. */

/** Keeps a copy of the screen as it stands, so that a sweep need not walk there for each size. */
export function keepScreen(stop) {
  window.keptScreens ??= new Map();
  window.keptScreens.set(stop, document.querySelector("main > *").cloneNode(true));
}

/** The faults of every kept screen at each size of text. One call, so that none is ever painted. */
export const faultsOfKeptScreens = `(${sweep})(${enlargeText}, ${layoutFaults})`;

function sweep(enlarge, faults) {
  return [...window.keptScreens].flatMap(([stop, screen]) => {
    document.querySelector("main").replaceChildren(screen.cloneNode(true));
    const dialog = document.querySelector("dialog");
    dialog?.removeAttribute("open");
    dialog?.showModal();
    return [1, 1.35, 2].flatMap((factor) => {
      enlarge(factor);
      return faults(factor > 1).map((fault) => `${stop}, text ×${factor}: ${fault}`);
    });
  });
}

/**
 * Enlarges the text and nothing else, as Android's font size does. A factor of 1 puts it back.
 */
export function enlargeText(factor) {
  for (const element of window.enlarged ?? []) element.style.removeProperty("font-size");
  const hasText = (element) => [...element.childNodes].some((it) => it.nodeValue?.trim());
  const elements = [...document.querySelectorAll("body :not(.board *, svg *)")].filter(
    (element) => hasText(element) || element.matches("input, textarea, select"),
  );
  window.enlarged = factor === 1 ? [] : elements;
  const sizes = window.enlarged.map((it) => Number.parseFloat(getComputedStyle(it).fontSize));
  window.enlarged.forEach((element, index) => {
    element.style.setProperty("font-size", `${sizes[index] * factor}px`);
  });
}

/** A screen with a board may scroll only if `mayScroll`. */
export function layoutFaults(mayScroll) {
  const found = [];
  const root = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(".only-spoken, .board *, svg, option, textarea");
  const nameOf = (element) =>
    `“${(element.getAttribute("aria-label") ?? element.textContent).slice(0, 30)}” (${element.className})`;
  const scrollerOf = (element) =>
    element.closest(
      ".play, .sheet-scroll, .friends-results > .table, .sliding, .side-by-side, dialog, main",
    );

  for (const scroller of root.querySelectorAll(".play, .sheet-scroll")) {
    if (scroller.scrollWidth > scroller.clientWidth) found.push("it scrolls sideways");
    const extra = scroller.scrollHeight - scroller.clientHeight;
    if (scroller.matches(".play") && extra > 0 && !mayScroll) found.push(`it scrolls by ${extra}`);
    // The tools are meant to lie over the rest until it has been scrolled to its end.
    if (scroller.matches(".in-round")) scroller.scrollTop = extra;
    if (scroller.clientHeight < 100) found.push("there is no room to scroll in");
  }

  const controls = [...root.querySelectorAll("button, summary, input, select, .stage > .board")];
  const parts = controls.filter(isShown).map((element) => ({
    element,
    box: element.getBoundingClientRect(),
  }));
  for (const { element, box } of parts)
    if (Math.min(box.width, box.height) < 24) found.push(`${nameOf(element)} is too small`);
  // A picture that is squeezed still draws its whole slab.
  for (const element of [...root.querySelectorAll(".tile > .board, .row > .board")].filter(isShown))
    parts.push({ element, box: element.querySelector(".wood").getBoundingClientRect() });

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const element = walker.currentNode.parentElement;
    if (!walker.currentNode.nodeValue.trim() || !isShown(element)) continue;
    range.selectNode(walker.currentNode);
    const frame = element.closest("button, .table > li, .card, .message, header");
    for (const { x, y, width, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const box = new DOMRect(x, y + height / 4, width, height / 2);
      parts.push({ element, box });
      const around = frame?.getBoundingClientRect() ?? box;
      const spill = [around.x - box.x, box.right - around.right];
      spill.push(around.y - box.y, box.bottom - around.bottom);
      if (Math.max(...spill) > 1.5 && frame !== root) found.push(`${nameOf(element)} spills out`);
    }
  }

  for (const [index, { element, box }] of parts.entries()) {
    const scroller = scrollerOf(element);
    const { top } = scroller.getBoundingClientRect();
    const isBeside = (box.x < -1 || box.right > innerWidth + 1) && !element.closest(".sliding");
    const isAbove = box.y + scroller.scrollTop < top - 1;
    const isBelow = box.bottom + scroller.scrollTop > top + scroller.scrollHeight + 1;
    if (isBeside || isAbove || isBelow) found.push(`${nameOf(element)} is out of reach`);
    for (const other of parts.slice(0, index)) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.x, other.box.x);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.y, other.box.y);
      if (across <= 1.5 || down <= 1.5 || scrollerOf(other.element) !== scroller) continue;
      const isWithin = element.contains(other.element) || other.element.contains(element);
      // The cover of a paused board is meant to lie over it.
      const isOnBoard = element.closest(".stage") && other.element.closest(".stage");
      if (!isWithin && !isOnBoard) found.push(`${nameOf(element)} covers ${nameOf(other.element)}`);
    }
  }
  return [...new Set(found)];
}

/** Whatever lies over a hole of the board in play. A name may touch its own hole, but not its middle. */
export function coveredHoles() {
  const circle = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2, radius: width / 2 };
  };
  const holes = [...document.querySelectorAll("[data-hole]")];
  const captured = [...document.querySelectorAll(".stage .tray > .marble")].map(circle);
  const writing = document.querySelectorAll(
    "[data-names] .name, [data-helped], .message > *, .counters p",
  );
  const isCovered = (hole) => {
    const { x, y, radius } = circle(hole);
    const isUnder = (element) => {
      const box = element.getBoundingClientRect();
      const away = Math.hypot(
        Math.max(box.x - x, 0, x - box.right),
        Math.max(box.y - y, 0, y - box.bottom),
      );
      return box.height > 0 && away < radius * (hole.contains(element) ? 0.3 : 0.74);
    };
    const touches = (marble) =>
      Math.hypot(marble.x - x, marble.y - y) < marble.radius + radius - 0.5;
    return captured.some(touches) || [...writing].some(isUnder);
  };
  return holes.filter(isCovered).map(({ dataset }) => dataset.hole);
}
