//! What an import does to the rounds, results, friends and settings that are already there.

use marble_game::profile::Theme;
use marble_game::screens::friends::FriendsView;
use marble_game::screens::open::ImportAs::{Friend, OwnBackup};
use marble_game::screens::open::OpenIntention::ConfirmImport;
use marble_game::screens::open::{ImportAs, ImportPreview, OpenView};
use marble_game::screens::settings::SettingsIntention::EraseEverything;
use serde_json::Value;

use crate::player::*;

impl Player {
    /// Stays on the transfer screen.
    pub fn preview(&mut self, export: &str) -> ImportPreview {
        self.pick_file(export).work().screen::<OpenView>().preview.clone().unwrap()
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
        let FriendsView { friends: people, .. } = self.visit(FRIENDS);
        column(&people, |it| format!("{}: {}", it.name, it.rounds))
    }
}

#[test]
fn a_round_in_progress_arrives_over_one_that_is_finished_or_restarted() {
    let backup = Player::at(TRIANGLE).jumps("c3-a1").wait(7).jumps("a3-c3 d4-b2").backup();
    let pasts: [fn(&mut Player) -> &mut Player; 3] = [
        |player| player.record(PERFECT, 5),
        |player| player.record(TWO_LEFT, 5),
        |player| player.jumps("a3-a1").send(Restart),
    ];
    for past in pasts {
        let mut phone = Player::at(TRIANGLE);
        assert_eq!(past(&mut phone).preview(&backup).changes, ["Rounds in progress: 1"]);
        phone.import_as(OwnBackup, &backup);
        assert_eq!((phone.marbles(), phone.seconds()), (11, 7));
    }
}

#[test]
fn where_both_have_a_round_this_devices_stays_and_the_player_is_told() {
    let backup = Player::at(TRIANGLE).jumps("c3-a1 a3-c3").backup();
    for (line, marbles) in [("a3-a1", 13), (TWO_LEFT, 2)] {
        let mut phone = Player::at(TRIANGLE);
        assert_says(&phone.jumps(line).preview(&backup).warning.unwrap(), "left out");
        phone.import(&backup);
        assert_eq!((phone.relaunch().marbles(), phone.may().bring_back), (marbles, false));
    }
}

#[test]
fn a_pasted_puzzle_stays_on_the_board_even_before_its_first_jump() {
    let backup = Player::new().play_freely(SIX_MARBLES).nth_jump(0).backup();
    let mut phone = Player::new();
    assert_says(&phone.play_freely(THREE_MARBLES).preview(&backup).warning.unwrap(), "left out");
    phone.agree_to_import();
    assert_eq!(phone.close().marbles(), 3);
}

#[test]
fn an_older_backup_never_winds_a_clock_back() {
    for undos in [2, 4] {
        let mut phone = Player::at(TRIANGLE);
        let backup = phone.jumps("a3-a1").wait(3).jumps("c3-a3 e5-c3 b2-d4").backup();
        (0..undos).for_each(|_| _ = phone.send(UNDO));
        assert_says(&phone.wait(600).preview(&backup).warning.unwrap(), "left out");
        phone.agree_to_import();
        assert_eq!((phone.relaunch().marbles(), phone.seconds()), (10 + undos, 603));
    }
}

#[test]
fn a_waiting_loss_arrives_as_a_round_but_none_where_the_puzzle_is_solved() {
    let mut old = Player::at(TODAY);
    let backup = old.nth_jump(0).choose(TRIANGLE).jumps(TWO_LEFT).backup();
    let mut new = Player::at(TODAY);
    new.follow_hints().import(backup);
    assert_eq!((new.marbles(), new.rounds(TRIANGLE)), (1, 0));
    assert_eq!(new.choose(TRIANGLE).send(Finish).rounds(TRIANGLE), 1);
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
fn a_round_finished_differently_on_two_devices_counts_once_by_its_best_finish() {
    let [mut phone, mut tablet] = with_one_round();
    let backups =
        [phone.record(rest_of(PERFECT), 5).backup(), tablet.record(rest_of(TWO_LEFT), 9).backup()];
    for mut device in [phone, tablet] {
        backups.iter().for_each(|backup| _ = device.import(backup));
        let history = device.relaunch().history(TRIANGLE);
        assert_eq!(column(&history, |row| &row.title), ["Perfect"]);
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
fn a_friends_backup_never_becomes_the_players_own_without_a_question() {
    let (mut player, mut ann) = (Player::at(TRIANGLE), Player::at(TRIANGLE));
    player.round(TWO_LEFT, 3).share_as("Me");
    let unnamed = ann.round(PERFECT, 5).round(BRILLIANT, 5).backup();
    assert_eq!(player.answers_to(&unnamed), [OwnBackup, Friend]);
    player.import_as(Friend, &ann.share_as("Ann"));
    assert_eq!(player.answers_to(&unnamed), [Friend, OwnBackup]);
    assert_eq!(player.import_as(Friend, &unnamed).friends(), ["Ann: 2 rounds"]);
    assert_eq!(player.rounds(TRIANGLE), 1);
}

#[test]
fn two_friends_whose_backups_have_no_name_can_be_kept_apart() {
    let mut player = Player::new();
    for line in [PERFECT, TWO_LEFT] {
        player.import_as(Friend, &Player::at(TRIANGLE).round(line, 5).backup());
    }
    assert_eq!(player.friends(), ["A friend #2D47: 1 round", "A friend #BF6D: 1 round"]);
}

#[test]
fn a_person_is_an_id_and_a_name_is_only_a_label() {
    let (mut ann, mut namesake) = (Player::at(TRIANGLE), Player::at(TRIANGLE));
    let mut player = Player::new();
    player.import_as(Friend, &ann.round(PERFECT, 5).share_as("Ann"));
    player.import_as(Friend, &namesake.round(TWO_LEFT, 5).share_as("Ann"));
    // A device that has recorded nothing takes the id of its player's backup.
    let mut tablet = Player::at(TRIANGLE);
    tablet.import(ann.backup());
    player.import_as(Friend, &tablet.round(BRILLIANT, 5).share_as("Annie"));
    assert_eq!(player.friends(), ["Ann: 1 round", "Annie: 2 rounds"]);
}

#[test]
fn the_player_is_asked_once_whether_another_id_is_theirs() {
    let (mut phone, mut tablet) = (Player::at(TRIANGLE), Player::at(TRIANGLE));
    phone.round(PERFECT, 5).import_as(OwnBackup, &tablet.round(TWO_LEFT, 5).backup());
    assert_eq!(phone.answers_to(&tablet.round(PERFECT, 7).backup()), [OwnBackup]);
    assert_eq!(phone.answers_to(&tablet.share_as("Me")), []);
    assert_eq!(tablet.answers_to(&phone.backup()), [OwnBackup, Friend]);
}

#[test]
fn a_backup_with_any_number_of_friends_can_be_imported() {
    let mut player = Player::new();
    player.import(Player::at(TRIANGLE).round(PERFECT, 5).share_as("Ann"));
    let mut backup: Value = serde_json::from_str(&player.backup()).unwrap();
    let ann = backup["data"]["friends"].as_object().unwrap().values().next().unwrap().clone();
    backup["data"]["friends"] = (1..=500).map(|id| (format!("{id:016x}"), ann.clone())).collect();
    player.import(backup.to_string());
    assert_eq!(Player::new().import_as(OwnBackup, &player.backup()).friends().len(), 501);
}

#[test]
fn a_friend_who_turns_out_to_be_the_player_gives_every_result_back() {
    let mut old = Player::at(TRIANGLE);
    let backup = old.round(PERFECT, 5).backup();
    let mut new = Player::new();
    new.import_as(Friend, &old.round(TWO_LEFT, 5).share_as("Me"));
    assert_eq!(new.preview(&backup).changes, ["Results: 2"]);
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
    let (mut device, mut friend) = (Player::at(TRIANGLE), Player::new());
    friend.import(device.round(PERFECT, 5).share_as("Ann"));
    device.open(SETTINGS).send(EraseEverything).choose(TRIANGLE);
    friend.import_as(Friend, &device.round(TWO_LEFT, 5).share_as("Ann"));
    assert_eq!(friend.friends(), ["Ann #AE4D: 1 round", "Ann #BC53: 1 round"]);
}

#[test]
fn the_preview_lists_all_that_a_backup_brings_and_then_nothing() {
    let mut old = Player::at(TRIANGLE);
    old.import(Player::at(TRIANGLE).round(PERFECT, 5).share_as("Ann"));
    old.round(PERFECT, 5).jumps("a3-a1").configure(|it| it.sound = false).keep(THREE_MARBLES);
    let backup = old.choose("collection/plus").follow_hints().backup();
    let mut new = Player::new();
    let changes = [
        "Results: 1",
        "Rounds in progress: 1",
        "Solved puzzles and lessons: 1",
        "Saved puzzles: 1",
        "Friends: 1",
        "Settings not changed here",
    ];
    assert_eq!(new.preview(&backup).changes, changes);
    let again = new.import_as(OwnBackup, &backup).preview(&backup);
    assert_eq!(again.changes, [""; 0]);
    assert_says(&again.lines[1], "all this already");
}
