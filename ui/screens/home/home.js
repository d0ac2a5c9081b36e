/** Home: the round last played, and four things: today, the boards, the puzzles and my board. */

import { thumbnail } from "../../app/boards.js";
import { iconButton } from "../../app/buttons.js";
import { intend } from "../../app/game.js";
import { icon } from "../../app/icons.js";
import { lookPicture, starsToEarn } from "../../app/looks.js";
import { goTo, opening } from "../../app/navigation.js";
import { sendButton } from "../../app/sending.js";
import { sheet } from "../../app/sheet.js";
import { staticData } from "../../app/static-data.js";
import { streakStrip } from "../../app/streak.js";
import { placeTile } from "../../app/tile.js";
import { day, label, subtitleOf } from "../../app/words.js";
import { h } from "../../base/dom.js";

/** @import { HomeView, LookView, NamedBoard, Tile } from "#game" */
/** @import { Attributes, Child } from "../../base/dom.js" */

export function mount() {
  const screen = sheet(
    "home",
    (home) => [
      h(
        "div",
        { class: "column" },
        home.toContinue.map((tile) => toContinue(tile, home)),
        today(home),
      ),
      h("div", { class: "column" }, boards(home), puzzlesAndMyBoard(home), nextLook(home.nextLook)),
    ],
    { buttons: otherScreens },
  );
  requestAnimationFrame(() => {
    const chosen = screen.element.querySelector('[data-board][aria-pressed="true"]');
    if (chosen instanceof HTMLElement)
      chosen.parentElement?.scrollTo(chosen.offsetLeft - 2 * chosen.offsetWidth, 0);
  });
  return screen;
}

function otherScreens() {
  const statistics = opening("stats", { name: "statistics", subject: null, page: 0 });
  return [
    iconButton("paste", "open", opening("open", { name: "open" })),
    iconButton("stats", "statistics", statistics),
    iconButton("help", "help", opening("help", { name: "help" })),
    iconButton("settings", "settings", opening("settings", { name: "settings" })),
  ];
}

/**
 * @param {Tile} tile
 * @param {HomeView} home
 */
function toContinue(tile, { outgoing }) {
  const about = [tile.title, subtitleOf(tile)].join(" · ");
  const title = label(tile.isCurrent ? "last-played" : "resume");
  const row = h(
    "button",
    { class: "row", "data-place": tile.place, onclick: () => goTo(tile.place) },
    thumbnail(tile.picture),
    h("span", {}, h("strong", {}, title), " ", h("small", {}, about)),
    icon("forward"),
  );
  return h("div", { class: "to-continue" }, row, tile.isCurrent && sendButton(outgoing));
}

/** @param {HomeView} home */
function today({ today: tile, streak }) {
  const name = tile.title !== label("daily") && tile.title;
  return h(
    "section",
    { class: "card today" },
    placeTile(
      tile.isSolved
        ? { ...tile, progress: "" }
        : { ...tile, progress: label(tile.progress ? "resume" : "play"), stars: null },
      {
        title: label("today"),
        about: tile.isSolved ? streak.remark : name || day(tile.date ?? ""),
        class: "tile wide stacked",
        "data-action": "today",
        "data-is-solved": tile.isSolved,
      },
    ),
    h(
      "div",
      { class: "days" },
      streakStrip(streak),
      iconButton("friends", "friends", opening("friends", { name: "friends" })),
      iconButton("daily", "calendar", opening("daily", { name: "daily", monthsBack: 0 })),
    ),
  );
}

/** @param {HomeView} home */
function boards({ board, levels }) {
  const choices = staticData.boards.map((it) => boardChoice(it, board));
  return h(
    "section",
    { class: "card boards" },
    h("h2", {}, label("boards"), " ", h("small", {}, label(`board-${board}`))),
    h("div", { class: "sliding" }, choices),
    h("div", { class: "levels" }, levels.map(levelChoice)),
  );
}

/**
 * @param {NamedBoard} board
 * @param {string} chosen
 */
function boardChoice({ name, challenge }, chosen) {
  const attributes = {
    "data-board": name,
    title: label(`board-${name}`),
    "aria-label": label(`board-${name}`),
    "aria-pressed": String(name === chosen),
    onclick: () => intend({ screen: "home", type: "look-at", board: name }),
  };
  return h("button", attributes, thumbnail(challenge));
}

/** @param {[string, Tile]} level */
function levelChoice([level, { place, progress }]) {
  return h(
    "button",
    { class: "pill", "data-level": level, "data-place": place, onclick: () => goTo(place) },
    label(`level-${level}`),
    " ",
    h("small", {}, progress),
  );
}

/** @param {HomeView} home */
function puzzlesAndMyBoard({ nextPuzzle, tally }) {
  /** @type {(picture: Child, id: string, note: Child, opens: Attributes) => HTMLElement} */
  const way = (picture, id, note, opens) =>
    h(
      "button",
      { class: "tile", ...opens },
      picture,
      h("span", {}, h("strong", {}, label(id)), " ", note),
    );
  const puzzles = opening("collection", { name: "collection", shelf: null, page: 0 });
  const myBoard = opening("solve", { name: "my-board", page: "choices" });
  const about = h("small", {}, label("my-board-about"));
  return h(
    "div",
    { class: "ways" },
    way(thumbnail(nextPuzzle), "collection", h("small", {}, tally), puzzles),
    way(lookPicture("pine", "triangle"), "my-board", about, myBoard),
  );
}

/** @param {LookView | null} next */
function nextLook(next) {
  if (!next) return null;
  const words = [h("small", {}, label("next-look")), " ", label(`look-${next.look}`)];
  return h(
    "button",
    { class: "row next-look", ...opening("next-look", { name: "settings" }) },
    lookPicture(next.look),
    h("span", {}, words),
    starsToEarn(next),
  );
}
