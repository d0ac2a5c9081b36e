//! A round's life, from its deal to its result.

use std::time::Duration;

use marble_engine::{Advice, Hole, Jump, Level, Position, Puzzle, Refusal, deal};
use rand_core::RngCore;
use serde::Serialize;
use ts_rs::TS;

use super::Game;
use crate::Rejection;
use crate::category::Category;
use crate::id::Id;
use crate::intention::Screen;
use crate::job::Task;
use crate::result::RoundResult;
use crate::round::Round;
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
}

pub(super) fn require(is_allowed: bool, otherwise: &'static str) -> Result<(), Rejection> {
    is_allowed.then_some(()).ok_or(Rejection::OutOfTurn(otherwise))
}

impl Game {
    pub(crate) fn table(&self) -> &Table {
        &self.profile.tables[&self.profile.current]
    }

    pub(super) fn table_mut(&mut self) -> &mut Table {
        self.profile.tables.get_mut(&self.profile.current).expect("`sit_at` lays the current table")
    }

    pub(crate) fn allowed(&self) -> Allowed {
        let Table { round, replaced, .. } = self.table();
        let is_in_view = self.screen == Screen::Play;
        let takes_input = is_in_view && !round.paused;
        let is_open = takes_input && !round.is_recorded();
        Allowed {
            jump: is_open && !round.line.is_over(),
            undo: is_open && !round.line.jumps().is_empty(),
            bring_back: takes_input && replaced.is_some(),
            redo: is_open && !round.redo.is_empty(),
            restart: takes_input,
            new_puzzle: takes_input && self.profile.current.level != Level::Challenge,
            hint: is_open && round.marbles() > 1,
            rewind: is_open && self.jumps_to_rewind().is_some(),
            pause: is_open && !round.line.is_over(),
            resume: is_in_view && round.paused,
            finish: is_open && round.is_waiting(),
        }
    }

    /// Makes `category` the one in play, dealing its first round if need be.
    pub(super) fn sit_at(&mut self, category: Category) {
        self.cancel_search();
        self.event = None;
        self.lay_table(category);
        self.profile.current = category;
        self.lay_tables_in_view();
        self.deal_ahead();
    }

    /// The chooser pictures every level of the board in play, so each needs its puzzle.
    pub(super) fn lay_tables_in_view(&mut self) {
        if self.screen == Screen::Boards {
            for level in Level::ALL {
                self.lay_table(Category { level, ..self.profile.current });
            }
        }
    }

    fn lay_table(&mut self, category: Category) {
        if !self.profile.tables.contains_key(&category) {
            let puzzle = self.deal_now(category, &[]);
            let round = Round::new(Id::draw(&mut self.random), puzzle);
            self.profile.tables.insert(category, Table::new(round));
        }
    }

    pub(super) fn jump(&mut self, from: &str, to: &str) -> Result<(), Rejection> {
        require(self.allowed().jump, "the board takes no jump now")?;
        let hole = |name| self.puzzle().board.hole(name).ok_or(Rejection::Unknown("hole"));
        self.play(hole(from)?, hole(to)?);
        Ok(())
    }

    pub(super) fn undo(&mut self, is_held: bool) -> Result<(), Rejection> {
        if self.allowed().bring_back && !is_held {
            self.table_mut().bring_back();
            self.announce(Event::BroughtBack);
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
        require(self.allowed().new_puzzle, "no puzzle can be dealt now")?;
        self.record();
        let recent = self.table().recent.clone();
        let ready = self.table_mut().next.take();
        let puzzle = ready.unwrap_or_else(|| self.deal_now(self.profile.current, &recent));
        self.begin(puzzle);
        self.deal_ahead();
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
        if self.table().round.line.is_perfect() {
            self.record();
        }
    }

    fn begin(&mut self, puzzle: Puzzle) {
        let id = Id::draw(&mut self.random);
        self.table_mut().begin(id, puzzle);
        self.announce(Event::Begun);
    }

    /// Records the round in play, if it is out of jumps and not recorded yet.
    fn record(&mut self) {
        let (category, round) = (self.profile.current, &self.table().round);
        if !round.is_waiting() {
            return;
        }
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
        self.table_mut().round.recorded = Some(records);
        self.history.note(&result);
        self.profile.unfiled.push(result);
    }

    fn deal_now(&mut self, category: Category, recent: &[Position]) -> Puzzle {
        deal(category.board, category.level, self.random.next_u64(), recent)
    }

    fn deal_ahead(&mut self) {
        let category = self.profile.current;
        self.tasks.retain(|task| !matches!(task, Task::Deal { .. }));
        if category.level != Level::Challenge && self.table().next.is_none() {
            let (seed, recent) = (self.random.next_u64(), self.table().recent.clone());
            self.tasks.push(Task::Deal { category, seed, recent });
        }
    }
}
