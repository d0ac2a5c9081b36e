/** The puzzles that come with the game, in chapters, and those that the player keeps. */

import { pill } from "../../app/buttons.js";
import { confirmThen } from "../../app/dialog.js";
import { intend } from "../../app/game.js";
import { icon } from "../../app/icons.js";
import { opening, setUp, turnTo } from "../../app/navigation.js";
import { link, segments, sheet } from "../../app/sheet.js";
import { starCount } from "../../app/stars.js";
import { placeTile } from "../../app/tile.js";
import { label, number } from "../../app/words.js";
import { h } from "../../base/dom.js";

/** @import { ChapterView, CollectionView, PuzzleTile, Shelf, View } from "#game" */

/** @type {Shelf[]} */
const SHELVES = ["originals", "figures", "full-boards", "kept"];

export function mount() {
  const { element, update } = sheet("collection", draw);
  let shown = "";
  return {
    element,
    /** @param {View} view */
    update(view) {
      update(view);
      const open = view.screen.name === "collection" && `${view.screen.shelf} ${view.screen.open}`;
      if (open && open !== shown) showOpenChapter(element);
      shown = open || "";
    },
  };
}

/** @param {HTMLElement} screen */
function showOpenChapter(screen) {
  for (const part of [".chapter [aria-expanded='true']", ".chapter [aria-current]"])
    screen.querySelector(part)?.scrollIntoView({ block: "nearest" });
}

/** @param {CollectionView} collection */
function draw(collection) {
  const { shelf, tally, chapters } = collection;
  const shelves = SHELVES.map((name) => ({
    text: label(`shelf-${name}`),
    isChosen: name === shelf,
    "data-shelf": name,
    onclick: () => turnTo({ name: "collection", shelf: name, chapter: null }),
  }));
  return [
    link("lessons", "lessons-and-drills", opening("lessons", { name: "lessons" })),
    segments("collection", shelves),
    h(
      "p",
      { class: "aside" },
      chapters.length > 0 && h("strong", { class: "tally" }, tally),
      " ",
      label(`shelf-${shelf}-about`),
    ),
    chapters.length > 1
      ? chapters.map((chapter, index) => chapterSection(chapter, index, collection))
      : tiles(collection),
  ];
}

/**
 * @param {ChapterView} chapter
 * @param {number} index
 * @param {CollectionView} collection
 */
function chapterSection({ title, stars, isComplete }, index, collection) {
  const isOpen = index === collection.open;
  const onclick = () => turnTo({ name: "collection", shelf: collection.shelf, chapter: index });
  const mark = isComplete
    ? h(
        "span",
        { class: "chapter-mark done", role: "img", "aria-label": label("chapter-done") },
        icon("check"),
      )
    : h("span", { class: "chapter-mark" }, number(index + 1));
  const heading = h("button", { "data-chapter": index, "aria-expanded": String(isOpen), onclick }, [
    mark,
    " ",
    h("span", { class: "chapter-title" }, title),
    " ",
    stars && starCount(stars),
  ]);
  return h("section", { class: "chapter" }, h("h2", {}, heading), isOpen && tiles(collection));
}

/** @param {CollectionView} collection */
function tiles({ puzzles, next }) {
  const all = puzzles.map((puzzle) => puzzleTile(puzzle, next));
  return h("div", { class: "tiles" }, all);
}

/**
 * @param {PuzzleTile} puzzle
 * @param {string | null} next
 */
function puzzleTile({ tile, kept, removeQuestion }, next) {
  const button = placeTile(tile, { "aria-current": tile.place === next && "step" });
  if (!removeQuestion) return button;
  const discard = () => intend({ screen: "collection", type: "discard", place: tile.place });
  const onclick = () => confirmThen(removeQuestion, "remove", discard);
  const editing = { "data-edit": kept, onclick: () => setUp(kept, `[data-edit="${kept}"]`) };
  return h("div", { class: "kept" }, button, pill("edit", editing), pill("remove", { onclick }));
}
