//! All that is saved after every change. The history of results is not part of it.

use std::collections::{BTreeMap, BTreeSet};

use marble_engine::Puzzle;

use crate::category::Category;
use crate::id::Id;
use crate::place::Place;
use crate::progress::Progress;
use crate::result::RoundResult;
use crate::round::Round;
use crate::settings::Settings;
use crate::stats::Figures;
use crate::table::Table;
use crate::transfer::Name;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub settings: Settings,
    pub current: Place,
    /// The board and level last played.
    pub category: Category,
    pub tables: BTreeMap<Place, Table>,
    /// The starts for which help was shown, as codes: every later round from them is hinted.
    pub helped: BTreeSet<String>,
    pub progress: Progress,
    /// What is on the editor's board.
    pub draft: Option<Puzzle>,
    /// The player's own puzzles, the newest last.
    pub kept: Vec<Puzzle>,
    /// A digest of the history, so that playing never has to read it.
    pub figures: BTreeMap<Category, Figures>,
    /// Results not yet in the history's file. They are saved with the round that they freeze,
    /// so no kill can come between the two.
    pub unfiled: Vec<RoundResult>,
    /// Who the player is to others, once they have chosen a name.
    pub identity: Option<(Id, Name)>,
}

impl Profile {
    pub fn new_round(&self, id: Id, puzzle: Puzzle) -> Round {
        Round { hinted: is_helped(&self.helped, puzzle), ..Round::new(id, puzzle) }
    }

    pub fn rounds_mut(&mut self) -> impl Iterator<Item = &mut Round> {
        self.tables.values_mut().flat_map(Table::rounds_mut)
    }

    /// Notes that help was shown for `puzzle`, wherever it is being played.
    pub fn note_help(&mut self, puzzle: Puzzle) {
        self.helped.extend(help_key(puzzle));
        self.spread_help();
    }

    /// Takes from another device's profile whatever displaces nothing here.
    pub fn adopt(&mut self, other: Self) {
        if self.settings == Settings::default() {
            self.settings = other.settings;
        }
        self.identity = self.identity.take().or(other.identity);
        self.draft = self.draft.or(other.draft);
        for (place, theirs) in other.tables {
            self.tables.entry(place).and_modify(|table| table.merge(&theirs)).or_insert(theirs);
        }
        for puzzle in other.kept {
            self.keep(puzzle);
        }
        self.progress.merge(other.progress);
        self.helped.extend(other.helped);
        self.spread_help();
    }

    pub fn keep(&mut self, puzzle: Puzzle) {
        if !self.kept.contains(&puzzle) {
            self.kept.push(puzzle);
        }
    }

    fn spread_help(&mut self) {
        let rounds = self.tables.values_mut().flat_map(Table::rounds_mut);
        rounds.filter(|round| is_helped(&self.helped, round.puzzle())).for_each(Round::help);
    }
}

fn is_helped(helped: &BTreeSet<String>, puzzle: Puzzle) -> bool {
    help_key(puzzle).is_some_and(|key| helped.contains(&key))
}

/// A Challenge has none: its solutions can be learnt, so only help within a round counts.
fn help_key(puzzle: Puzzle) -> Option<String> {
    (puzzle != Puzzle::challenge(puzzle.board)).then(|| Puzzle { target: None, ..puzzle }.code())
}
