//! The help that the views have shown. The board must say "helped" of exactly the rounds that it
//! touches, and any control but Hint and the coach must have said first that it would count.

use std::collections::{BTreeMap, BTreeSet};

use marble_engine::{Board, Puzzle};
use marble_game::Id;
use marble_game::Source;
use marble_game::playing::Motion;
use marble_game::screens::guide::GuideView;
use marble_game::screens::play::PlayView;
use marble_game::screens::review::ReviewView;
use marble_game::screens::share::Form;
use marble_game::views::CoachMark;
use marble_game::views::Picture;

use crate::player::*;

/// A board and its marbles. A Challenge has none, since help does not stay with it.
type Start = Option<(&'static str, Vec<&'static str>)>;

#[derive(Default)]
pub struct HelpAccount {
    starts: BTreeMap<Id, Start>,
    helped_starts: BTreeSet<Start>,
    helped: BTreeSet<Id>,
    /// Out of jumps when help was shown, so that it counts only after an undo.
    reviewed: BTreeSet<Id>,
    is_review_announced: bool,
}

fn start_of(picture: &Picture) -> Start {
    let challenge = Picture::at_start(Puzzle::challenge(Board::named(picture.board).unwrap()));
    (*picture != challenge).then(|| (picture.board, picture.marbles.clone()))
}

impl HelpAccount {
    pub fn note_review_control(&mut self, is_announced: bool) {
        self.is_review_announced = is_announced;
    }

    pub fn note_undo(&mut self, before: &PlayView, after: &PlayView) {
        if matches!(after.board.motion, Some(Motion::Undo { .. })) {
            assert_eq!(before.undo_counts_as_help, after.is_helped && !before.is_helped);
            self.helped.extend(self.reviewed.take(&after.round));
        }
    }

    pub fn see_review(&mut self, review: &ReviewView, board: &PlayView) {
        let has_shown = !review.mistakes.is_empty() || review.is_solution && review.steps.len() > 1;
        let is_from_round = review.source == Source::Round;
        if !has_shown || is_from_round && board.is_lesson {
            return;
        }
        let start = start_of(&review.steps[0].picture);
        let mut has_counted = start.is_some() && self.helped_starts.insert(start);
        if is_from_round && board.board.jumps.is_empty() {
            self.reviewed.insert(board.round);
        } else if is_from_round {
            has_counted |= self.helped.insert(board.round) && !board.is_helped;
        }
        assert!(
            self.is_review_announced || !has_counted,
            "{:?} counted unannounced",
            review.source
        );
    }

    /// The run never steps through one, so it is at its start.
    pub fn see_guide(&mut self, guide: &GuideView) {
        let start = start_of(&guide.picture).filter(|_| guide.next_jump.is_some());
        let has_counted = start.is_some() && self.helped_starts.insert(start);
        assert!(self.is_review_announced || !has_counted, "Solve my board counted unannounced");
    }

    /// An imported round may have had other help, or none, where it was saved.
    pub fn see_board(&mut self, player: &Player, is_imported: bool) {
        let play = player.play();
        if play.is_lesson {
            return assert!(!play.is_helped);
        }
        let start =
            self.starts.entry(play.round).or_insert_with(|| match play.board.picture.captured {
                0 => start_of(&play.board.picture),
                _ => {
                    let puzzle = player.twin().copy(Form::PuzzleCode).parse().unwrap();
                    start_of(&Picture::at_start(puzzle))
                }
            });
        let is_coached = play.board.outlooks.iter().any(|(_, mark)| *mark != CoachMark::Unknown);
        let is_shown = play.board.status.verdict.is_some() || is_coached;
        if is_shown && start.is_some() {
            self.helped_starts.insert(start.clone());
        }
        if is_shown || !play.board.jumps.is_empty() && self.helped_starts.contains(start) {
            assert!(play.is_helped, "the board hides the help of {}", play.place);
            self.helped.insert(play.round);
        }
        if !is_imported {
            assert_eq!(play.is_helped, self.helped.contains(&play.round), "at {}", play.place);
        }
    }

    pub fn check_history(&self, player: &mut Player, categories: &[&str], imported: &str) {
        for row in categories.iter().flat_map(|category| player.history(category)) {
            if !imported.contains(&row.round.to_string()) {
                assert_eq!(row.is_helped, self.helped.contains(&row.round));
            }
        }
    }
}
