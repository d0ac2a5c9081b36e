//! The help that the views have shown. The board must say "helped" of exactly those rounds.

use std::collections::{BTreeMap, BTreeSet};

use marble_game::Id;
use marble_game::round::Place;
use marble_game::screens::play::PlayView;
use marble_game::views::CoachMark;

#[derive(Default)]
pub struct HelpAccount {
    is_helped: BTreeMap<Id, bool>,
    /// They may have had other help, or none, where they were saved.
    imported: BTreeSet<Id>,
}

impl HelpAccount {
    pub fn see_board(&mut self, play: &PlayView, is_imported: bool) {
        if play.is_lesson {
            return assert!(!play.is_helped);
        }
        self.imported.extend(is_imported.then_some(play.round));
        let is_coached = play.board.outlooks.iter().any(|(_, mark)| *mark != CoachMark::Unknown);
        let has_given_jumps = play.place == Place::Free && !play.board.picture.captured.is_empty();
        let is_helped = self.is_helped.entry(play.round).or_insert(has_given_jumps);
        *is_helped |= play.board.status.verdict.is_some() || is_coached;
        if !self.imported.contains(&play.round) {
            assert_eq!(play.is_helped, *is_helped, "at {}", play.place);
        }
    }
}
