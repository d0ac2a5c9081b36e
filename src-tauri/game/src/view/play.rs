//! The play screen.

use marble_engine::{Board, Jump, Outlook};
use serde::Serialize;
use ts_rs::TS;

use super::primer::{JumpView, Picture, hole_names};
use super::result::ResultView;
use super::status::Status;
use super::tile::title;
use crate::Game;
use crate::game::{Allowed, Event};
use crate::lessons::{LESSONS, Standing};
use crate::place::Place;
use crate::wording::{Language, say};

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PlayView {
    /// The round's id.
    round: String,
    place: String,
    /// The board and level last played.
    category: String,
    title: String,
    subtitle: String,
    /// A daily puzzle's, for the page to put in place of the subtitle.
    date: Option<String>,
    picture: Picture,
    jumps: Vec<JumpView>,
    last_jump: Option<JumpView>,
    hint: Option<JumpView>,
    /// What the coach has said of jumps from here.
    outlooks: Vec<(JumpView, &'static str)>,
    /// The holes that a lesson outlines.
    block: Vec<&'static str>,
    moves: usize,
    #[ts(type = "number")]
    millis: u64,
    is_clock_running: bool,
    is_paused: bool,
    /// Whether new puzzles can be dealt here.
    is_dealt: bool,
    is_lesson: bool,
    allowed: Allowed,
    /// The words on the button that goes back to where all was not lost.
    rewind: Option<String>,
    /// The place to go on to, once a puzzle or a lesson is done.
    next: Option<String>,
    status: Status,
    /// Changes whenever something happens, even the same thing again.
    news: u32,
    motion: Option<Motion>,
    result: Option<ResultView>,
}

/// Something to animate and sound.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum Motion {
    Jump { jump: JumpView },
    Undo { jump: JumpView },
    Refusal { hole: &'static str },
}

impl PlayView {
    pub fn new(game: &Game) -> Self {
        let (language, place, round) = (game.language(), game.profile.current, &game.table().round);
        let (line, standing) = (&round.line, game.standing());
        let jump_view = |jump| JumpView::new(line.board(), jump);
        let hint = match (game.event, &standing) {
            (Some((Event::Advised(advice), _)), _) => advice.jump(),
            (_, Some(Standing::Going { next, is_shown: true, .. })) => Some(*next),
            _ => None,
        };
        let block = match standing {
            Some(Standing::Going { step, .. } | Standing::Astray { step, .. }) => {
                step.block(line.board())
            }
            _ => Default::default(),
        };
        let outlook = |&(jump, outlook): &(Jump, Outlook)| (jump_view(jump), outlook_name(outlook));
        let motion = game.event.and_then(|(event, _)| match event {
            Event::Jumped(jump) => Some(Motion::Jump { jump: jump_view(jump) }),
            Event::Undone(jump) => Some(Motion::Undo { jump: jump_view(jump) }),
            Event::Refused { to, .. } => Some(Motion::Refusal { hole: line.board().hole_name(to) }),
            _ => None,
        });
        Self {
            round: round.id.to_string(),
            place: place.to_string(),
            category: game.profile.category.to_string(),
            title: title(place, language),
            subtitle: subtitle(place, line.board(), language),
            date: if let Place::Daily(date) = place { Some(date.to_string()) } else { None },
            picture: Picture::of(line),
            jumps: line.legal_jumps().map(jump_view).collect(),
            last_jump: line.jumps().last().copied().map(jump_view),
            hint: hint.map(jump_view),
            outlooks: game.outlooks().iter().map(outlook).collect(),
            block: hole_names(line.board(), block),
            moves: line.moves().count(),
            millis: round.time.as_millis() as u64,
            is_clock_running: game.is_clock_running(),
            is_paused: round.paused,
            is_dealt: place.dealt().is_some(),
            is_lesson: standing.is_some(),
            allowed: game.allowed(),
            rewind: game.jumps_to_rewind().map(|jumps| say!(language, "rewind", jumps = jumps)),
            next: place.next().filter(|_| round.is_recorded()).map(|next| next.to_string()),
            status: Status::new(game),
            news: game.event.map_or(0, |(_, revision)| revision),
            motion,
            result: (line.is_over() && !game.is_astray()).then(|| ResultView::new(game)),
        }
    }
}

fn subtitle(place: Place, board: &Board, language: Language) -> String {
    match place {
        Place::Level(category) => say!(language, format!("level-{}", category.level.name())),
        Place::Lesson(index) => {
            say!(language, "lesson-number", number = index + 1, all = LESSONS.len())
        }
        Place::Daily(_) | Place::Collection(_) | Place::Free => {
            say!(language, format!("board-{}", board.name()))
        }
    }
}

fn outlook_name(outlook: Outlook) -> &'static str {
    match outlook {
        Outlook::Target => "target",
        Outlook::Elsewhere => "elsewhere",
        Outlook::Lost => "lost",
        Outlook::Unknown => "unknown",
    }
}
