//! The jump to make now, as a picture and in words.

use std::cmp::Ordering::{Equal, Greater, Less};

use marble_engine::{Ending, Jump, Line, Puzzle};
use serde::Serialize;

use crate::context::Context;
use crate::lessons::{Step, stages_of};
use crate::outgoing::Outgoing;
use crate::profile::Followed;
use crate::views::{JumpView, Picture, hole_names, stage_name};
use crate::wording::{Language, say};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SolutionView {
    pub picture: Picture,
    pub played: usize,
    /// 0 while there is no line.
    pub length: usize,
    /// The jump to make now.
    pub next_jump: Option<JumpView>,
    pub block: Vec<&'static str>,
    /// The name of the stage, or else what the whole solution achieves.
    pub about: String,
    pub title: String,
    pub text: String,
    /// The jump by the names of its holes, for a screen reader.
    pub spoken: String,
    /// At the start, the place that was left for it.
    pub left_at: Option<usize>,
    pub outgoing: Option<Outgoing>,
}

impl SolutionView {
    pub(super) fn without_line(puzzle: Puzzle, text: String) -> Self {
        Self {
            picture: Picture::at_start(puzzle),
            played: 0,
            length: 0,
            next_jump: None,
            block: Vec::new(),
            about: String::new(),
            title: String::new(),
            text,
            spoken: String::new(),
            left_at: None,
            outgoing: None,
        }
    }

    pub(super) fn new(followed: &Followed, left_at: Option<usize>, context: &Context) -> Self {
        let (language, by_number) = (context.language(), context.profile().my_board.is_numbered);
        let (line, so_far, played) = (&followed.line, followed.so_far(), followed.played());
        if line.jumps().is_empty() {
            return Self::without_line(line.puzzle(), say!(language, "draft-unknown"));
        }
        let (shape, next, stages) =
            (line.shape(), line.jumps().get(played).copied(), stages_of(line));
        let stage = Step::holding(&stages, played).map(|index| (index + 1, stages[index]));
        let named_stage = stage.and_then(|(number, stage)| {
            let name = stage_name(stage, language)?;
            Some(
                [say!(language, "stage-number", number = number, all = stages.len()), name]
                    .join(" · "),
            )
        });
        let next_jump = next.map(|jump| JumpView::new(shape, jump));
        let spoken = |it: &JumpView| {
            say!(language, "spoken-arrow", from = it.from, over = it.over, to = it.to)
        };
        Self {
            picture: Picture::of(&so_far),
            played,
            length: line.jumps().len(),
            block: stage.map(|(_, stage)| hole_names(shape, stage.block)).unwrap_or_default(),
            about: named_stage.unwrap_or_else(|| outcome_text(followed, language)),
            title: progress_text(followed, language),
            text: match next {
                Some(jump) if by_number => numbers_text(jump, language),
                Some(jump) => direction_text(&so_far, jump, language),
                None => say!(language, "solution-learn-about"),
            },
            spoken: next_jump.as_ref().map(spoken).unwrap_or_default(),
            next_jump,
            left_at,
            outgoing: Some(Outgoing::new(line, by_number, context)),
        }
    }
}

pub fn progress_text(followed: &Followed, language: Language) -> String {
    if followed.is_finished() {
        return say!(language, "marbles", count = followed.line.position().count());
    }
    say!(language, "jump-number", number = followed.played() + 1, all = followed.line.jumps().len())
}

fn outcome_text(Followed { line, proved, .. }: &Followed, language: Language) -> String {
    let id = if *proved { "review-at-best" } else { "review-best-found" };
    match line.ending() {
        Ending::Perfect => say!(language, "solution-wins", count = line.moves().count()),
        Ending::OffTarget => say!(language, "draft-elsewhere"),
        Ending::Left(left) => say!(language, id, finish = say!(language, "marbles", count = left)),
        Ending::Missed => say!(language, "draft-unknown"),
    }
}

fn numbers_text(Jump { from, over, to }: Jump, language: Language) -> String {
    say!(language, "spoken-arrow", from = from.number(), over = over.number(), to = to.number())
}

fn direction_text(so_far: &Line, jump: Jump, language: Language) -> String {
    let [(x, y), (to_x, to_y)] = [jump.from, jump.to].map(|hole| so_far.shape().on_paper(hole));
    let way = match (to_y.total_cmp(&y), to_x.total_cmp(&x)) {
        (Less, Less) => "up-left",
        (Less, Equal) => "up",
        (Less, Greater) => "up-right",
        (Equal, Less) => "left",
        (Equal, _) => "right",
        (Greater, Less) => "down-left",
        (Greater, Equal) => "down",
        (Greater, Greater) => "down-right",
    };
    let is_same_marble = so_far.jumps().last().is_some_and(|last| last.to == jump.from);
    let id = if is_same_marble { "solution-same-marble" } else { "solution-jump" };
    say!(language, id, way = say!(language, format!("way-{way}")))
}
