//! The game and its tasks, for JavaScript to call. Events, views and effects cross as JSON.

use std::time::Duration;

use marble_engine::Board;
use marble_game::saves::{Content, SaveFile, Write};
use marble_game::tasks::{Cancel, Task, TaskId};
use marble_game::wording::Language;
use marble_game::{Effect, Event, Game, Moment};
use wasm_bindgen::prelude::*;

/// A longer import is checked in the game's own worker. Its copies on the way to another worker and
/// back would take more memory than a phone gives a tab.
const LONGEST_IMPORT_SENT_BYTES: usize = 4_000_000;
const LINES_IN_A_PIECE: usize = 1000;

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
    own_task: Option<(TaskId, Task)>,
    /// The log crosses by itself, and is left out of the JSON that it belongs to.
    log: String,
}

#[wasm_bindgen]
impl WebGame {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u64) -> Result<Self, JsError> {
        let (game, first) = Game::launch(seed, now());
        Ok(Self { game, first: serde_json::to_string(&first)?, own_task: None, log: String::new() })
    }

    pub fn update(&mut self, event: &str) -> Result<String, JsError> {
        let mut event = serde_json::from_str(event)?;
        if let Event::Read { files } = &mut event
            && let Some(log) = files.iter_mut().find(|it| it.file == SaveFile::Log)
            && let Content::Text(text) = &mut log.main
        {
            *text = std::mem::take(&mut self.log);
        }
        self.handle(event)
    }

    /// The text comes as it is, since a file can be too large to go through JSON twice.
    #[wasm_bindgen(js_name = takeFile)]
    pub fn take_file(&mut self, text: String) -> Result<String, JsError> {
        self.handle(Event::FilePicked { text })
    }

    #[wasm_bindgen(getter, js_name = hasOwnTask)]
    pub fn has_own_task(&self) -> bool {
        self.own_task.is_some()
    }

    #[wasm_bindgen(js_name = runOwnTask)]
    pub fn run_own_task(&mut self, progress: &Progress) -> Result<String, JsError> {
        let Some((id, task)) = self.own_task.take() else { return self.handle(Event::Tick) };
        let answer = task.run(&Cancel::default(), &mut |percent| progress.report(percent));
        drop(task);
        self.handle(Event::TaskEnded { id, answer })
    }

    /// A piece of the main copy's text, for the next `read` event.
    #[wasm_bindgen(js_name = giveLog)]
    pub fn give_log(&mut self, piece: &str) {
        self.log += piece;
    }

    /// The last lines that are left of the text of a `rewrite`, and in the end none.
    #[wasm_bindgen(js_name = takeLog)]
    pub fn take_log(&mut self) -> String {
        match self.log.rmatch_indices('\n').nth(LINES_IN_A_PIECE) {
            Some((end, _)) => self.log.split_off(end + 1),
            None => std::mem::take(&mut self.log),
        }
    }

    fn handle(&mut self, event: Event) -> Result<String, JsError> {
        let mut update = self.game.update(event, now())?;
        update.effects.retain_mut(|effect| match effect {
            Effect::Write { write: Write::Rewrite { text } } => {
                self.log = std::mem::take(text);
                true
            }
            Effect::StartTask { id, task: Task::CheckImport(check) }
                if check.text.len() > LONGEST_IMPORT_SENT_BYTES =>
            {
                self.own_task = Some((*id, check.clone().into()));
                false
            }
            _ => true,
        });
        Ok(serde_json::to_string(&update)?)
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
