//! Shared results, backups and the spreadsheet.

use marble_game::profile::Theme;
use marble_game::screens::friends::{FriendsIntention, FriendsView};
use marble_game::screens::open::{OpenIntention, OpenView};
use marble_game::screens::statistics::GroupView;
use marble_game::wording::Language;
use serde_json::Value;

use marble_game::navigation::AnyScreenIntention::Sign;

use crate::player::*;

pub const NAME: &str = "Zoé <b> \"Z\"";

/// Two unhinted rounds and a hinted one.
pub fn friend() -> Player {
    let mut friend = Player::at(TRIANGLE);
    friend.round(PERFECT, 30).round(TWO_LEFT, 3).hint().round(PERFECT, 1);
    friend
}

fn group(player: &mut Player) -> GroupView {
    player.statistics(TRIANGLE).group.unwrap()
}

#[test]
fn the_group_compares_unhinted_rounds_and_leaves_the_players_own_alone() {
    let mut player = Player::at(TRIANGLE);
    player.round(BRILLIANT, 45).hint().round(PERFECT, 2);
    assert_eq!(player.import(friend().share_as(NAME)), format!("Imported 2 rounds from {NAME}."));
    let group = group(player.relaunch());
    assert_eq!(column(&group.players, |it| it.success_rate), [Some(1.0), Some(0.5)]);
    assert_eq!(group.together.success_rate, Some(2.0 / 3.0));
    assert_eq!(column(&group.ranking, |row| row.player.as_deref()), [Some(NAME), None]);
    assert_eq!(player.rounds(TRIANGLE), 2);
    assert_eq!(player.statistics("triangle/easy").group, None);
}

#[test]
fn nothing_counts_twice_and_only_a_newer_export_updates() {
    let (mut player, mut friend) = (Player::at(TRIANGLE), friend());
    let older = friend.share_as("Before");
    let newer = friend.round(PERFECT, 5).share_as("After");
    player.import(&older);
    assert_says(&player.import(&older), "already");
    assert_eq!(player.import(&newer), "Imported 1 round from After.");
    assert_says(&player.import(&older), "already");
    let own = player.round(PERFECT, 9).share_as("Me");
    assert_says(&player.import(own), "your own");
    assert_eq!(group(&mut player).together.figures.rounds, 4);

    let FriendsView { friends: people, .. } = player.visit(FRIENDS);
    assert_eq!(column(&people, |it| (&*it.name, &*it.rounds)), [("After", "3 rounds")]);
    player.open(FRIENDS).send(FriendsIntention::Remove { friend: people[0].id });
    assert_eq!(player.relaunch().statistics(TRIANGLE).group, None);
}

#[test]
fn what_editors_and_messages_do_changes_nothing() {
    let export = friend().share_as(NAME);
    let indented =
        serde_json::to_string_pretty(&serde_json::from_str::<Value>(&export).unwrap()).unwrap();
    let pieces = export.as_bytes().chunks(7).map(|piece| str::from_utf8(piece).unwrap());
    let variants = [
        format!("\u{feff}{export}"),
        indented.replace('\n', "\r\n"),
        pieces.collect::<Vec<_>>().join(" \r\n"),
        format!("Hé {{toi}} :\n> {}\nBises !", export.replace('\n', "\n>\u{a0}")),
        export.replace("{\"", "{“").replace("\":", "”:"),
        export.replace("{\"", "{„").replace("\":", "“:"),
    ];
    let imported = |text: &str| {
        let mut player = Player::new();
        (player.import(text), group(&mut player))
    };
    for variant in variants {
        assert_eq!(imported(&variant), imported(&export));
    }
}

#[test]
fn a_backup_merges_by_id_and_keeps_this_devices_rounds() {
    let mut old = Player::at(TRIANGLE);
    old.import(friend().share_as(NAME));
    old.round(PERFECT, 10).wait(100).round(TWO_LEFT, 10).jumps("a3-a1");
    old.choose(CHALLENGE).jumps("d2-d4").configure(|settings| settings.theme = Theme::Dark);
    let (shared, backup) = (old.share_as("Me"), old.backup());

    let mut new = Player::at(TRIANGLE);
    new.wait(50).round(BRILLIANT, 10).jumps("c3-a1 a3-c3").import(&shared);
    assert_says(&new.import(&backup), "Backup imported: 2 new rounds.");
    assert_says(&new.import(&backup), "Backup imported.");
    let history = new.relaunch().statistics(TRIANGLE).history;
    assert_eq!(column(&history, |row| &row.title), ["Excellent", "Brilliant", "Perfect"]);
    assert_eq!(column(&group(&mut new).players, |it| it.player.as_deref()), [None, Some(NAME)]);
    assert_eq!((new.marbles(), new.choose(CHALLENGE).marbles()), (12, 31));
    assert_eq!(new.view().settings.theme, Theme::Dark);
}

#[test]
fn a_round_carried_to_another_device_is_recorded_once() {
    let (mut phone, mut tablet) = (Player::at(TRIANGLE), Player::at(TRIANGLE));
    tablet.import(phone.jumps(TWO_LEFT).backup());
    phone.import(tablet.send(Finish).backup());
    assert_eq!(phone.send(Restart).rounds(TRIANGLE), 1);
}

#[test]
fn the_spreadsheet_follows_the_language_and_keeps_a_name_as_text() {
    let mut player = Player::at(TRIANGLE);
    player.round(PERFECT, 75).share_as("=1+1");
    let start = "a2 b2 a3 b3 c3 a4 b4 c4 d4 a5 b5 c5 d5 e5";
    let english = player.spreadsheet();
    let row = format!(
        "'=1+1,2026-12-25 12:01:15,Triangle,Challenge,1,Perfect,10,75,0,0,no,{start},{PERFECT}"
    );
    assert!(english.starts_with("\u{feff}Player,Date,"));
    assert_eq!(english.split("\r\n").skip(1).collect::<Vec<_>>(), [&row, ""]);
    player.configure(|settings| settings.language = Some(Language::French));
    assert_says(
        &player.spreadsheet(),
        "\r\n'=1+1;2026-12-25 12:01:15;Triangle;Défi;1;Parfait;10;75;0;0;non;",
    );
    player.share_as("Smith, John");
    assert_says(&player.spreadsheet(), "\r\n\"Smith, John\";\"2026");
}

#[test]
fn a_name_is_one_line_of_limited_length() {
    let mut player = Player::new();
    assert_says(player.send(Sign { name: "x".repeat(41) }).message(), "40 characters");
    assert_eq!(player.share_as(" \n").matches("\"name\":null").count(), 1);
    player.share_as(" A\n\u{202e}B ");
    assert_eq!(player.visit::<FriendsView>(FRIENDS).own_name.unwrap(), "A B");
}

#[test]
fn a_name_retyped_in_an_editor_keeps_its_letters() {
    let export =
        Player::at(TRIANGLE).round(PERFECT, 8).share_as("Sample").replace("Sample", "Zoé-李");
    assert_eq!(Player::new().import(export), "Imported 1 round from Zoé-李.");
}

#[test]
fn progress_that_is_brought_along_needs_a_question_only_where_there_are_results() {
    let bring = |player: &mut Player, text: &str| {
        player.open(OPEN).send(OpenIntention::BringProgress { text: text.into() }).work();
        player.screen::<OpenView>().preview.is_some()
    };
    let backup = Player::at(TRIANGLE).jumps("a3-a1").backup();

    let mut new = Player::at(CHALLENGE);
    assert!(!bring(&mut new, &backup));
    assert_says(new.message(), "Backup imported.");
    assert!(bring(Player::at(TRIANGLE).jumps("c3-a1"), &backup), "its round would be left out");

    let mut other = friend();
    assert!(bring(&mut other, &backup));
    assert!(!bring(other.close(), "a shopping list"));
    assert_says(other.message(), "Your progress is not on the clipboard.");
}
