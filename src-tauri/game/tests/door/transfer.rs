//! Shared results, backups and the spreadsheet.

use marble_game::{Export, IMPORT_LIMIT_BYTES};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::player::{BRILLIANT, PERFECT, Player, TRIANGLE, TWO_LEFT, column};

const NAME: &str = "Zoé <b> \"Z\"";

/// Two unhinted rounds and a hinted one.
fn friend() -> Player {
    let mut friend = Player::at(TRIANGLE);
    friend.round(PERFECT, 30).round(TWO_LEFT, 3).hint().round(PERFECT, 1);
    friend
}

fn group(player: &mut Player) -> Value {
    player.statistics(TRIANGLE)["group"].clone()
}

#[test]
fn the_group_compares_unhinted_rounds_and_leaves_the_players_own_alone() {
    let mut player = Player::at(TRIANGLE);
    player.round(BRILLIANT, 45).hint().round(PERFECT, 2);
    assert_eq!(player.import(friend().share_as(NAME)), format!("Imported 2 rounds from {NAME}."));
    let group = group(player.relaunch());
    assert_eq!(column(&group["players"], "successRate"), json!([1.0, 0.5]));
    assert_eq!(group["together"]["successRate"], 2.0 / 3.0);
    assert_eq!(column(&group["ranking"], "player"), json!([NAME, null]));
    assert_eq!(player.rounds(TRIANGLE), 2);
    assert_eq!(player.statistics("triangle/easy")["group"]["together"]["figures"]["rounds"], 0);
}

#[test]
fn nothing_counts_twice_and_only_a_newer_export_updates() {
    let (mut player, mut friend) = (Player::at(TRIANGLE), friend());
    let older = friend.share_as("Before");
    let newer = friend.round(PERFECT, 5).share_as("After");
    player.import(&older);
    assert!(player.import(&older).contains("already"));
    assert_eq!(player.import(&newer), "Imported 3 rounds from After.");
    assert!(player.import(&older).contains("already"));
    let own = player.round(PERFECT, 9).share_as("Me");
    assert!(player.import(own).contains("your own"));
    assert_eq!(group(&mut player)["together"]["figures"]["rounds"], 4);

    let person = player.visit(json!({ "name": "transfer" }))["people"][0]["id"].clone();
    player.send(json!({ "type": "remove-person", "person": person }));
    assert!(group(player.relaunch()).is_null());
}

#[test]
fn what_editors_and_messages_do_changes_nothing() {
    let export = friend().share_as(NAME);
    let indented =
        serde_json::to_string_pretty(&serde_json::from_str::<Value>(&export).unwrap()).unwrap();
    let wrapped = export.as_bytes().chunks(7).collect::<Vec<_>>().join(&b" \r\n"[..]);
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{indented}").encode_utf16().flat_map(order).collect()
    };
    let variants: [Vec<u8>; 7] = [
        format!("\u{feff}{export}").into(),
        indented.replace('\n', "\r\n").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        wrapped,
        format!("Hé {{toi}} :\n> {}\nBises !", export.replace('\n', "\n>\u{a0}")).into(),
        export.replace("{\"", "{“").replace("\":", "”:").into(),
    ];
    let imported = |bytes: &[u8]| {
        let mut player = Player::new();
        (player.import(bytes), group(&mut player))
    };
    for variant in variants {
        assert_eq!(imported(&variant), imported(export.as_bytes()));
    }
}

#[test]
fn a_bad_import_names_its_cause_and_changes_nothing() {
    let export = friend().share_as(NAME);
    let short_start = "\"start\":\"a2,a3\",\"jumps\":\"a3-a1\",\"was\":\"";
    let mut player = Player::new();
    player.statistics(TRIANGLE);
    let saved = player.disk.contents().files.clone();
    for (text, cause) in [
        (" \n".into(), "empty"),
        ("hello".into(), "neither shared results nor a backup"),
        ("{\"name\":\"x\"}".into(), "neither shared results nor a backup"),
        (export[..export.len() / 2].into(), "the end is missing"),
        (export.replace("\"version\":1", "\"version\":2"), "newer version"),
        (export.replace("30000", "-3"), "altered (invalid value: integer `-3`"),
        (export.replace("triangle/", "moon/"), "unknown board"),
        (export.replace(",b5-b3", ",b5-b2"), "round 2 is impossible. Jump 7 (b5-b2) is refused."),
        (
            export.replace("-c3-a1\"", "\""),
            "round 1 is impossible. It ends while a jump is still left.",
        ),
        (export.replace("\"jumps\":\"", short_start), "does not belong to its level"),
        (export.replace("/challenge", "/easy"), "does not belong to its level"),
        (export.replace("\"hints\":0", "\"hints\":1"), "never shared"),
        (" ".repeat(IMPORT_LIMIT_BYTES + 1), "the limit is 128 MB"),
    ] {
        let message = player.import(&text);
        assert!(message.contains(cause), "{message} does not say: {cause}");
        assert!(player.disk.contents().files == saved);
    }
}

#[test]
fn a_backup_merges_by_id_and_keeps_this_devices_rounds() {
    let mut old = Player::at(TRIANGLE);
    old.import(friend().share_as(NAME));
    old.round(PERFECT, 10).wait(100).round(TWO_LEFT, 10).jumps("a3-a1");
    old.choose("english/challenge").jumps("d2-d4").configure("theme", json!("dark"));
    let (shared, backup) = (old.share_as("Me"), old.export(Export::Backup));

    let mut new = Player::at(TRIANGLE);
    new.wait(50).round(BRILLIANT, 10).jumps("c3-a1 a3-c3").import(&shared);
    assert_eq!(new.import(&backup), "Backup imported: 2 new rounds.");
    assert_eq!(new.import(&backup), "Backup imported: no new rounds.");
    let statistics = new.relaunch().statistics(TRIANGLE);
    assert_eq!(
        column(&statistics["history"], "title"),
        json!(["Excellent", "Brilliant", "Perfect"])
    );
    assert_eq!(column(&statistics["group"]["players"], "player"), json!([null, NAME]));
    assert_eq!((new.marbles(), new.choose("english/challenge").marbles()), (12, 31));
    assert_eq!(new.view["settings"]["theme"], "dark");
}

#[test]
fn a_round_carried_to_another_device_is_recorded_once() {
    let (mut phone, mut tablet) = (Player::at(TRIANGLE), Player::at(TRIANGLE));
    tablet.import(phone.jumps(BRILLIANT).export(Export::Backup));
    phone.import(tablet.press("finish").export(Export::Backup));
    assert_eq!(phone.press("restart").rounds(TRIANGLE), 1);
}

#[test]
fn the_spreadsheet_follows_the_language_and_keeps_a_name_as_text() {
    let mut player = Player::at(TRIANGLE);
    player.round(PERFECT, 75).share_as("=1+1;=2");
    let start = "a2 b2 a3 b3 c3 a4 b4 c4 d4 a5 b5 c5 d5 e5";
    let english = player.export(Export::Csv);
    let row = format!(
        "'=1+1 =2,2026-12-25 12:01:15,Triangle,Challenge,1,Perfect,10,75,0,0,no,{start},{PERFECT}"
    );
    assert!(english.starts_with("\u{feff}Player,Date,"));
    assert_eq!(english.split("\r\n").skip(1).collect::<Vec<_>>(), [&row, ""]);
    let french = player.configure("language", json!("fr")).export(Export::Csv);
    assert!(
        french.contains("\r\n'=1+1 =2;2026-12-25 12:01:15;Triangle;Défi;1;Parfait;10;75;0;0;non;")
    );
}

#[test]
fn a_name_is_one_line_of_limited_length() {
    let mut player = Player::new();
    for name in ["", " \n", &"x".repeat(41)] {
        assert_eq!(
            player.send(json!({ "type": "rename", "name": name })).view["message"]["isError"],
            true
        );
        assert!(player.game.export(Export::Results, player.now).is_err());
    }
    player.share_as(" A\n\u{202e}B ");
    assert_eq!(player.visit(json!({ "name": "transfer" }))["ownName"], "A B");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(3), ..Default::default() })]

    #[test]
    fn a_mangled_backup_is_taken_or_refused_and_play_goes_on(at: prop::sample::Index, junk in "[ -~]{0,3}|[0-9]{19}") {
        thread_local!(static BACKUP: String = friend().jumps("a3-a1").hint().export(Export::Backup));
        let mut backup = BACKUP.with(String::clone);
        let at = at.index(backup.len());
        backup.replace_range(at..=at, &junk);
        let mut player = Player::at(TRIANGLE);
        let is_refused = player.import(backup).starts_with("Nothing was imported");
        prop_assert_eq!(player.wait(1).play_out().relaunch().rounds(TRIANGLE) >= 3, !is_refused);
    }
}

#[test]
fn a_name_retyped_in_an_editor_keeps_its_letters() {
    let export =
        Player::at(TRIANGLE).round(PERFECT, 8).share_as("Sample").replace("Sample", "Zoé-李");
    let utf16 = format!("\u{feff}{export}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [export.into_bytes(), utf16] {
        assert_eq!(Player::new().import(bytes), "Imported 1 round from Zoé-李.");
    }
}
