//! The shell through real IPC.

#![allow(clippy::unwrap_used)]

mod support;

use std::fs;

use marble_solitaire_lib::OpenError;
use serde_json::{Value, json};
use support::{Window, invoke, launch};

fn send(window: &Window, intention: Value) -> Result<Value, Value> {
    invoke(window, "send", json!({ "intention": intention }))
}

fn jump(window: &Window, from: &str, to: &str) -> Value {
    send(window, json!({ "screen": "play", "type": "jump", "from": from, "to": to })).unwrap()
}

#[test]
fn a_malformed_or_out_of_turn_command_gets_an_error_and_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (_app, window) = launch(folder.path(), 1).unwrap();
    let show = json!({ "screen": "any", "type": "show" });
    let before = send(&window, show.clone()).unwrap();
    for intention in [
        json!(null),
        json!({ "screen": "play", "type": "win" }),
        json!({ "screen": "play", "type": "jump", "from": 3, "to": "d4" }),
        json!({ "screen": "play", "type": "jump", "from": "é", "to": "d4" }),
        json!({ "screen": "any", "type": "choose", "place": "english/impossible" }),
        json!({ "screen": "any", "type": "show", "utcOffsetMinutes": 30_000 }),
        json!({ "screen": "transfer", "type": "remove-person", "person": "1" }),
        json!({ "screen": "play", "type": "undo", "held": false }),
        json!({ "screen": "play", "type": "finish" }),
    ] {
        assert!(send(&window, intention.clone()).is_err(), "{intention}");
    }
    let after = send(&window, show).unwrap();
    assert_eq!((&after["screen"], &after["revision"]), (&before["screen"], &json!(2)));
}

#[test]
fn the_page_cannot_reach_the_plugins() {
    let folder = tempfile::tempdir().unwrap();
    let (_app, window) = launch(folder.path(), 1).unwrap();
    for command in
        ["store|load", "fs|read_file", "dialog|open", "clipboard-manager|read_text", "window|close"]
    {
        let error = invoke(&window, &format!("plugin:{command}"), json!({})).unwrap_err();
        assert!(error.to_string().contains("not allowed"), "{command}: {error}");
    }
}

#[test]
fn a_second_launch_on_the_same_folder_stands_down() {
    let folder = tempfile::tempdir().unwrap();
    let _first = launch(folder.path(), 1).unwrap();
    assert!(matches!(launch(folder.path(), 1), Err(OpenError::InUse)));
}

#[test]
fn a_folder_that_cannot_be_written_to_is_reported_and_then_caught_up_with() {
    let folder = tempfile::tempdir().unwrap();
    let saves = folder.path().join("saves");
    // A file in the folder's place stops even the superuser.
    fs::write(&saves, "").unwrap();
    let (_app, window) = launch(folder.path(), 1).unwrap();
    assert!(jump(&window, "d2", "d4")["notice"].as_str().unwrap().contains("cannot save"));
    fs::remove_file(&saves).unwrap();
    assert!(jump(&window, "d5", "d3")["notice"].is_null());
    assert!(fs::read_to_string(saves.join("state.json")).unwrap().contains("d2-d4,d5-d3"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_leaves_the_last_save_whole() {
    let folder = tempfile::tempdir().unwrap();
    let (_app, window) = launch(folder.path(), 1).unwrap();
    jump(&window, "d2", "d4");
    let saves = folder.path().join("saves");
    fs::remove_file(saves.join("state.json")).unwrap();
    std::os::unix::fs::symlink("/dev/full", saves.join("state.json")).unwrap();
    assert!(jump(&window, "d5", "d3")["notice"].as_str().unwrap().contains("storage is full"));
    assert!(fs::read_to_string(saves.join("state.backup.json")).unwrap().contains("\"d2-d4\""));
}

#[test]
fn an_import_that_a_kill_interrupted_in_format_2_is_finished() {
    let folder = tempfile::tempdir().unwrap();
    let saves = folder.path().join("saves");
    fs::create_dir(&saves).unwrap();
    for name in ["state.json", "progress.jsonl", "history.jsonl", "group.jsonl"] {
        let sample = format!("{}/game/tests/samples/2/{name}", env!("CARGO_MANIFEST_DIR"));
        fs::copy(sample, saves.join(format!("{name}.next"))).unwrap();
    }
    fs::write(saves.join("commit"), "").unwrap();
    let (_app, window) = launch(folder.path(), 1).unwrap();
    let address = json!({ "name": "statistics", "subject": "triangle/challenge", "page": 0 });
    let view =
        send(&window, json!({ "screen": "any", "type": "open", "address": address })).unwrap();
    assert_eq!(
        (&view["screen"]["level"]["figures"]["rounds"], &view["notice"]),
        (&json!(3), &json!(null))
    );
    assert!(!saves.join("commit").exists() && !saves.join("history.jsonl").exists());
}
