//! The real app without its window, for browser tests: commands, permissions, game and saves.
//!
//! Reads `{"id", "command", "arguments"}` lines, and answers each with `{"id", "value"}` or
//! `{"id", "error"}` in no set order, as Tauri does. Events come as `{"event", "payload"}`.
//! The one argument is the data folder. There is no dialog to pick a file in, so the command
//! `save-export` takes a `path` and a `text`, and does what follows that dialog.
//! With `MARBLE_SEED` set, it deals the same puzzles at every run.

use std::error::Error;
use std::io;

use marble_solitaire_lib::save_export;
use serde::Deserialize;
use serde_json::{Value, json};
use tauri::Listener;

#[path = "../tests/support/mod.rs"]
mod support;

#[derive(Deserialize)]
struct Call {
    id: u64,
    command: String,
    arguments: Value,
}

fn answer(window: &support::Window, command: &str, arguments: Value) -> Result<Value, Value> {
    match (command, arguments["path"].as_str(), arguments["text"].as_str()) {
        ("save-export", Some(path), Some(text)) => save_export(path.as_ref(), text.as_bytes())
            .map(|()| json!("saved"))
            .map_err(|error| json!(error.to_string())),
        _ => support::invoke(window, command, arguments),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args_os().nth(1).ok_or("usage: bridge <data folder>")?;
    let seed = std::env::var("MARBLE_SEED").ok().map(|seed| seed.parse()).transpose()?;
    let seed = seed.unwrap_or_else(marble_solitaire_lib::random_seed);
    let (app, window) = support::launch(folder.as_ref(), seed)?;
    app.listen("view", |event| println!(r#"{{"event":"view","payload":{}}}"#, event.payload()));
    for line in io::stdin().lines() {
        let Call { id, command, arguments } = serde_json::from_str(&line?)?;
        let window = window.clone();
        std::thread::spawn(move || match answer(&window, &command, arguments) {
            Ok(value) => println!("{}", json!({ "id": id, "value": value })),
            Err(error) => println!("{}", json!({ "id": id, "error": error })),
        });
    }
    Ok(())
}
