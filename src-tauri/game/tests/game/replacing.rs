//! No round is lost by a tap: whatever replaces one can be taken back.

use marble_game::Id;
use marble_game::screens::review::ReviewIntention::Practise;
use marble_game::screens::review::Source;
use marble_game::views::Picture;

use marble_game::screens::my_board::MyBoardIntention;

use crate::player::*;

/// The ways to begin a round of free play.
const BEGINNINGS: [fn(&mut Player); 3] = [
    |player| _ = player.paste("[english d2 d3 c4 e5 / b4] d2-d4"),
    |player| {
        player.choose(TRIANGLE).jumps(TWO_LEFT).open(review(Source::Round));
        player.send(Practise { step: 3 });
    },
    |player| {
        player.set_up("[french d2 d3 c4 / any]").send(MyBoardIntention::Play);
    },
];

fn standing(player: &Player) -> (Id, Picture, Option<u64>) {
    (player.play().round, player.play().board.picture.clone(), player.play().millis)
}

fn play_a_little(player: &mut Player) -> (Id, Picture, Option<u64>) {
    standing(player.jumps("d3-b3").wait(7).jumps("d5-d3"))
}

#[test]
fn undo_brings_back_a_pasted_round_after_a_paste_a_review_or_the_editor() {
    for begin in BEGINNINGS {
        let mut player = Player::new();
        let before = play_a_little(player.play_freely(SIX_MARBLES));
        begin(&mut player);
        assert_ne!(player.play().round, before.0);
        assert_says(player.status(), "Undo brings back");
        assert_eq!(standing(player.relaunch().send(UNDO)), before);
    }
}

#[test]
fn rounds_that_were_never_played_do_not_displace_the_one_that_was() {
    let mut player = Player::new();
    let before = play_a_little(player.play_freely(SIX_MARBLES));
    BEGINNINGS.iter().for_each(|begin| begin(&mut player));
    assert_eq!(standing(player.send(Restart).relaunch().send(UNDO)), before);
}

#[test]
fn opening_a_kept_puzzle_replaces_nothing() {
    let mut player = Player::new();
    let before = play_a_little(player.play_freely(SIX_MARBLES));
    let kept = player.keep(THREE_MARBLES);
    assert!(!player.choose(&kept).may().bring_back);
    assert_eq!(standing(player.nth_jump(0).relaunch().choose("free")), before);
}

#[test]
fn each_kept_puzzle_has_its_own_round() {
    let open_another: fn(&mut Player) = |player| {
        let other = player.keep(THREE_MARBLES);
        player.choose(&other);
    };
    for leave in BEGINNINGS.into_iter().chain([open_another]) {
        let mut player = Player::new();
        let kept = player.keep(SIX_MARBLES);
        let before = play_a_little(player.choose(&kept));
        leave(&mut player);
        assert_eq!(standing(player.nth_jump(0).relaunch().choose(&kept)), before);
    }
}

#[test]
fn out_of_jumps_new_records_the_loss_and_undo_brings_the_round_back() {
    for place in [EASY, "english/standard"] {
        let mut player = Player::at(place);
        while player.play_out().marbles() == 1 {
            player = Player::at(place);
        }
        let before = standing(&player);
        assert_eq!(player.send(NewPuzzle).rounds(place), 1);
        assert_eq!(standing(player.relaunch().send(UNDO)), before);
        assert_eq!(player.send(NewPuzzle).rounds(place), 1);
    }
}

#[test]
fn undo_after_a_restart_brings_back_the_practice_that_was_restarted() {
    let mut player = Player::at(TRIANGLE);
    player.jumps(TWO_LEFT).open(review(Source::Round)).send(Practise { step: 3 });
    let first = standing(player.nth_jump(0));
    player.choose(TRIANGLE).open(review(Source::Round)).send(Practise { step: 6 });
    let second = standing(&player);
    assert_eq!(standing(player.send(Restart).relaunch().send(UNDO)), second);
    assert_eq!(standing(player.send(UNDO)), first);
}
