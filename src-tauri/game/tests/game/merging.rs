//! What an import does to the rounds, results, friends and settings that are already there.

use marble_game::profile::Theme;
use marble_game::saves::SaveFile;
use marble_game::screens::statistics::StatisticsIntention::Reset;
use marble_game::screens::transfer::ImportAs::{KnownFriend, NewFriend, OwnBackup};
use marble_game::screens::transfer::TransferIntention::{ConfirmImport, EraseEverything};
use marble_game::screens::transfer::{ImportAs, ImportPreview, TransferView};
use serde_json::Value;

use crate::disk::BOTH;
use crate::player::*;

impl Player {
    /// Stays on the transfer screen.
    pub fn preview(&mut self, export: &str) -> ImportPreview {
        self.pick_file(export).work().screen::<TransferView>().preview.clone().unwrap()
    }

    #[track_caller]
    fn import_as(&mut self, answer: ImportAs, export: &str) -> &mut Self {
        self.preview(export);
        self.send(ConfirmImport { answer }).relaunch()
    }

    fn answers_to(&mut self, export: &str) -> Vec<ImportAs> {
        column(&self.preview(export).choices, |choice| choice.answer)
    }

    fn friends(&mut self) -> Vec<String> {
        let TransferView { people, .. } = self.visit(TRANSFER);
        column(&people, |it| format!("{}: {}", it.name, it.rounds))
    }

    fn reset(&mut self) -> &mut Self {
        self.open(statistics(TRIANGLE, 0)).send(Reset).close()
    }
}

#[test]
fn a_round_in_progress_arrives_over_one_that_is_finished_or_back_at_its_start() {
    let backup = Player::at(TRIANGLE).jumps("c3-a1").wait(7).jumps("a3-c3 d4-b2").backup();
    let pasts: [fn(&mut Player) -> &mut Player; 4] = [
        |player| player.record(PERFECT, 5),
        |player| player.record(TWO_LEFT, 5),
        |player| player.jumps("a3-a1").send(UNDO),
        |player| player.jumps("a3-a1").send(Restart),
    ];
    for past in pasts {
        let mut phone = Player::at(TRIANGLE);
        assert_eq!(past(&mut phone).preview(&backup).changes, ["One round in progress."]);
        phone.import_as(OwnBackup, &backup);
        assert_eq!((phone.marbles(), phone.seconds()), (11, 7));
    }
}

#[test]
fn where_both_have_a_round_the_player_is_told_and_undo_brings_back_the_other() {
    let backup = Player::at(TRIANGLE).jumps("c3-a1 a3-c3").backup();
    for (line, marbles) in [("a3-a1", 13), (BRILLIANT, 1)] {
        let mut phone = Player::at(TRIANGLE);
        assert_says(&phone.jumps(line).preview(&backup).warnings[0], "press Undo");
        assert_says(&phone.import(&backup), "press Undo");
        assert_eq!(phone.relaunch().marbles(), marbles);
        assert_eq!(phone.send(UNDO).marbles(), 12);
        assert_eq!(phone.send(Redo).marbles(), marbles);
    }
}

/// Two devices that have the same round, after the first two jumps of each line.
fn with_one_round() -> [Player; 2] {
    let (mut phone, mut tablet) = (Player::at(TRIANGLE), Player::at(TRIANGLE));
    tablet.import(phone.jumps("a3-a1 c3-a3").backup());
    [phone, tablet]
}

fn rest_of(line: &str) -> &str {
    line.strip_prefix("a3-a1 c3-a3 ").unwrap()
}

#[test]
fn a_round_finished_differently_on_two_devices_is_two_results() {
    let [mut phone, mut tablet] = with_one_round();
    let backups =
        [phone.record(rest_of(PERFECT), 5).backup(), tablet.record(rest_of(TWO_LEFT), 9).backup()];
    for mut device in [phone, tablet] {
        backups.iter().for_each(|backup| _ = device.import(backup));
        let history = device.relaunch().history(TRIANGLE);
        assert_eq!(column(&history, |row| &row.title), ["Excellent", "Perfect"]);
        assert_eq!(history[0].round, history[1].round);
    }
}

#[test]
fn a_round_finished_alike_on_two_devices_is_one_result_with_the_better_time() {
    let [mut phone, mut tablet] = with_one_round();
    let backups =
        [phone.record(rest_of(PERFECT), 9).backup(), tablet.record(rest_of(PERFECT), 5).backup()];
    for mut device in [phone, tablet] {
        backups.iter().for_each(|backup| _ = device.import(backup));
        assert_eq!(column(&device.relaunch().history(TRIANGLE), |row| row.millis), [5000]);
    }
}

#[test]
fn the_player_is_warned_of_a_round_that_becomes_a_helped_one() {
    let [same_round, mut tablet] = with_one_round();
    let mut same_start = Player::at(TODAY);
    same_start.nth_jump(0);
    let cases =
        [(same_round, tablet.hint().backup()), (same_start, Player::at(TODAY).hint().backup())];
    for (mut phone, backup) in cases {
        let is_warned =
            |phone: &mut Player| phone.preview(&backup).warnings.concat().contains("with help");
        assert!(is_warned(&mut phone));
        assert!(!is_warned(phone.import_as(OwnBackup, &backup)));
        assert_eq!(phone.close().play_out().result().facts[2], "with help");
    }
}

#[test]
fn a_friends_backup_never_becomes_the_players_own_without_a_question() {
    let (mut player, mut ann) = (Player::at(TRIANGLE), Player::at(TRIANGLE));
    player.round(TWO_LEFT, 3).share_as("Me");
    let unnamed = ann.round(PERFECT, 5).round(BRILLIANT, 5).backup();
    assert_eq!(player.answers_to(&unnamed), [OwnBackup, NewFriend]);
    player.import_as(NewFriend, &ann.share_as("Ann"));
    assert_eq!(player.answers_to(&unnamed), [KnownFriend, OwnBackup]);
    assert_eq!(player.import_as(KnownFriend, &unnamed).friends(), ["Ann: 2 rounds"]);
    assert_eq!(player.rounds(TRIANGLE), 1);
}

#[test]
fn two_friends_whose_backups_have_no_name_can_be_kept_apart() {
    let mut player = Player::new();
    for line in [PERFECT, TWO_LEFT] {
        player.import_as(NewFriend, &Player::at(TRIANGLE).round(line, 5).backup());
    }
    assert_eq!(player.friends(), ["A friend: 1 round"; 2]);
}

#[test]
fn a_friends_two_devices_add_up() {
    let (mut phone, mut tablet) = (Player::at(TRIANGLE), Player::at(TRIANGLE));
    let first = phone.round(PERFECT, 5).share_as("Ann");
    let second = tablet.round(TWO_LEFT, 5).round(BRILLIANT, 5).share_as("ann");
    let mut player = Player::new();
    assert_eq!(player.import_as(NewFriend, &first).answers_to(&second), [KnownFriend, NewFriend]);
    assert_eq!(player.twin().import_as(KnownFriend, &second).friends(), ["Ann: 3 rounds"]);

    // Taken for two people, until an export has rounds of both.
    assert_eq!(player.import_as(NewFriend, &second).friends().len(), 2);
    phone.import(tablet.backup());
    assert_eq!(player.import_as(KnownFriend, &phone.share_as("Ann")).friends(), ["Ann: 3 rounds"]);
}

#[test]
fn a_friend_whom_the_first_release_listed_twice_becomes_one() {
    let mut ann = Player::at(TRIANGLE);
    let early = ann.round(PERFECT, 1).round(PERFECT, 2).share_as("Ann");
    let all = ann.round(PERFECT, 3).round(PERFECT, 4).share_as("Ann");
    let line = |id: &str, rounds: std::ops::Range<usize>| {
        let mut person = serde_json::from_str::<Value>(&all).unwrap()["data"].take();
        person["results"] = person["results"].as_array().unwrap()[rounds].into();
        person["id"] = id.into();
        format!("{{\"version\":1,\"data\":{person}}}\n")
    };
    let mut player = Player::new();
    player.disk.put(SaveFile::Group, &BOTH, line("a", 2..4) + &line("b", 1..3));
    assert_eq!(player.relaunch().import_as(KnownFriend, &early).friends(), ["Ann: 4 rounds"]);
}

#[test]
fn a_friend_who_turns_out_to_be_the_player_gives_every_result_back() {
    let mut old = Player::at(TRIANGLE);
    let backup = old.round(PERFECT, 5).backup();
    let mut new = Player::new();
    new.import_as(NewFriend, &old.round(TWO_LEFT, 5).share_as("Me"));
    assert_eq!(new.preview(&backup).changes, ["2 results in your statistics."]);
    assert_eq!(new.import_as(OwnBackup, &backup).rounds(TRIANGLE), 2);
    assert!(new.friends().is_empty());
}

#[test]
fn an_export_made_with_the_clock_a_year_ahead_holds_up_no_later_one() {
    let (mut player, mut ann) = (Player::new(), Player::at(TRIANGLE));
    player.import(ann.wait(365 * DAY).round(PERFECT, 5).share_as("Ann"));
    ann.now.unix_millis = player.now.unix_millis;
    player.import(ann.round(TWO_LEFT, 5).share_as("Annie"));
    assert_eq!(player.relaunch().friends(), ["Annie: 2 rounds"]);
}

#[test]
fn settings_that_were_never_changed_here_take_the_backups_value() {
    let mut old = Player::new();
    old.configure(|it| (it.theme, it.show_clock) = (Theme::Dark, false));
    let mut new = Player::new();
    // One is changed, and one is changed and changed back.
    new.configure(|it| (it.sound, it.show_clock) = (false, false));
    new.configure(|it| it.show_clock = true);
    let after = |new: &mut Player, backup: String| {
        let settings = new.import_as(OwnBackup, &backup).view().settings;
        (settings.theme, settings.sound, settings.show_clock)
    };
    assert_eq!(after(&mut new, old.backup()), (Theme::Dark, false, true));
    assert_eq!(after(&mut new, Player::new().backup()), (Theme::Dark, false, true));
    old.configure(|it| it.theme = Theme::Light);
    assert_eq!(after(&mut new, old.backup()), (Theme::Light, false, true));
}

#[test]
fn the_next_owner_of_a_device_is_not_taken_for_the_last() {
    let mut device = Player::at(TRIANGLE);
    let (mut friend, mut new_phone) = (Player::new(), Player::new());
    friend.import(device.round(PERFECT, 5).share_as("Ann"));
    new_phone.import(device.backup());

    let mut erased = device.twin();
    erased.open(TRANSFER).send(EraseEverything).choose(TRIANGLE);
    assert_eq!(friend.answers_to(&erased.round(TWO_LEFT, 5).share_as("Bob")), [NewFriend]);

    let shared = device.reset().round(TWO_LEFT, 5).share_as("Bob");
    assert_eq!(friend.answers_to(&shared), [NewFriend, KnownFriend]);
    assert_eq!(friend.import_as(NewFriend, &shared).friends(), ["Ann: 1 round", "Bob: 1 round"]);
    assert_eq!(new_phone.answers_to(&device.backup()), [OwnBackup, NewFriend]);
    assert_eq!(new_phone.import_as(NewFriend, &shared).friends(), ["Bob: 1 round"]);
}

#[test]
fn the_preview_lists_all_that_a_backup_brings_and_then_nothing() {
    let mut old = Player::at(TRIANGLE);
    old.import(Player::at(TRIANGLE).round(PERFECT, 5).share_as("Ann"));
    old.round(PERFECT, 5).jumps("a3-a1").configure(|it| it.sound = false).keep(THREE_MARBLES);
    let backup = old.choose("collection/plus").follow_hints().backup();
    let mut new = Player::new();
    let changes = [
        "One result in your statistics.",
        "One round in progress.",
        "One puzzle or lesson solved.",
        "One puzzle that you kept.",
        "The results of one friend.",
        "Your settings, except those that you changed here.",
    ];
    assert_eq!(new.preview(&backup).changes, changes);
    let again = new.import_as(OwnBackup, &backup).preview(&backup);
    assert_eq!(again.changes, [""; 0]);
    assert_says(&again.lines[1], "already has");
}
