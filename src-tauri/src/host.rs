//! The one tokio task that owns the game. Events come in by one channel, and views go out by
//! another. The task carries out the game's effects, and gives the slow ones to the blocking pool.

use std::collections::{HashMap, VecDeque};
use std::hash::{BuildHasher, RandomState};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use marble_game::tasks::{Cancel, Task, TaskId};
use marble_game::{Effect, Event, Game, Moment, Rejection, Update, View};
use tauri::{AppHandle, Runtime, async_runtime};
use tokio::sync::{mpsc, oneshot};
use tokio::task::{block_in_place, spawn_blocking};
use tokio::time::{MissedTickBehavior, interval, timeout};

use crate::documents;
use crate::saves::SaveFolder;

/// At most this much of a running clock is lost to a kill.
const TICK: Duration = Duration::from_secs(2);
/// A phone ends an app whose main thread is held for five seconds.
const LONGEST_WAIT: Duration = Duration::from_secs(3);

#[derive(Debug, thiserror::Error)]
pub enum HostError {
    #[error(transparent)]
    Rejected(#[from] Rejection),
    #[error("the game failed to answer")]
    NoAnswer,
}

type Reply = Result<Option<View>, HostError>;

struct Message {
    event: Event,
    /// Without one, the view goes out by the channel of views.
    reply_to: Option<oneshot::Sender<Reply>>,
}

/// The way to the game's task, from any thread.
#[derive(Clone)]
pub struct Inbox(mpsc::UnboundedSender<Message>);

impl Inbox {
    pub fn tell(&self, event: Event) {
        self.0.send(Message { event, reply_to: None }).ok();
    }

    /// Gives the view that comes of `event`, once it is saved.
    pub async fn ask(&self, event: Event) -> Reply {
        let (reply_to, reply) = oneshot::channel();
        self.0.send(Message { event, reply_to: Some(reply_to) }).ok();
        reply.await.unwrap_or(Err(HostError::NoAnswer))
    }

    /// Blocks until all that was told so far is saved, for a process about to be frozen or ended.
    pub fn wait_until_saved(&self) {
        let saved = async { timeout(LONGEST_WAIT, self.ask(Event::Tick)).await };
        if async_runtime::block_on(saved).is_err() {
            eprintln!("The last save is taking too long, and may be lost.");
        }
    }
}

pub fn random_seed() -> u64 {
    // The standard hasher is keyed by the operating system's randomness.
    RandomState::new().hash_one(SystemTime::now())
}

/// Launches the game, which reads its saves while the web view is still starting. Returns the way
/// in, and the views that nobody asked for.
pub fn launch<R: Runtime>(
    app: AppHandle<R>,
    saves: SaveFolder<R>,
    seed: u64,
) -> (Inbox, mpsc::UnboundedReceiver<View>) {
    let (inbox, messages) = mpsc::unbounded_channel();
    let (views, published) = mpsc::unbounded_channel();
    let inbox = Inbox(inbox);
    let launched = Instant::now();
    let (game, first) = Game::launch(seed, now(launched));
    let host =
        Host { app, game, saves, launched, running: HashMap::new(), inbox: inbox.clone(), views };
    async_runtime::spawn(host.run(first, messages));
    (inbox, published)
}

struct Host<R: Runtime> {
    app: AppHandle<R>,
    game: Game,
    saves: SaveFolder<R>,
    launched: Instant,
    running: HashMap<TaskId, Cancel>,
    inbox: Inbox,
    views: mpsc::UnboundedSender<View>,
}

impl<R: Runtime> Host<R> {
    async fn run(mut self, first: Update, mut messages: mpsc::UnboundedReceiver<Message>) {
        self.carry_out(first).ok();
        let mut ticks = interval(TICK);
        // A phone that wakes up needs one tick, not all those that it slept through.
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        ticks.reset();
        loop {
            let Message { event, reply_to } = tokio::select! {
                Some(message) = messages.recv() => message,
                _ = ticks.tick() => Message { event: Event::Tick, reply_to: None },
            };
            // A fault in one event must not end the game.
            let reply = catch_unwind(AssertUnwindSafe(|| self.handle(event)));
            match (reply_to, reply.unwrap_or(Err(HostError::NoAnswer))) {
                (Some(reply_to), reply) => drop(reply_to.send(reply)),
                (None, Ok(view)) => self.publish(view),
                (None, Err(error)) => eprintln!("An event was dropped: {error}"),
            }
        }
    }

    fn handle(&mut self, event: Event) -> Reply {
        if let Event::TaskEnded { id, .. } = &event {
            self.running.remove(id);
        }
        let update = self.game.update(event, now(self.launched))?;
        self.carry_out(update)
    }

    /// Carries out every effect, and those that their answers lead to. Returns the last view.
    fn carry_out(&mut self, Update { mut view, effects }: Update) -> Reply {
        let mut effects = VecDeque::from(effects);
        while let Some(effect) = effects.pop_front() {
            let Some(answer) = self.perform(effect) else { continue };
            let next = self.game.update(answer, now(self.launched))?;
            effects.extend(next.effects);
            if let Some(newer) = next.view {
                self.publish(view.replace(newer));
            }
        }
        Ok(view)
    }

    fn publish(&self, view: Option<View>) {
        if let Some(view) = view {
            self.views.send(view).ok();
        }
    }

    /// A read or a write is answered before any other event. The rest answer through the inbox.
    fn perform(&mut self, effect: Effect) -> Option<Event> {
        match effect {
            Effect::Read { files } => {
                let read = || files.into_iter().map(|file| self.saves.read(file)).collect();
                return Some(Event::Read { files: block_in_place(read) });
            }
            Effect::Write { write } => {
                let outcome = block_in_place(|| self.saves.write(write));
                return Some(Event::Written { outcome });
            }
            Effect::StartTask { id, task } => {
                let cancel = self.running.entry(id).or_default().clone();
                let inbox = self.inbox.clone();
                self.spawn(move |_| run_task(&inbox, id, &task, &cancel));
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
        let (app, inbox) = (self.app.clone(), self.inbox.clone());
        spawn_blocking(move || inbox.tell(work(&app)));
    }
}

/// A task that panics must still end, or it would keep its place for ever.
fn run_task(inbox: &Inbox, id: TaskId, task: &Task, cancel: &Cancel) -> Event {
    let mut report = |percent| inbox.tell(Event::TaskProgressed { id, percent });
    let answer = catch_unwind(AssertUnwindSafe(|| task.run(cancel, &mut report)));
    Event::TaskEnded { id, answer: answer.ok().flatten() }
}

fn now(launched: Instant) -> Moment {
    let since_1970 = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    Moment { uptime: launched.elapsed(), unix_millis: since_1970.as_millis() as i64 }
}
