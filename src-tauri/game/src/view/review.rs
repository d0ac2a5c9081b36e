//! A round or a solution, position by position.

use marble_engine::{Claim, Line, Position, Proof, Review, Slip};
use serde::Serialize;
use ts_rs::TS;

use super::primer::{JumpView, Picture, hole_names};
use crate::Game;
use crate::game::{Findings, Study};
use crate::intention::Source;
use crate::wording::{Language, say};

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ReviewView {
    source: Source,
    is_solution: bool,
    /// Whether the source is a finished round, and so has both a review and a solution.
    has_round: bool,
    is_pending: bool,
    /// The start, and the position after each jump.
    steps: Vec<Step>,
    /// The steps from which a jump lost something, in order.
    slips: Vec<usize>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Step {
    picture: Picture,
    /// The jump that led here.
    jump: Option<JumpView>,
    /// A jump that would keep what the next one lost.
    better: Option<JumpView>,
    /// The holes that a proof is about.
    flagged: Vec<&'static str>,
    title: String,
    text: String,
    is_playable: bool,
}

/// What a jump lost.
#[derive(Clone, Copy)]
enum Loss {
    Target,
    Game,
}

impl ReviewView {
    pub fn new(game: &Game, source: &Source, is_solution: bool, study: &Study) -> Self {
        let slips = match &study.findings {
            Findings::Reviewed { review: Some(review), .. } => slips(review),
            _ => Vec::new(),
        };
        let step = |step| Step::new(study, &slips, step, game.language());
        Self {
            source: source.clone(),
            is_solution,
            has_round: match source {
                Source::Round => game.table().round.line.is_over(),
                _ => matches!(source, Source::Result { .. }),
            },
            is_pending: matches!(study.findings, Findings::Pending),
            steps: (0..=study.line.jumps().len()).map(step).collect(),
            slips: slips.iter().map(|(slip, _)| slip.after).collect(),
        }
    }
}

/// A jump that lost both counts once, as the one that lost the game.
fn slips(Review { lost_target, lost_game }: &Review) -> Vec<(Slip, Loss)> {
    let target = lost_target.filter(|&slip| Some(slip) != *lost_game);
    let losses = [(target, Loss::Target), (*lost_game, Loss::Game)];
    losses.into_iter().filter_map(|(slip, loss)| Some((slip?, loss))).collect()
}

impl Step {
    fn new(study: &Study, slips: &[(Slip, Loss)], step: usize, language: Language) -> Self {
        let (line, board) = (study.line.up_to(step), study.line.board());
        let slip_after = |jumps| slips.iter().find(|(slip, _)| Some(slip.after) == jumps);
        let (coming, made) = (slip_after(Some(step)), slip_after(step.checked_sub(1)));
        let proof = match &study.findings {
            Findings::Reviewed { proofs, .. } if !line.is_over() || made.is_some() => proofs[step],
            _ => None,
        };
        let sentences = [
            made.map(|&(_, loss)| say!(language, format!("review-lost-{}", loss.name()))),
            coming.map(|&(slip, loss)| warning(&study.line, slip, loss, language)),
            proof.filter(|_| coming.is_none()).map(|proof| proof_text(proof, &line, language)),
        ];
        let text = sentences.into_iter().flatten().collect::<Vec<_>>().join(" ");
        let title = match line.jumps().last() {
            None => say!(language, "review-start"),
            Some(jump) => {
                let [from, to] = [jump.from, jump.to].map(|hole| board.hole_name(hole));
                say!(
                    language,
                    "review-step",
                    number = step,
                    all = study.line.jumps().len(),
                    from = from,
                    to = to
                )
            }
        };
        let flagged = match proof {
            Some(Proof::Class { last_holes }) => last_holes,
            Some(Proof::Stranded(hole)) => Position::default().with(hole),
            None => Position::default(),
        };
        Self {
            picture: Picture::of(&line),
            jump: line.jumps().last().map(|&jump| JumpView::new(board, jump)),
            better: coming.map(|(slip, _)| JumpView::new(board, slip.better)),
            flagged: hole_names(board, flagged),
            title,
            text: if text.is_empty() { summary(study, slips, language) } else { text },
            is_playable: !line.is_over(),
        }
    }
}

impl Loss {
    fn name(self) -> &'static str {
        match self {
            Self::Target => "target",
            Self::Game => "game",
        }
    }
}

fn warning(line: &Line, slip: Slip, loss: Loss, language: Language) -> String {
    let [played, better] =
        [line.jumps()[slip.after], slip.better].map(|it| line.board().write_jump(it));
    say!(language, format!("review-keeps-{}", loss.name()), played = played, better = better)
}

fn proof_text(proof: Proof, line: &Line, language: Language) -> String {
    match proof {
        Proof::Stranded(hole) => {
            say!(language, "proof-stranded", hole = line.board().hole_name(hole))
        }
        Proof::Class { last_holes } if last_holes.count() == 0 => say!(language, "proof-no-class"),
        Proof::Class { .. } => say!(language, "proof-class"),
    }
}

fn summary(Study { line, findings }: &Study, slips: &[(Slip, Loss)], language: Language) -> String {
    let moves = line.moves().count();
    match findings {
        Findings::Pending => say!(language, "searching"),
        Findings::Reviewed { review: None, .. } => say!(language, "review-unknown"),
        Findings::Reviewed { .. } if line.is_perfect() => say!(language, "review-flawless"),
        Findings::Reviewed { .. } if slips.is_empty() => say!(language, "review-hopeless"),
        Findings::Reviewed { .. } => {
            let sentence = |&(slip, loss): &(Slip, Loss)| {
                say!(language, format!("review-summary-{}", loss.name()), number = slip.after + 1)
            };
            slips.iter().map(sentence).collect::<Vec<_>>().join(" ")
        }
        Findings::Solved(Claim::Fewest) => say!(language, "solution-fewest", moves = moves),
        Findings::Solved(Claim::BestKnown) => say!(language, "solution-best-known", moves = moves),
        Findings::Solved(Claim::Found) => say!(language, "solution-found", moves = moves),
        Findings::SolvedElsewhere => say!(language, "solution-elsewhere"),
        Findings::Unsolved => say!(language, "solution-none"),
    }
}
