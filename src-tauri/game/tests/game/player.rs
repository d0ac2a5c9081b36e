//! Someone playing, in a shell whose clock, storage and tasks a test controls. Everything that
//! goes into the game or comes out of it is written as JSON on the way.

mod board;
mod screens;

use std::cell::Cell;
use std::time::Duration;

pub use board::*;
use marble_game::navigation::AnyScreenIntention;
use marble_game::saves::SaveFile;
use marble_game::tasks::{Answer, Cancel, MOST_TASKS, Task, TaskId};
use marble_game::transfer::Document;
use marble_game::views::StaticData;
use marble_game::wording::Language;
use marble_game::{Effect, Event, Game, Moment, Rejection, Update, View};
pub use screens::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::disk::Disk;

pub const DAY: u64 = 24 * 3600;
/// 2026-12-25, noon UTC.
const CHRISTMAS_MILLIS: i64 = 1_798_200_000_000;

pub struct Player {
    game: Game,
    pub disk: Disk,
    pub now: Moment,
    /// Those that were started and have not ended, the oldest first. None runs until a test says.
    pub tasks: Vec<HeldTask>,
    pub clipboard: String,
    pub documents: Vec<Document>,
    pub is_picking_a_file: bool,
    view: Option<View>,
    static_data: Option<(Language, StaticData)>,
}

#[derive(Clone, Debug)]
pub struct HeldTask {
    pub id: TaskId,
    pub task: Task,
    pub is_stopped: bool,
}

impl Player {
    pub fn new() -> Self {
        Self::launch(Disk::default())
    }

    pub fn launch(disk: Disk) -> Self {
        Self::launch_at(disk, CHRISTMAS_MILLIS)
    }

    fn launch_at(disk: Disk, unix_millis: i64) -> Self {
        let mut player = Self::start(disk, unix_millis);
        player.send(AnyScreenIntention::Show { utc_offset_minutes: None });
        player
    }

    /// Up to the first view, and no further.
    pub fn start(disk: Disk, unix_millis: i64) -> Self {
        // Each test has its own thread, and so the same seeds at every run.
        thread_local!(static LAUNCHES: Cell<u64> = const { Cell::new(0) });
        let now = Moment { uptime: Duration::ZERO, unix_millis };
        let (game, update) = Game::launch(LAUNCHES.replace(LAUNCHES.get() + 1), now);
        let mut player = Self {
            game,
            disk,
            now,
            tasks: Vec::new(),
            clipboard: String::new(),
            documents: Vec::new(),
            is_picking_a_file: false,
            view: None,
            static_data: None,
        };
        player.carry_out(update).unwrap();
        let languages = vec!["en".into()];
        player.send(AnyScreenIntention::Start { languages, utc_offset_minutes: 0, site: None });
        player
    }

    /// Another launch, from a copy of the saves.
    pub fn twin(&self) -> Self {
        Self::launch_at(self.disk.copy(), self.now.unix_millis)
    }

    /// As after a kill: only what is on the disk remains.
    pub fn relaunch(&mut self) -> &mut Self {
        *self = self.twin();
        self
    }

    pub fn view(&self) -> &View {
        self.view.as_ref().unwrap()
    }

    pub fn label(&self, id: &str) -> &str {
        &self.static_data.as_ref().unwrap().1.labels[id]
    }

    pub fn message(&self) -> &str {
        self.view().message.as_ref().map_or("", |message| &message.text)
    }

    pub fn notice(&self) -> &str {
        self.view().notice.as_deref().unwrap_or_default()
    }

    /// The game hears of it with the next event.
    pub fn wait(&mut self, seconds: u64) -> &mut Self {
        self.now.uptime += Duration::from_secs(seconds);
        self.now.unix_millis += seconds as i64 * 1000;
        self
    }

    #[track_caller]
    pub fn send(&mut self, intention: impl Into<Wrapped>) -> &mut Self {
        self.try_to(intention).unwrap()
    }

    /// Sends an intention, and deals any puzzle that it waits for.
    pub fn try_to(&mut self, intention: impl Into<Wrapped>) -> Result<&mut Self, Rejection> {
        self.try_to_feed(intention.into().event())?;
        while self.view().is_waiting {
            let is_in_the_way = |it: &&HeldTask| {
                it.is_stopped
                    || matches!(
                        it.task,
                        Task::Deal { .. } | Task::FindDaily { .. } | Task::CheckLinks { .. }
                    )
            };
            let held = self.tasks.iter().find(is_in_the_way).expect("no deal is coming");
            self.end_task(held.clone());
        }
        Ok(self)
    }

    #[track_caller]
    pub fn feed(&mut self, event: Event) -> &mut Self {
        self.try_to_feed(event).unwrap();
        self
    }

    pub fn try_to_feed(&mut self, event: Event) -> Result<(), Rejection> {
        let update = self.game.update(through_json(&event), self.now)?;
        self.carry_out(update)
    }

    /// Ends every task, and those that follow from them.
    pub fn work(&mut self) -> &mut Self {
        while let Some(held) = self.tasks.first() {
            self.end_task(held.clone());
        }
        self
    }

    /// The newest task of a kind.
    #[track_caller]
    pub fn task(&self, is_it: impl Fn(&Task) -> bool) -> HeldTask {
        self.tasks.iter().rfind(|held| is_it(&held.task)).expect("no such task is out").clone()
    }

    /// Runs a task to its answer even if it was stopped, as when the stop comes too late.
    pub fn run_task(&mut self, HeldTask { id, task, .. }: HeldTask) -> &mut Self {
        let answer = task.run(&Cancel::default(), &mut |percent| {
            self.feed(Event::TaskProgressed { id, percent });
        });
        self.answer(id, answer)
    }

    /// With no answer, the task was stopped or has failed.
    pub fn answer(&mut self, id: TaskId, answer: Option<Answer>) -> &mut Self {
        self.tasks.retain(|held| held.id != id);
        self.feed(Event::TaskEnded { id, answer })
    }

    fn end_task(&mut self, held: HeldTask) -> &mut Self {
        if held.is_stopped { self.answer(held.id, None) } else { self.run_task(held) }
    }

    fn carry_out(&mut self, Update { view, effects }: Update) -> Result<(), Rejection> {
        let is_alone = view.is_none() && effects.len() == 1;
        for effect in through_json(&effects) {
            match effect {
                Effect::Read { files } => {
                    assert!(is_alone, "something came before a read was answered");
                    let files = files.into_iter().map(|file| self.disk.read(file)).collect();
                    self.try_to_feed(Event::Read { files })?;
                }
                Effect::Write { write } => {
                    assert!(is_alone, "something came before a write was answered");
                    let outcome = self.disk.write(&write);
                    self.try_to_feed(Event::Written { outcome })?;
                }
                Effect::StartTask { id, task } => {
                    self.tasks.push(HeldTask { id, task, is_stopped: false });
                    assert!(self.tasks.len() <= MOST_TASKS, "too many tasks: {:?}", self.tasks);
                }
                Effect::StopTask { id } => {
                    self.tasks.iter_mut().find(|held| held.id == id).unwrap().is_stopped = true;
                }
                Effect::Copy { text } => self.clipboard = text,
                Effect::SaveDocument { document } => self.documents.push(document),
                Effect::PickFile { .. } => self.is_picking_a_file = true,
            }
        }
        view.into_iter().for_each(|view| self.draw(view));
        Ok(())
    }

    fn draw(&mut self, view: View) {
        serde_json::to_string(&view).unwrap();
        if let Some(static_data) = &view.static_data {
            self.static_data = Some((view.language, static_data.clone()));
        }
        assert_eq!(self.static_data.as_ref().unwrap().0, view.language, "the labels are stale");
        assert_eq!(view.is_working, !self.tasks.is_empty());
        assert!(self.view.as_ref().is_none_or(|last| last.revision < view.revision));
        if self.disk.is_sound() && self.disk.reads.contains(&SaveFile::Log) {
            let left_to_do = self.game.update(Event::Tick, self.now).unwrap().effects;
            assert!(left_to_do.is_empty(), "a view came before {left_to_do:?}");
        }
        self.view = Some(view);
    }
}

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

/// One field of each item of a list.
pub fn column<'a, T, F>(list: &'a [T], field: impl Fn(&'a T) -> F) -> Vec<F> {
    list.iter().map(field).collect()
}

#[track_caller]
pub fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "{text:?} does not say {words:?}");
}
