//! Real files of each format version, which every later release must open whole.

use std::fs;
use std::path::Path;

use marble_game::profile::{Stars, Theme};
use marble_game::saves::SaveFile;
use marble_game::screens::collection::Shelf;
use marble_game::screens::friends::FriendsView;
use serde_json::{Value, json};

use crate::disk::{BOTH, Disk};
use crate::player::*;

const STATE: (SaveFile, &str) = (SaveFile::State, "state.json");
const HISTORY: (SaveFile, &str) = (SaveFile::History, "history.jsonl");
const GROUP: (SaveFile, &str) = (SaveFile::Group, "group.jsonl");
/// By version, from 1.
const SAVES: [&[(SaveFile, &str)]; 3] = [
    &[STATE, HISTORY, GROUP],
    &[STATE, HISTORY, GROUP, (SaveFile::Progress, "progress.jsonl")],
    &[STATE, (SaveFile::Log, "log.jsonl")],
];

fn sample(version: usize, name: &str) -> String {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples");
    fs::read_to_string(samples.join(version.to_string()).join(name)).unwrap()
}

pub fn saves_of(version: usize) -> Disk {
    let mut disk = Disk::default();
    for &(file, name) in SAVES[version - 1] {
        disk.put(file, &BOTH, sample(version, name));
    }
    disk
}

fn assert_has_everything(player: &mut Player) {
    assert_eq!((player.notice(), player.view().settings.theme), ("", Theme::Dark));
    assert_eq!((player.marbles(), player.seconds()), (30, 42));
    assert_eq!(player.send(Resume).send(Redo).marbles(), 29);
    assert_eq!(player.choose(TRIANGLE).send(UNDO).marbles(), 12);
    for (place, marbles) in [("collection/plus", 8), ("lesson/three", 3), ("free", 2)] {
        assert_eq!(player.choose(place).marbles(), marbles, "{place}");
    }
    for helped in ["french/easy", "daily/2026-12-24"] {
        assert!(player.choose(helped).play_out().result().facts.contains(&"Hints: 1".into()));
    }

    let seen = player.statistics(TRIANGLE);
    assert_eq!(column(&seen.history, |row| &row.title), ["Brilliant", "Excellent", "Perfect"]);
    assert_eq!(column(&seen.history, |row| row.is_helped), [true, false, false]);
    let ranking = seen.group.unwrap().ranking;
    assert_eq!(column(&ranking, |row| row.player.as_deref()), [Some("Zoé B"), None]);
    assert_eq!(seen.figures.best_millis, Some(20_000));

    let streak = player.calendar().streak;
    assert_eq!((streak.days, streak.longest), (1, 1));
    assert!(player.shelf(Shelf::Chapter(0)).puzzles[0].tile.is_solved);
    assert_eq!(
        player.shelf(Shelf::Figures).puzzles[0].tile.stars,
        Some(Stars { count: 3, solid: 3 })
    );
    assert_eq!(player.shelf(Shelf::Kept).puzzles[0].tile.picture.goal, ["b4"]);
    assert_eq!(player.twin().open(SETUP).setup().picture.marbles, ["d2", "d3", "c4"]);
    assert_eq!(player.visit::<FriendsView>(FRIENDS).own_name.unwrap(), "Sample");
}

/// The samples of each version are those of the last, played on until every new key had a value.
fn assert_has_everything_of(version: usize, player: &mut Player) {
    let state = serde_json::from_str::<Value>(&player.backup()).unwrap()["data"]["state"].take();
    assert_eq!(state["player"], "69cb596a08776c96");
    assert_has_everything(player);
    if version == 1 {
        return;
    }
    assert_eq!(state["drills"], json!({ "winning-jump": { "solved": 1, "points": 0 } }));
    assert_eq!(
        (&state["myBoard"]["solutions"][0]["played"], &state["settings"]["haptics"]),
        (&json!(3), &json!(false))
    );
    assert_eq!(player.choose("hexagon/challenge").play().board.picture.captured.len(), 1);
    assert_eq!(player.send(UNDO).play().board.picture.captured.len(), 3);
    assert_eq!(player.send(UNDO).play().board.picture.captured.len(), 2);
    assert_says(player.choose("triangle/easy").status(), "It was 3.");
    assert!(player.choose("diamond/challenge").may().finish);
    assert_eq!((player.rounds("triangle/easy"), player.rounds("french/challenge")), (2, 1));
    assert_eq!(player.calendar().solved, 3);
    if version == 3 {
        assert_eq!(state["settings"]["look"], "pine");
        assert_eq!(player.shelf(Shelf::Kept).puzzles[0].tile.title, "Trois é");
        assert_says(player.choose("stage").status(), "from memory");
        assert!(player.view().is_numbered);
        assert_says(&player.choose("endless").play().subtitle, "level 2");
        let to_beat = player.choose("collection/cross").send(Restart).play().to_beat.clone();
        assert_eq!(to_beat.unwrap().1, "To beat: Aunt Ana · 5 moves · 0:30");
        let day = player.calendar().days.remove(24);
        assert_eq!((day.stars.solid, day.tries.unwrap().0), (2, 2));
    }
}

#[test]
fn the_saves_of_each_version_open_whole_wherever_a_kill_falls() {
    for version in 1..=3 {
        for writes in (0..10).map(Some).chain([None]) {
            let mut player = Player::launch(Disk { writes_left: writes, ..saves_of(version) });
            assert_has_everything_of(version, player.relaunch().relaunch());
            assert_eq!(player.disk.files.len(), 4, "the old files are still there");
        }
    }
}

#[test]
fn a_backup_of_each_version_restores_everything() {
    for (version, rounds) in [(1, 3), (2, 6), (3, 6)] {
        let (mut player, backup) = (Player::new(), sample(version, "backup.json"));
        assert_eq!(player.import(&backup), format!("Backup imported: {rounds} new rounds."));
        assert_has_everything_of(version, player.relaunch());
        assert_eq!(Player::launch(saves_of(version)).preview(&backup).changes, [""; 0]);
    }
}

#[test]
fn the_best_result_of_a_kept_puzzle_is_found_under_its_first_code() {
    let best = r#""MS1-0070-0442-0000-01JD-NM90":{"marbles":1,"offTarget":false,"hinted":false,"moves":1}"#;
    let line = format!(r#"{{"version":2,"sequence":999,"data":{{"bests":{{{best}}}}}}}"#);
    let mut disk = saves_of(2);
    disk.put(SaveFile::Progress, &BOTH, format!("{}{line}\n", sample(2, "progress.jsonl")));
    let tile = Player::launch(disk).relaunch().shelf(Shelf::Kept).puzzles.remove(0).tile;
    assert_eq!(tile.stars, Some(Stars { count: 2, solid: 2 }));
}

#[test]
fn a_win_that_was_waiting_for_finish_becomes_a_result() {
    let waiting = format!(
        "\"jumps\":\"{}\",\"millis\":0,\"paused\":false,\"played\":13",
        BRILLIANT.replace(' ', ",")
    );
    let with_win = |text: &str| {
        text.replace(
            "\"jumps\":\"a3-a1,c3-a3\",\"millis\":0,\"paused\":false,\"played\":2",
            &waiting,
        )
    };
    let mut disk = saves_of(2);
    disk.edit(SaveFile::Progress, with_win);
    let mut phone = Player::at(TRIANGLE);
    phone.jumps("a3-a1").import(with_win(&sample(2, "backup.json")));
    for player in [&mut Player::launch(disk), phone.jumps("c3-a3")] {
        assert_eq!(player.relaunch().statistics(TRIANGLE).figures.wins, 3);
    }
}

#[test]
fn shared_results_of_each_version_are_imported() {
    assert_eq!(Player::new().import(sample(1, "results.json")), "Imported 2 rounds from Sample.");
    assert_eq!(Player::new().import(sample(3, "results.json")), "Imported 10 rounds from Sample.");
}

#[test]
fn the_spreadsheet_keeps_its_columns() {
    assert_eq!(Player::launch(saves_of(1)).spreadsheet(), sample(1, "history.csv"));
}
