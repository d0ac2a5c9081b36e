/** One style: round strokes on a 24-unit square. */

import { svg } from "../base/dom.js";

const CIRCLE = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18";

const PATHS = {
  back: "M14.5 5.5 8 12l6.5 6.5",
  forward: "M9.5 5.5 16 12l-6.5 6.5",
  down: "M6.5 9.5 12 15l5.5-5.5",
  close: "M6 6l12 12M18 6 6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  undo: "M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H10",
  redo: "M15.5 4.5 20 9l-4.5 4.5M20 9H9.5a5.25 5.25 0 0 0 0 10.5H14",
  restart: "M4.5 4v5h5M4.7 9A8 8 0 1 1 4.3 14.3",
  hint: "M9.5 17c0-2.8-3.5-3.7-3.5-8a6 6 0 0 1 12 0c0 4.3-3.5 5.2-3.5 8zM10 20.5h4",
  new: "M10 6c.6 4.5 2.5 6.4 7 7-4.5.6-6.4 2.5-7 7-.6-4.5-2.5-6.4-7-7 4.5-.6 6.4-2.5 7-7M18.5 3v5M16 5.5h5",
  pause: "M9 6v12M15 6v12",
  play: "M8 5.5v13L18.5 12z",
  stats: "M5.5 19.5v-7M12 19.5v-15M18.5 19.5V9",
  settings:
    "M4 7.5h8M17 7.5h3M4 16.5h3M12 16.5h8M14.5 5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5M9.5 14a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5",
  help: `${CIRCLE}M9.5 9.6a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.8v.1`,
  daily: "M4.5 6.5h15v13h-15zM4.5 10.5h15M8.5 4v4M15.5 4v4",
  collection: "M4.5 4.5h6v6h-6zM13.5 4.5h6v6h-6zM4.5 13.5h6v6h-6zM13.5 13.5h6v6h-6z",
  lessons: "M2.5 9.5 12 5l9.5 4.5L12 14zM6.5 11.5V16c3 2.7 8 2.7 11 0v-4.5M21.5 9.5V15",
  editor: "M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5",
  review: "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13M15.2 15.2 20 20",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  flag: "M6 20.5v-16h12.5l-3 4.25 3 4.25H6",
  keep: "M6.5 4.5h11v15.5L12 16l-5.5 4z",
  fill: `${CIRCLE}M12 8v8M8 12h8`,
  clear: `${CIRCLE}M8 12h8`,
  mirror: "M12 3v3M12 10.5v3M12 18v3M8.5 7v10H3.5zM15.5 7v10h5z",
  grow: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  numbers:
    "M3.5 9.5 5.5 8v8M9 9.5c.8-2.3 4-1.8 4 .3 0 2-4 3.7-4 6.2h4.2M16.5 8h4l-2.3 3.2c3.5.3 3 6.3-1.9 4.3",
  square: "M4 9h16M4 15h16M9 4v16M15 4v16",
  triangular: "M12 4.5 20.5 19h-17zM7.75 11.75h8.5L12 19z",
  diagonal: "M4.5 4.5h15v15h-15zM4.5 4.5l15 15M19.5 4.5l-15 15",
  home: "M4 11.5 12 4.5l8 7M6 10v9.5h4.25v-5h3.5v5H18V10",
  star: "M12 3.5l2.6 5.5 5.9.8-4.3 4.2 1 6-5.2-2.9L6.8 20l1-6-4.3-4.2 5.9-.8z",
  streak:
    "M12 3c.5 4 5.75 5.5 5.75 11.25a5.75 5.75 0 0 1-11.5 0c0-2 .9-3.3 2-4.5.4 1.3 1 2 1.75 2.25C9.5 8.5 10.3 5.3 12 3",
  paste: "M9 5.5H6v15h12v-15h-3M9 3.5h6v4H9zM9 12h6M9 16h4",
  friends:
    "M9 5a3.25 3.25 0 1 0 0 6.5A3.25 3.25 0 0 0 9 5M3 19.5c.4-6.6 11.6-6.6 12 0M15.5 5.2a3.25 3.25 0 0 1 0 6.1M17.5 14.8c2 .7 3.3 2.2 3.5 4.7",
  share: "M12 15V4M8 7.5l4-4 4 4M5 12.5V20h14v-7.5",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}
