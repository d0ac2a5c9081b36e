//! What the board shows beyond the round itself. None of it is saved.

use std::cell::RefCell;

use marble_engine::{Hole, Jump, Outlook, Puzzle};

use super::hint::way_back;
use crate::context::Context;
use crate::friends::{Entrant, friends_results};
use crate::lessons::LessonState;
use crate::playing::{Change, Playing};
use crate::profile::Profile;

#[derive(Default)]
pub struct Play {
    pub(super) board: Playing,
    pub(super) news: Option<News>,
    /// The marble in hand, while the coach has not yet answered about it.
    pub(super) coached: Option<Hole>,
    /// What the coach has said of jumps from this position.
    pub(super) outlooks: Vec<(Jump, Outlook)>,
    /// What friends did on the puzzle that was last asked about. It changes only on other screens.
    friends: RefCell<Option<(Puzzle, Vec<Entrant>)>>,
}

/// The last thing that happened to the round, which the sentence under the board tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Jumped(Jump),
    Undone(Jump),
    Rewound,
    /// A restart or a new puzzle.
    Begun,
    BroughtBack,
    Searching,
    Advised,
    Recorded,
    /// The result's message went to the system's share sheet.
    Shared,
}

impl Play {
    /// What friends did on the puzzle in play.
    pub(super) fn friends(&self, context: &Context) -> Vec<Entrant> {
        let (profile, mut known) = (context.profile(), self.friends.borrow_mut());
        if context.saves.has_only_the_state() || !profile.current.policy().is_graded {
            return Vec::new();
        }
        let puzzle = profile.round().puzzle();
        known.take_if(|(other, _)| *other != puzzle);
        known.get_or_insert_with(|| (puzzle, friends_results(puzzle, &context.data))).1.clone()
    }

    /// Tells of something that leaves the marbles where they are.
    pub(super) fn announce(&mut self, news: News) {
        self.news = Some(news);
        self.board.note(match news {
            News::Jumped(jump) => Some(Change::Jumped(jump)),
            News::Undone(jump) => Some(Change::Undone(jump)),
            _ => None,
        });
    }

    /// Tells of a new position, of which the coach has said nothing.
    pub(super) fn announce_change(&mut self, news: News) {
        self.announce(news);
        self.coached = None;
        self.outlooks.clear();
    }
}

/// How far back a hint, or the lesson, offers to go.
pub fn jumps_to_rewind(context: &Context) -> Option<usize> {
    is_wrong_in_lesson(context.profile()).then_some(1).or_else(|| way_back(context))
}

/// Whether the player has never made a jump. The first view cannot know, since it has no history.
pub fn is_newcomer(context: &Context) -> bool {
    !context.saves.has_only_the_state() && context.profile().is_newcomer()
}

/// How the lesson stands, if one is in play.
pub fn lesson_state(profile: &Profile) -> Option<LessonState> {
    Some(profile.lesson()?.judge(&profile.round().line))
}

pub fn is_wrong_in_lesson(profile: &Profile) -> bool {
    matches!(lesson_state(profile), Some(LessonState::Wrong { .. }))
}
