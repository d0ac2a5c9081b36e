//! Counts the English winning positions up to symmetry, by the census behind the books, and
//! compares the layers with the published ones.
//!
//! `cargo run --release -p marble-engine --example count_winning`

#[path = "make_books/census.rs"]
mod census;

use marble_engine::internals::{Tables, ends};
use marble_engine::{Board, Puzzle};
use serde_json::Value;

use census::Census;

fn main() -> serde_json::Result<()> {
    let published: Value =
        serde_json::from_str(include_str!("../../../tests/cases/published.json"))?;
    let published = &published["english_from_d4"]["winning_after_n_jumps_up_to_symmetry"]["values"];

    let cross = Board::named("english").expect("a known board");
    let Puzzle { start, goal, .. } = Puzzle::challenge(cross);
    let mut census = Census::new(cross, start);
    census.add(&ends(&Tables::of(cross), start, goal));
    let (mut layer, mut sizes) = (vec![start], Vec::new());
    while !layer.is_empty() {
        println!("{:>2} jumps: {:>7}", sizes.len(), layer.len());
        sizes.push(layer.len());
        let after = |&position| cross.legal_jumps(position).map(move |jump| jump.flip(position));
        layer = layer.iter().flat_map(after).map(|position| cross.canonical(position)).collect();
        layer.sort_unstable();
        layer.dedup();
        layer.retain(|&position| census.wins(position));
    }
    println!("  in all: {:>7}", sizes.iter().sum::<usize>());
    assert_eq!(&Value::from(sizes), published, "the layers are not the published ones");
    println!("Every layer is as published.");
    Ok(())
}
