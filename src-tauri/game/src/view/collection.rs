//! The collection, a shelf and a page at a time.

use marble_engine::{Entry, Puzzle, Section, collection};
use serde::Serialize;
use ts_rs::TS;

use super::primer::Picture;
use super::tile::Tile;
use crate::Game;
use crate::intention::Shelf;
use crate::place::Place;
use crate::progress::Best;
use crate::result::Grade;
use crate::wording::{Language, say};

const PAGE: usize = 24;

#[derive(Debug, Serialize, TS)]
pub struct CollectionView {
    shelf: Shelf,
    tally: String,
    /// Each with its par.
    puzzles: Vec<(Tile, String)>,
    kept: Vec<KeptView>,
    page: usize,
    pages: usize,
}

#[derive(Debug, Serialize, TS)]
struct KeptView {
    code: String,
    picture: Picture,
    marbles: String,
}

impl CollectionView {
    pub fn new(game: &Game, shelf: Shelf, page: Option<u32>) -> Self {
        let language = game.language();
        let section = match shelf {
            Shelf::Originals => Some(Section::Originals),
            Shelf::Figures => Some(Section::Figures),
            Shelf::FullBoards => Some(Section::FullBoards),
            Shelf::Kept => None,
        };
        let entries = collection().iter().enumerate();
        let entries: Vec<_> = entries.filter(|(_, it)| Some(it.section) == section).collect();
        let kept = if section.is_none() { &game.profile.kept[..] } else { &[] };

        let best = |entry: &Entry| game.profile.progress.bests.get(&entry.id);
        let is_solved = |entry: &Entry| best(entry).is_some_and(|best| best.marbles == 1);
        let solved = entries.iter().filter(|(_, entry)| is_solved(entry)).count();
        let first_unsolved = entries.iter().position(|(_, entry)| !is_solved(entry));
        let pages = (entries.len() + kept.len()).div_ceil(PAGE);
        let page = page.map_or(first_unsolved.unwrap_or(0) / PAGE, |page| page as usize);
        let page = page.min(pages.saturating_sub(1));

        let tile = |&(index, entry): &(usize, &Entry)| {
            let result = best(entry).map(|best| best_text(best, language));
            let tile = Tile::new(game, Place::Collection(index), entry.puzzle(), result);
            (
                tile.solved_if(is_solved(entry)),
                say!(language, "in-moves", moves = entry.par.moves()),
            )
        };
        let kept_view = |&puzzle: &Puzzle| KeptView {
            code: puzzle.code(),
            picture: Picture::at_start(puzzle),
            marbles: say!(language, "marbles", count = puzzle.start.count()),
        };
        Self {
            shelf,
            tally: match section {
                Some(_) => say!(language, "tally", solved = solved, all = entries.len()),
                None => say!(language, "puzzles", count = kept.len()),
            },
            puzzles: entries.iter().skip(page * PAGE).take(PAGE).map(tile).collect(),
            kept: kept.iter().rev().skip(page * PAGE).take(PAGE).map(kept_view).collect(),
            page,
            pages,
        }
    }
}

fn best_text(best: &Best, language: Language) -> String {
    let result = Grade::title(best.marbles, !best.off_target, language);
    let moves = say!(language, "fact-moves", count = best.moves);
    let help = best.hinted.then(|| say!(language, "fact-helped"));
    [result, moves].into_iter().chain(help).collect::<Vec<_>>().join(", ")
}
