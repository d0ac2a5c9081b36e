//! Working out which puzzle some jumps belong to, and how they are written.

use super::mentions::Mention;
use super::naming::Naming;
use super::replay::Replay;
use super::tidy::{has_words, keep_once};
use crate::rules::{Board, Goal, Line, Puzzle};

/// The boards that guides are written for.
const CLASSIC_BOARDS: [&str; 3] = ["english", "french", "triangle"];
/// The first jump is looked for among this many pairs, since a sentence may come before it.
const OPENING_PAIRS: usize = 12;

/// What is known of the puzzle before the jumps are read.
#[derive(Default)]
pub struct Clue {
    /// From a heading or a diagram, or else the puzzle in play.
    pub given: Vec<Puzzle>,
    /// Where the jumps may also start from a full board.
    pub boards: &'static [Board],
    /// The boards that a sentence names.
    pub named: Vec<&'static Board>,
}

impl Clue {
    pub fn of(given: Vec<Puzzle>) -> Self {
        Self { given, ..Self::default() }
    }

    /// Whether the text has a heading or a diagram.
    pub fn is_stated(&self) -> bool {
        self.boards.len() <= 1
    }

    fn is_a_start(&self, line: &Line) -> bool {
        self.given.contains(&line.puzzle()) || line.puzzle().is_challenge()
    }

    /// The likely ones of the replays that get furthest. Either all have an error, or none has.
    pub fn furthest<'a>(&self, mentions: &[Mention<'a>]) -> Vec<Replay<'a>> {
        let replays = |&naming: &Naming| self.replays(naming, mentions);
        let mut all: Vec<_> = Naming::USUAL.iter().chain(&Naming::RARE).flat_map(replays).collect();
        // Where no jump is legal, a cause is worth more than passing over everything.
        let reach = |it: &Replay| (it.played(), it.outcome.is_ok() == (it.played() > 0));
        let best = all.iter().map(reach).max();
        all.retain(|it| Some(reach(it)) == best);
        prefer(&mut all, |line| self.named.iter().any(|it| board_name(line).ends_with(it.name())));
        let is_usual = |it: &Replay| Naming::USUAL.contains(&it.naming);
        let (usual, mut rare): (Vec<_>, _) = all.into_iter().partition(is_usual);
        let mut found = self.likeliest(usual);
        // A rare naming must give a Challenge, unless nothing else fits.
        if !found.iter().any(|it| self.is_a_start(&it.line) || it.line.is_won()) {
            prefer(&mut rare, |line| self.is_a_start(line) || line.is_won());
            rare.retain(|it| found.is_empty() || it.line.puzzle().is_challenge());
            found.extend(self.likeliest(rare));
        }
        // A solution's target is where it ends.
        for Replay { line, .. } in found.iter_mut().filter(|it| !self.is_a_start(&it.line)) {
            let goal = Goal::on(line.position().last_marble());
            *line = Line::new(Puzzle { goal, ..line.puzzle() }).then(line.jumps());
        }
        found
    }

    /// One for each puzzle that may be meant. A first jump on a full board lands in its empty hole.
    fn replays<'a>(&self, naming: Naming, mentions: &[Mention<'a>]) -> Vec<Replay<'a>> {
        let mut puzzles = self.given.clone();
        puzzles.extend(self.boards.iter().map(Puzzle::challenge));
        let pairs = mentions.windows(2).filter(|it| it[0].is_linked).take(OPENING_PAIRS);
        for board in self.boards {
            let jumps = pairs.clone().filter_map(|pair| naming.jump(board, pair));
            let starts = jumps.map(|jump| board.full().without(jump.to));
            let others = starts.filter(|&start| start != board.start());
            puzzles.extend(others.map(|start| Puzzle::anywhere(board.shape(), start)));
        }
        keep_once(&mut puzzles);
        puzzles.into_iter().map(|puzzle| Replay::new(puzzle, naming, mentions)).collect()
    }

    /// Nearly any line is also legal on some larger board, which is no reason to ask.
    fn likeliest<'a>(&self, mut legal: Vec<Replay<'a>>) -> Vec<Replay<'a>> {
        let is_in_play = |line: &Line| self.given.iter().any(|it| it.shape == *line.shape());
        let is_common = |it: &Line| CLASSIC_BOARDS.contains(&board_name(it)) || is_in_play(it);
        prefer(&mut legal, |line| self.given.contains(&line.puzzle()));
        prefer(&mut legal, Line::is_won);
        let challenges = legal.iter().filter(|it| it.line.puzzle().is_challenge());
        let usual = challenges.filter_map(|it| it.line.puzzle().board()).min();
        prefer(&mut legal, |line| usual.is_none() || line.puzzle().board() <= usual);
        prefer(&mut legal, |line| line.puzzle().is_challenge() || is_common(line));
        legal
    }

    /// Whether the text is about jumps at all. Any message may have two numbers, or "A4 or A5".
    pub fn is_meant(&self, replay: &Replay, mentions: &[Mention]) -> bool {
        let first = mentions.iter().find(|it| it.is_linked || has_words(it.before));
        let (Some(first), Some(last)) = (first, mentions.last()) else { return false };
        let is_written = |it: &Mention| has_words(it.after) || it.after.contains(['-', '*']);
        let is_named = has_words(first.word);
        let listed = mentions.iter().filter(|it| it.recurs && (is_named || is_written(it))).count();
        let opens_text = first.is_linked && is_written(first) && !has_words(first.before);
        let is_all_there_is = opens_text && (self.is_stated() || !has_words(last.after));
        let has_notation = mentions.iter().any(|it| it.is_tight || it.recurs && is_written(it));
        let is_plain = is_all_there_is || is_named && has_notation;
        // "Move d2 to d4" or "jump 4 over 2 to 1", but not "we won 4-1".
        let is_spelt_out = matches!(replay.wordings[..], [(a, _), (b, true)] if is_named || a != b);
        let pairs = || mentions.rchunks_exact(2).filter(|it| !has_words(it[0].after));
        let fitting = |board: &Board| pairs().flat_map(|it| replay.naming.jump(board, it)).count();
        let is_a_list = self.boards.iter().any(|it| 2 * fitting(it) + 2 >= mentions.len().max(5));
        match (replay.played(), &replay.outcome) {
            (2.., _) => true,
            (played, Err(_)) => is_plain || is_a_list || played + listed >= 3,
            (played, _) => is_plain && played == 1 || is_spelt_out && self.is_a_start(&replay.line),
        }
    }
}

fn board_name(line: &Line) -> &'static str {
    line.puzzle().board().map_or("", Board::name)
}

/// Keeps the readings that pass, if any does.
fn prefer(readings: &mut Vec<Replay>, test: impl Fn(&Line) -> bool) {
    if readings.iter().any(|it| test(&it.line)) {
        readings.retain(|it| test(&it.line));
    }
}
