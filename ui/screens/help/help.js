/** The help: short sections that unfold, some with a diagram that plays. */

import { newBoard } from "../../app/boards.js";
import { pill } from "../../app/buttons.js";
import { icon } from "../../app/icons.js";
import { goTo, opening } from "../../app/navigation.js";
import { link, sheet } from "../../app/sheet.js";
import { h } from "../../base/dom.js";
import { animateJump, isMotionReduced } from "../../board/motion.js";

/** @import { Figure, Section, SolutionAddress } from "#game" */

const FRAME_MS = 800;

export function mount() {
  const screen = sheet("help", ({ sections, bergholtsSolution }) => [
    link(
      "lessons",
      "lessons",
      opening("lessons", { name: "collection", shelf: { chapter: 0 }, page: 0 }),
    ),
    sections.map((it, index) => section(it, index, bergholtsSolution)),
  ]);
  // Nothing here can change while it is open, and a redraw would stop its diagrams.
  let isDrawn = false;
  return {
    ...screen,
    /** @type {typeof screen.update} */
    update(view) {
      if (!isDrawn) screen.update(view);
      isDrawn = true;
    },
  };
}

/**
 * @param {Section} section
 * @param {number} index
 * @param {SolutionAddress} bergholtsSolution
 */
function section({ id, title, paragraphs, figures }, index, bergholtsSolution) {
  const diagrams = figures.map(diagram);
  const [lead, ...rest] = paragraphs.map(paragraph);
  const details = h(
    "details",
    { class: "card", "data-section": id, open: index === 0 },
    h("summary", {}, h("h2", {}, title), icon("down")),
    lead,
    diagrams.length > 0 &&
      h(
        "div",
        { class: "diagrams" },
        diagrams.map(({ element }) => element),
      ),
    rest,
    id === "blocks" &&
      pill("try-lesson", { "data-action": "try-lesson", onclick: () => goTo("lesson/three") }),
    id === "history" &&
      pill("watch-bergholt", opening("solution", { name: "solution", ...bergholtsSolution })),
  );
  details.ontoggle = () => {
    if (details.open && !isMotionReduced()) for (const { play } of diagrams) play();
  };
  return details;
}

/**
 * A question that opens a paragraph is set in bold.
 * @param {string} text
 */
function paragraph(text) {
  const [question] = text.match(/^[^.?]+\?/) ?? [""];
  return h("p", {}, question && h("strong", {}, question), text.slice(question.length));
}

/** @param {Figure} figure */
function diagram({ caption, start, frames, ...marks }) {
  const board = newBoard();
  let timer = 0;
  /** @param {number} played */
  const show = (played) => {
    const picture = frames[played - 1] ?? start;
    board.draw(picture, { ...marks, hint: frames[played]?.lastMove.at(-1) ?? null });
    animateJump(board, picture.lastMove.at(-1));
  };
  const play = (played = 0) => {
    clearTimeout(timer);
    show(played);
    if (played < frames.length) timer = setTimeout(play, FRAME_MS, played + 1);
  };
  show(0);
  const element = h(
    "figure",
    {},
    board.element,
    frames.length > 0 && pill("replay", { onclick: () => play() }),
    h("figcaption", { class: "aside" }, caption),
  );
  return { element, play };
}
