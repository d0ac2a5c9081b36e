//! Makes the solver's books and the hard test cases, the same on every run. Arguments narrow it
//! to some boards.
//!
//! `cargo run --release -p marble-engine --example make_books`

mod cases;
mod census;
mod openings;
mod pagoda;
mod training;

use std::collections::{BTreeSet, HashSet};
use std::path::Path;
use std::{fs, io};

use marble_engine::internals::{Book, EndWeights, Tables, ends};
use marble_engine::{Board, Goal, Hole, Position, Puzzle};

use census::Census;

/// Each board, with how many lost and off-target openings to list. Together they fill 2 MB.
/// The larger boards are beyond a census, and get only the pagoda functions of their Challenge.
const BOOKS: [(&str, Option<[usize; 2]>); 5] = [
    ("english", Some([90_000, 0])),
    ("french", Some([430_000, 210_000])),
    ("wiegleb", None),
    ("diamond", None),
    ("asymmetric", None),
];

fn main() -> io::Result<()> {
    let engine = Path::new(env!("CARGO_MANIFEST_DIR"));
    let wanted: Vec<_> = std::env::args().skip(1).collect();
    let is_wanted = |name| wanted.is_empty() || wanted.iter().any(|wanted| wanted == name);
    for (name, lists) in BOOKS.into_iter().filter(|&(name, _)| is_wanted(name)) {
        let board = Board::named(name).expect("a known board");
        let Puzzle { start, goal, .. } = Puzzle::challenge(board);
        let path = engine.join(format!("data/{name}.book"));

        println!("{name}: pagoda functions");
        let holes = board.holes().filter(|&hole| lists.is_some() || goal.holes().has(hole));
        let train = |end| (end, training::weights(board, end, &starts_towards(board, end)));
        let trained: Vec<_> = all_ends(board, holes).into_iter().map(train).collect();
        let end_weights = trained.iter().map(|(end, weights)| EndWeights { end: *end, weights });
        let book = Book { end_weights: end_weights.collect(), ..Book::default() };
        fs::write(&path, book.write_weights())?;
        let Some([most_no_finish, most_off_target]) = lists else { continue };

        println!("{name}: census");
        let mut on_target = Census::new(board, start);
        on_target.add(&ends(&Tables::of(board), start, goal));
        let mut anywhere = on_target.clone();
        anywhere.add(&ends(&Tables::of(board), start, Goal::Anywhere));

        println!("{name}: lost openings");
        let no_finish =
            openings::just_lost(board, Goal::Anywhere, &anywhere, &book, most_no_finish, |_| true);
        let listed: HashSet<_> = no_finish.iter().collect();
        let is_new = |position| !listed.contains(&position);
        let off_target =
            openings::just_lost(board, goal, &on_target, &book, most_off_target, is_new);
        fs::write(path.with_extension("openings"), Book::write_openings([no_finish, off_target]))?;

        if name == "french" {
            let cases = cases::just_lost(board, &on_target, &anywhere);
            fs::write(engine.join("../../tests/cases/hints-french-hard.jsonl"), cases)?;
        }
    }
    Ok(())
}

/// Each of `holes`, and the ends of the Challenge, up to symmetry.
fn all_ends(board: &'static Board, holes: impl Iterator<Item = Hole>) -> BTreeSet<Position> {
    let holes = holes.map(|hole| Position::default().with(hole));
    let endings = ends(&Tables::of(board), Puzzle::challenge(board).start, Goal::Anywhere);
    holes.chain(endings).map(|end| board.canonical(end)).collect()
}

/// The images of the Challenge start that have `end` among their ends.
fn starts_towards(board: &'static Board, end: Position) -> Vec<Position> {
    let start = Puzzle::challenge(board).start;
    let endings = ends(&Tables::of(board), start, Goal::Anywhere);
    let symmetries = board.symmetries().iter();
    let fitting = symmetries.filter(|turn| endings.iter().any(|&it| turn.position(it) == end));
    fitting.map(|turn| turn.position(start)).collect()
}
