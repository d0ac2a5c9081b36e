//! What is worked out ahead, so that it is there when it is wanted: deals, the par in play,
//! and what the last hint found.

use std::collections::BTreeMap;

use jiff::civil::Date;
use marble_engine::{Hint, Par, Position, Puzzle};

use super::task::{Deal, FindPar};
use crate::friends::{LinkFault, Received};
use crate::id::Id;
use crate::round::{Place, Round};

pub struct Prepared {
    /// It differs from one launch to the next.
    seed: u64,
    /// Each with the level that it was dealt for, where there is one.
    deals: BTreeMap<Place, (Option<u32>, Puzzle)>,
    /// The latest that took a search.
    par: Option<(Puzzle, Option<Par>)>,
    /// The latest puzzle that was looked for among the daily ones.
    date: Option<(Puzzle, Option<Date>)>,
    last_hint: Option<Hint>,
    /// The latest link that had results.
    links: Option<(String, Vec<Result<Received, LinkFault>>)>,
}

impl Prepared {
    pub fn new(seed: u64) -> Self {
        Self { seed, deals: BTreeMap::new(), par: None, date: None, last_hint: None, links: None }
    }

    pub fn deal(&self, place: Place, level: Option<u32>) -> Option<Puzzle> {
        self.deals.get(&place).filter(|(dealt_for, _)| *dealt_for == level).map(|&(_, it)| it)
    }

    /// Asking twice gives the same task, until a puzzle has been dealt there.
    pub fn deal_task(&self, place: Place, recent: &[Position], level: Option<u32>) -> Deal {
        let seed = Id::of((self.seed, place.to_string(), recent));
        Deal { place, seed, recent: recent.to_vec(), level }
    }

    pub fn keep_deal(&mut self, place: Place, level: Option<u32>, puzzle: Puzzle) {
        self.deals.insert(place, (level, puzzle));
    }

    pub fn use_up_deal(&mut self, place: Place) {
        if place.policy().deals() {
            self.deals.remove(&place);
        }
    }

    /// None until it has been looked for. Then, the date whose puzzle it is, if there is one.
    pub fn date_of(&self, puzzle: Puzzle) -> Option<Option<Date>> {
        self.date.filter(|(sought, _)| *sought == puzzle).map(|(_, date)| date)
    }

    pub fn keep_date(&mut self, puzzle: Puzzle, date: Option<Date>) {
        self.date = Some((puzzle, date));
    }

    /// Once only, since a link that is too early today is not tomorrow.
    pub fn take_links(&mut self, text: &str) -> Option<Vec<Result<Received, LinkFault>>> {
        self.links.take().filter(|(checked, _)| checked == text).map(|(_, results)| results)
    }

    pub fn keep_links(&mut self, text: String, results: Vec<Result<Received, LinkFault>>) {
        self.links = Some((text, results));
    }

    /// The last hint of `round`. Only its promise outlives a relaunch or a hint in another round.
    pub fn last_hint(&self, round: &Round) -> Option<Hint> {
        self.whole_hint(round).cloned().or_else(|| round.promised.clone().map(Hint::promising))
    }

    /// The same, unless only its promise is left.
    pub fn whole_hint(&self, round: &Round) -> Option<&Hint> {
        self.last_hint.as_ref().filter(|hint| Some(&hint.finish.line) == round.promised.as_ref())
    }

    pub fn keep_hint(&mut self, hint: Hint) {
        self.last_hint = Some(hint);
    }

    pub fn par(&self, puzzle: Puzzle) -> Option<Par> {
        match &self.par {
            Some((searched, par)) if *searched == puzzle => par.clone(),
            _ => Par::stored(puzzle),
        }
    }

    /// The search for the par of `puzzle`, unless that is stored or was searched for already.
    pub fn par_task(&self, puzzle: Puzzle) -> Option<FindPar> {
        let is_searched = self.par.as_ref().is_some_and(|(searched, _)| *searched == puzzle);
        (!is_searched && Par::stored(puzzle).is_none()).then_some(FindPar { puzzle })
    }

    pub fn keep_par(&mut self, puzzle: Puzzle, par: Option<Par>) {
        self.par = Some((puzzle, par));
    }
}
