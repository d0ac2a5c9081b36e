//! The game and its tasks, for JavaScript to call. Events, views and effects cross as JSON.

use std::time::Duration;

use marble_engine::Board;
use marble_game::tasks::{Cancel, Task};
use marble_game::wording::Language;
use marble_game::{Event, Game, Moment};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = performance)]
extern "C" {
    #[wasm_bindgen(js_name = now)]
    fn uptime_millis() -> f64;
}

#[wasm_bindgen(js_namespace = Date)]
extern "C" {
    #[wasm_bindgen(js_name = now)]
    fn unix_millis() -> f64;
}

#[wasm_bindgen]
extern "C" {
    /// An object whose `report` method hears how far a task has got.
    #[wasm_bindgen(typescript_type = "{ report(percent: number): void }")]
    pub type Progress;

    #[wasm_bindgen(method)]
    fn report(this: &Progress, percent: u8);
}

#[wasm_bindgen]
pub struct WebGame {
    game: Game,
    /// The update that the launch gave.
    #[wasm_bindgen(readonly, getter_with_clone)]
    pub first: String,
}

#[wasm_bindgen]
impl WebGame {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u64) -> Result<Self, JsError> {
        let (game, first) = Game::launch(seed, now());
        Ok(Self { game, first: serde_json::to_string(&first)? })
    }

    pub fn update(&mut self, event: &str) -> Result<String, JsError> {
        self.handle(serde_json::from_str(event)?)
    }

    /// The bytes come as they are, since a file can be too large to go through JSON twice.
    #[wasm_bindgen(js_name = takeFile)]
    pub fn take_file(&mut self, bytes: Vec<u8>) -> Result<String, JsError> {
        self.handle(Event::FilePicked { bytes: bytes.into() })
    }

    fn handle(&mut self, event: Event) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.game.update(event, now())?)?)
    }
}

/// The lists of a board's book, which are downloaded apart. They must come before any task.
#[wasm_bindgen(js_name = supplyOpenings)]
pub fn supply_openings(board: &str, file: Vec<u8>) -> Result<(), JsError> {
    let board = Board::named(board).ok_or_else(|| JsError::new("no such board"))?;
    marble_engine::supply_openings(board, file);
    Ok(())
}

/// The words of a language, which are downloaded apart too.
#[wasm_bindgen(js_name = supplyWords)]
pub fn supply_words(code: &str, labels: &str, sentences: &str) -> Result<(), JsError> {
    let language = Language::ALL.iter().find(|language| language.code() == code);
    language.ok_or_else(|| JsError::new("no such language"))?.supply(labels, sentences);
    Ok(())
}

/// Runs a task to its end, and returns its answer. It is stopped by ending its worker.
#[wasm_bindgen(js_name = runTask)]
pub fn run_task(task: &str, progress: &Progress) -> Result<String, JsError> {
    let task: Task = serde_json::from_str(task)?;
    let answer = task.run(&Cancel::default(), &mut |percent| progress.report(percent));
    Ok(serde_json::to_string(&answer)?)
}

fn now() -> Moment {
    Moment {
        uptime: Duration::from_millis(uptime_millis() as u64),
        unix_millis: unix_millis() as i64,
    }
}
