//! Damaged files, failing disks and other versions.

use marble_game::Event;
use marble_game::saves::{FileCopy, SaveFile, WriteOutcome};
use marble_game::screens::home::HomeView;
use marble_game::screens::play::PlayView;
use marble_game::screens::statistics::StatisticsIntention::Reset;
use marble_game::screens::statistics::StatisticsView;
use marble_game::screens::transfer::TransferIntention::EraseEverything;
use serde_json::{Value, json};

use crate::disk::{BOTH, Disk, FILES};
use crate::player::*;

/// Three results, a friend, and two rounds in progress.
fn seasoned() -> Player {
    let mut player = Player::new();
    player.import(Player::at(TRIANGLE).round(PERFECT, 8).share_as("Friend"));
    player.jumps("d2-d4").choose(TRIANGLE);
    player.round(PERFECT, 20).round(TWO_LEFT, 5).round(BRILLIANT, 9).jumps("a3-a1 c3-a3");
    player.relaunch();
    player
}

fn everything(player: &mut Player) -> (PlayView, StatisticsView, PlayView) {
    let (play, statistics) = (player.play().clone(), player.statistics(TRIANGLE));
    let other = player.choose(CHALLENGE).play().clone();
    player.choose(TRIANGLE);
    (play, statistics, other)
}

#[test]
fn a_file_cut_zeroed_or_garbled_is_set_aside_and_nothing_is_lost() {
    let player = seasoned();
    let whole = everything(&mut player.twin());
    assert_eq!(player.disk.files.len(), 8);
    for (&(file, copy), bytes) in &player.disk.files {
        // Without its last line break, a file still has everything.
        let line_ends = (1..bytes.len() - 1).filter(|&length| bytes[length - 1] == b'\n');
        let cuts = (0..bytes.len() - 1).step_by(bytes.len() / 40).chain(line_ends);
        let garbled = String::from_utf8_lossy(bytes).replace("a3-a1", "a3-a2");
        let others = [vec![0; bytes.len()], vec![0xff; 99], garbled.replace("2-d4", "2-d5").into()];
        for damaged in cuts.map(|length| bytes[..length].to_vec()).chain(others) {
            let mut disk = player.disk.copy();
            disk.put(file, &[copy], &damaged);
            let mut again = Player::launch(disk);
            assert_eq!(everything(&mut again), whole, "{file:?} {copy:?} {}", damaged.len());
            if copy == FileCopy::Main {
                assert!(again.notice().contains("last good copy"), "{file:?} {}", damaged.len());
                assert_eq!(again.disk.set_aside, [damaged]);
            }
            assert_eq!(everything(again.relaunch()), whole);
            assert_eq!(again.notice(), "");
        }
    }
}

#[test]
fn damage_in_both_copies_takes_only_the_round_or_result_that_it_hits() {
    let mut player = seasoned();
    player.disk.edit(SaveFile::Progress, |text| text.replace("\"d2-d4", "\"d2-d5"));
    player.disk.edit(SaveFile::History, |text| text.replacen("e5-c3", "\0", 1));
    assert_says(player.relaunch().notice(), "something may be missing");
    assert_eq!((player.marbles(), player.rounds(TRIANGLE)), (12, 2));
    assert_eq!(player.choose(CHALLENGE).marbles(), 32);

    let mut player = seasoned();
    player.disk.edit(SaveFile::State, |text| text.replace("a3-a1", "a3-a2"));
    assert_says(player.relaunch().notice(), "something may be missing");
    assert_eq!((player.choose(TRIANGLE).marbles(), player.rounds(TRIANGLE)), (14, 3));
    assert_eq!(player.choose(CHALLENGE).marbles(), 31);
}

#[test]
fn figures_are_rebuilt_when_the_state_is_gone() {
    let mut player = seasoned();
    let figures = player.statistics(TRIANGLE).figures;
    player.disk.put(SaveFile::State, &BOTH, "");
    assert_says(player.relaunch().notice(), "something may be missing");
    assert_eq!(player.relaunch().statistics(TRIANGLE).figures, figures);
}

#[test]
fn a_backup_older_than_the_history_cannot_record_a_round_again() {
    let mut player = Player::at(TRIANGLE);
    let stale = player.jumps(BRILLIANT).disk.text(SaveFile::State);
    player.send(Finish);
    player.disk.put(SaveFile::State, &[FileCopy::Backup], stale);
    player.disk.put(SaveFile::State, &[FileCopy::Main], "");
    assert!(!player.relaunch().may().finish);
    assert_eq!(player.send(Restart).rounds(TRIANGLE), 1);
}

#[test]
fn a_kill_between_any_two_writes_records_a_round_once() {
    for writes in 0..10 {
        let mut player = Player::at(TRIANGLE);
        player.jumps(BRILLIANT).disk.writes_left = Some(writes);
        if player.send(Finish).relaunch().may().finish {
            assert_eq!(writes, 0);
            player.send(Finish);
        }
        assert_eq!(player.relaunch().rounds(TRIANGLE), 1);
        assert_eq!(player.notice(), "");
    }
}

#[test]
fn a_kill_between_any_two_writes_keeps_the_round_that_was_left() {
    for writes in 0..8 {
        let mut player = seasoned();
        player.disk.writes_left = Some(writes);
        player.choose(CHALLENGE).close().relaunch().close().relaunch();
        assert_eq!(player.choose(TRIANGLE).marbles(), 12, "{writes}");
        assert_eq!((player.choose(CHALLENGE).marbles(), player.notice()), (31, ""), "{writes}");
    }
}

#[test]
fn files_that_are_newer_or_unreadable_are_never_written_over() {
    let (seasoned, another) = (seasoned(), Player::at(TRIANGLE).share_as("Another"));
    for file in FILES {
        for (is_newer, notice) in [(true, "newer version"), (false, "cannot be read")] {
            let mut disk = seasoned.disk.copy();
            if is_newer {
                let is_profile = matches!(file, SaveFile::State | SaveFile::Progress);
                let version = if is_profile { 3 } else { 1 };
                let [own, next] = [version, version + 1].map(|it| format!("\"version\":{it}"));
                disk.edit(file, |text| text.replace(&own, &next));
            } else {
                disk.unreadable = Some(file);
            }
            let before = disk.text(file);
            let mut player = Player::launch(disk);
            player.choose(TRIANGLE).send(Restart).jumps(PERFECT).open(statistics(TRIANGLE, 0));
            assert_says(player.send(Reset).message(), "Nothing was changed");
            assert_says(&player.import(&another), "Nothing was changed");
            assert_says(player.notice(), notice);
            // A result may be appended before the history is ever read.
            assert!(player.disk.text(file).starts_with(&before), "{file:?} {notice}");
        }
    }
}

/// Changes a file as a later release might without changing its version.
fn assert_is_left_for_an_update(mut disk: Disk, file: SaveFile, change: impl Fn(&str) -> String) {
    let later = disk.edit(file, change);
    let mut player = Player::launch(disk);
    player.choose(CHALLENGE).nth_jump(0).statistics(TRIANGLE);
    assert!(player.notice().contains("Update the app"), "{:?} for {later}", player.notice());
    assert!(BOTH.iter().all(|&copy| player.disk.files[&(file, copy)] == later.as_bytes()));
    assert!(player.disk.set_aside.is_empty());
}

#[test]
fn a_state_with_a_key_or_a_board_from_a_later_release_is_left_untouched() {
    const ROUND: &str = "table:triangle/challenge";
    let changes: [fn(&mut Value); 7] = [
        |state| state["trophies"] = json!(["first"]),
        |state| state["settings"]["leftHanded"] = json!(true),
        |state| state["settings"]["theme"] = json!("sepia"),
        |state| state[ROUND]["round"]["stars"] = json!(2),
        |state| {
            state["table:octagon/easy"] = state[ROUND].clone();
            state["table:octagon/easy"]["board"] = json!("octagon");
        },
        |state| state["current"] = json!("octagon/easy"),
        |state| state["figures"]["octagon/easy"] = state["figures"][TRIANGLE].clone(),
    ];
    let player = seasoned();
    for change in changes {
        assert_is_left_for_an_update(player.disk.copy(), SaveFile::State, |text| {
            let mut state = serde_json::from_str(text).unwrap();
            change(&mut state);
            state.to_string()
        });
    }
}

#[test]
fn a_line_with_a_key_or_a_board_from_a_later_release_is_left_untouched() {
    let player = seasoned();
    for file in [SaveFile::Progress, SaveFile::History, SaveFile::Group] {
        let changes: [fn(&str) -> String; 4] = [
            |text| text.replace(TRIANGLE, "octagon/easy").replace(CHALLENGE, "octagon/easy"),
            |text| text.replace("\"undone\"", "\"stars\":2,\"undone\""),
            |text| text.replace("\"data\":{", "\"data\":{\"trophies\":[],"),
            |text| text.replace("\"data\"", "\"device\":\"phone\",\"data\""),
        ];
        for change in changes {
            assert_is_left_for_an_update(player.disk.copy(), file, change);
        }
    }
}

#[test]
fn a_full_or_read_only_disk_is_reported_and_caught_up_with() {
    for (outcome, notice) in
        [(WriteOutcome::StorageFull, "full"), (WriteOutcome::Failed, "cannot save")]
    {
        let mut player = Player::at(TRIANGLE);
        player.disk.trouble = Some(outcome);
        player.round(PERFECT, 1).round(TWO_LEFT, 1).jumps("a3-a1").send(Pause);
        assert_says(player.notice(), notice);
        let revision = player.view().revision;
        assert_eq!(player.feed(Event::Tick).view().revision, revision);
        player.disk.trouble = None;
        assert_eq!(player.feed(Event::Tick).notice(), "");
        assert_eq!((player.relaunch().marbles(), player.rounds(TRIANGLE)), (13, 2));
    }
}

#[test]
fn a_damaged_file_is_not_written_over_until_it_has_been_set_aside() {
    let mut disk = Disk { trouble: Some(WriteOutcome::StorageFull), ..seasoned().disk };
    disk.put(SaveFile::State, &[FileCopy::Main], "damaged");
    let mut player = Player::launch(disk);
    assert_says(player.jumps("e5-c3").notice(), "full");
    player.disk.trouble = None;
    assert_eq!(player.feed(Event::Tick).disk.set_aside, [b"damaged"]);
    assert_eq!((player.relaunch().marbles(), player.notice()), (11, ""));
}

#[test]
fn a_change_to_every_file_is_saved_whole_or_taken_back() {
    let backup = Player::at(TRIANGLE).round(PERFECT, 3).backup();
    let changes: [&dyn Fn(&mut Player) -> String; 3] = [
        &|player| player.open(statistics(TRIANGLE, 0)).send(Reset).message().into(),
        &|player| player.open(TRANSFER).send(EraseEverything).message().into(),
        &|player| player.import(&backup),
    ];
    for change in changes {
        let mut player = seasoned();
        let whole = everything(&mut player);
        player.disk.trouble = Some(WriteOutcome::StorageFull);
        assert_says(&change(&mut player), "Nothing was changed");
        player.disk.trouble = None;
        assert_eq!(everything(player.close()), whole);
        assert_eq!(everything(player.relaunch()), whole);
    }
}

#[test]
fn with_no_second_copy_the_game_is_saved_and_says_so_and_the_copy_catches_up() {
    let mut player = seasoned();
    player.disk.trouble = Some(WriteOutcome::DoneWithoutBackup);
    player.send(Restart).round(PERFECT, 4).jumps("a3-a1").choose(CHALLENGE).choose(TRIANGLE);
    assert_says(player.notice(), "second copy");
    let mut twin = player.twin();
    assert_eq!((twin.marbles(), twin.rounds(TRIANGLE), twin.notice()), (13, 4, ""));

    player.disk.trouble = None;
    assert_eq!(player.jumps("c3-a3").relaunch().notice(), "");
    for file in FILES {
        let mut twin = player.twin();
        twin.statistics(TRIANGLE);
        twin.disk.put(file, &[FileCopy::Main], "");
        assert_eq!((twin.relaunch().marbles(), twin.rounds(TRIANGLE)), (12, 4), "{file:?}");
    }
}

#[test]
fn while_the_second_copy_fails_a_damaged_state_still_loses_no_jump() {
    let mut player = Player::at(TRIANGLE);
    player.disk.trouble = Some(WriteOutcome::DoneWithoutBackup);
    assert_says(player.jumps(TWO_LEFT).notice(), "second copy");
    player.disk.put(SaveFile::State, &[FileCopy::Main], "damaged");
    assert_eq!(player.relaunch().marbles(), 2);
}

#[test]
fn of_two_sound_states_the_newer_is_used_and_the_player_is_told() {
    let mut player = seasoned();
    let older = player.disk.text(SaveFile::State);
    player.jumps("e5-c3").disk.put(SaveFile::State, &[FileCopy::Main], older);
    assert_says(player.relaunch().notice(), "out of date");
    assert_eq!((player.marbles(), player.relaunch().notice()), (11, ""));
}

#[test]
fn a_jump_writes_as_much_after_fifty_years_of_dailies_as_after_a_week() {
    let bytes_of_a_jump = |days: usize| {
        let mut backup: Value = serde_json::from_str(&Player::new().backup()).unwrap();
        let dates = jiff::civil::date(2026, 12, 24).series(jiff::Span::new().days(-1)).take(days);
        let solved = json!({ "late": false, "hinted": false });
        backup["data"]["state"]["days"] =
            dates.map(|it| (it.to_string(), solved.clone())).collect();
        let mut player = Player::new();
        player.import(backup.to_string());
        assert_eq!(player.relaunch().calendar().streak.days, days);
        let before = player.disk.files.clone();
        let after = player.jumps("d2-d4").disk.files.iter();
        after.filter(|(name, bytes)| before[name] != **bytes).map(|it| it.1.len()).sum::<usize>()
    };
    assert_eq!(bytes_of_a_jump(18_262), bytes_of_a_jump(7));
}

#[test]
fn solved_days_in_a_row_share_a_key_and_a_false_key_is_refused() {
    let day = |hinted| json!({ "late": false, "hinted": hinted });
    let with_days = |days: Value| {
        let mut backup: Value = serde_json::from_str(&Player::new().backup()).unwrap();
        backup["data"]["state"]["days"] = days;
        backup.to_string()
    };
    let mut player = Player::new();
    let dates = ["11-29", "11-30", "12-01", "12-02", "12-03", "12-04", "12-06"];
    let days = dates.map(|date| (format!("2026-{date}"), day(date == "12-03")));
    player.import(with_days(days.into_iter().collect()));
    let saved: Value = serde_json::from_str(&player.relaunch().backup()).unwrap();
    let expected = json!({
        "2026-11-29/30": day(false), "2026-12-01/02": day(false), "2026-12-03": day(true),
        "2026-12-04": day(false), "2026-12-06": day(false),
    });
    assert_eq!(saved["data"]["state"]["days"], expected);
    for key in ["2026-11-29/31", "2026-11-29/02", "2026-11-29/", "2026-11-29/300"] {
        assert_says(&player.import(with_days(json!({ key: day(false) }))), "damaged or altered");
    }
}

#[test]
fn erasing_everything_also_deletes_the_damaged_files_that_were_set_aside() {
    let mut player = seasoned();
    player.disk.put(SaveFile::State, &[FileCopy::Main], "damaged");
    player.relaunch().open(statistics(TRIANGLE, 0)).send(Reset);
    assert_eq!(player.disk.set_aside.len(), 1);
    player.open(TRANSFER).send(EraseEverything);
    assert_eq!((player.disk.set_aside.len(), player.notice()), (0, ""));
}

#[test]
fn erasing_everything_leaves_a_game_as_new() {
    let mut player = seasoned();
    let shared = player.share_as("Me");
    player.paste(THREE_MARBLES).open(TRANSFER).send(EraseEverything).relaunch();
    assert_eq!((player.marbles(), player.choose(TRIANGLE).marbles()), (32, 14));
    let seen = player.statistics(TRIANGLE);
    assert_eq!((seen.figures.rounds, seen.group, player.notice()), (0, None, ""));
    let listed = player.visit::<HomeView>(HOME).to_continue;
    assert!(listed.iter().all(|tile| tile.place != place("free")));
    assert_eq!(player.import(shared), "Imported 3 rounds from Me.");
}

#[test]
fn playing_never_reads_the_history() {
    let mut player =
        Player::launch(Disk { unreadable: Some(SaveFile::History), ..seasoned().disk });
    assert_eq!(player.send(Restart).round(PERFECT, 1).notice(), "");
    assert_eq!(player.relaunch().rounds(TRIANGLE), 4);
}
