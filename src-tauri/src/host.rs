//! The game behind a lock, and the loop that carries out its effects.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, PoisonError};
use std::time::{Instant, SystemTime, UNIX_EPOCH};

use marble_game::tasks::{Cancel, Task, TaskId};
use marble_game::{Effect, Event, Game, Moment, Rejection, Update, View};
use tauri::{AppHandle, Emitter, Manager, Runtime};

use crate::documents;
use crate::saves::SaveFolder;

struct Host<R: Runtime> {
    app: AppHandle<R>,
    game: Game,
    saves: SaveFolder<R>,
    launched: Instant,
    running: HashMap<TaskId, Cancel>,
}

pub fn random_seed() -> u64 {
    // The standard hasher is keyed by the operating system's randomness.
    RandomState::new().hash_one(SystemTime::now())
}

/// Launches the game, which reads its saves while the web view is still starting.
pub fn launch<R: Runtime>(app: &AppHandle<R>, saves: SaveFolder<R>, seed: u64) {
    let launched = Instant::now();
    let (game, first) = Game::launch(seed, now(launched));
    app.manage(Mutex::new(Host {
        app: app.clone(),
        game,
        saves,
        launched,
        running: HashMap::new(),
    }));
    with_host(app, |host| host.carry_out(first).ok());
}

/// Gives the game an event, and returns the view that comes of it. It may wait for the disk.
pub fn dispatch<R: Runtime>(app: &AppHandle<R>, event: Event) -> Result<Option<View>, Rejection> {
    let view = with_host(app, |host| {
        if let Event::TaskEnded { id, .. } = &event {
            host.running.remove(id);
        }
        // The time is read under the lock, so it never goes back.
        let update = host.game.update(event, now(host.launched))?;
        host.carry_out(update)
    });
    let view = view.transpose()?.flatten();
    #[cfg(desktop)]
    view.iter().for_each(|view| crate::desktop::retitle(app, view));
    Ok(view)
}

/// As [`dispatch`], for an event that the page did not send.
pub fn publish<R: Runtime>(app: &AppHandle<R>, event: Event) {
    if let Ok(Some(view)) = dispatch(app, event) {
        // With no page to hear it, the next one asks for a whole view anyway.
        app.emit("view", &view).ok();
    }
}

fn with_host<R: Runtime, T>(
    app: &AppHandle<R>,
    action: impl FnOnce(&mut Host<R>) -> T,
) -> Option<T> {
    let host = app.try_state::<Mutex<Host<R>>>()?;
    Some(action(&mut host.lock().unwrap_or_else(PoisonError::into_inner)))
}

impl<R: Runtime> Host<R> {
    fn carry_out(&mut self, mut update: Update) -> Result<Option<View>, Rejection> {
        loop {
            let replies: Vec<_> =
                update.effects.into_iter().filter_map(|it| self.perform(it)).collect();
            let Some(reply) = replies.into_iter().next() else { return Ok(update.view) };
            update = self.game.update(reply, now(self.launched))?;
        }
    }

    /// A read or a write is answered at once. The rest take a thread, and answer from there.
    fn perform(&mut self, effect: Effect) -> Option<Event> {
        match effect {
            Effect::Read { files } => {
                return Some(Event::Read {
                    files: files.into_iter().map(|it| self.saves.read(it)).collect(),
                });
            }
            Effect::Write { write } => {
                return Some(Event::Written { outcome: self.saves.write(write) });
            }
            Effect::StartTask { id, task } => {
                let cancel = self.running.entry(id).or_default().clone();
                self.spawn(move |app| run_task(app, id, &task, &cancel));
            }
            Effect::StopTask { id } => self.running.get(&id).into_iter().for_each(Cancel::cancel),
            Effect::Copy { text } => self.spawn(|app| documents::copy(app, text)),
            Effect::SaveDocument { document } => {
                self.spawn(move |app| documents::save(app, &document))
            }
            Effect::PickFile { limit_bytes } => {
                self.spawn(move |app| documents::pick(app, limit_bytes))
            }
        }
        None
    }

    fn spawn(&self, work: impl FnOnce(&AppHandle<R>) -> Event + Send + 'static) {
        let app = self.app.clone();
        tauri::async_runtime::spawn_blocking(move || publish(&app, work(&app)));
    }
}

/// A task that panics must still end, or it would keep its place for ever.
fn run_task<R: Runtime>(app: &AppHandle<R>, id: TaskId, task: &Task, cancel: &Cancel) -> Event {
    let mut report = |percent| publish(app, Event::TaskProgressed { id, percent });
    let answer = catch_unwind(AssertUnwindSafe(|| task.run(cancel, &mut report)));
    Event::TaskEnded { id, answer: answer.ok().flatten() }
}

fn now(launched: Instant) -> Moment {
    let since_1970 = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    Moment { uptime: launched.elapsed(), unix_millis: since_1970.as_millis() as i64 }
}
