//! Going from place to place, and laying a table at each.

use jiff::civil::{Date, date};
use marble_engine::{Level, Line, Par, Position, Puzzle, collection, daily, deal};
use rand_core::RngCore;

use super::Game;
use super::play::require;
use crate::category::Category;
use crate::id::Id;
use crate::intention::Screen;
use crate::lessons::LESSONS;
use crate::place::Place;
use crate::round::Round;
use crate::table::Table;
use crate::{Job, Rejection};

const DAY_ZERO: Date = date(1970, 1, 1);

impl Game {
    pub(crate) fn table(&self) -> &Table {
        &self.profile.tables[&self.profile.current]
    }

    pub(super) fn table_mut(&mut self) -> &mut Table {
        self.profile.tables.get_mut(&self.profile.current).expect("`sit_at` lays the current table")
    }

    /// A day to come is closed, unless the player has been there before the date went back.
    pub(crate) fn is_open(&self, place: Place) -> bool {
        self.profile.tables.contains_key(&place)
            || match place {
                Place::Daily(date) => {
                    date <= self.today() || self.profile.progress.days.contains_key(&date)
                }
                _ => place != Place::Free,
            }
    }

    pub(super) fn choose(&mut self, place: Place) -> Result<(), Rejection> {
        require(self.is_open(place), "there is nothing to play there yet")?;
        self.sit_at(place);
        Ok(())
    }

    /// Makes `place` the one in play, beginning its first round if need be.
    pub(super) fn sit_at(&mut self, place: Place) {
        self.cancel_search();
        (self.event, self.message) = (None, None);
        self.lay_table(place);
        self.profile.current = place;
        if let Place::Level(category) = place {
            self.profile.category = category;
        }
        // There are too many of these to keep those that have nothing to come back to.
        self.profile.tables.retain(|&other, table| {
            let is_spent = table.is_untouched() || table.round.is_recorded();
            other == place || matches!(other, Place::Level(_) | Place::Free) || !is_spent
        });
        self.work_ahead();
    }

    pub(super) fn play_freely(&mut self, line: Line) {
        let round = self.new_round(line.puzzle());
        self.profile.tables.insert(Place::Free, Table::new(Round { line, ..round }));
        self.sit_at(Place::Free);
    }

    /// A screen that pictures a round needs its puzzle.
    pub(super) fn lay_tables_in_view(&mut self) {
        match self.screen {
            Screen::Boards => {
                for level in Level::ALL {
                    self.lay_table(Place::Level(Category { level, ..self.profile.category }));
                }
            }
            Screen::Daily { .. } => self.lay_table(Place::Daily(self.today())),
            _ => {}
        }
    }

    fn lay_table(&mut self, place: Place) {
        if self.profile.tables.contains_key(&place) {
            return;
        }
        let puzzle = match place {
            Place::Level(category) => self.deal_now(category, &[]),
            Place::Daily(date) => daily((date - DAY_ZERO).get_days()),
            Place::Collection(index) => collection()[index].puzzle(),
            Place::Lesson(index) => LESSONS[index].puzzle(),
            // Only if the saved one was damaged.
            Place::Free => Puzzle::challenge(self.profile.category.board),
        };
        let round = self.new_round(puzzle);
        self.profile.tables.insert(place, Table::new(round));
    }

    pub(super) fn new_round(&mut self, puzzle: Puzzle) -> Round {
        self.profile.new_round(Id::draw(&mut self.random), puzzle)
    }

    pub(super) fn deal_now(&mut self, category: Category, recent: &[Position]) -> Puzzle {
        deal(category.board, category.level, self.random.next_u64(), recent)
    }

    /// Has the next deal and this puzzle's par ready by the time they are wanted.
    pub(super) fn work_ahead(&mut self) {
        std::mem::take(&mut self.groundwork).cancel();
        let (place, puzzle) = (self.profile.current, self.puzzle());
        if let Some(Category { board, level }) =
            place.dealt().filter(|_| self.table().next.is_none())
        {
            let (seed, recent) = (self.random.next_u64(), self.table().recent.clone());
            self.jobs.push(Job::new(
                &self.groundwork,
                move |_| deal(board, level, seed, &recent),
                |game, dealt| game.table_mut().offer(dealt),
            ));
        }
        self.par = self
            .par
            .take()
            .filter(|par| par.line.puzzle() == puzzle)
            .or_else(|| Par::stored(puzzle));
        if self.par.is_none() && place.lesson().is_none() {
            self.jobs.push(Job::new(
                &self.groundwork,
                move |cancel| Par::search(puzzle, cancel),
                |game, par| game.par = par,
            ));
        }
    }
}
