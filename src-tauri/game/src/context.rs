//! What outlives any one screen, and the few things that several screens do with it.

use jiff::SignedDuration;
use jiff::civil::{Date, DateTime};
use marble_engine::{Line, Par, Puzzle, Sketch};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg64;

use crate::id::Id;
use crate::lessons::StageLesson;
use crate::moment::{Clock, Moment};
use crate::profile::{NAME_LIMIT, Name, PlayerData, Profile};
use crate::rejection::{Need, Rejection, Stop};
use crate::round::{Place, Round, RoundSlot, Start};
use crate::saves::{FileCopies, Saves};
use crate::tasks::{Deal, Prepared};
use crate::transfer::{Channel, Document};
use crate::views::{Message, Tile};
use crate::wording::{Language, say};

/// Less than this is only a look at another app, as when a result is shared.
const ABSENCE: SignedDuration = SignedDuration::from_mins(30);
/// The second is how `scripts/ios` gets the first through to the compiler.
const SITE: Option<&str> = match option_env!("MARBLE_SITE_URL") {
    None => option_env!("CARGO_MARBLE_SITE_URL"),
    site => site,
};

pub struct Context {
    pub data: PlayerData,
    pub saves: Saves,
    pub prepared: Prepared,
    pub clock: Clock,
    pub device_language: Language,
    /// Where the web app is published, for the links in messages.
    pub site: Option<String>,
    pub is_visible: bool,
    /// When the app left the player's view, until it is used again. A launch follows a long absence.
    pub away_since: Option<DateTime>,
    /// How the last action went. It goes when its screen closes.
    pub message: Option<Message>,
    /// Since the last intention.
    pub has_task_failed: bool,
    pub requests: Vec<Request>,
    /// The solution that the last intention brought, for the page to open.
    pub brought: Option<Line>,
    /// What is drawn in My board comes last, after what Undo brings back there.
    pub sketches: Vec<Sketch>,
    /// The puzzle that it was when it was last chosen or saved.
    pub sketched_from: Option<Puzzle>,
    random: Pcg64,
}

/// What a screen asks of the device.
pub enum Request {
    Copy(String),
    Save(Document),
    PickFile,
}

impl Context {
    pub fn new(seed: u64, now: Moment) -> Self {
        let mut random = Pcg64::seed_from_u64(seed);
        Self {
            data: PlayerData::new(Id::draw(&mut random)),
            saves: Saves::default(),
            prepared: Prepared::new(random.next_u64()),
            clock: Clock::new(now),
            device_language: Language::default(),
            site: SITE.filter(|it| !it.is_empty()).map(Into::into),
            is_visible: false,
            away_since: Some(DateTime::MIN),
            message: None,
            has_task_failed: false,
            requests: Vec::new(),
            brought: None,
            sketches: Vec::new(),
            sketched_from: None,
            random,
        }
    }

    pub fn load(&mut self, files: Vec<FileCopies>) {
        self.saves.load(&files, &mut self.data);
        self.data.profile.ensure_round_in_play(Id::draw(&mut self.random));
    }

    pub fn profile(&self) -> &Profile {
        &self.data.profile
    }

    pub fn language(&self) -> Language {
        self.profile().settings.language.unwrap_or(self.device_language).or_available()
    }

    /// What a screen says in place of an answer that has not come. The view tells of a failure.
    pub fn searching_text(&self) -> String {
        if self.has_task_failed { String::new() } else { say!(self.language(), "searching") }
    }

    pub fn today(&self) -> Date {
        self.clock.local().date()
    }

    /// How every screen shows `place`.
    pub fn tile(&self, place: Place) -> Tile {
        let puzzle = self.puzzle_at(place);
        let par = puzzle.and_then(|it| self.prepared.par(it)).map(|it| it.moves());
        Tile::new(place, puzzle, par, self.profile(), self.language())
    }

    /// That of its round, or else the one that a new round would have.
    pub fn puzzle_at(&self, place: Place) -> Option<Puzzle> {
        let own = self.profile().slot(place).map(|slot| slot.round.puzzle());
        own.or_else(|| self.next_puzzle(place))
    }

    pub fn new_id(&mut self) -> Id {
        Id::draw(&mut self.random)
    }

    /// If the change cannot be saved whole, it is taken back and the player is told.
    pub fn change_all_or_nothing<T>(
        &mut self,
        change: impl FnOnce(&mut PlayerData) -> T,
    ) -> Option<T> {
        if !self.saves.begin_change(&self.data) {
            self.message = Some(Message::error(say!(self.language(), "not-saved")));
            return None;
        }
        Some(change(&mut self.data))
    }

    /// Hands an export to the device. `title` is the message that names its file.
    pub fn give(&mut self, text: String, channel: Channel, title: &str, extension: &str) {
        let file_name = format!("{}-{}.{extension}", say!(self.language(), title), self.today());
        self.requests.push(match channel {
            Channel::Clipboard => Request::Copy(text),
            Channel::File => Request::Save(Document { file_name, text }),
        });
    }

    /// Whether the round in play is a Perfect in no more moves than par, as far as that is known.
    pub fn is_in_par(&self) -> bool {
        let line = &self.profile().round().line;
        let par = self.prepared.par(line.puzzle());
        line.is_perfect() && par.is_some_and(|par| line.moves().count() <= par.moves())
    }

    /// Records how the round in play has ended.
    pub fn record(&mut self) {
        let is_in_par = self.is_in_par();
        self.data.record(self.clock.local(), is_in_par);
    }

    /// A blank is no name. If it is too long, there is no answer and the player is told.
    pub fn read_name(&mut self, typed: &str) -> Option<Option<Name>> {
        let name = Some(Name::new(typed)).filter(|it| it.is_some() || typed.trim().is_empty());
        let refusal = || Message::error(say!(self.language(), "bad-name", limit = NAME_LIMIT));
        self.message = name.is_none().then(refusal);
        name
    }

    /// Puts a puzzle on My board. With none, one is drawn from nothing.
    pub fn set_up(&mut self, puzzle: Option<Puzzle>) {
        self.sketched_from = puzzle;
        self.sketches = vec![puzzle.map_or_else(Sketch::blank, Sketch::of)];
        puzzle.into_iter().for_each(|it| self.data.profile.begin_draft(it));
    }

    /// Plays a puzzle that the player brought. It counts only if it is kept.
    pub fn play_own(&mut self, puzzle: Puzzle) {
        let is_kept = self.profile().kept().contains(&puzzle);
        let place = if is_kept { Place::Kept(puzzle) } else { Place::Free };
        if is_kept && self.profile().slot(place).is_some_and(|it| it.round.is_in_progress()) {
            self.data.profile.switch_to(place, self.clock.local().date());
        } else {
            self.begin(place, Line::new(puzzle));
        }
    }

    /// Makes the round in free play one of a kept puzzle, so that it has a result.
    pub fn keep_free_round(&mut self) {
        let (today, profile) = (self.today(), &mut self.data.profile);
        let (round, left) = (profile.round().clone(), profile.slot(Place::Free).cloned());
        let (place, is_won) = (Place::Kept(round.puzzle()), round.is_won());
        profile.keep_all(&[round.puzzle()]);
        profile.begin(place, round);
        profile.switch_to(place, today);
        profile.set_slot(Place::Free, left.and_then(RoundSlot::without_round));
        if is_won {
            self.record();
        }
    }

    /// It may earn a star for an earlier win at `place`.
    pub fn take_par(&mut self, place: Place, puzzle: Puzzle, par: Option<Par>) {
        if let Some(par) = par.as_ref().filter(|_| place.has_stars()) {
            self.data.award_par(place, par.moves());
        }
        self.prepared.keep_par(puzzle, par);
    }

    pub fn learn(&mut self, lesson: StageLesson) {
        self.begin(Place::Stage, Line::new(lesson.lesson().puzzle()));
        self.data.profile.in_play_mut().round.teaches = Some(lesson);
    }

    pub fn can_enter(&self, place: Place) -> bool {
        let profile = self.profile();
        profile.slot(place).is_some()
            || match place.policy().start {
                // A day to come is closed, unless it was solved before the date went back.
                Start::Daily(date) => date <= self.today() || profile.progress.is_solved(place),
                Start::Kept(puzzle) => profile.kept().contains(&puzzle),
                Start::Dealt(_) | Start::NewShape | Start::Drill(_) | Start::Fixed(_) => true,
                Start::Given => false,
            }
    }

    /// Makes `place` the one in play, and begins its first round if it has none.
    pub fn enter(&mut self, place: Place) -> Result<(), Stop> {
        if !self.can_enter(place) {
            return Err(Rejection::OutOfTurn("there is nothing to play there yet").into());
        }
        if self.profile().slot(place).is_none() {
            let puzzle = self.take_puzzle(place)?;
            self.begin(place, Line::new(puzzle));
        }
        self.data.profile.switch_to(place, self.clock.local().date());
        Ok(())
    }

    /// After an absence, an earlier day's solved puzzle gives way to today's.
    pub fn begin_day(&mut self) -> Result<(), Stop> {
        let (now, today) = (self.clock.local(), self.today());
        let was_away = self.away_since.is_some_and(|left| now.duration_since(left) >= ABSENCE);
        if was_away && self.profile().shows_solved_daily_before(today) {
            self.enter(Place::Daily(today))?;
        }
        Ok(())
    }

    /// Plays on from `line` at `place`. Undo brings back the round that was there.
    pub fn begin(&mut self, place: Place, line: Line) {
        let round = Round::new(self.new_id(), line);
        self.data.profile.begin(place, round);
        self.data.profile.switch_to(place, self.clock.local().date());
    }

    /// The puzzle that a new round at `place` would have, if it is known without a deal.
    pub fn next_puzzle(&self, place: Place) -> Option<Puzzle> {
        match place.policy().start {
            Start::Fixed(puzzle) | Start::Kept(puzzle) => Some(puzzle),
            Start::Dealt(_) | Start::NewShape | Start::Drill(_) | Start::Daily(_) => {
                self.prepared.deal(place, self.profile().level_at(place))
            }
            Start::Given => None,
        }
    }

    pub fn take_puzzle(&mut self, place: Place) -> Result<Puzzle, Stop> {
        let puzzle = self.next_puzzle(place).ok_or(Stop::Needs(Need::Deal(place)))?;
        self.prepared.use_up_deal(place);
        Ok(puzzle)
    }

    /// The task that would deal the next puzzle of `place`, unless that is known already.
    pub fn deal_task(&self, place: Place) -> Option<Deal> {
        let recent = self.profile().slot(place).map_or(&[][..], |slot| &slot.recent);
        let level = self.profile().level_at(place);
        self.next_puzzle(place).is_none().then(|| self.prepared.deal_task(place, recent, level))
    }
}
