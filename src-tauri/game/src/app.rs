//! An event in; a view and effects out. This module only routes.

use serde::Serialize;

use crate::context::{Context, Request};
use crate::event::{Effect, Event};
use crate::moment::{Clock, Moment};
use crate::navigation::{AnyScreenIntention, Intention, OpenScreen};
use crate::rejection::{Need, Rejection, Stop, require};
use crate::saves::{FileCopies, WriteOutcome};
use crate::tasks::{Answer, CheckLinks, FindDaily, Scheduler, Task, TaskId};
use crate::transfer::IMPORT_LIMIT_BYTES;
use crate::view::View;
use crate::views::{Message, StaticData, delivery_message, notice_text};
use crate::wanted::Wanted;
use crate::wording::{Language, say};

pub struct Game {
    context: Context,
    screen: OpenScreen,
    scheduler: Scheduler,
    /// An intention to handle again once it has what it needs.
    waiting: Option<(Need, Intention)>,
    /// An event to handle once the log has been read.
    postponed: Option<Event>,
    revision: u32,
    is_view_due: bool,
    /// The language of the static data that the page has, and how many there were to choose from.
    page_languages: Option<(Language, usize)>,
}

#[derive(Debug, Serialize)]
pub struct Update {
    /// There is none until the saves are up to date, so the page never shows an unsaved change.
    pub view: Option<View>,
    pub effects: Vec<Effect>,
}

impl Game {
    /// `seed` must differ from one launch to the next. The first effect reads the saves.
    pub fn launch(seed: u64, now: Moment) -> (Self, Update) {
        let mut game = Self {
            context: Context::new(seed, now),
            screen: OpenScreen::board(),
            scheduler: Scheduler::default(),
            waiting: None,
            postponed: None,
            revision: 0,
            is_view_due: false,
            page_languages: None,
        };
        let update = game.next_step();
        (game, update)
    }

    pub fn update(&mut self, event: Event, now: Moment) -> Result<Update, Rejection> {
        let is_from_storage = matches!(event, Event::Read { .. } | Event::Written { .. });
        let expects_storage = self.context.saves.awaits_reply();
        require(is_from_storage == expects_storage, "a read or a write is answered at once")?;
        if !is_from_storage && self.context.saves.has_more_to_read() && self.needs_log(&event, now)
        {
            self.postponed = Some(event);
        } else {
            self.handle(event, now)?;
        }
        Ok(self.next_step())
    }

    /// The first view needs only the state, so the years of results do not hold it up. The exception
    /// is a launch that moves on to today's puzzle, whose round may be in the log.
    fn needs_log(&self, event: &Event, now: Moment) -> bool {
        let Event::Intention {
            intention: Intention::Any(AnyScreenIntention::Start { utc_offset_minutes, .. }),
        } = event
        else {
            return true;
        };
        let mut clock = Clock::new(now);
        clock.set_offset(*utc_offset_minutes).is_ok()
            && self.context.profile().shows_solved_daily_before(clock.local().date())
    }

    fn handle(&mut self, event: Event, now: Moment) -> Result<(), Rejection> {
        if !matches!(event, Event::Read { .. } | Event::Written { .. }) {
            self.advance_to(now);
            self.context.saves.allow_retry();
        }
        match event {
            Event::Intention { intention } => self.attempt(intention)?,
            Event::Tick => {
                self.is_view_due |= self.page_languages.is_some_and(|it| it != self.languages());
            }
            Event::Read { files } => self.load(files, now)?,
            Event::Written { outcome } => self.follow_write(outcome),
            Event::TaskEnded { id, answer } => self.end_task(id, answer),
            Event::TaskProgressed { id, percent } => {
                if self.scheduler.is_wanted(id) {
                    self.screen.take_progress(percent);
                    self.is_view_due = true;
                }
            }
            Event::FilePicked { text } => {
                self.screen.take_file(text, &mut self.context);
                self.is_view_due = true;
            }
            Event::Delivered { delivery } => {
                self.context.message = delivery_message(&delivery, self.context.language());
                self.is_view_due = true;
            }
        }
        Ok(())
    }

    fn advance_to(&mut self, now: Moment) {
        // Some views say how many hours are left of the day.
        let hour = |context: &Context| (context.today(), context.clock.local().hour());
        let hour_before = hour(&self.context);
        let passed = self.context.clock.advance_to(now);
        self.screen.pass_time(passed, &mut self.context);
        self.is_view_due |= hour(&self.context) != hour_before;
    }

    fn attempt(&mut self, intention: Intention) -> Result<(), Rejection> {
        // iOS can report leaving and never the return, so any other intention counts as a return.
        let is_visible = !matches!(intention, Intention::Any(AnyScreenIntention::Hide));
        let is_start = matches!(intention, Intention::Any(AnyScreenIntention::Start { .. }));
        self.context.brought = None;
        match self.screen.handle(intention.clone(), &mut self.context) {
            Ok(()) if is_visible => self.context.away_since = None,
            Ok(()) => _ = self.context.away_since.get_or_insert(self.context.clock.local()),
            Err(Stop::Rejected(rejection)) => return Err(rejection),
            Err(Stop::Needs(need)) => self.waiting = Some((need, intention)),
        }
        if is_start {
            self.page_languages = None;
        }
        self.context.is_visible = is_visible;
        self.context.has_task_failed = false;
        self.scheduler.allow_retry();
        self.note_change();
        Ok(())
    }

    /// Handles the waiting intention again.
    fn resume(&mut self) -> Result<(), Rejection> {
        let Some((_, intention)) = self.waiting.take() else { return Ok(()) };
        // The app may have been hidden meanwhile.
        let is_visible = self.context.is_visible;
        let outcome = self.attempt(intention);
        self.context.is_visible = is_visible;
        outcome
    }

    fn load(&mut self, files: Vec<FileCopies>, now: Moment) -> Result<(), Rejection> {
        let standing = |Context { saves, data, .. }: &Context| {
            let round = data.profile.slot(data.profile.current).map(|slot| slot.round.id);
            (round, saves.notice(), saves.has_only_the_state())
        };
        let before = standing(&self.context);
        self.context.load(files);
        let after = standing(&self.context);
        self.is_view_due |= after != before && self.page_languages.is_some();
        match self.postponed.take() {
            // It was meant for a round that the saved one has replaced.
            Some(Event::Intention { intention: Intention::Play(_) }) if after.0 != before.0 => {
                self.is_view_due = true;
                Ok(())
            }
            event => event.map_or(Ok(()), |event| self.handle(event, now)),
        }
    }

    fn follow_write(&mut self, outcome: WriteOutcome) {
        let Context { saves, data, .. } = &mut self.context;
        let notice_before = saves.notice();
        let was_taken_back = saves.follow_write(outcome, data);
        self.is_view_due |= saves.notice() != notice_before;
        if was_taken_back {
            self.context.message = Some(Message::error(say!(self.context.language(), "not-saved")));
        }
    }

    fn end_task(&mut self, id: TaskId, answer: Option<Answer>) {
        self.is_view_due = true;
        let Some(task) = self.scheduler.end(id, answer.is_some()) else { return };
        let outcome = match self.awaited_task().filter(|awaited| awaited.task == task) {
            Some(awaited) => {
                let outcome = awaited.end(&mut (), answer, &mut self.context);
                if outcome.is_ok() {
                    // The screen that asked may have closed, and then nobody is left to tell.
                    self.resume().ok();
                } else {
                    self.waiting = None;
                }
                outcome
            }
            None => self.screen.end_task(&task, answer, &mut self.context),
        };
        self.context.has_task_failed |= outcome.is_err();
        if !task.is_preparation() {
            self.note_change();
        }
    }

    fn note_change(&mut self) {
        self.context.saves.note_change();
        self.is_view_due = true;
    }

    /// Reads and writes come first, one at a time. Then come the other effects and the view.
    fn next_step(&mut self) -> Update {
        if let Some(effect) = self.next_storage_effect() {
            return Update { view: None, effects: vec![effect] };
        }
        let (stopped, started) = self.scheduler.plan(self.wanted_tasks());
        let stops = stopped.into_iter().map(|id| Effect::StopTask { id });
        let starts = started.into_iter().map(|(id, task)| Effect::StartTask { id, task });
        let requests = self.context.requests.drain(..).map(|request| match request {
            Request::Copy(text) => Effect::Copy { text },
            Request::Save(document) => Effect::SaveDocument { document },
            Request::PickFile => Effect::PickFile { limit_bytes: IMPORT_LIMIT_BYTES },
        });
        let effects = stops.chain(starts).chain(requests).collect();
        Update { view: std::mem::take(&mut self.is_view_due).then(|| self.view()), effects }
    }

    fn next_storage_effect(&mut self) -> Option<Effect> {
        let Context { saves, data, .. } = &mut self.context;
        if let Some(files) = saves.next_read(self.postponed.is_some()) {
            return Some(Effect::Read { files });
        }
        saves.next_write(data).map(|write| Effect::Write { write })
    }

    /// The most urgent first.
    fn wanted_tasks(&self) -> Vec<Task> {
        self.awaited_task()
            .map(|it| it.task)
            .into_iter()
            .chain(self.screen.tasks(&self.context))
            .collect()
    }

    fn awaited_task(&self) -> Option<Wanted<()>> {
        match self.waiting.as_ref()?.0.clone() {
            Need::Deal(place) => self.context.deal_task(place).map(Wanted::deal),
            Need::Links(text) => {
                let check = CheckLinks { text: text.clone(), today: self.context.today() };
                Some(Wanted::new(check, |_, results, context| {
                    results.map(|it| context.prepared.keep_links(text, it))
                }))
            }
            Need::DateOf(puzzle) => {
                let search = FindDaily { puzzle, today: self.context.today() };
                Some(Wanted::new(search, move |_, date, context| {
                    context.prepared.keep_date(puzzle, date?);
                    Ok(())
                }))
            }
        }
    }

    fn languages(&self) -> (Language, usize) {
        (self.context.language(), Language::available().count())
    }

    fn view(&mut self) -> View {
        let language = self.context.language();
        let is_new_language =
            self.page_languages.replace(self.languages()) != Some(self.languages());
        self.revision += 1;
        View {
            revision: self.revision,
            static_data: is_new_language.then(|| StaticData::new(language)),
            language,
            settings: self.context.data.profile.settings,
            notice: self.context.saves.notice().map(|notice| notice_text(notice, language)),
            message: self.context.message.clone(),
            failure: self.context.has_task_failed.then(|| say!(language, "search-failed")),
            experience: self.context.profile().experience(),
            brought: self.context.brought.clone(),
            is_numbered: self.context.profile().my_board.is_numbered,
            is_waiting: self.waiting.is_some(),
            is_working: self.scheduler.is_working(),
            screen: self.screen.view(&self.context),
        }
    }
}
