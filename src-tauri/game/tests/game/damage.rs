//! Bytes changed, deleted and cut off, all over each copy of each file of each format.

use marble_game::saves::{FileCopy, SaveFile};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg64;

use crate::disk::{BOTH, Disk};
use crate::player::*;
use crate::samples::saves_of;

const CHANGES_TO_A_COPY: usize = 120;

/// The backup holds all of the player's data.
fn everything(disk: Disk) -> (String, Player) {
    let mut player = Player::launch(disk);
    (player.backup(), player)
}

/// Every digit that a version could turn into is tried, since those once stopped all saving.
fn damaged_versions(bytes: &[u8], random: &mut Pcg64, count: usize) -> Vec<Vec<u8>> {
    let with = |at: usize, new: &[u8]| [&bytes[..at], new, &bytes[at + 1..]].concat();
    let version = bytes.windows(10).rposition(|it| it == b"\"version\":").unwrap() + 10;
    let mut all: Vec<_> = (b'0'..=b'9').map(|digit| with(version, &[digit])).collect();
    all.extend((0..count).map(|turn| {
        let (at, byte) = (random.next_u32() as usize % bytes.len(), random.next_u32() as u8);
        match turn % 4 {
            0 => with(at, &[]),
            1 => with(at, &[byte]),
            2 => with(at, &[b'0' + byte % 10]),
            _ => with(at, &[bytes[at] ^ 1 << (byte % 8)]),
        }
    }));
    all.retain(|damaged| damaged != bytes);
    all
}

#[track_caller]
fn assert_saving_goes_on(player: &mut Player) {
    let marbles = player.choose("square/challenge").nth_jump(0).marbles();
    assert_eq!((player.relaunch().marbles(), player.notice()), (marbles, ""));
}

#[test]
fn damage_to_one_copy_loses_doubles_and_changes_nothing() {
    let (disk, mut random) = (saves_of(3), Pcg64::seed_from_u64(24));
    let (whole, _) = everything(disk.copy());
    assert_eq!(disk.files.len(), 4);
    for (&(file, copy), bytes) in &disk.files {
        let cuts = (0..bytes.len() - 1).step_by(bytes.len() / 10).map(|end| bytes[..end].to_vec());
        let versions = damaged_versions(bytes, &mut random, CHANGES_TO_A_COPY);
        for damaged in versions.into_iter().chain(cuts).chain([vec![0; bytes.len()]]) {
            let mut disk = disk.copy();
            disk.put(file, &[copy], &damaged);
            let (seen, mut player) = everything(disk);
            assert!(seen == whole, "{file:?} {copy:?}: {}", String::from_utf8_lossy(&damaged));
            match &player.disk.set_aside[..] {
                [] => assert_eq!(player.notice(), ""),
                set_aside => {
                    assert!(set_aside == [damaged]);
                    assert_says(player.notice(), "last good copy");
                }
            }
            assert!(
                BOTH.iter()
                    .all(|&it| player.disk.files[&(file, it)] == player.disk.text(file).as_bytes())
            );
            assert_saving_goes_on(&mut player);
        }
    }
}

/// With no checksum, a change that still makes sense cannot be told from the truth. It may alter
/// one value, and must lose and double nothing.
#[test]
fn damage_to_one_copy_of_an_old_format_loses_and_doubles_nothing() {
    let outline =
        |backup: &str| ["\"place\"", "\"puzzle\"", "\"name\""].map(|it| backup.matches(it).count());
    let mut random = Pcg64::seed_from_u64(12);
    for disk in [1, 2].map(saves_of) {
        let (whole, _) = everything(disk.copy());
        for (&(file, copy), bytes) in &disk.files {
            for damaged in damaged_versions(bytes, &mut random, CHANGES_TO_A_COPY / 6) {
                let mut disk = disk.copy();
                disk.put(file, &[copy], &damaged);
                let (seen, mut player) = everything(disk);
                let case = format!("{file:?} {copy:?}: {}", String::from_utf8_lossy(&damaged));
                assert_eq!(outline(&seen), outline(&whole), "{case}");
                assert!(seen == whole || copy == FileCopy::Main, "{case}");
                assert!(player.notice().is_empty() || player.notice().contains("last good copy"));
                assert_saving_goes_on(&mut player);
            }
        }
    }
}

#[test]
fn damage_in_both_copies_takes_only_the_line_that_it_hits() {
    for (version, file) in [(2, SaveFile::History), (3, SaveFile::Log)] {
        let mut disk = saves_of(version);
        disk.edit(file, |text| text.replacen("c3-e5,d5-b5", "\0", 1));
        let mut player = Player::launch(disk);
        assert_says(player.notice(), "Something may be missing");
        assert_eq!(
            (player.marbles(), player.rounds(TRIANGLE), player.disk.set_aside.len()),
            (30, 2, 2)
        );
    }
}

#[test]
fn each_copy_makes_up_for_what_the_other_has_lost() {
    for (version, file) in [(2, SaveFile::History), (3, SaveFile::Log)] {
        let mut disk = saves_of(version);
        let text = disk.text(file);
        for (copy, jumps) in BOTH.into_iter().zip(["c3-e5,d5-b5", "b5-d5-b3"]) {
            disk.put(file, &[copy], text.replacen(jumps, "\0", 1));
        }
        assert_eq!(Player::launch(disk).relaunch().rounds(TRIANGLE), 3);
    }
}

#[test]
fn a_log_that_is_gone_is_noticed() {
    let mut disk = saves_of(3);
    disk.files.retain(|(file, _), _| *file != SaveFile::Log);
    assert_says(Player::launch(disk).notice(), "Something may be missing");
}

#[test]
fn an_old_backup_that_lags_behind_a_damaged_main_copy_loses_no_later_result() {
    let mut disk = saves_of(2);
    let text = disk.text(SaveFile::History);
    let lagging: String = text.split_inclusive('\n').take(3).collect();
    disk.put(SaveFile::History, &[FileCopy::Backup], lagging);
    disk.put(SaveFile::History, &[FileCopy::Main], text.replacen("c3-e5,d5-b5", "\0", 1));
    let mut player = Player::launch(disk);
    assert_eq!((player.rounds(TRIANGLE), player.rounds("triangle/easy")), (3, 2));
}
