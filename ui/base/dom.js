/** Making elements and keeping them up to date. Text only ever goes in as text. */

/**
 * @typedef {string | number | boolean | null | undefined} Value
 * @typedef {Record<string, Value | ((event: any) => unknown)>} Attributes
 * @typedef {Node | string | false | null | undefined} Child
 */

/** The first finger of a pinch moves this much before the second lands. */
const WOBBLE_PX = 10;

let typeset = (/** @type {string} */ text) => text;

const HANDLERS = /** @type {const} */ (["onclick", "onchange", "oninput"]);

/** @param {(text: string) => string} rule what becomes of every text on its way into the page */
export function typesetWith(rule) {
  typeset = rule;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function fill(element, attributes, children) {
  set(element, attributes);
  element.append(...present(children));
  return element;
}

/** @param {(Child | Child[])[]} children */
function present(children) {
  return children.flat().flatMap((it) => (typeof it === "string" ? it && typeset(it) : it) || []);
}

/**
 * Sets attributes, `on…` handlers and `--custom` properties. False and null remove an attribute.
 * @param {HTMLElement | SVGElement} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (value === false || value === null || value === undefined)
      element.removeAttribute(name);
    else {
      const text = value === true ? "" : String(value);
      if (element.getAttribute(name) !== text) element.setAttribute(name, text);
    }
  }
}

/**
 * Leaves equal text alone, so that it is neither redrawn nor announced again.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  const shown = typeset(text);
  if (node.textContent !== shown) node.textContent = shown;
}

/**
 * Makes `parent` hold `children`, reusing its nodes so that focus, scrolling and typing survive.
 * @param {Element} parent
 * @param {(Child | Child[])[]} children
 */
export function patch(parent, ...children) {
  const wanted = present(children).map((child) =>
    child instanceof Node ? child : new Text(child),
  );
  const existing = [...parent.childNodes];
  for (const surplus of existing.slice(wanted.length)) surplus.remove();
  wanted.forEach((node, index) => {
    const old = existing[index];
    if (!old) parent.append(node);
    else if (old.nodeName !== node.nodeName) old.replaceWith(node);
    else if (isElement(old) && isElement(node)) patchElement(old, node);
    else setText(old, node.textContent ?? "");
  });
}

/** @param {Node} node */
function isElement(node) {
  return node instanceof HTMLElement || node instanceof SVGElement;
}

/**
 * @param {HTMLElement | SVGElement} old
 * @param {HTMLElement | SVGElement} wanted
 */
function patchElement(old, wanted) {
  for (const name of new Set([...old.getAttributeNames(), ...wanted.getAttributeNames()])) {
    // The security policy forbids setting the style attribute, and `open` is the player's doing.
    if (name === "style") old.style.cssText = wanted.style.cssText;
    else if (name !== "open") set(old, { [name]: wanted.getAttribute(name) });
  }
  for (const handler of HANDLERS) Object.assign(old, { [handler]: wanted[handler] });
  patch(old, [...wanted.childNodes]);
}

/**
 * Keeps the browser from taking a drag on `element` for a scroll, while two fingers still zoom.
 * `touch-action` alone is not enough: Chromium would still start an unseen fling, and spend the
 * next tap on stopping it.
 * @template {HTMLElement} T
 * @param {T} element
 */
export function withoutScrolling(element) {
  element.style.touchAction = "pinch-zoom";
  let start = { clientX: 0, clientY: 0 };
  let isDrag = false;
  const onStart = (/** @type {TouchEvent} */ { touches }) => {
    if (touches.length === 1) {
      const [{ clientX, clientY } = start] = touches;
      [start, isDrag] = [{ clientX, clientY }, false];
    }
  };
  const onMove = (/** @type {TouchEvent} */ event) => {
    // A finger that joins a drag under way makes no pinch of it.
    const { clientX, clientY } = event.touches[0] ?? start;
    const hasGoneFar = Math.hypot(clientX - start.clientX, clientY - start.clientY) > WOBBLE_PX;
    isDrag ||= event.touches.length === 1 && hasGoneFar;
    if (isDrag && event.cancelable) event.preventDefault();
  };
  element.addEventListener("touchstart", onStart, { passive: true });
  element.addEventListener("touchmove", onMove, { passive: false });
  return element;
}
