//! Any sequence of kills and intentions on the board, against a plain account of what must be
//! recorded.

use std::collections::{BTreeMap, BTreeSet};

use marble_game::Id;
use marble_game::round::Grade;
use marble_game::screens::play::PlayView;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::player::*;

const CATEGORIES: [&str; 2] = [TRIANGLE, "triangle/easy"];
const BUTTONS: [PlayIntention; 11] =
    [UNDO, UNDO, Redo, Restart, NewPuzzle, Finish, Hint, Rewind, Pause, Resume, Resume];

#[derive(Default)]
struct Account {
    /// The category of each round that must be in the history, and whether it must be helped.
    recorded: BTreeMap<Id, (String, bool)>,
    helped_rounds: BTreeSet<Id>,
    helped_starts: BTreeSet<Vec<&'static str>>,
    starts: BTreeMap<Id, Vec<&'static str>>,
}

impl Account {
    fn record(&mut self, play: &PlayView) {
        let is_helped = self.helped_rounds.contains(&play.round);
        self.recorded.entry(play.round).or_insert((play.category.to_string(), is_helped));
    }

    fn follow(&mut self, before: &PlayView, pressed: Option<PlayIntention>, after: &PlayView) {
        match pressed {
            Some(Finish) => self.record(before),
            Some(Restart | NewPuzzle) if before.board.picture.marbles.len() == 1 => {
                self.record(before)
            }
            _ => {}
        }
        let start = self.starts.entry(after.round).or_insert(after.board.picture.marbles.clone());
        if after.board.status.verdict.is_some() {
            self.helped_rounds.insert(after.round);
            self.helped_starts.extend((after.place != place(TRIANGLE)).then(|| start.clone()));
        }
        // A round that was out of jumps before the help came owes it nothing.
        if after.result.is_none() && self.helped_starts.contains(start) {
            self.helped_rounds.insert(after.round);
        }
        if after.result.as_ref().is_some_and(|it| it.grade == Some(Grade::Perfect)) {
            self.record(after);
        }
    }
}

fn step(player: &mut Player, choice: usize) -> Option<PlayIntention> {
    match choice % 40 {
        index @ 0..11 if player.try_to(BUTTONS[index].clone()).is_ok() => {
            return Some(BUTTONS[index].clone());
        }
        11 => player.relaunch(),
        12 => player.work(),
        13 => player.choose(CATEGORIES[choice / 40 % 2]),
        _ if player.may().jump => player.nth_jump(choice / 40),
        _ => player.wait(1),
    };
    None
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn no_round_is_recorded_twice_no_win_lost_and_no_hint_shed(
        choices in prop::collection::vec(0..4000_usize, 400),
    ) {
        let mut player = Player::at(CATEGORIES[1]);
        let mut account = Account::default();
        account.follow(player.play(), None, player.play());
        for choice in choices {
            let before = player.play().clone();
            let pressed = step(&mut player, choice);
            account.follow(&before, pressed, player.play());
        }
        player.relaunch();
        let mut history = Vec::new();
        for category in CATEGORIES {
            let rows = player.history(category).into_iter();
            history.extend(rows.map(|row| (row.round, (category.to_owned(), row.is_helped))));
        }
        history.sort();
        prop_assert_eq!(history, Vec::from_iter(account.recorded));
    }
}
