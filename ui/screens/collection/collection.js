/** The path's chapters, and the shelves that stand after it, with the tiles of one of them. */

import { flatPicture } from "../../app/boards.js";
import { pill } from "../../app/buttons.js";
import { confirmThen } from "../../app/dialog.js";
import { intend } from "../../app/game.js";
import { icon } from "../../app/icons.js";
import { setUp, turnTo } from "../../app/navigation.js";
import { pagePager, sheet } from "../../app/sheet.js";
import { starCount } from "../../app/stars.js";
import { placeTile } from "../../app/tile.js";
import { label } from "../../app/words.js";
import { h } from "../../base/dom.js";

/** @import { CollectionView, PuzzleTile, Shelf, ShelfView, View } from "#game" */

export function mount() {
  const { element, update } = sheet("collection", draw);
  let shown = "";
  return {
    element,
    /** @param {View} view */
    update(view) {
      update(view);
      const open =
        view.screen.name === "collection" ? `${view.screen.open} ${view.screen.page}` : "";
      if (open !== shown) element.querySelector(".shelf:has(.open-shelf)")?.scrollIntoView();
      shown = open;
    },
  };
}

/** @param {CollectionView} view */
function draw(view) {
  const { chapters, endless, shelves } = view;
  const isOpen = (/** @type {ShelfView} */ { shelf }) =>
    JSON.stringify(shelf) === JSON.stringify(view.open);
  const openChapter = chapters.find(isOpen);
  const shelf = (/** @type {ShelfView} */ it) =>
    h(
      "section",
      { class: "shelf" },
      h("h2", {}, shelfButton(it, isOpen(it))),
      isOpen(it) && contents(it, view),
    );
  return [
    h(
      "div",
      { class: "chapters" },
      chapters.map((it, index) => chapterButton(it, isOpen(it), index === 0)),
    ),
    h("div", {}, openChapter && contents(openChapter, view)),
    h(
      "div",
      { "data-colour": "endless" },
      placeTile(endless, { about: endless.subtitle, class: "tile wide stacked", isFlat: true }),
    ),
    shelves.map(shelf),
  ];
}

/** @param {Shelf} shelf */
function show(shelf, page = 0) {
  return turnTo({ name: "collection", shelf, page });
}

/**
 * @param {ShelfView} chapter
 * @param {boolean} isOpen
 * @param {boolean} hasFirstLessons
 */
function chapterButton({ shelf, id, title, picture, stars, isComplete }, isOpen, hasFirstLessons) {
  const done = { class: "done", role: "img", "aria-label": label("chapter-done") };
  return h(
    "button",
    {
      "data-chapter": id,
      "data-colour": id,
      "data-action": hasFirstLessons && "lessons",
      "aria-pressed": String(isOpen),
      onclick: () => show(shelf),
    },
    picture && flatPicture(picture),
    h("strong", {}, title),
    " ",
    stars && starCount(stars),
    isComplete && h("span", done, icon("check")),
  );
}

/**
 * @param {ShelfView} view
 * @param {boolean} isOpen
 */
function shelfButton({ shelf, id, title, stars }, isOpen) {
  const attributes = {
    "data-shelf": id,
    "aria-expanded": String(isOpen),
    onclick: () => show(shelf),
  };
  return h(
    "button",
    attributes,
    h("span", {}, title),
    " ",
    stars && starCount(stars),
    !isOpen && icon("down"),
  );
}

/**
 * @param {ShelfView} shelf
 * @param {CollectionView} view
 */
function contents({ shelf, id }, { about, puzzles, page, pages, next }) {
  return h(
    "div",
    { class: "open-shelf", "data-colour": id },
    h("p", { class: "aside" }, about),
    pagePager(page, pages, (to) => show(shelf, to)),
    h(
      "div",
      { class: "tiles" },
      puzzles.map((puzzle) => puzzleTile(puzzle, next)),
    ),
  );
}

/**
 * @param {PuzzleTile} puzzle
 * @param {string} next
 */
function puzzleTile({ tile, kept, removeQuestion }, next) {
  const about = tile.stars || tile.progress ? null : label("lesson");
  const button = placeTile(tile, {
    about,
    isFlat: true,
    "aria-current": tile.place === next && "step",
  });
  if (!removeQuestion) return button;
  const discard = () => intend({ screen: "collection", type: "discard", place: tile.place });
  const onclick = () => confirmThen(removeQuestion, "remove", discard);
  const editing = { "data-edit": kept, onclick: () => setUp(kept, `[data-edit="${kept}"]`) };
  return h("div", { class: "kept" }, button, pill("edit", editing), pill("remove", { onclick }));
}
