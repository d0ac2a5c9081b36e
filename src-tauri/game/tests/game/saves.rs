//! Kills, failing disks and later versions. `damage.rs` has the damaged files.

use marble_game::Event;
use marble_game::profile::Theme;
use marble_game::saves::{FileCopy, SaveFile, WriteOutcome};
use marble_game::screens::friends::FriendsView;
use marble_game::screens::home::HomeView;
use marble_game::screens::settings::SettingsIntention::EraseEverything;
use marble_game::screens::statistics::StatisticsIntention::Reset;

use crate::disk::{BOTH, Disk, FILES, with_checksums};
use crate::player::*;

/// Three results, a friend, and two rounds in progress.
fn seasoned() -> Player {
    let mut player = Player::new();
    player.import(Player::at(TRIANGLE).round(PERFECT, 8).share_as("Friend"));
    player.jumps("d2-d4").choose(TRIANGLE).share_as("Me");
    player.round(PERFECT, 20).round(TWO_LEFT, 5).round(BRILLIANT, 9).jumps("a3-a1 c3-a3");
    player.relaunch();
    player
}

#[test]
fn the_results_outlive_both_copies_of_the_state() {
    let mut player = seasoned();
    let figures = player.statistics(TRIANGLE).figures;
    player.disk.put(SaveFile::State, &BOTH, "");
    assert_says(player.relaunch().notice(), "Something may be missing");
    assert_eq!(player.relaunch().statistics(TRIANGLE).figures, figures);
}

#[test]
fn a_state_older_than_the_log_cannot_record_a_round_again() {
    let mut player = Player::at(TRIANGLE);
    let stale = player.jumps(TWO_LEFT).disk.text(SaveFile::State);
    player.send(Finish).disk.put(SaveFile::State, &BOTH, stale);
    assert!(!player.relaunch().may().finish);
    assert_eq!(player.send(Restart).rounds(TRIANGLE), 1);
}

#[test]
fn a_kill_between_any_two_writes_records_a_round_once() {
    for writes in 0..5 {
        let mut player = Player::at(TRIANGLE);
        player.jumps(TWO_LEFT).disk.writes_left = Some(writes);
        assert_eq!(player.send(Finish).relaunch().may().finish, writes == 0);
        assert_eq!((player.send(Restart).relaunch().rounds(TRIANGLE), player.notice()), (1, ""));
    }
}

#[test]
fn a_kill_between_any_two_writes_keeps_the_round_that_was_left() {
    for writes in 0..5 {
        let mut player = seasoned();
        player.disk.writes_left = Some(writes);
        player.choose(CHALLENGE).close().relaunch().close().relaunch();
        assert_eq!(player.choose(TRIANGLE).marbles(), 12, "{writes}");
        assert_eq!((player.choose(CHALLENGE).marbles(), player.notice()), (31, ""), "{writes}");
    }
}

/// It opens its screen, has the disk prepared, makes its change, and returns what the player is told.
type Change = fn(&mut Player, &dyn Fn(&mut Disk)) -> String;

fn changes() -> [Change; 3] {
    [
        |player, prepare| {
            prepare(&mut player.open(statistics(TRIANGLE, 0)).disk);
            player.send(Reset).message().into()
        },
        |player, prepare| {
            prepare(&mut player.open(SETTINGS).disk);
            player.send(EraseEverything).message().into()
        },
        |player, prepare| {
            let mut other = Player::at(TRIANGLE);
            let backup = other.round(PERFECT, 3).configure(|it| it.theme = Theme::Dark).backup();
            prepare(&mut player.pick_file(backup).work().disk);
            player.agree_to_import()
        },
    ]
}

#[test]
fn no_kill_leaves_an_import_or_an_erasure_half_done_or_undoes_it() {
    let standing = |player: &mut Player| {
        let FriendsView { friends: people, own_name, .. } = player.relaunch().visit(FRIENDS);
        let place = player.play().place;
        (place, player.view().settings.theme, own_name, people.len(), player.rounds(TRIANGLE))
    };
    for change in changes() {
        let (mut untouched, mut changed) = (seasoned(), seasoned());
        change(&mut changed, &|_| {});
        let (before, after) = (standing(&mut untouched), standing(&mut changed));
        assert_ne!(before, after);
        for writes in 0..8 {
            let mut player = seasoned();
            let told = change(&mut player, &|disk| disk.writes_left = Some(writes));
            let expected = if told.contains("Nothing was changed") { &before } else { &after };
            for _ in 0..2 {
                assert_eq!((&standing(&mut player), player.notice()), (expected, ""), "{writes}");
            }
        }
    }
}

#[test]
fn a_change_that_cannot_be_saved_is_taken_back() {
    for change in changes() {
        let mut player = seasoned();
        let whole = player.backup();
        let told = change(&mut player, &|disk| disk.trouble = Some(WriteOutcome::StorageFull));
        assert_says(&told, "Nothing was changed");
        player.disk.trouble = None;
        assert_eq!(player.backup(), whole);
        assert_eq!(player.relaunch().backup(), whole);
    }
}

#[test]
fn the_saves_of_a_later_release_are_left_alone() {
    let later = |text: &str| text.replace("\"version\":3", "\"version\":4");
    let (seasoned, friend) = (seasoned(), Player::at(TRIANGLE).share_as("Another"));
    for file in FILES {
        // It may have another kind of checksum, or have been killed between its two copies.
        let text = later(&seasoned.disk.text(file));
        for (copies, text) in [(&BOTH[..], &text), (&BOTH[..1], &with_checksums(&text))] {
            let mut disk = seasoned.disk.copy();
            disk.put(file, copies, text);
            let before = disk.files.clone();
            let mut player = Player::launch(disk);
            player.choose(TRIANGLE).send(Restart).jumps(PERFECT).open(statistics(TRIANGLE, 0));
            assert_says(player.send(Reset).message(), "Nothing was changed");
            assert_says(&player.import(&friend), "Nothing was changed");
            assert_says(player.notice(), "Update the app");
            assert!(player.disk.files == before && player.disk.set_aside.is_empty());
        }
    }
}

#[test]
fn a_settings_unknown_value_harms_nothing_else() {
    let mut player = seasoned();
    player.configure(|it| (it.theme, it.sound) = (Theme::Dark, false));
    let sepia = |text: &str| text.replace("\"dark\"", "\"sepia\",\"leftHanded\":true");
    player.disk.edit(SaveFile::State, |text| with_checksums(&sepia(text)));
    let settings = player.relaunch().view().settings;
    assert_eq!((settings.theme, settings.sound), (Theme::System, false));
    assert_eq!((player.marbles(), player.notice()), (12, ""));

    let mut old = crate::samples::saves_of(2);
    old.edit(SaveFile::State, sepia);
    let player = Player::launch(old);
    assert_eq!((player.view().settings.haptics, player.marbles()), (false, 30));
}

#[test]
fn a_read_that_fails_is_tried_again_and_what_was_played_meanwhile_is_merged() {
    for file in FILES {
        let disk = Disk { unreadable: Some(file), ..seasoned().disk };
        let before = disk.files.clone();
        let mut player = Player::launch(disk);
        player.choose(TRIANGLE).send(Restart).jumps(PERFECT).choose("french/challenge").nth_jump(0);
        assert_says(player.notice(), "cannot be read");
        assert!(player.disk.files == before);

        player.disk.unreadable = None;
        assert_eq!(player.feed(Event::Tick).notice(), "");
        assert_eq!((player.relaunch().marbles(), player.rounds(TRIANGLE)), (35, 4), "{file:?}");
        assert_eq!(
            (player.choose(CHALLENGE).marbles(), player.choose(TRIANGLE).marbles()),
            (31, 12)
        );
        assert_eq!(player.visit::<FriendsView>(FRIENDS).own_name.unwrap(), "Me");
    }
}

#[test]
fn a_jump_never_lands_on_a_round_that_has_only_just_been_read() {
    let disk =
        Disk { unreadable: Some(SaveFile::State), ..Player::new().jumps("d2-d4").disk.copy() };
    let mut player = Player::launch(disk);
    player.jumps("b4-d4").disk.unreadable = None;
    assert!(player.send(jump("c2", "c4")).may().bring_back);
    assert_eq!((player.marbles(), player.send(UNDO).marbles()), (31, 31));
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
fn with_no_second_copy_the_game_is_saved_and_says_so_and_the_copy_catches_up() {
    let mut player = seasoned();
    player.disk.trouble = Some(WriteOutcome::DoneWithoutBackup);
    player.send(Restart).round(PERFECT, 4).jumps("a3-a1").choose(CHALLENGE).choose(TRIANGLE);
    assert_says(player.notice(), "second copy");
    let mut twin = player.twin();
    assert_eq!((twin.marbles(), twin.rounds(TRIANGLE), twin.notice()), (13, 4, ""));

    player.disk.trouble = None;
    assert_eq!(player.choose(CHALLENGE).choose(TRIANGLE).jumps("c3-a3").notice(), "");
    for file in FILES {
        let mut disk = player.disk.copy();
        disk.put(file, &[FileCopy::Main], "");
        let mut again = Player::launch(disk);
        assert_eq!((again.marbles(), again.rounds(TRIANGLE)), (12, 4), "{file:?}");
    }
}

#[test]
fn of_two_sound_states_the_newer_is_used() {
    for copy in BOTH {
        let mut player = seasoned();
        let older = player.disk.text(SaveFile::State);
        player.jumps("e5-c3").disk.put(SaveFile::State, &[copy], older);
        assert_eq!(player.relaunch().marbles(), 11);
    }
}

#[test]
fn the_first_view_reads_and_a_jump_writes_only_the_state() {
    let mut player = Player::start(seasoned().disk.copy(), 0);
    assert_eq!((player.marbles(), &player.disk.reads[..]), (12, &[SaveFile::State][..]));
    let log = player.disk.text(SaveFile::Log);
    assert_eq!(player.jumps("e5-c3").disk.text(SaveFile::Log), log);
    assert_eq!((player.relaunch().marbles(), player.rounds(TRIANGLE)), (11, 3));
}

#[test]
fn a_log_full_of_outdated_rounds_is_compacted() {
    let mut player = seasoned();
    for _ in 0..160 {
        player.choose(CHALLENGE).choose(TRIANGLE);
    }
    let whole = player.backup();
    assert!(player.relaunch().disk.text(SaveFile::Log).lines().count() < 20);
    assert_eq!(player.relaunch().backup(), whole);
}

#[test]
fn erasing_everything_also_deletes_the_damaged_files_that_were_set_aside() {
    let mut player = seasoned();
    player.disk.put(SaveFile::State, &[FileCopy::Main], "damaged");
    player.relaunch().open(statistics(TRIANGLE, 0)).send(Reset);
    assert_eq!(player.disk.set_aside.len(), 1);
    player.open(SETTINGS).send(EraseEverything);
    assert_eq!((player.disk.set_aside.len(), player.notice()), (0, ""));
}

#[test]
fn erasing_everything_leaves_a_game_as_new() {
    let mut player = seasoned();
    let shared = player.share_as("Me");
    player.play_freely(THREE_MARBLES).open(SETTINGS).send(EraseEverything);
    assert!(player.disk.files.values().all(|it| !String::from_utf8_lossy(it).contains("\"Me\"")));
    assert_eq!((player.relaunch().marbles(), player.choose(TRIANGLE).marbles()), (32, 14));
    let seen = player.statistics(TRIANGLE);
    assert_eq!((seen.figures.rounds, seen.group, player.notice()), (0, None, ""));
    let listed = player.visit::<HomeView>(HOME).to_continue;
    assert!(listed.iter().all(|tile| tile.place != place("free")));
    assert_eq!(player.import(shared), "Imported 3 rounds from Me.");
}
