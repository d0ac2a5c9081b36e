//! Damaged files, failing disks and other versions.

use std::io::ErrorKind;

use marble_game::{SaveFile, Twin};
use serde_json::{Value, json};

use crate::disk::Disk;
use crate::player::{BRILLIANT, PERFECT, Player, TRIANGLE, TWO_LEFT};

const BOTH: [Twin; 2] = [Twin::Main, Twin::Backup];

/// Three results, a friend, and two rounds in progress.
fn seasoned() -> Player {
    let mut player = Player::new();
    player.import(Player::at(TRIANGLE).round(PERFECT, 8).share_as("Friend"));
    player.jumps("d2-d4").choose(TRIANGLE);
    player
        .round(PERFECT, 20)
        .round(TWO_LEFT, 5)
        .round(BRILLIANT, 9)
        .jumps("a3-a1 c3-a3")
        .relaunch();
    player
}

fn everything(player: &mut Player) -> Value {
    json!([
        player.play().clone(),
        player.statistics(TRIANGLE),
        player.visit(json!({ "name": "boards" }))["boards"]
    ])
}

#[test]
fn a_file_cut_zeroed_or_garbled_is_set_aside_and_nothing_is_lost() {
    let mut player = seasoned();
    let whole = everything(&mut player);
    let files = player.disk.contents().files.clone();
    assert_eq!(files.len(), 6);
    for ((file, twin), bytes) in files {
        // Without its last line break, a file still has everything.
        let line_ends = (1..bytes.len() - 1).filter(|&length| bytes[length - 1] == b'\n');
        let cuts = (0..bytes.len() - 1).step_by(bytes.len() / 40).chain(line_ends);
        let garbled = String::from_utf8_lossy(&bytes).replace("a3-a1", "a3-a2").into_bytes();
        let others = [vec![0; bytes.len()], vec![0xff; 99], garbled];
        for damaged in cuts.map(|length| bytes[..length].to_vec()).chain(others) {
            let disk = player.disk.copy();
            disk.put(file, &[twin], &damaged);
            let mut again = Player::open(disk);
            assert_eq!(everything(&mut again), whole, "{file:?} {twin:?} {}", damaged.len());
            if twin == Twin::Main {
                assert!(again.notice().contains("last good copy"), "{file:?} {}", damaged.len());
                assert_eq!(again.disk.contents().set_aside, [damaged]);
            }
            assert_eq!(everything(again.relaunch()), whole);
            assert_eq!(again.notice(), "");
        }
    }
}

#[test]
fn damage_in_both_twins_takes_only_the_round_or_result_that_it_hits() {
    let mut player = seasoned();
    let disk = &player.disk;
    disk.put(SaveFile::State, &BOTH, disk.text(SaveFile::State).replace("d2-d4", "d2-d5"));
    disk.put(SaveFile::History, &BOTH, disk.text(SaveFile::History).replacen("e5-c3", "\0", 1));
    assert!(player.relaunch().notice().contains("something may be missing"));
    assert_eq!((player.marbles(), player.rounds(TRIANGLE)), (12, 2));
    assert_eq!(player.choose("english/challenge").marbles(), 32);
}

#[test]
fn figures_are_rebuilt_when_the_state_is_gone() {
    let mut player = seasoned();
    let figures = player.statistics(TRIANGLE)["figures"].clone();
    player.disk.put(SaveFile::State, &BOTH, "");
    assert!(player.relaunch().notice().contains("something may be missing"));
    assert_eq!(player.relaunch().statistics(TRIANGLE)["figures"], figures);
}

#[test]
fn a_backup_older_than_the_history_cannot_record_a_round_again() {
    let mut player = Player::at(TRIANGLE);
    let stale = player.jumps(BRILLIANT).disk.text(SaveFile::State);
    player.press("finish");
    player.disk.put(SaveFile::State, &[Twin::Backup], stale);
    player.disk.put(SaveFile::State, &[Twin::Main], "");
    assert!(!player.relaunch().may("finish"));
    assert_eq!(player.press("restart").rounds(TRIANGLE), 1);
}

#[test]
fn a_kill_between_any_two_writes_records_a_round_once() {
    for writes in 0..8 {
        let mut player = Player::at(TRIANGLE);
        player.jumps(BRILLIANT).disk.contents().writes_left = Some(writes);
        if player.press("finish").relaunch().may("finish") {
            assert_eq!(writes, 0);
            player.press("finish");
        }
        assert_eq!(player.relaunch().rounds(TRIANGLE), 1);
        assert_eq!(player.notice(), "");
    }
}

#[test]
fn files_that_are_newer_or_unreadable_are_never_written_over() {
    for file in [SaveFile::State, SaveFile::History, SaveFile::Group] {
        for (is_newer, notice) in [(true, "newer version"), (false, "cannot be read")] {
            let disk = seasoned().disk.copy();
            if is_newer {
                disk.put(file, &BOTH, disk.text(file).replace("\"version\":1", "\"version\":2"));
            } else {
                disk.contents().unreadable = Some(file);
            }
            let before = disk.text(file);
            let mut player = Player::open(disk);
            player.choose(TRIANGLE).press("restart").jumps(PERFECT).statistics(TRIANGLE);
            player.send(json!({ "type": "reset-statistics", "category": TRIANGLE }));
            player.import(Player::at(TRIANGLE).share_as("Another"));
            assert!(player.notice().contains(notice), "{file:?}: {}", player.notice());
            // A result may be appended before the history is ever read.
            assert!(player.disk.text(file).starts_with(&before), "{file:?} {notice}");
        }
    }
}

#[test]
fn a_full_or_read_only_disk_is_reported_and_caught_up_with() {
    for (error, notice) in
        [(ErrorKind::StorageFull, "full"), (ErrorKind::ReadOnlyFilesystem, "cannot save")]
    {
        let mut player = Player::at(TRIANGLE);
        player.disk.contents().write_error = Some(error);
        player.round(PERFECT, 1).round(TWO_LEFT, 1).jumps("a3-a1").press("pause");
        assert!(player.notice().contains(notice));
        assert!(player.game.checkpoint(player.now).is_none());
        player.disk.contents().write_error = None;
        let view = player.game.checkpoint(player.now).unwrap();
        assert_eq!(player.see(view).notice(), "");
        assert_eq!((player.relaunch().marbles(), player.rounds(TRIANGLE)), (13, 2));
    }
}

#[test]
fn playing_never_reads_the_history() {
    let disk: Disk = seasoned().disk.copy();
    disk.contents().unreadable = Some(SaveFile::History);
    let mut player = Player::open(disk);
    assert_eq!(player.press("restart").round(PERFECT, 1).notice(), "");
    assert_eq!(player.relaunch().rounds(TRIANGLE), 4);
}
