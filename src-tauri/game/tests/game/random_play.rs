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
    /// The category of each round that must be in the history, and its best finish: the marbles
    /// left, whether it missed the target, and whether it had help.
    recorded: BTreeMap<Id, (String, (usize, bool, bool))>,
    helped: BTreeSet<Id>,
}

impl Account {
    fn record(&mut self, play: &PlayView) {
        let Some(result) = &play.result else { return };
        let is_short = result.grade != Some(Grade::Perfect);
        let finish =
            (play.board.picture.marbles.len(), is_short, self.helped.contains(&play.round));
        let best = self.recorded.entry(play.round).or_insert((play.place.to_string(), finish));
        best.1 = best.1.min(finish);
    }

    fn follow(&mut self, before: &PlayView, pressed: Option<PlayIntention>, after: &PlayView) {
        if matches!(pressed, Some(Finish | Restart | NewPuzzle)) {
            self.record(before);
        }
        self.helped.extend(after.board.status.verdict.map(|_| after.round));
        if after.board.picture.marbles.len() == 1 {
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
        let expected: Vec<_> = (account.recorded.into_iter())
            .map(|(id, (category, (.., is_helped)))| (id, (category, is_helped)))
            .collect();
        prop_assert_eq!(history, expected);
    }
}
