//! The collection, a shelf and a page at a time.

use marble_engine::{Puzzle, Section, collection};
use serde::{Deserialize, Serialize};

use super::screen::{Next, Screen};
use crate::context::Context;
use crate::profile::Best;
use crate::rejection::{Rejection, Stop};
use crate::round::{Grade, Place};
use crate::views::{Message, Tile};
use crate::wording::{Language, say};

const PAGE: usize = 24;

pub struct Collection(CollectionAddress);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CollectionAddress {
    pub shelf: Shelf,
    /// With none, the first page that has a puzzle still to solve.
    pub page: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Shelf {
    Originals,
    Figures,
    FullBoards,
    /// The player's own puzzles.
    Kept,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum CollectionIntention {
    /// Removes a kept puzzle, with its round.
    Discard { place: Place },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CollectionView {
    pub shelf: Shelf,
    pub tally: String,
    pub puzzles: Vec<PuzzleTile>,
    pub page: usize,
    pub pages: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PuzzleTile {
    pub tile: Tile,
    pub par: Option<String>,
    /// What is asked before a kept puzzle is removed.
    pub remove_question: Option<String>,
}

impl Screen for Collection {
    type Address = CollectionAddress;
    type Intention = CollectionIntention;
    type View = CollectionView;

    fn open(address: CollectionAddress, _: &mut Context) -> Result<Self, Stop> {
        Ok(Self(address))
    }

    fn handle(
        &mut self,
        intention: CollectionIntention,
        context: &mut Context,
    ) -> Result<Next, Stop> {
        let CollectionIntention::Discard { place: Place::Kept(puzzle) } = intention else {
            return Err(Rejection::Unknown("kept puzzle").into());
        };
        let id = context.new_id();
        context.data.profile.discard(puzzle, id);
        context.message = Some(Message::done(say!(context.language(), "discarded")));
        Ok(Next::Stay)
    }

    fn view(&self, context: &Context) -> CollectionView {
        let (CollectionAddress { shelf, page }, language) = (self.0.clone(), context.language());
        let puzzles = shelf.puzzles(context);
        let best = |place| context.profile().progress().best(place);
        let is_solved = |place| best(place).is_some_and(|best: &Best| best.marbles == 1);
        let solved = puzzles.iter().filter(|(place, _)| is_solved(*place)).count();
        let first_unsolved = puzzles.iter().position(|(place, _)| !is_solved(*place));
        let pages = puzzles.len().div_ceil(PAGE);
        let page = page.map_or(first_unsolved.unwrap_or(0) / PAGE, |page| page as usize);
        let page = page.min(pages.saturating_sub(1));

        let tile = |&(place, puzzle): &(Place, Puzzle)| {
            let result = best(place).map(|best| best_text(best, language));
            let par = context.prepared.par(puzzle).filter(|_| shelf != Shelf::Kept);
            PuzzleTile {
                tile: context.tile(place, puzzle.board, result).solved_if(is_solved(place)),
                par: par.map(|par| say!(language, "in-moves", moves = par.moves())),
                remove_question: (shelf == Shelf::Kept)
                    .then(|| say!(language, "remove-question", marbles = puzzle.start.count())),
            }
        };
        CollectionView {
            shelf,
            tally: say!(language, "tally", solved = solved, all = puzzles.len()),
            puzzles: puzzles.iter().skip(page * PAGE).take(PAGE).map(tile).collect(),
            page,
            pages,
        }
    }
}

impl Shelf {
    fn puzzles(self, context: &Context) -> Vec<(Place, Puzzle)> {
        let section = match self {
            Self::Originals => Section::Originals,
            Self::Figures => Section::Figures,
            Self::FullBoards => Section::FullBoards,
            Self::Kept => {
                return context
                    .profile()
                    .kept()
                    .iter()
                    .rev()
                    .map(|&it| (Place::Kept(it), it))
                    .collect();
            }
        };
        let entries = collection().iter().enumerate().filter(|(_, it)| it.section == section);
        entries.map(|(index, entry)| (Place::Collection(index), entry.puzzle())).collect()
    }
}

fn best_text(best: &Best, language: Language) -> String {
    let result = Grade::title(best.marbles, !best.off_target, language);
    let moves = say!(language, "fact-moves", count = best.moves);
    let help = best.hinted.then(|| say!(language, "fact-helped"));
    [result, moves].into_iter().chain(help).collect::<Vec<_>>().join(", ")
}
