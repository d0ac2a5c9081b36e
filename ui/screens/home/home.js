/** Home: today's puzzle, what to play next, then every board and level, each pictured. */

import { thumbnail } from "../../app/boards.js";
import { intend } from "../../app/game.js";
import { icon } from "../../app/icons.js";
import { opening } from "../../app/navigation.js";
import { link, sheet } from "../../app/sheet.js";
import { outOf, starCount } from "../../app/stars.js";
import { streakStrip } from "../../app/streak.js";
import { placeTile } from "../../app/tile.js";
import { day, label, subtitleOf } from "../../app/words.js";
import { h } from "../../base/dom.js";

/** @import { HomeView, Picture, Tile } from "#game" */
/** @import { Attributes, Child } from "../../base/dom.js" */

export function mount() {
  const screen = sheet("home", (home) => [
    h("div", { class: "column" }, today(home), toContinue(home.toContinue), courses(home)),
    h("div", { class: "column" }, boardsAndLevels(home), otherWays()),
  ]);
  requestAnimationFrame(() => {
    const chosen = screen.element.querySelector('[data-board][aria-pressed="true"]');
    if (chosen instanceof HTMLElement)
      chosen.parentElement?.scrollTo(chosen.offsetLeft - chosen.offsetWidth, 0);
  });
  return screen;
}

/** @param {HomeView} home */
function today({ today: tile, streak }) {
  return h(
    "section",
    { class: "card way today" },
    wayIn(
      "daily",
      h("small", {}, label("calendar")),
      opening("daily", { name: "daily", monthsBack: 0 }),
    ),
    placeTile(tile.isSolved ? tile : { ...tile, progress: label("play") }, {
      title: day(tile.date ?? ""),
      about: streak.remark,
      class: "tile wide stacked",
      "data-action": "today",
      "data-is-solved": tile.isSolved,
    }),
    streakStrip(streak),
  );
}

/** @param {Tile[]} tiles */
function toContinue(tiles) {
  const row = tiles.map((tile) =>
    placeTile(tile, { about: subtitleOf(tile), class: "tile wide stacked" }),
  );
  return h(
    "section",
    { hidden: tiles.length === 0 },
    h("h2", {}, label("to-continue")),
    h("div", { class: "sliding to-continue" }, row),
  );
}

/** @param {HomeView} home */
function courses({ nextPuzzle, stars, nextLesson, lessons }) {
  /** @type {(heading: HTMLElement, next: Tile | null) => HTMLElement} */
  const course = (heading, next) =>
    h(
      "section",
      { class: "card way" },
      heading,
      next ? placeTile(next) : h("p", { class: "solved" }, icon("check"), label("all-solved")),
    );
  const collection = opening("collection", {
    name: "collection",
    shelf: "originals",
    chapter: null,
  });
  const completed = h("small", {}, outOf(lessons.completed, lessons.all));
  return h(
    "div",
    { class: "courses" },
    course(wayIn("collection", starCount(stars), collection), nextPuzzle),
    course(
      wayIn("lessons-and-drills", completed, opening("lessons", { name: "lessons" })),
      nextLesson,
    ),
  );
}

/**
 * A card's heading, which leads to the whole of what the card shows one of.
 * @param {string} title a label
 * @param {Child} note
 * @param {Attributes} attributes
 */
function wayIn(title, note, attributes) {
  const words = h("span", {}, h("span", {}, label(title)), " ", note);
  return h("h2", {}, h("button", attributes, words, icon("forward")));
}

/** @param {HomeView} home */
function boardsAndLevels({ board, boards, levels }) {
  const choices = boards.map((picture) => boardChoice(picture, board));
  return h(
    "section",
    {},
    h("h2", {}, label("boards")),
    h("div", { class: "sliding board-choices" }, choices),
    h("h3", { class: "aside" }, label(`board-${board}`)),
    levels.map(([level, tile]) =>
      placeTile(tile, {
        title: label(`level-${level}`),
        about: label(`level-${level}-about`),
        isWide: true,
        "data-level": level,
      }),
    ),
  );
}

/**
 * @param {Picture} picture
 * @param {string} chosen
 */
function boardChoice(picture, chosen) {
  const { board } = picture;
  const onclick = () => intend({ screen: "home", type: "look-at", board });
  return h(
    "button",
    { class: "tile", "data-board": board, "aria-pressed": String(board === chosen), onclick },
    thumbnail(picture),
    h("strong", {}, label(`board-${board}`)),
  );
}

function otherWays() {
  return h(
    "div",
    { class: "other-ways" },
    link("hint", "solve", opening("solve", { name: "solve" })),
    link("editor", "editor", opening("editor", { name: "editor", isCopying: false })),
    link("paste", "paste-puzzle", opening("paste", { name: "share", source: { type: "round" } })),
  );
}
