//! The collection: the chapters of one shelf, with one of them open.

use marble_engine::{Ending, Puzzle, Section};
use serde::{Deserialize, Serialize};

use crate::chapters::{Chapter, next_in};
use crate::context::Context;
use crate::rejection::{Rejection, Stop};
use crate::round::Place;
use crate::screen::{Next, Screen};
use crate::views::{Message, StarCount, Tile};
use crate::wording::say;

const KEPT_IN_A_CHAPTER: usize = 24;

pub struct Collection(CollectionAddress);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CollectionAddress {
    pub shelf: Shelf,
    /// With none, the one that the player has got to.
    pub chapter: Option<u32>,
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
    pub chapters: Vec<ChapterView>,
    /// Which chapter is open.
    pub open: usize,
    /// Those of the open chapter.
    pub puzzles: Vec<PuzzleTile>,
    /// The puzzle that the player has got to.
    pub next: Option<Place>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ChapterView {
    pub title: String,
    /// None for the player's own puzzles.
    pub stars: Option<StarCount>,
    pub is_complete: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PuzzleTile {
    pub tile: Tile,
    /// A kept puzzle can be edited.
    #[cfg_attr(test, ts(type = "string | null"))]
    pub kept: Option<Puzzle>,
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
        let CollectionAddress { shelf, chapter } = self.0;
        let (progress, language) = (&context.profile().progress, context.language());
        let chapters = match shelf.section() {
            Some(section) => Chapter::all_of(section, language),
            None => kept_chapters(context),
        };
        let next = shelf.section().and_then(|section| next_in(section, progress));
        let reached = next.and_then(|next| chapters.iter().position(|it| it.has(next)));
        let open = chapter.map(|chapter| chapter as usize).or(reached).unwrap_or(0);
        let open = open.min(chapters.len().saturating_sub(1));
        let places = || chapters.iter().flat_map(Chapter::places);
        let solved = places().filter(|&place| progress.is_solved(place)).count();
        let heading = |chapter: &Chapter| ChapterView {
            title: chapter.title.clone(),
            stars: shelf.section().map(|_| StarCount::of(chapter.places(), progress)),
            is_complete: chapter.is_complete(progress),
        };
        let puzzles = chapters.get(open).into_iter().flat_map(|chapter| &chapter.puzzles);
        CollectionView {
            shelf,
            tally: say!(language, "tally", solved = solved, all = places().count()),
            chapters: chapters.iter().map(heading).collect(),
            open,
            puzzles: puzzles.map(|&(place, it)| PuzzleTile::new(place, it, context)).collect(),
            next,
        }
    }
}

impl PuzzleTile {
    fn new(place: Place, puzzle: Puzzle, context: &Context) -> Self {
        let (progress, language) = (&context.profile().progress, context.language());
        let (best, stars) = (progress.best(place), progress.stars(place).unwrap_or_default().count);
        let standing = match (best.map(|best| best.ending), context.prepared.par(puzzle)) {
            (Some(Ending::Left(left)), _) => Some(say!(language, "best-marbles", marbles = left)),
            (_, Some(par)) => {
                Some(say!(language, format!("tile-stars-{stars}"), moves = par.moves()))
            }
            (_, None) => (stars > 0).then(|| say!(language, "solved")),
        };
        Self {
            tile: context.tile(place, &puzzle.shape, standing),
            kept: matches!(place, Place::Kept(_)).then_some(puzzle),
            remove_question: matches!(place, Place::Kept(_))
                .then(|| say!(language, "remove-question", marbles = puzzle.start.count())),
        }
    }
}

impl Shelf {
    fn section(self) -> Option<Section> {
        match self {
            Self::Originals => Some(Section::Originals),
            Self::Figures => Some(Section::Figures),
            Self::FullBoards => Some(Section::FullBoards),
            Self::Kept => None,
        }
    }
}

/// The newest first.
fn kept_chapters(context: &Context) -> Vec<Chapter> {
    let kept = context.profile().kept().rchunks(KEPT_IN_A_CHAPTER);
    let chapter = |(number, puzzles): (usize, &[Puzzle])| Chapter {
        title: say!(context.language(), "kept-page", number = number),
        puzzles: puzzles.iter().rev().map(|&puzzle| (Place::Kept(puzzle), puzzle)).collect(),
    };
    (1..).zip(kept).map(chapter).collect()
}
