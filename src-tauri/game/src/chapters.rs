//! The collection in chapters, and where the player has got to in it.

use marble_engine::{Puzzle, Section, collection};

use crate::profile::Progress;
use crate::round::Place;
use crate::views::board_name;
use crate::wording::{Language, say};

const ORIGINALS_IN_A_CHAPTER: usize = 12;

pub struct Chapter {
    pub title: String,
    pub puzzles: Vec<(Place, Puzzle)>,
}

impl Chapter {
    pub fn all_of(section: Section, language: Language) -> Vec<Self> {
        let puzzles: Vec<_> = puzzles_of(section).collect();
        let chapter = |title, puzzles: &[_]| Self { title, puzzles: puzzles.to_vec() };
        match section {
            Section::Originals => (1..)
                .zip(puzzles.chunks(ORIGINALS_IN_A_CHAPTER))
                .map(|(number, it)| chapter(say!(language, format!("chapter-{number}")), it))
                .collect(),
            Section::Figures => vec![chapter(say!(language, "shelf-figures"), &puzzles)],
            Section::FullBoards => puzzles
                .chunk_by(|(_, a), (_, b)| a.shape == b.shape)
                .map(|it| chapter(board_name(&it[0].1.shape, language), it))
                .collect(),
        }
    }

    /// The chapter that holds `place`, if that is in the collection.
    pub fn holding(place: Place, language: Language) -> Option<Self> {
        let Place::Collection(index) = place else { return None };
        let chapters = Self::all_of(collection()[index].section, language);
        chapters.into_iter().find(|chapter| chapter.has(place))
    }

    pub fn places(&self) -> impl Iterator<Item = Place> {
        self.puzzles.iter().map(|&(place, _)| place)
    }

    pub fn has(&self, place: Place) -> bool {
        self.places().any(|it| it == place)
    }

    pub fn is_complete(&self, progress: &Progress) -> bool {
        self.places().all(|place| progress.is_solved(place))
    }
}

/// The puzzle after the furthest one solved, or else the first that was skipped.
pub fn next_in(section: Section, progress: &Progress) -> Option<Place> {
    let places: Vec<_> = puzzles_of(section).map(|(place, _)| place).collect();
    let after_furthest = places.iter().rposition(|&it| progress.is_solved(it)).map_or(0, |i| i + 1);
    let mut in_turn = places[after_furthest..].iter().chain(&places).copied();
    in_turn.find(|&place| !progress.is_solved(place))
}

/// The originals come first, since they start easy.
pub fn next_puzzle(progress: &Progress) -> Option<Place> {
    let sections = [Section::Originals, Section::Figures, Section::FullBoards];
    sections.into_iter().find_map(|section| next_in(section, progress))
}

fn puzzles_of(section: Section) -> impl Iterator<Item = (Place, Puzzle)> {
    let entries = collection().iter().enumerate().filter(move |(_, it)| it.section == section);
    entries.map(|(index, entry)| (Place::Collection(index), entry.puzzle()))
}
