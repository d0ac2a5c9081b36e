//! The steps of an import: it is checked in a task, then shown, and only then applied.

use marble_game::Event;
use marble_game::saves::SaveFile;
use marble_game::screens::open::OpenIntention::{self, ConfirmImport, Read, TooLarge};
use marble_game::screens::open::{ImportAs, OpenView};
use marble_game::tasks::{Cancel, Task};
use marble_game::transfer::{Delivery, IMPORT_LIMIT_BYTES};
use marble_game::wording::Language;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use crate::player::*;
use crate::transfer::{NAME, friend};

/// As a file, and as a paste.
const WAYS_IN: [fn(&mut Player, &str); 2] = [
    |player, text| _ = player.pick_file(text),
    |player, text| _ = player.send(OPEN).send(Read { text: text.into() }),
];

fn is_check(task: &Task) -> bool {
    matches!(task, Task::CheckImport { .. })
}

/// All that is saved, but for the state's count of writes.
fn saved(player: &Player) -> (Value, Vec<Vec<u8>>) {
    let mut state: Value = serde_json::from_str(&player.disk.text(SaveFile::State)).unwrap();
    state = state["data"].take();
    let others = player.disk.files.iter().filter(|((file, _), _)| *file != SaveFile::State);
    (state, others.map(|(_, bytes)| bytes.clone()).collect())
}

/// A backup and shared results whose one result is there 200 times, under as many ids.
fn long_exports() -> [String; 2] {
    let mut player = Player::at(TRIANGLE);
    let id = player.round(PERFECT, 5).statistics(TRIANGLE).history[0].round.to_string();
    [player.backup(), player.share_as("Friend")].map(|text| {
        let at = text.find(&id).unwrap();
        let result = &text[text[..at].rfind('{').unwrap()..=at + text[at..].find('}').unwrap()];
        let copies: Vec<_> = (1..=200).map(|n| result.replace(&id, &format!("{n:016x}"))).collect();
        text.replace(result, &copies.join(","))
    })
}

#[test]
fn an_import_is_checked_in_a_task_that_shows_its_progress() {
    for text in long_exports() {
        for bring_in in WAYS_IN {
            let mut player = Player::new();
            bring_in(&mut player, &text);
            let seen: &OpenView = player.screen();
            assert_eq!((seen.checked_percent, &seen.preview), (Some(0), &None));

            let (HeldTask { id, task, .. }, mut shown) = (player.task(is_check), Vec::new());
            let answer = task.run(&Cancel::default(), &mut |percent| {
                player.feed(Event::TaskProgressed { id, percent });
                shown.extend(player.screen::<OpenView>().checked_percent);
            });
            assert_eq!(shown, Vec::from_iter((5..=100).step_by(5)));
            assert_eq!(player.answer(id, answer).screen::<OpenView>().checked_percent, None);
            assert_says(&player.agree_to_import(), " 200 ");
        }
    }
}

#[test]
fn an_import_that_is_cancelled_or_left_is_stopped_and_changes_nothing() {
    let backup = friend().backup();
    let mut player = Player::new();
    let before = saved(player.open(OPEN));
    for way_out in [Wrapped::from(OpenIntention::Cancel), OPEN.into()] {
        let late = player.pick_file(&backup).send(way_out).task(is_check);
        assert!(late.is_stopped);
        let seen: &OpenView = player.run_task(late).screen();
        assert_eq!((seen.checked_percent, &seen.preview), (None, &None));
    }
    player.pick_file(&backup).work().send(OpenIntention::Cancel);
    assert!(player.try_to(ConfirmImport { answer: ImportAs::OwnBackup }).is_err());
    assert_eq!(saved(&player), before);
}

#[test]
fn another_players_backup_is_shown_first_and_can_be_added_as_a_friends() {
    let mut friend = friend();
    friend.share_as("Ann");
    let mut player = Player::new();
    let before = saved(player.open(OPEN));
    let seen: &OpenView = player.pick_file(friend.backup()).work().screen();
    let preview = seen.preview.clone().unwrap();
    assert_eq!(preview.title, "Backup by Ann");
    assert_says(&preview.lines.join(" "), "Finished rounds: 3 Whose backup is this?");
    let answers = column(&preview.choices, |choice| choice.answer);
    assert_eq!(answers, [ImportAs::OwnBackup, ImportAs::Friend]);
    assert_eq!(saved(&player), before);

    player.send(ConfirmImport { answer: ImportAs::Friend });
    assert_eq!(player.message(), "Imported 2 rounds from Ann.");
    assert_eq!(player.relaunch().rounds(TRIANGLE), 0);
}

#[test]
fn a_backup_in_another_language_brings_its_labels() {
    let backup = Player::new().configure(|it| it.language = Some(Language::French)).backup();
    for bring_in in WAYS_IN {
        let mut player = Player::new();
        bring_in(&mut player, &backup);
        assert_eq!(player.work().label("hint"), "Hint");
        assert_says(&player.agree_to_import(), "Sauvegarde");
        assert_eq!((player.view().language, player.label("hint")), (Language::French, "Indice"));
    }
}

#[test]
fn a_bad_import_names_its_cause_and_changes_nothing() {
    let (export, backup) = (friend().share_as(NAME), friend().backup());
    let short_start = "[triangle a2 a3 / a1]";
    let code = Player::new().paste(short_start).code();
    let short_start = &format!("\"puzzle\":\"{code}\",\"jumps\":\"a3-a1\",\"was\":\"");
    let mut player = Player::new();
    let before = saved(player.open(OPEN));
    for (text, cause) in [
        (" \n".into(), "No puzzle was found"),
        ("{\"name\":\"x\"}".into(), "No puzzle was found"),
        ("hello ".repeat(4000), "neither results nor a backup"),
        (export[..export.len() / 2].into(), "The end is missing"),
        (export.replace("\"version\":3", "\"version\":4"), "newer version"),
        (backup.replace("\"version\":3", "\"version\":4"), "newer version"),
        (export.replace("30000", "-3"), "Nothing was imported. It was changed on the way"),
        (export.replace("triangle/", "Triangle/"), "changed on the way"),
        (backup.replace("MS2-", "MS3-"), "changed on the way"),
        (backup.replace('"', "&quot;"), "changed on the way"),
        (backup.replace('-', "–"), "changed on the way"),
        (backup.replace(",\"", ",=\r\n\""), "changed on the way"),
        (format!("{{\\rtf1 {}}}", backup.replace('{', "\\{")), "changed on the way"),
        (export.replace(",b5-b3", ",b5-b2"), "Round 2 is impossible. Jump 7 (b5-b2) is refused."),
        (export.replace("-c3-a1\"", "\""), "Round 1 is impossible. A jump is still left."),
        (export.replace("\"jumps\":\"", short_start), "does not fit its level"),
        (export.replace("/challenge", "/easy"), "does not fit its level"),
    ] {
        assert_says(&player.import(&text), cause);
        assert_eq!(saved(&player), before);
    }
}

#[test]
fn an_import_over_the_limit_is_refused_whoever_notices() {
    let mut player = Player::new();
    let before = saved(player.open(OPEN));
    assert_says(player.send(TooLarge).message(), "The limit is 40 MB");
    player.open(OPEN).feed(Event::Delivered { delivery: Delivery::TooLarge });
    assert_says(player.message(), "The limit is 40 MB");
    player.pick_file(" ".repeat(IMPORT_LIMIT_BYTES + 1));
    assert_says(player.message(), "The limit is 40 MB");
    assert_eq!(saved(&player), before);
}

#[test]
fn a_backup_that_would_make_every_jump_slow_to_save_is_refused() {
    let mut player = friend();
    let backup: Value = serde_json::from_str(&player.backup()).unwrap();
    let many = Value::from_iter((0..50_000).map(|number| format!("{number:x}")));
    for part in ["/data/state/otherIds", "/data/state/rounds/english~1challenge/round/hints"] {
        let mut forged = backup.clone();
        *forged.pointer_mut(part).unwrap() = many.clone();
        assert_says(&player.import(forged.to_string()), "more than anyone could play");
    }
}

#[test]
fn a_check_that_fails_says_so_and_can_be_tried_again() {
    let (mut player, backup) = (Player::new(), friend().backup());
    let id = player.pick_file(&backup).task(is_check).id;
    assert_says(player.answer(id, None).message(), "The check failed");
    assert_eq!(player.screen::<OpenView>().checked_percent, None);
    assert_eq!(player.import(&backup), "Backup imported: 3 new rounds.");
}

/// A backup and shared results with every kind of key in them.
fn rich_exports() -> [String; 2] {
    let mut player = friend();
    player.import(friend().share_as(NAME));
    let kept = player.jumps("a3-a1").send(Restart).keep(SIX_MARBLES);
    for place in [&kept, TODAY, "collection/plus", "lesson/first-jump"] {
        player.choose(place).follow_hints();
    }
    player.choose(EASY).follow_hint().play_freely(THREE_MARBLES).nth_jump(0);
    let shared = player.share_as("Me");
    [player.backup(), shared]
}

/// The JSON pointer of `value` and of everything in it.
fn pointers(value: &Value, own: String) -> Vec<String> {
    let children: Vec<_> = match value {
        Value::Object(map) => map.iter().map(|(key, it)| (key.replace('/', "~1"), it)).collect(),
        Value::Array(list) => (0..).map(|index: usize| index.to_string()).zip(list).collect(),
        _ => Vec::new(),
    };
    let inner = children.iter().flat_map(|(key, child)| pointers(child, format!("{own}/{key}")));
    inner.chain([own.clone()]).collect()
}

/// A value of the same type at the edge of its range, so that it gets past the parser.
fn extreme(value: &Value, pick: Index) -> Value {
    let texts = ["", "9999-12-31T23:59:59", "-009999-01-01T00:00:00", "daily/9999-12-31", "é"];
    match value {
        Value::Bool(flag) => Value::Bool(!flag),
        Value::Number(_) => (*pick.get(&[0, 1, 33, u32::MAX.into(), u64::MAX])).into(),
        Value::String(_) => (*pick.get(&texts)).into(),
        Value::Array(list) => [&list[..], &list[..]].concat().into(),
        _ => Value::Null,
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn a_mangled_backup_is_taken_or_refused_and_play_goes_on(
        at: Index,
        junk in "[ -~]{0,3}|[0-9]{19}",
    ) {
        thread_local!(static BACKUP: String = friend().jumps("a3-a1").hint().backup());
        let mut backup = BACKUP.with(String::clone);
        let at = at.index(backup.len());
        backup.replace_range(at..=at, &junk);
        let mut player = Player::at(TRIANGLE);
        let is_refused = player.import(backup).starts_with("Nothing was imported");
        prop_assert_eq!(player.wait(1).play_out().relaunch().rounds(TRIANGLE) >= 3, !is_refused);
    }

    /// Each change puts an extreme value, or another part of the export, in one part's place.
    #[test]
    fn a_forged_export_causes_no_panic_and_no_damage(
        is_backup in prop::bool::weighted(0.85),
        changes in prop::collection::vec((any::<[Index; 2]>(), prop::bool::weighted(0.8)), 1..3),
    ) {
        thread_local!(static EXPORTS: [String; 2] = rich_exports());
        let text = EXPORTS.with(|exports| exports[usize::from(!is_backup)].clone());
        let mut export: Value = serde_json::from_str(&text).unwrap();
        for ([at, pick], is_extreme) in changes {
            let all = pointers(&export, String::new());
            let other = export.pointer(pick.get(&all).as_str()).unwrap().clone();
            let part = export.pointer_mut(at.get(&all).as_str()).unwrap();
            *part = if is_extreme { extreme(part, pick) } else { other };
        }
        let mut player = Player::new();
        player.import(export.to_string());
        for place in [TRIANGLE, EASY, "collection/plus"] {
            player.choose(place).wait(1).try_to(UNDO).ok();
            player.play_out().finish_if_offered();
        }
        for screen in [HOME, CALENDAR, FRIENDS, statistics(TRIANGLE, 0), statistics("dailies", 0)] {
            player.send(screen);
        }
        prop_assert!(!Player::new().import(player.relaunch().backup()).starts_with("Nothing"));
        prop_assert_eq!(player.notice(), "");
    }

    #[test]
    fn no_text_makes_the_reader_panic(text: String, start in 0..2_usize) {
        let start = ["", r#"{"format":"marble-solitaire-backup","#][start];
        let check = Task::from(marble_game::tasks::CheckImport { text: [start, &text].concat().into() });
        prop_assert!(check.run(&Cancel::default(), &mut drop).is_some());
    }
}
