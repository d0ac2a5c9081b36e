//! The path's chapters and puzzles.

use std::collections::{HashMap, HashSet};

use marble_engine::dealing::{CasualPlayer, is_quick_to_search};
use marble_engine::internals::sweep_demanded;
use marble_engine::{
    Claim, Entry, Goal, Hole, Jump, Lattice, Par, Position, Puzzle, Section, Shape, collection,
    path,
};

use crate::common::brute_force::BruteForce;
use crate::common::checks::assert_playable;
use crate::common::likeness::likeness;

fn chapter(id: &str) -> Vec<&'static Entry> {
    let chapter = path().iter().find(|chapter| chapter.id == id).unwrap();
    chapter.puzzles.iter().map(|&index| &collection()[index]).collect()
}

fn entries() -> impl Iterator<Item = &'static Entry> {
    path().iter().flat_map(|it| chapter(it.id))
}

/// Tries every move, and shares no code with the solver.
struct EveryMove {
    jumps: Vec<Jump>,
    goal: Goal,
    known: HashMap<Position, Option<(usize, u32)>>,
}

impl EveryMove {
    /// The fewest moves, and the fewest jumps that the last of so many has.
    fn best(Puzzle { shape, start, goal }: Puzzle) -> Option<(usize, u32)> {
        Self { jumps: shape.jumps(), goal, known: HashMap::new() }.best_from(start)
    }

    fn best_from(&mut self, position: Position) -> Option<(usize, u32)> {
        if !self.known.contains_key(&position) {
            let best = self.go_on(position, None, 1);
            self.known.insert(position, best);
        }
        self.known[&position]
    }

    fn go_on(&mut self, at: Position, marble: Option<Hole>, length: u32) -> Option<(usize, u32)> {
        let is_open = |jump: &&Jump| marble.is_none_or(|it| it == jump.from) && jump.is_legal(at);
        let jumps: Vec<_> = self.jumps.iter().filter(is_open).copied().collect();
        let after = |jump: Jump| {
            let next = jump.flip(at);
            if next.count() == self.goal.marbles() {
                return self.goal.is_met_by(next).then_some((1, length));
            }
            let stopping = self.best_from(next).map(|(moves, last)| (moves + 1, last));
            stopping.into_iter().chain(self.go_on(next, Some(jump.to), length + 1)).min()
        };
        jumps.into_iter().filter_map(after).min()
    }
}

#[test]
fn the_chapters_hold_each_puzzle_of_the_path_once() {
    let chapters: Vec<_> =
        path().iter().map(|it| format!("{} {}", it.id, it.puzzles.len())).collect();
    assert_eq!(
        chapters.join(", "),
        "jumps 6, blocks 5, shapes 10, bridges 10, stars 10, diagonals 10, pictures 10, sweeps 10"
    );
    assert!(chapter("jumps").iter().all(|entry| entry.section == Section::Originals));
    assert!(entries().skip(6).eq(collection().iter().filter(|it| it.section == Section::Path)));
    let pictures = collection().iter().filter(|entry| entry.is_picture());
    assert!(pictures.eq([chapter("shapes"), chapter("pictures")].concat()));
}

#[test]
fn every_stored_solution_reaches_its_goal_in_a_proved_par() {
    for entry in entries() {
        let (puzzle, moves) = (entry.puzzle(), entry.par.moves());
        assert!(entry.par.line.is_perfect() && entry.par.claim == Claim::Fewest, "{}", entry.id);
        assert_eq!(Par::stored(puzzle).as_ref(), Some(&entry.par), "{}", entry.id);
        assert_eq!(assert_playable(puzzle).moves(), moves, "{}", entry.id);
        if is_quick_to_search(puzzle) {
            let expected = Some(moves).zip(sweep_demanded(puzzle));
            assert_eq!(EveryMove::best(puzzle), expected, "{}", entry.id);
        }
    }
}

#[test]
fn no_two_puzzles_are_alike_and_no_drawn_board_comes_twice() {
    let likenesses: HashSet<_> = collection().iter().map(|it| likeness(it.puzzle())).collect();
    assert_eq!(likenesses.len(), collection().len());
    for id in ["shapes", "bridges", "stars", "diagonals", "pictures", "sweeps"] {
        let board =
            |entry: &Entry| likeness(Puzzle::anywhere(entry.puzzle().shape, Position::default()));
        assert_eq!(chapter(id).into_iter().map(board).collect::<HashSet<_>>().len(), 10, "{id}");
    }
}

#[test]
fn puzzles_are_alike_only_if_the_board_the_start_and_the_goal_all_turn_together() {
    let of = |lattice, diagram: &[&str], target| {
        let (shape, start) = Shape::drawn(lattice, diagram).unwrap();
        likeness(Puzzle { shape, start, goal: Goal::on(shape.hole(target)) })
    };
    let square = of(Lattice::Square, &["o o .", "."], "c1");
    assert_eq!(square, of(Lattice::Square, &["o .", "o", "."], "a3"));
    assert_eq!(square, of(Lattice::Square, &["    .", ". o o"], "a2"));
    assert_ne!(square, of(Lattice::Square, &["o o .", "."], "a2"));
    let triangular = of(Lattice::Triangular, &["o o .", " ."], "c1");
    assert_eq!(triangular, of(Lattice::Triangular, &["o .", " o", "  ."], "a3"));
    assert_ne!(triangular, of(Lattice::Triangular, &["o o .", "   ."], "c1"));
}

#[test]
fn each_chapter_starts_small_and_gets_harder() {
    for id in path().iter().map(|it| it.id) {
        let puzzles: Vec<_> = chapter(id).into_iter().map(Entry::puzzle).collect();
        assert!((4..=7).contains(&puzzles[0].start.count()), "{id}");
        let wins: Vec<_> = puzzles.iter().map(|&it| CasualPlayer::new(it).wins(1000)).collect();
        assert!(wins.is_sorted_by(|earlier, later| earlier > later), "{id}: {wins:?}");
    }
}

#[test]
fn each_chapter_needs_its_idea() {
    assert!(chapter("stars").iter().all(|it| it.puzzle().shape.lattice() == Lattice::Triangular));
    assert!(chapter("pictures").iter().all(|it| matches!(it.puzzle().goal, Goal::Pattern(_))));
    for Puzzle { shape, start, goal } in chapter("diagonals").into_iter().map(Entry::puzzle) {
        let (square, _) = Shape::drawn(Lattice::Square, &shape.diagram(start)).unwrap();
        assert!(!BruteForce::new(&square).truth(start).reaches(goal));
    }
    let sweeps: Vec<_> = chapter("sweeps").iter().map(|it| sweep_demanded(it.puzzle())).collect();
    assert_eq!(sweeps, [4, 4, 5, 5, 6, 6, 7, 7, 8, 9].map(Some));
}
