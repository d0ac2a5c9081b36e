//! The position that is being set up, and what is known of it.

use std::collections::BTreeMap;

use marble_engine::{
    Colouring, FullBoards, Hole, Lattice, Line, Position, Puzzle, Shape, Sketch, Symmetry,
};
use serde::Serialize;

use super::brush::{Brush, is_full};
use super::grid::grid_picture;
use super::state::MyBoard;
use crate::context::Context;
use crate::lessons::easy_solution;
use crate::outgoing::Outgoing;
use crate::screens::solution::SolutionAddress;
use crate::views::{Picture, Verdict, board_name, hole_names, letters};
use crate::wording::{Language, say};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SetupView {
    pub title: String,
    pub picture: Picture,
    /// The points of the grid that have no hole, while holes are drawn.
    pub absent: Vec<&'static str>,
    /// The holes of a full board that can start empty, unless all can.
    pub marked: Vec<&'static str>,
    /// Where the last marble of a full board can end, while the target is chosen.
    pub endings: Vec<&'static str>,
    pub brush: Brush,
    pub is_drawing: bool,
    /// None where the brush cannot be mirrored.
    pub is_mirrored: Option<bool>,
    #[cfg_attr(test, ts(type = r#""square" | "diagonal" | "triangular""#))]
    pub lattice: Lattice,
    pub can_undo: bool,
    pub can_grow: bool,
    pub has_holes: bool,
    /// Every hole has a marble, and one is still to be emptied.
    pub needs_empty_hole: bool,
    /// None while the search runs, and where there is no jump.
    pub verdict: Option<Verdict>,
    /// The verdict in words.
    pub heading: String,
    /// What a finger does now.
    pub text: String,
    pub why: Option<Why>,
    pub can_be_made_winnable: bool,
    /// Both are None where there is no jump.
    pub solution: Option<SolutionAddress>,
    pub outgoing: Option<Outgoing>,
    pub is_kept: bool,
    pub kept_name: String,
}

/// Why a full board cannot end with one marble.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Why {
    pub picture: Picture,
    pub letters: BTreeMap<&'static str, char>,
    pub text: String,
}

impl SetupView {
    pub(super) fn new(screen: &MyBoard, sketch: &Sketch, context: &Context) -> Self {
        let (profile, language, brush) = (context.profile(), context.language(), screen.brush);
        let puzzle = sketch.puzzle().ok();
        let playable = puzzle.filter(Puzzle::has_a_jump);
        let full = puzzle.filter(|&it| is_full(it));
        let (picture, absent) = match puzzle {
            Some(puzzle) if brush != Brush::Holes => (Picture::at_start(puzzle), Vec::new()),
            _ => grid_picture(sketch),
        };
        let names = |holes: Option<Position>| {
            puzzle.zip(holes).map(|(it, holes)| hole_names(&it.shape, holes)).unwrap_or_default()
        };
        let winning = full.and_then(|it| screen.winning_empty_holes(it));
        let marked = winning.filter(|&it| Some(it) != puzzle.map(|it| it.shape.full()));
        let verdict = playable.and_then(|it| screen.advice(it)).map(Verdict::of);
        let is_hopeless = match winning {
            Some(holes) => holes.is_empty() && verdict.is_some() == playable.is_some(),
            None => matches!(verdict, Some(Verdict::Lost | Verdict::Unknown)),
        };
        let kept_name =
            puzzle.into_iter().chain(context.sketched_from).find_map(|it| profile.name_of(it));
        let kept_name = kept_name.map(|it| it.as_str().to_owned());
        let solution =
            |it| easy_solution(it).map_or(SolutionAddress::Best(it), SolutionAddress::Given);
        Self {
            title: (kept_name.clone())
                .or_else(|| Some(board_name(&puzzle?.shape, language)))
                .unwrap_or_else(|| say!(language, "board-drawn")),
            picture,
            absent,
            marked: names(marked.filter(|_| brush == Brush::EmptyHole)),
            endings: names(puzzle.filter(|_| brush == Brush::Target).and_then(last_holes)),
            brush,
            is_drawing: screen.is_drawing,
            is_mirrored: brush.can_be_mirrored().then_some(screen.is_mirrored),
            lattice: sketch.lattice(),
            can_undo: context.sketches.len() > 1,
            can_grow: sketch.can_grow(),
            has_holes: puzzle.is_some(),
            needs_empty_hole: puzzle.is_some_and(|it| it.start == it.shape.full()),
            verdict,
            heading: puzzle.map(|it| heading(it, verdict, winning, context)).unwrap_or_default(),
            text: brush_text(brush, full, winning, language),
            why: full.filter(|_| brush == Brush::EmptyHole).and_then(|it| Why::new(it, language)),
            can_be_made_winnable: screen.is_drawing && is_hopeless,
            solution: playable.map(solution),
            outgoing: playable.map(|it| Outgoing::new(&Line::new(it), false, context)),
            is_kept: puzzle.is_some_and(|it| profile.kept().contains(&it)),
            kept_name: kept_name.unwrap_or_default(),
        }
    }
}

impl Why {
    /// It is about the empty hole, or else about the centre.
    fn new(Puzzle { shape, start, .. }: Puzzle, language: Language) -> Option<Self> {
        let own = (shape.full() - start).last_marble();
        own.into_iter().chain(centre(&shape)).find_map(|empty| {
            let start = shape.full().without(empty);
            let colouring = Colouring::ruling_out_one_marble(&shape, start)?;
            let [a, b, c] = colouring.counts;
            Some(Self {
                picture: Picture::at_start(Puzzle::anywhere(shape, start)),
                letters: letters(&shape, &colouring),
                text: say!(language, "why-impossible", a = a, b = b, c = c),
            })
        })
    }
}

fn heading(
    puzzle: Puzzle,
    verdict: Option<Verdict>,
    winning: Option<Position>,
    context: &Context,
) -> String {
    let (language, Puzzle { shape, start, .. }) = (context.language(), puzzle);
    let count = winning.map(Position::count);
    match (verdict, context.prepared.par(puzzle), count) {
        (Some(Verdict::Target), Some(par), _) => say!(language, "draft-par", count = par.moves()),
        (Some(verdict), ..) => say!(language, format!("draft-{}", verdict.name())),
        _ if puzzle.has_a_jump() => context.searching_text(),
        _ if start != shape.full() => say!(language, "draft-no-jump"),
        (.., None) => context.searching_text(),
        (.., Some(0)) => say!(language, "draft-no-empty-hole"),
        (.., Some(_)) => say!(language, "draft-with-empty-hole"),
    }
}

fn brush_text(
    brush: Brush,
    full: Option<Puzzle>,
    winning: Option<Position>,
    language: Language,
) -> String {
    let centre_fails = |shape: &Shape| {
        let start = centre(shape).map(|centre| shape.full().without(centre));
        start.is_some_and(|it| Colouring::ruling_out_one_marble(shape, it).is_some())
    };
    let id = match (brush, full.map(|it| it.shape).zip(winning.filter(|it| !it.is_empty()))) {
        (Brush::EmptyHole, Some((shape, _))) if centre_fails(&shape) => "empty-hole-not-centre",
        (Brush::EmptyHole, Some((shape, holes))) if holes != shape.full() => "empty-hole-marked",
        (Brush::EmptyHole, _) => "empty-hole-ask",
        (Brush::Holes, _) => "paint-holes",
        (Brush::Marbles, _) => "paint-marbles",
        (Brush::Target, _) => "paint-target",
        (Brush::Pattern, _) => "paint-pattern",
    };
    say!(language, id)
}

/// The hole about which the board can be turned.
fn centre(shape: &Shape) -> Option<Hole> {
    // One reflection alone leaves a whole line of holes in place.
    let symmetries = Some(Symmetry::all_of(shape)).filter(|all| all.len() > 2)?;
    shape.holes().find(|&hole| symmetries.iter().all(|it| it.hole(hole) == hole))
}

fn last_holes(puzzle: Puzzle) -> Option<Position> {
    Some(FullBoards::of(puzzle.board()?).last_holes(puzzle.only_empty_hole()?))
}
