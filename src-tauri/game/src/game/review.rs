//! Looking back over a round, or watching a solution. Both are help.

use marble_engine::{Board, Cancel, Claim, Line, Par, Proof, Puzzle, Review, review, solution};

use super::Game;
use super::play::require;
use crate::Rejection;
use crate::intention::{Screen, Source};

/// The line on the review screen or the sharing screen.
pub struct Study {
    pub line: Line,
    pub findings: Findings,
}

pub enum Findings {
    Pending,
    Reviewed {
        /// None if the search reached its limit.
        review: Option<Review>,
        /// For each position of the line, a short proof that it is lost, if there is one.
        proofs: Vec<Option<Proof>>,
    },
    Solved(Claim),
    /// It leaves one marble, but none was found that leaves it on the target.
    SolvedElsewhere,
    Unsolved,
}

impl Game {
    /// The line that `screen` is about, if any.
    pub(super) fn study_for(&mut self, screen: &Screen) -> Result<Option<Study>, Rejection> {
        let line = match screen {
            Screen::Share { source } => self.line_of(source)?,
            Screen::Review { source, solution: true } => Line::new(self.line_of(source)?.puzzle()),
            Screen::Review { source, solution: false } => {
                let line = self.line_of(source)?;
                require(line.is_over(), "only a finished round can be reviewed")?;
                line
            }
            _ => return Ok(None),
        };
        Ok(Some(Study { line, findings: Findings::Pending }))
    }

    pub(super) fn begin_study(&mut self) {
        let (Screen::Review { source, solution }, Some(study)) = (&self.screen, &self.study) else {
            return;
        };
        let (line, is_in_play) = (study.line.clone(), *source == Source::Round);
        let puzzle = line.puzzle();
        if *solution {
            let show = move |game: &mut Self, study| game.show_solution(study, is_in_play);
            return self.search(move |cancel| solve(puzzle, cancel), show);
        }
        if is_in_play {
            self.table_mut().round.help();
        }
        self.profile.note_help(puzzle);
        self.search(move |cancel| examine(line, cancel), |game, study| game.study = Some(study));
    }

    pub(super) fn practise(&mut self, step: usize) -> Result<(), Rejection> {
        let line = self.study.as_ref().map(|study| study.line.up_to(step));
        let line = line.filter(|line| !line.is_over());
        self.play_freely(line.ok_or(Rejection::OutOfTurn("there is no position to play on from"))?);
        Ok(())
    }

    fn line_of(&mut self, source: &Source) -> Result<Line, Rejection> {
        match source {
            Source::Round => Ok(self.table().round.line.clone()),
            Source::Draft => Ok(Line::new(self.draft())),
            Source::Challenge { board } => {
                let board = Board::named(board).ok_or(Rejection::Unknown("board"))?;
                Ok(Line::new(Puzzle::challenge(board)))
            }
            Source::Result { id } => {
                self.load_history();
                let result = self.history.entries().iter().rfind(|result| result.id == *id);
                Ok(result.ok_or(Rejection::Unknown("round"))?.line.clone())
            }
        }
    }

    /// It is a hint for the round that it was asked for, and for any other begun on its puzzle.
    fn show_solution(&mut self, study: Study, is_in_play: bool) {
        if !matches!(study.findings, Findings::Unsolved) {
            let puzzle = self.study.as_ref().map_or(study.line.puzzle(), |it| it.line.puzzle());
            let asking = is_in_play.then_some(self.table().round.id);
            for round in self.profile.rounds_mut().filter(|round| round.puzzle() == puzzle) {
                if round.line.is_over() {
                    round.help();
                } else if round.has_begun() || asking == Some(round.id) {
                    round.count_hint();
                }
            }
            self.profile.note_help(puzzle);
        }
        self.study = Some(study);
    }
}

fn examine(line: Line, cancel: &Cancel) -> Study {
    let Puzzle { board, target, .. } = line.puzzle();
    let proof = |step| Proof::find(board, line.up_to(step).position(), target);
    let proofs = (0..=line.jumps().len()).map(proof).collect();
    Study { findings: Findings::Reviewed { review: review(&line, cancel), proofs }, line }
}

fn solve(puzzle: Puzzle, cancel: &Cancel) -> Study {
    if let Some(Par { line, claim }) = solution(puzzle, cancel) {
        return Study { line, findings: Findings::Solved(claim) };
    }
    match puzzle.target.and_then(|_| solution(Puzzle { target: None, ..puzzle }, cancel)) {
        Some(Par { line, .. }) => Study { line, findings: Findings::SolvedElsewhere },
        None => Study { line: Line::new(puzzle), findings: Findings::Unsolved },
    }
}
