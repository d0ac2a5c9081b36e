//! The message that a result sends to a friend.

use marble_engine::Board;
use marble_game::screens::open::{OpenIntention, OpenView};
use marble_game::wording::Language;

use crate::player::*;

fn message(player: &mut Player) -> String {
    player.work().result().share_message.clone().unwrap()
}

#[test]
fn a_message_says_which_puzzle_and_how_it_went_and_pictures_the_start() {
    let mut player = Player::at("collection/cross");
    let expected = [
        "Marble Solitaire · The cross · English cross",
        "⭐⭐⭐ · Perfect · 5 moves (par 5) · no help",
        "🟫🟫⚫⚫⚫🟫🟫",
        "🟫🟫⚫🔵⚫🟫🟫",
        "⚫⚫🔵🔵🔵⚫⚫",
        "⚫⚫⚫🔵⚫⚫⚫",
        "⚫⚫⚫🔵⚫⚫⚫",
        "🟫🟫⚫⚫⚫🟫🟫",
        "🟫🟫⚫⚫⚫🟫🟫",
    ];
    let sent = message(player.jumps("d3-f3 d5-d3 c3-e3 f3-d3 d2-d4"));
    assert_eq!(sent.lines().take(9).collect::<Vec<_>>(), expected);
    assert!(sent.ends_with(&player.code()));

    let daily = message(player.choose(TODAY).follow_hints());
    for words in ["Daily puzzle · 2026-12-25\n", "with help\n", "🔥 1 day\n"] {
        assert_says(&daily, words);
    }
}

#[test]
fn every_kind_of_message_pasted_whole_opens_the_same_start_and_shows_no_jump() {
    let kept = Player::new().keep(THREE_MARBLES);
    let as_itself = [TODAY, "daily/2026-12-21", "collection/7", "collection/french-c1-e1"];
    let challenges = Board::all().iter().map(|board| format!("{}/challenge", board.name()));
    let others = [EASY.into(), "triangle/standard".into(), kept].into_iter().chain(challenges);
    for (index, name) in as_itself.map(String::from).into_iter().chain(others).enumerate() {
        let mut player = Player::new();
        let language = Language::ALL[index % Language::ALL.len()];
        player.configure(|settings| settings.language = Some(language)).keep(THREE_MARBLES);
        let start = player.choose(&name).play().board.picture.clone();
        let text = format!("[09:41] Ana: {}\nyour go :)", message(player.play_out()));

        let mut friend = Player::new();
        friend.send(OPEN).send(OpenIntention::Read { text });
        let read = friend.screen::<OpenView>().paste.as_ref().unwrap();
        assert_eq!((read.readings.len(), &read.left_out), (1, &None), "{name}");
        let opened = friend.open_paste().play();
        assert_eq!(opened.board.picture, start, "{name}");
        assert!(!opened.allowed.redo && !opened.is_helped, "{name}");
        assert!(index >= as_itself.len() || opened.place == place(&name), "{name}");
    }
}

#[test]
fn a_shared_daily_counts_for_the_friend() {
    let sent = message(Player::at(TODAY).follow_hints());
    let mut friend = Player::new();
    assert_eq!(friend.paste(&sent).follow_hints().calendar().streak.days, 1);
}

#[test]
fn a_lesson_has_no_message() {
    assert_eq!(Player::at("lesson/first-jump").follow_hints().result().share_message, None);
}
