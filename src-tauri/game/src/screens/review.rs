//! A round or a solution, position by position.

use marble_engine::{Claim, Line, Position, Proof, Slip};
use serde::{Deserialize, Serialize};

use super::screen::{Next, Screen};
use super::source::Source;
use crate::context::Context;
use crate::rejection::{Stop, require};
use crate::round::Place;
use crate::round::help::Help;
use crate::tasks::{Answer, Findings, Solution, Task};
use crate::views::{JumpView, Picture, hole_names};
use crate::wording::{Language, say};

pub struct Review {
    address: ReviewAddress,
    /// The source's own line, whether or not a solution is shown in its place.
    source_line: Line,
    /// The line that is stepped through.
    line: Line,
    found: Found,
}

enum Found {
    NotYet,
    Review(Findings),
    Solution(Solution),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ReviewAddress {
    pub source: Source,
    /// Whether to show a solution of its puzzle, in place of the line itself.
    pub solution: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum ReviewIntention {
    /// Plays on after the first `step` jumps.
    Practise { step: usize },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ReviewView {
    pub source: Source,
    pub is_solution: bool,
    /// Whether the source is a finished round, and so has both a review and a solution.
    pub has_round: bool,
    /// Whether turning from the one to the other will count as help.
    pub turning_counts_as_help: bool,
    pub is_pending: bool,
    /// The start, and the position after each jump.
    pub steps: Vec<Step>,
    /// The steps from which a jump lost something, in order.
    pub mistakes: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Step {
    pub picture: Picture,
    /// The jump that led here.
    pub jump: Option<JumpView>,
    /// A jump that would keep what the next one lost.
    pub better: Option<JumpView>,
    /// The holes that a proof is about.
    pub flagged: Vec<&'static str>,
    pub title: String,
    pub text: String,
    pub is_playable: bool,
}

/// What a jump lost.
#[derive(Clone, Copy)]
enum Loss {
    Target,
    Game,
}

impl Screen for Review {
    type Address = ReviewAddress;
    type Intention = ReviewIntention;
    type View = ReviewView;

    fn open(address: ReviewAddress, context: &mut Context) -> Result<Self, Stop> {
        let source_line = address.source.line(context)?;
        require(
            address.solution || source_line.is_over(),
            "only a finished round can be reviewed",
        )?;
        let line = if address.solution { source_line.up_to(0) } else { source_line.clone() };
        Ok(Self { address, source_line, line, found: Found::NotYet })
    }

    fn handle(&mut self, intention: ReviewIntention, context: &mut Context) -> Result<Next, Stop> {
        let ReviewIntention::Practise { step } = intention;
        let line = self.line.up_to(step);
        require(!line.is_over(), "there is no position to play on from")?;
        context.begin(Place::Free, line);
        Ok(Next::Board)
    }

    fn tasks(&self, _: &Context) -> Vec<Task> {
        match self.found {
            Found::NotYet if self.address.solution => {
                vec![Task::Solution { puzzle: self.line.puzzle() }]
            }
            Found::NotYet => vec![Task::Review { line: self.line.clone() }],
            Found::Review(_) | Found::Solution(_) => Vec::new(),
        }
    }

    fn take_answer(&mut self, answer: Answer, context: &mut Context) {
        let shown = match answer {
            Answer::Reviewed(findings) => {
                self.found = Found::Review(findings);
                (!self.mistakes().is_empty()).then_some(Help::BetterJump)
            }
            Answer::Solution(solution) => {
                let line = solution.line().cloned();
                self.found = Found::Solution(solution);
                line.map(|line| self.line = line).and(Some(Help::Solution))
            }
            _ => None,
        };
        if let Some(help) = shown {
            self.address.source.note_help(help, self.source_line.puzzle(), context);
        }
    }

    fn view(&self, context: &Context) -> ReviewView {
        let (ReviewAddress { source, solution }, mistakes) = (&self.address, self.mistakes());
        let step = |step| Step::new(self, &mistakes, step, context.language());
        ReviewView {
            source: source.clone(),
            is_solution: *solution,
            has_round: self.source_line.is_over() && !self.source_line.jumps().is_empty(),
            // The review of a Perfect has no better jump to show.
            turning_counts_as_help: !(*solution && self.source_line.is_perfect())
                && source.will_count_as_help(self.source_line.puzzle(), context),
            is_pending: matches!(self.found, Found::NotYet),
            steps: (0..=self.line.jumps().len()).map(step).collect(),
            mistakes: mistakes.iter().map(|(slip, _)| slip.after).collect(),
        }
    }
}

impl Review {
    /// A jump that lost both counts once, as the one that lost the game.
    fn mistakes(&self) -> Vec<(Slip, Loss)> {
        let Found::Review(Findings { review: Some(review), .. }) = &self.found else {
            return Vec::new();
        };
        let target = review.lost_target.filter(|&slip| Some(slip) != review.lost_game);
        let losses = [(target, Loss::Target), (review.lost_game, Loss::Game)];
        losses.into_iter().filter_map(|(slip, loss)| Some((slip?, loss))).collect()
    }
}

impl Step {
    fn new(study: &Review, slips: &[(Slip, Loss)], step: usize, language: Language) -> Self {
        let (line, board) = (study.line.up_to(step), study.line.board());
        let slip_after = |jumps| slips.iter().find(|(slip, _)| Some(slip.after) == jumps);
        let (coming, made) = (slip_after(Some(step)), slip_after(step.checked_sub(1)));
        let proof = match &study.found {
            Found::Review(findings) if !line.is_over() || made.is_some() => {
                findings.proofs.get(step).copied().flatten()
            }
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

fn summary(
    Review { line, found, .. }: &Review,
    slips: &[(Slip, Loss)],
    language: Language,
) -> String {
    let moves = line.moves().count();
    match found {
        Found::NotYet => say!(language, "searching"),
        Found::Review(Findings { review: None, .. }) => say!(language, "review-unknown"),
        Found::Review(_) if line.is_perfect() => say!(language, "review-flawless"),
        Found::Review(_) if slips.is_empty() => say!(language, "review-hopeless"),
        Found::Review(_) => {
            let sentence = |&(slip, loss): &(Slip, Loss)| {
                say!(language, format!("review-summary-{}", loss.name()), number = slip.after + 1)
            };
            slips.iter().map(sentence).collect::<Vec<_>>().join(" ")
        }
        Found::Solution(Solution::Perfect(par)) => match par.claim {
            Claim::Fewest => say!(language, "solution-fewest", moves = moves),
            Claim::BestKnown => say!(language, "solution-best-known", moves = moves),
            Claim::Found => say!(language, "solution-found", moves = moves),
        },
        Found::Solution(Solution::Elsewhere(_)) => say!(language, "solution-elsewhere"),
        Found::Solution(Solution::None) => say!(language, "solution-none"),
    }
}
