//! The puzzles: the path's chapters, and the shelves that stand after it, with one of them open.

use marble_engine::{DrillKind, Puzzle, Section, collection};
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::lessons::LESSONS;
use crate::rejection::{Rejection, Stop};
use crate::round::{CHAPTERS, Chapter, Place, path};
use crate::screen::{Next, Screen};
use crate::views::{Message, Picture, StarCount, Tile, chapter_name};
use crate::wanted::Wanted;
use crate::wording::say;

const TILES_ON_A_PAGE: usize = 24;
const AFTER_THE_PATH: [(Shelf, &str); 5] = [
    (Shelf::Practice, "practice"),
    (Shelf::Figures, "figures"),
    (Shelf::FullBoards, "full-boards"),
    (Shelf::Kept, "kept"),
    (Shelf::Originals, "originals"),
];

pub struct Collection(CollectionAddress);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CollectionAddress {
    /// With none, the chapter that the player has got to.
    pub shelf: Option<Shelf>,
    /// From 0.
    pub page: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Shelf {
    /// By its place on the path, from 0.
    Chapter(usize),
    /// The drills, and the lessons that are in no chapter.
    Practice,
    Figures,
    FullBoards,
    /// The player's own puzzles.
    Kept,
    Originals,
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
    pub chapters: Vec<ShelfView>,
    pub endless: Tile,
    pub shelves: Vec<ShelfView>,
    pub open: Shelf,
    // Those of the open shelf.
    pub about: String,
    pub puzzles: Vec<PuzzleTile>,
    pub page: usize,
    pub pages: usize,
    /// Where the player has got to on the path.
    pub next: Place,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ShelfView {
    pub shelf: Shelf,
    /// A chapter's colour goes by it.
    pub id: &'static str,
    pub title: String,
    pub picture: Option<Picture>,
    /// None where there are none to win.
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
        match address.shelf {
            Some(Shelf::Chapter(index)) if index >= CHAPTERS.len() => {
                Err(Rejection::Unknown("chapter").into())
            }
            _ => Ok(Self(address)),
        }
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
        context.message = Some(Message::done(say!(context.language(), "removed")));
        Ok(Next::Stay)
    }

    fn tasks(&self, context: &Context) -> Vec<Wanted<Self>> {
        let open = self.0.shelf.iter().flat_map(|shelf| shelf.places(context));
        Wanted::first_deals(open.chain([Place::Endless]), context)
    }

    fn view(&self, context: &Context) -> CollectionView {
        let (profile, language) = (context.profile(), context.language());
        // The player may have chosen to go back over a chapter.
        let next = profile.progress.reached();
        let holding = |place| CHAPTERS.iter().position(|it| it.places.contains(&place));
        let reached =
            holding(profile.current).filter(|_| !profile.progress.is_solved(profile.current));
        let chapter = reached.or_else(|| holding(next)).unwrap_or(CHAPTERS.len() - 1);
        let open = self.0.shelf.unwrap_or(Shelf::Chapter(chapter));
        let places = open.places(context);
        let pages = places.len().div_ceil(TILES_ON_A_PAGE);
        let page = (self.0.page as usize).min(pages.saturating_sub(1));
        let shown = places.into_iter().skip(page * TILES_ON_A_PAGE).take(TILES_ON_A_PAGE);
        let view = |shelf| ShelfView::new(shelf, context);
        CollectionView {
            chapters: (0..CHAPTERS.len()).map(Shelf::Chapter).map(view).collect(),
            endless: context.tile(Place::Endless),
            shelves: AFTER_THE_PATH.map(|(shelf, _)| view(shelf)).into(),
            open,
            about: match open {
                Shelf::Chapter(_) => say!(language, format!("chapter-{}-idea", open.id())),
                _ => say!(language, format!("shelf-{}-about", open.id())),
            },
            puzzles: shown.map(|place| PuzzleTile::new(place, context)).collect(),
            page,
            pages,
            next,
        }
    }
}

/// How much of the path is solved.
pub(super) fn path_tally(context: &Context) -> String {
    let solved = path().filter(|&place| context.profile().progress.is_solved(place));
    say!(context.language(), "tally", solved = solved.count(), all = path().count())
}

impl ShelfView {
    fn new(shelf: Shelf, context: &Context) -> Self {
        let (progress, language, places) =
            (&context.profile().progress, context.language(), shelf.places(context));
        let chapter = if let Shelf::Chapter(index) = shelf { CHAPTERS.get(index) } else { None };
        let pictured = chapter.and_then(|it| context.next_puzzle(it.emblem()));
        Self {
            shelf,
            id: shelf.id(),
            title: chapter.map_or_else(
                || say!(language, format!("shelf-{}", shelf.id())),
                |it| chapter_name(it, language),
            ),
            picture: pictured.map(Picture::at_start),
            stars: Some(StarCount::of(places, progress)).filter(|it| it.all > 0),
            is_complete: chapter.is_some_and(|it| progress.is_complete(it)),
        }
    }
}

impl PuzzleTile {
    fn new(place: Place, context: &Context) -> Self {
        let (tile, kept) =
            (context.tile(place), if let Place::Kept(it) = place { Some(it) } else { None });
        let remove_question =
            kept.map(|_| say!(context.language(), "remove-question", name = &tile.title));
        Self { tile, kept, remove_question }
    }
}

impl Shelf {
    fn id(self) -> &'static str {
        match self {
            Self::Chapter(index) => CHAPTERS[index].id,
            _ => AFTER_THE_PATH.iter().find(|it| it.0 == self).map_or("", |it| it.1),
        }
    }

    fn places(self, context: &Context) -> Vec<Place> {
        let is_off_path = |&place: &Place| Chapter::holding(place).is_none();
        let in_section = |section| {
            let indices = (0..collection().len()).filter(|&it| collection()[it].section == section);
            indices.map(Place::Collection).filter(is_off_path).collect()
        };
        match self {
            Self::Chapter(index) => CHAPTERS[index].places.clone(),
            Self::Practice => {
                let lessons = (0..LESSONS.len()).map(Place::Lesson).filter(is_off_path);
                DrillKind::ALL.map(Place::Drill).into_iter().chain(lessons).collect()
            }
            Self::Figures => in_section(Section::Figures),
            Self::FullBoards => in_section(Section::FullBoards),
            Self::Kept => context.profile().kept().iter().rev().copied().map(Place::Kept).collect(),
            Self::Originals => in_section(Section::Originals),
        }
    }
}
