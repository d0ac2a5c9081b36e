//! The door: intentions in, views out.

mod editor;
mod hints;
mod keeping;
mod message;
mod places;
mod play;
mod review;
mod transfers;

use std::time::Duration;

use jiff::civil::Date;
use jiff::tz::Offset;
use marble_engine::{Advice, Cancel, Par, Puzzle};
use rand_core::SeedableRng;
use rand_pcg::Pcg64;

pub use editor::KEPT_LIMIT;
pub use message::Message;
pub use play::{Allowed, Event};
pub use review::{Findings, Study};

use self::hints::Coaching;
use crate::intention::Screen;
use crate::profile::Profile;
use crate::result::RoundResult;
use crate::save::{Ledger, Vault};
use crate::transfer::{ImportError, Person};
use crate::view::Primer;
use crate::wording::Language;
use crate::{Finding, Intention, Job, Moment, Rejection, Storage, View};

pub struct Game {
    pub(crate) profile: Profile,
    pub(crate) history: Ledger<RoundResult>,
    pub(crate) group: Ledger<Person>,
    pub(crate) vault: Vault,
    /// Whether anything differs from what is saved.
    is_unsaved: bool,
    random: Pcg64,

    now: Moment,
    utc_offset: Offset,
    device_language: Language,
    is_visible: bool,

    pub(crate) revision: u32,
    pub(crate) screen: Screen,
    /// What last happened on the board, and the revision that first showed it.
    pub(crate) event: Option<(Event, u32)>,
    /// How the last action on another screen went.
    pub(crate) message: Option<Message>,
    coaching: Option<Coaching>,
    /// The par of the puzzle in play, once it is known.
    pub(crate) par: Option<Par>,
    /// What the review screen shows.
    pub(crate) study: Option<Study>,
    /// What the solver says of the editor's board, once it has.
    pub(crate) verdict: Option<Advice>,

    /// The most urgent last.
    pub(crate) jobs: Vec<Job>,
    /// Stops the searches about what is in view.
    search: Cancel,
    /// Stops what is being worked out ahead for the puzzle in play.
    groundwork: Cancel,
}

impl Game {
    /// Opens the saved game, or a new one. `seed` must differ from one launch to the next.
    pub fn open(storage: Box<dyn Storage>, seed: u64, now: Moment) -> Self {
        let mut vault = Vault::new(storage);
        let (profile, is_whole) = vault.load_profile();
        let mut game = Self {
            profile,
            history: Ledger::unread(),
            group: Ledger::unread(),
            vault,
            is_unsaved: !is_whole,
            random: Pcg64::seed_from_u64(seed),
            now,
            utc_offset: Offset::UTC,
            device_language: Language::default(),
            is_visible: false,
            revision: 0,
            screen: Screen::Play,
            event: None,
            message: None,
            coaching: None,
            par: None,
            study: None,
            verdict: None,
            jobs: Vec::new(),
            search: Cancel::default(),
            groundwork: Cancel::default(),
        };
        if !is_whole {
            // The state may be older than the history, and must catch up with it.
            game.load_history();
        }
        game.sit_at(game.profile.current);
        game
    }

    /// Carries out an intention and saves, or rejects it and changes nothing.
    pub fn handle(&mut self, intention: Intention, now: Moment) -> Result<View, Rejection> {
        self.advance_to(now);
        let language = self.language();
        let is_start = matches!(intention, Intention::Start { .. });
        // iOS can report leaving and never the return, so any other word counts as a return.
        let is_visible = !matches!(intention, Intention::Hide);
        self.carry_out(intention)?;
        self.is_visible = is_visible;
        let mut view = self.publish();
        if is_start || self.language() != language {
            view.primer = Some(Primer::new(self.language()));
        }
        Ok(view)
    }

    /// Saves the running clock, and anything that could not be saved before. The host calls it
    /// every few seconds, and gets a view if the page has something new to say.
    pub fn checkpoint(&mut self, now: Moment) -> Option<View> {
        self.advance_to(now);
        let notice = self.vault.notice();
        self.save();
        (self.vault.notice() != notice).then(|| self.publish())
    }

    /// The most urgent job, if a view said that there is work.
    pub fn take_job(&mut self) -> Option<Job> {
        self.jobs.pop()
    }

    /// Takes in what a job found, unless the game has moved on meanwhile.
    pub fn complete(&mut self, finding: Finding, now: Moment) -> View {
        self.advance_to(now);
        finding.deliver(self);
        self.publish()
    }

    fn carry_out(&mut self, intention: Intention) -> Result<(), Rejection> {
        match intention {
            Intention::Start { languages, utc_offset_minutes } => {
                self.set_utc_offset(utc_offset_minutes)?;
                self.device_language = Language::negotiate(&languages);
                self.show(Screen::Play)?;
                self.event = None;
            }
            Intention::Show { utc_offset_minutes: Some(minutes) } => {
                self.set_utc_offset(minutes)?
            }
            Intention::Show { .. } | Intention::Hide => {}
            Intention::Open { screen } => self.show(screen)?,
            Intention::Choose { place } => self.choose(place)?,
            Intention::Configure { settings } => self.profile.settings = settings,
            Intention::Jump { from, to } => self.jump(&from, &to)?,
            Intention::Undo { held } => self.undo(held)?,
            Intention::Redo => self.redo()?,
            Intention::Restart => self.restart()?,
            Intention::NewPuzzle => self.new_puzzle()?,
            Intention::Hint => self.ask_hint()?,
            Intention::Rewind => self.rewind()?,
            Intention::Pause => self.pause()?,
            Intention::Resume => self.resume()?,
            Intention::Finish => self.finish()?,
            Intention::Coach { from } => self.ask_coach(&from)?,
            Intention::Practise { step } => self.practise(step)?,
            Intention::Draft { board, marbles, target } => {
                self.set_draft(&board, &marbles, target.as_deref())?;
            }
            Intention::Paste { text } => self.paste(&text),
            Intention::Keep { code } => self.keep(&code)?,
            Intention::Discard { code } => self.discard(&code)?,
            Intention::ResetStatistics { category } => self.reset_statistics(category),
            Intention::Rename { name } => self.rename(&name),
            Intention::Import { text } => self.import_bytes(text.as_bytes()),
            Intention::ImportTooLarge => {
                self.message = Some(Message::Refused(ImportError::TooLarge))
            }
            Intention::RemovePerson { person } => self.remove_person(person)?,
        }
        Ok(())
    }

    /// Saves, and makes the next view.
    fn publish(&mut self) -> View {
        self.lay_tables_in_view();
        self.is_unsaved = true;
        self.save();
        self.revision += 1;
        self.jobs.retain(Job::is_wanted);
        self.view()
    }

    fn show(&mut self, screen: Screen) -> Result<(), Rejection> {
        let study = self.study_for(&screen)?;
        self.cancel_search();
        (self.screen, self.study, self.message) = (screen, study, None);
        match self.screen {
            Screen::Statistics { .. } | Screen::Transfer => self.load_results(),
            Screen::Review { .. } => self.begin_study(),
            Screen::Editor => self.judge_draft(),
            _ => {}
        }
        Ok(())
    }

    /// Hands out a search whose answer matters only until the view changes.
    fn search<T: Send + 'static>(
        &mut self,
        search: impl FnOnce(&Cancel) -> T + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        self.jobs.push(Job::new(&self.search, search, then));
    }

    fn cancel_search(&mut self) {
        std::mem::take(&mut self.search).cancel();
        self.event.take_if(|(event, _)| *event == Event::Searching);
    }

    fn set_utc_offset(&mut self, minutes: i16) -> Result<(), Rejection> {
        let offset = Offset::from_seconds(i32::from(minutes) * 60);
        self.utc_offset = offset.map_err(|_| Rejection::Unknown("time zone"))?;
        Ok(())
    }

    fn advance_to(&mut self, now: Moment) {
        let passed = now.uptime.saturating_sub(self.now.uptime);
        self.now = now;
        if self.is_clock_running() && passed > Duration::ZERO {
            let round = &mut self.table_mut().round;
            round.time = round.time.saturating_add(passed);
            self.is_unsaved = true;
        }
    }

    pub(crate) fn is_clock_running(&self) -> bool {
        self.is_visible && self.screen == Screen::Play && self.table().round.is_timed()
    }

    pub(crate) fn language(&self) -> Language {
        self.profile.settings.language.unwrap_or(self.device_language)
    }

    pub(crate) fn today(&self) -> Date {
        self.now.local(self.utc_offset).date()
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        self.table().round.puzzle()
    }
}
