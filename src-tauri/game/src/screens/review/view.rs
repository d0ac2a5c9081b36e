//! What the page draws: every step at once, so that it can scrub through them without a call.

use marble_engine::{Ending, Goal, Position, Proof, Prospect};
use serde::Serialize;

use super::comparison::Comparison;
use super::exercise::ExerciseView;
use super::mistake::Mistake;
use super::state::Review;
use crate::context::Context;
use crate::outgoing::Outgoing;
use crate::screens::solution::SolutionAddress;
use crate::tasks::Findings;
use crate::views::{JumpView, Picture, hole_names};
use crate::wording::{Language, say};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ReviewView {
    pub solution: SolutionAddress,
    pub outgoing: Outgoing,
    pub is_pending: bool,
    /// The start, and the position after each jump.
    pub steps: Vec<Step>,
    /// The steps from which a jump made the best finish worse, in order.
    pub mistakes: Vec<usize>,
    /// The step to show first: that of the mistake that mattered.
    pub opens_on: usize,
    /// Whether its mistakes have exercises. A wasted move has none.
    pub has_exercises: bool,
    pub exercise: Option<ExerciseView>,
    pub comparison: Option<Comparison>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Step {
    pub picture: Picture,
    /// The next jump, if it was a mistake.
    pub mistake: Option<JumpView>,
    /// One that would have done better, once the player has looked for it or asked to see it.
    pub better: Option<JumpView>,
    /// The holes that the text points at.
    pub flagged: Vec<&'static str>,
    /// None while the search runs.
    pub best: Option<Best>,
    pub title: String,
    /// The title for a screen reader, which names the holes of the jumps that are drawn.
    pub spoken: String,
    pub sentences: Vec<String>,
    pub is_playable: bool,
}

/// The best finish from a step: one point of the graph.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Best {
    /// How bad it is, from 1 for a Perfect.
    pub depth: f32,
    /// None where the goal is a pattern.
    pub marbles: Option<u32>,
    pub is_proved: bool,
    pub text: String,
}

impl ReviewView {
    pub(super) fn new(review: &Review, context: &Context) -> Self {
        let (mistakes, puzzle) = (&review.mistakes, review.line.puzzle());
        let step = |step| Step::new(review, step, context);
        Self {
            solution: SolutionAddress::Best(puzzle),
            outgoing: Outgoing::new(&review.line, false, context),
            is_pending: review.findings.is_none(),
            steps: (0..=review.line.jumps().len()).map(step).collect(),
            mistakes: mistakes.iter().map(|mistake| mistake.step).collect(),
            opens_on: Mistake::that_mattered(mistakes).map_or(0, |mistake| mistake.step),
            has_exercises: !mistakes.iter().any(Mistake::only_wastes_a_move),
            comparison: review.compared.as_ref().map(|it| Comparison::new(it, context.language())),
            exercise: review.exercise.as_ref().map(|exercise| exercise.view(context)),
        }
    }
}

impl Step {
    fn new(review: &Review, step: usize, context: &Context) -> Self {
        let language = context.language();
        let (line, shape) = (review.line.up_to(step), review.line.shape());
        let all = review.line.jumps().len();
        let mistake = review.mistakes.iter().find(|mistake| mistake.step == step);
        let answered = mistake.filter(|_| review.answered.contains(&step));
        let prospect = review.findings.as_ref().and_then(|it| it.prospects.get(step));
        let last_holes = review.findings.as_ref().and_then(last_holes).filter(|_| step == 0);
        let (sentences, flagged) = match (mistake, last_holes) {
            (Some(mistake), _) => (mistake.sentences(language).into(), mistake.flagged()),
            (None, Some(holes)) if holes.is_empty() || !line.goal().has_best_finish() => {
                (vec![say!(language, "hint-never")], Position::default())
            }
            (None, Some(holes)) => (vec![say!(language, "review-last-holes")], holes),
            (None, None) => (vec![summary(review, context)], Position::default()),
        };
        let title = match (mistake, step) {
            (Some(_), _) => say!(language, "review-before", number = step + 1),
            (None, 0) => say!(language, "review-start"),
            (None, _) => say!(language, "jump-number", number = step, all = all),
        };
        let drawn = mistake.map(Mistake::played).or(line.jumps().last().copied());
        let spoken = match (drawn.map(|it| shape.write_jump(it)), answered) {
            (Some(played), Some(it)) => {
                let better = shape.write_jump(it.better());
                say!(
                    language,
                    "review-spoken-better",
                    title = &title,
                    played = played,
                    better = better
                )
            }
            (Some(played), None) => {
                say!(language, "review-spoken", title = &title, played = played)
            }
            (None, _) => title.clone(),
        };
        Self {
            picture: Picture::of(&line),
            mistake: mistake.map(|mistake| JumpView::new(shape, mistake.played())),
            better: answered.map(|mistake| JumpView::new(shape, mistake.better())),
            flagged: hole_names(shape, flagged),
            best: prospect.map(|prospect| Best::new(prospect, line.goal(), language)),
            title,
            spoken,
            sentences,
            is_playable: !line.is_over(),
        }
    }
}

impl Best {
    fn new(&Prospect { ending, is_proved, .. }: &Prospect, goal: Goal, language: Language) -> Self {
        let marbles = goal.has_best_finish().then(|| ending.marbles());
        let depth = match ending {
            Ending::OffTarget | Ending::Missed => 1.4,
            Ending::Perfect | Ending::Left(_) => ending.marbles() as f32,
        };
        let id = if is_proved { "review-at-best" } else { "review-best-found" };
        let text = match (ending, marbles) {
            (Ending::Perfect, None) => say!(language, "draft-target"),
            (_, None) if is_proved => say!(language, "draft-lost"),
            (_, None) => say!(language, "draft-unknown"),
            (Ending::OffTarget, _) => {
                say!(language, id, finish = say!(language, "review-off-target"))
            }
            (_, Some(left)) => say!(language, id, finish = say!(language, "marbles", count = left)),
        };
        Self { depth, marbles, is_proved, text }
    }
}

/// Where a last marble could end, if that alone shows that the start has no perfect finish.
fn last_holes(findings: &Findings) -> Option<Position> {
    match findings.at_start? {
        Proof::Class { last_holes } => Some(last_holes),
        Proof::Stranded(_) => None,
    }
}

fn summary(Review { line, findings, mistakes, .. }: &Review, context: &Context) -> String {
    let (moves, language) = (line.moves().count(), context.language());
    let Some(findings) = findings else { return context.searching_text() };
    match Mistake::that_mattered(mistakes) {
        Some(it) => say!(language, "review-summary", number = it.step + 1),
        None if line.is_perfect() => match context.prepared.par(line.puzzle()) {
            Some(par) if par.moves() < moves => {
                say!(language, "review-over-par", count = par.moves())
            }
            _ => say!(language, "review-flawless"),
        },
        None if findings.prospects.iter().all(|it| it.is_proved) => {
            say!(language, "review-hopeless")
        }
        None => say!(language, "review-unknown"),
    }
}
