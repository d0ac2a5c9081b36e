//! A place, as every chooser shows it: a picture, a name, and how it stands.

use marble_engine::{Entry, Position, Puzzle, Section, collection};
use serde::Serialize;
use ts_rs::TS;

use super::primer::Picture;
use super::result::grade_title;
use crate::Game;
use crate::lessons::LESSONS;
use crate::place::Place;
use crate::round::Round;
use crate::wording::{Language, say};

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Tile {
    place: String,
    title: String,
    picture: Picture,
    progress: String,
    is_solved: bool,
    is_current: bool,
}

impl Tile {
    /// `puzzle` and `otherwise` are shown where no round is under way.
    pub fn new(game: &Game, place: Place, puzzle: Puzzle, otherwise: Option<String>) -> Self {
        let language = game.language();
        let round = game.profile.tables.get(&place).map(|table| &table.round);
        let picture = match round {
            None => Picture::at_start(puzzle),
            // A paused board is covered here too.
            Some(round) if round.paused => {
                Picture::at_start(Puzzle { start: Position::default(), ..round.puzzle() })
            }
            Some(round) if round.is_recorded() && otherwise.is_some() => Picture::at_start(puzzle),
            Some(round) => Picture::of(&round.line),
        };
        let round = round.filter(|round| !round.is_recorded() || otherwise.is_none());
        let progress = round.and_then(|round| progress(round, language)).or(otherwise);
        Self {
            place: place.to_string(),
            title: title(place, language),
            picture,
            progress: progress.unwrap_or_else(|| say!(language, "progress-new")),
            is_solved: false,
            is_current: place == game.profile.current,
        }
    }

    #[must_use]
    pub fn solved_if(self, is_solved: bool) -> Self {
        Self { is_solved, ..self }
    }
}

fn progress(round: &Round, language: Language) -> Option<String> {
    match round.line.jumps() {
        _ if round.paused => Some(say!(language, "progress-paused")),
        [] => None,
        _ if round.line.is_over() => Some(grade_title(&round.line, language)),
        _ => Some(say!(language, "progress-playing", marbles = round.marbles())),
    }
}

pub fn title(place: Place, language: Language) -> String {
    match place {
        Place::Level(category) => say!(language, format!("board-{}", category.board.name())),
        Place::Daily(_) => say!(language, "daily"),
        Place::Collection(index) => entry_title(&collection()[index], language),
        Place::Free => say!(language, "free-play"),
        Place::Lesson(index) => say!(language, format!("lesson-{}", LESSONS[index].id)),
    }
}

fn entry_title(entry: &Entry, language: Language) -> String {
    let Puzzle { board, start, target } = entry.puzzle();
    match entry.section {
        Section::Figures => say!(language, format!("figure-{}", entry.id)),
        Section::Originals => say!(language, "original", number = entry.id.as_str()),
        Section::FullBoards => {
            let empty = board.holes().find(|&hole| !start.has(hole));
            let [from, to] = [empty, target].map(|hole| hole.map_or("", |it| board.hole_name(it)));
            say!(language, "full-board", from = from, to = to)
        }
    }
}
