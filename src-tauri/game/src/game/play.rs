//! A round's life, from its deal to its result.

use std::time::Duration;

use marble_engine::{Advice, Hole, Jump, Puzzle, Refusal, collection};
use serde::Serialize;
use ts_rs::TS;

use super::Game;
use crate::Rejection;
use crate::category::Category;
use crate::intention::Screen;
use crate::lessons::{LESSONS, Standing};
use crate::place::Place;
use crate::progress::{Best, SolvedDay};
use crate::result::RoundResult;
use crate::stats::Record;
use crate::table::Table;

/// Something that happened on the board, which the page tells and animates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Jumped(Jump),
    Refused {
        refusal: Refusal,
        from: Hole,
        to: Hole,
    },
    Undone(Jump),
    Rewound {
        jumps: usize,
    },
    /// A restart or a new puzzle.
    Begun,
    BroughtBack,
    Searching,
    Advised(Advice),
    Recorded,
}

/// What may be done now. The page's buttons and the game's guards both go by it.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Allowed {
    pub jump: bool,
    pub undo: bool,
    /// Undo would bring back the round that a restart or a new puzzle replaced.
    pub bring_back: bool,
    pub redo: bool,
    pub restart: bool,
    pub new_puzzle: bool,
    pub hint: bool,
    pub rewind: bool,
    pub pause: bool,
    pub resume: bool,
    pub finish: bool,
    pub coach: bool,
    pub review: bool,
}

pub(super) fn require(is_allowed: bool, otherwise: &'static str) -> Result<(), Rejection> {
    is_allowed.then_some(()).ok_or(Rejection::OutOfTurn(otherwise))
}

impl Game {
    /// How the lesson stands, if one is in play.
    pub(crate) fn standing(&self) -> Option<Standing> {
        Some(self.profile.current.lesson()?.judge(&self.table().round.line))
    }

    pub(crate) fn is_astray(&self) -> bool {
        matches!(self.standing(), Some(Standing::Astray { .. }))
    }

    pub(crate) fn allowed(&self) -> Allowed {
        let (place, Table { round, replaced, .. }) = (self.profile.current, self.table());
        let is_lesson = place.lesson().is_some();
        let is_in_view = self.screen == Screen::Play;
        let takes_input = is_in_view && !round.paused;
        let is_open = takes_input && !round.is_recorded();
        let goes_on = is_open && !self.is_astray();
        let jump = goes_on && !round.line.is_over();
        Allowed {
            jump,
            undo: is_open && !round.line.jumps().is_empty(),
            bring_back: takes_input && replaced.is_some(),
            redo: goes_on && !round.redo.is_empty(),
            restart: takes_input,
            new_puzzle: takes_input && place.dealt().is_some(),
            hint: goes_on && round.marbles() > 1,
            rewind: is_open && self.jumps_to_rewind().is_some(),
            pause: is_open && !round.line.is_over(),
            resume: is_in_view && round.paused,
            finish: goes_on && round.is_waiting() && place != Place::Free,
            coach: jump && self.profile.settings.coach && !is_lesson,
            review: round.line.is_over() && !is_lesson,
        }
    }

    pub(super) fn hole(&self, name: &str) -> Result<Hole, Rejection> {
        self.puzzle().board.hole(name).ok_or(Rejection::Unknown("hole"))
    }

    pub(super) fn jump(&mut self, from: &str, to: &str) -> Result<(), Rejection> {
        require(self.allowed().jump, "the board takes no jump now")?;
        self.play(self.hole(from)?, self.hole(to)?);
        Ok(())
    }

    pub(super) fn undo(&mut self, is_held: bool) -> Result<(), Rejection> {
        if self.allowed().bring_back && !is_held {
            self.table_mut().bring_back();
            self.announce(Event::BroughtBack);
            self.work_ahead();
            return Ok(());
        }
        require(self.allowed().undo, "there is nothing to undo")?;
        if let Some(jump) = self.table_mut().round.undo() {
            self.announce(Event::Undone(jump));
        }
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<(), Rejection> {
        require(self.allowed().redo, "there is nothing to redo")?;
        if let Some(&jump) = self.table().round.redo.last() {
            self.play(jump.from, jump.to);
        }
        Ok(())
    }

    pub(super) fn restart(&mut self) -> Result<(), Rejection> {
        require(self.allowed().restart, "the board is not in play")?;
        // A win is never thrown away.
        if self.table().round.marbles() == 1 {
            self.record();
        }
        self.begin(self.puzzle());
        Ok(())
    }

    pub(super) fn new_puzzle(&mut self) -> Result<(), Rejection> {
        let category = self.profile.current.dealt().filter(|_| self.allowed().new_puzzle);
        let category = category.ok_or(Rejection::OutOfTurn("no puzzle can be dealt now"))?;
        self.record();
        let recent = self.table().recent.clone();
        let ready = self.table_mut().next.take();
        let puzzle = ready.unwrap_or_else(|| self.deal_now(category, &recent));
        self.begin(puzzle);
        self.work_ahead();
        Ok(())
    }

    pub(super) fn pause(&mut self) -> Result<(), Rejection> {
        require(self.allowed().pause, "there is nothing to pause")?;
        self.cancel_search();
        self.table_mut().round.paused = true;
        Ok(())
    }

    pub(super) fn resume(&mut self) -> Result<(), Rejection> {
        require(self.allowed().resume, "the round is not paused")?;
        self.table_mut().round.paused = false;
        Ok(())
    }

    pub(super) fn finish(&mut self) -> Result<(), Rejection> {
        require(self.allowed().finish, "no result is waiting")?;
        self.record();
        self.announce(Event::Recorded);
        Ok(())
    }

    /// Makes `event` the latest news. Any search about what came before is dropped.
    pub(super) fn announce(&mut self, event: Event) {
        self.cancel_search();
        self.event = Some((event, self.revision + 1));
    }

    fn play(&mut self, from: Hole, to: Hole) {
        match self.table_mut().jump(from, to) {
            Ok(jump) => self.announce(Event::Jumped(jump)),
            Err(refusal) => self.announce(Event::Refused { refusal, from, to }),
        }
        // At once, so that a result left waiting past midnight still counts for its day.
        if let (Place::Daily(date), 1) = (self.profile.current, self.table().round.marbles()) {
            let solved = SolvedDay { late: self.today() > date, hinted: self.table().round.hinted };
            self.profile.progress.note_day(date, solved);
        }
        if self.table().round.line.is_perfect() {
            self.record();
        }
    }

    fn begin(&mut self, puzzle: Puzzle) {
        let round = self.new_round(puzzle);
        self.table_mut().begin(round);
        self.announce(Event::Begun);
    }

    /// Records the round in play, if it is out of jumps and not recorded yet.
    fn record(&mut self) {
        let round = &self.table().round;
        if !round.is_waiting() || self.is_astray() {
            return;
        }
        let (best, mut records) = (Best::of(round), Vec::new());
        match self.profile.current {
            Place::Level(category) => records = self.file_result(category),
            Place::Collection(index) => {
                self.profile.progress.note_best(&collection()[index].id, best)
            }
            Place::Lesson(index) => {
                self.profile.progress.lessons.extend([LESSONS[index].id.into()])
            }
            Place::Daily(_) => {}
            Place::Free => return,
        }
        self.table_mut().round.recorded = Some(records);
    }

    /// Adds the round in play to the history, and returns the records that it sets.
    fn file_result(&mut self, category: Category) -> Vec<Record> {
        let round = &self.table().round;
        let result = RoundResult {
            id: round.id,
            category,
            line: round.line.clone(),
            ended: self.now.local(self.utc_offset),
            // To the millisecond, as it will be read back.
            time: Duration::from_millis(round.time.as_millis() as u64),
            undone: round.undone,
            hints: round.hints.len() as u32,
            hinted: round.hinted,
        };
        let records = self.profile.figures.entry(category).or_default().add(&result);
        self.history.note(&result);
        self.profile.unfiled.push(result);
        records
    }
}
