//! Working out which puzzle some jumps belong to.

use super::chains::{Chain, Spelling};
use super::replay::{Naming, Replay};
use crate::rules::{Board, Goal, Line, Puzzle};
use crate::text::notation::NotationError;

/// The boards that guides are written for.
const CLASSIC_BOARDS: [&str; 3] = ["english", "french", "triangle"];

/// What is known of the puzzle before the jumps are read.
pub enum Clue {
    /// A heading or a diagram gave the start.
    Start(Vec<Puzzle>),
    Board(&'static Board),
    None {
        in_play: Puzzle,
        named: Vec<&'static Board>,
    },
}

/// Every likely reading, the likeliest first. If there is none, how many jumps the best one
/// played, and what stopped it.
pub fn readings(
    clue: &Clue,
    spelling: Spelling,
    chains: &[Chain],
) -> Result<Vec<Replay>, Option<(usize, NotationError)>> {
    let mut furthest: Option<Replay> = None;
    for &namings in Naming::tiers(spelling) {
        let tries = namings.iter().flat_map(|&naming| {
            let puzzles = candidates(clue, naming, chains).into_iter();
            puzzles.map(move |puzzle| Replay::new(puzzle, naming, chains))
        });
        let (legal, failed): (Vec<_>, Vec<_>) = tries.partition(|it| it.error.is_none());
        if !legal.is_empty() {
            return Ok(likeliest(legal, clue));
        }
        let all = furthest.into_iter().chain(failed);
        furthest = all.min_by_key(|replay| std::cmp::Reverse(replay.line.jumps().len()));
    }
    Err(furthest.and_then(|replay| Some((replay.line.jumps().len(), replay.error?))))
}

fn candidates(clue: &Clue, naming: Naming, chains: &[Chain]) -> Vec<Puzzle> {
    let (in_play, boards) = match clue {
        Clue::Start(puzzles) => return puzzles.clone(),
        Clue::Board(board) => (None, std::slice::from_ref(*board)),
        Clue::None { in_play, .. } => (Some(*in_play), Board::all()),
    };
    let vacated = boards.iter().filter_map(|board| {
        let start = board.full().without(naming.first_landing(board, chains)?);
        (start != board.start()).then_some(Puzzle::anywhere(board.shape(), start))
    });
    in_play.into_iter().chain(boards.iter().map(Puzzle::challenge)).chain(vacated).collect()
}

/// Nearly any line is also legal on some larger board, which is no reason to ask.
fn likeliest(mut legal: Vec<Replay>, clue: &Clue) -> Vec<Replay> {
    let is_challenge = |line: &Line| line.puzzle().is_challenge();
    let board_of = |line: &Line| line.puzzle().board();
    if let Clue::None { in_play, named } = clue {
        let name = |line: &Line| board_of(line).map_or("", Board::name);
        let is_classic =
            |line: &Line| CLASSIC_BOARDS.contains(&name(line)) || *line.shape() == in_play.shape;
        let could_be_named = |line: &Line| named.iter().any(|it| name(line).ends_with(it.name()));
        prefer(&mut legal, could_be_named);
        prefer(&mut legal, |line| line.puzzle() == *in_play);
        prefer(&mut legal, Line::is_won);
        let challenges = legal.iter().filter(|it| is_challenge(&it.line));
        let usual = challenges.filter_map(|it| board_of(&it.line)).min();
        prefer(&mut legal, |line| usual.is_none() || board_of(line) <= usual);
        prefer(&mut legal, |line| is_classic(line) || is_challenge(line));
    }
    for replay in &mut legal {
        let is_guessed = match clue {
            Clue::Start(_) => false,
            Clue::Board(_) => true,
            Clue::None { in_play, .. } => replay.line.puzzle() != *in_play,
        };
        if is_guessed && !is_challenge(&replay.line) {
            replay.line = ending_on_target(&replay.line);
        }
    }
    legal
}

/// Keeps the readings that pass, if any does.
fn prefer(readings: &mut Vec<Replay>, test: impl Fn(&Line) -> bool) {
    if readings.iter().any(|it| test(&it.line)) {
        readings.retain(|it| test(&it.line));
    }
}

/// A solution's target is where it ends.
fn ending_on_target(line: &Line) -> Line {
    let puzzle = Puzzle { goal: Goal::on(line.position().last_marble()), ..line.puzzle() };
    Line::of(puzzle, line.jumps().iter().copied()).expect("a target changes no rule")
}
