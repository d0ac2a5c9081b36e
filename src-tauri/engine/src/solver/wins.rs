//! The searches for every way that a game might be won, under one set of limits.

use std::sync::Arc;

use super::aim::Aim;
use super::attempt::Attempt;
use super::ends::ends;
use super::limits::{GaveUp, Limits};
use super::tables::Tables;
use crate::rules::{Goal, Jump, Line, Position, Shape, Symmetry};

/// Can be asked about any number of positions on one shape, each answer helping the next.
pub struct Solver {
    pub(super) tables: Arc<Tables>,
    pub(super) limits: Limits,
    /// One for each end asked about so far.
    attempts: Vec<Attempt>,
    /// Solutions, each with its start and its end.
    known: Vec<(Position, Vec<Jump>, Position)>,
}

impl Solver {
    pub fn new(shape: &Shape, limits: Limits) -> Self {
        Self { tables: Tables::of(shape), limits, attempts: Vec::new(), known: Vec::new() }
    }

    /// Takes in a solution and its mirror images, whose positions then need no search.
    pub(crate) fn learn(&mut self, solution: &Line) {
        for turn in Symmetry::all_of(solution.shape()) {
            let [start, end] =
                [solution.puzzle().start, solution.position()].map(|it| turn.position(it));
            self.known.push((
                start,
                solution.jumps().iter().map(|&it| turn.jump(it)).collect(),
                end,
            ));
        }
    }

    pub(crate) fn known_win(&self, position: Position, goal: Goal) -> Option<&[Jump]> {
        let mut fitting = self.known.iter().filter(|&&(.., end)| goal.is_met_by(end));
        fitting.find_map(|(start, jumps, _)| {
            let played = start.count().checked_sub(position.count())?;
            let (before, rest) = jumps.split_at_checked(played as usize)?;
            (before.iter().fold(*start, |at, jump| jump.flip(at)) == position).then_some(rest)
        })
    }

    /// Whether `position` is proved unable to meet `goal`.
    pub fn is_lost(&mut self, position: Position, goal: Goal) -> bool {
        self.win(position, goal) == Ok(None)
    }

    /// The jumps from `position` that meet `goal`, or None if it is proved that there are none.
    pub fn win(&mut self, position: Position, goal: Goal) -> Result<Option<Vec<Jump>>, GaveUp> {
        self.win_within(u64::MAX, position, goal)
    }

    /// As [`Self::win`], but gives up after `effort` positions.
    pub fn win_within(
        &mut self,
        effort: u64,
        position: Position,
        goal: Goal,
    ) -> Result<Option<Vec<Jump>>, GaveUp> {
        self.search(effort, usize::MAX, position, goal)
    }

    /// As [`Self::win_within`] with no beams, for a position that is most likely lost.
    pub(super) fn prove_within(
        &mut self,
        effort: u64,
        position: Position,
        goal: Goal,
    ) -> Result<Option<Vec<Jump>>, GaveUp> {
        self.search(effort, 0, position, goal)
    }

    fn search(
        &mut self,
        effort: u64,
        most_turns: usize,
        position: Position,
        goal: Goal,
    ) -> Result<Option<Vec<Jump>>, GaveUp> {
        if position.count() <= goal.marbles() + 1 {
            return Ok(self.last_jump(position, goal));
        }
        if let Some(jumps) = self.known_win(position, goal) {
            return Ok(Some(jumps.to_vec()));
        }
        let open = self.attempts_for(position, goal);
        let (tables, attempts) = (&self.tables, &mut self.attempts);
        let search =
            |limits: &mut _| take_turns(tables, attempts, open, most_turns, position, limits);
        let Some(mut jumps) = self.limits.within(effort, search)? else { return Ok(None) };
        // An end may be a pair of marbles.
        let end = jumps.iter().fold(position, |position, jump| jump.flip(position));
        jumps.extend(self.last_jump(end, goal).into_iter().flatten());
        Ok(Some(jumps))
    }

    /// Settles a position that is at most a jump from the end.
    fn last_jump(&self, position: Position, goal: Goal) -> Option<Vec<Jump>> {
        if goal.is_met_by(position) {
            return Some(Vec::new());
        }
        let mut jumps = self.tables.jumps.legal_jumps(position);
        jumps.find(|jump| goal.is_met_by(jump.flip(position))).map(|jump| vec![jump])
    }

    /// A search for each end pays only where pagoda functions guard them. Otherwise each would go
    /// through the same positions, and one search for any last marble does for them all.
    fn attempts_for(&mut self, position: Position, goal: Goal) -> Vec<usize> {
        let Tables { book, board, .. } = &*self.tables;
        let ends = ends(&self.tables, position, goal);
        let is_guarded =
            |&end: &Position| board.is_some_and(|board| book.has_weights_for(board, end));
        if goal == Goal::Anywhere && !ends.iter().all(is_guarded) {
            return vec![self.attempt_for(None, goal)];
        }
        ends.into_iter().map(|end| self.attempt_for(Some(end), goal)).collect()
    }

    fn attempt_for(&mut self, end: Option<Position>, goal: Goal) -> usize {
        self.attempts.iter().position(|it| it.proof.aim.end == end).unwrap_or_else(|| {
            let (tables, book) = (&self.tables, &self.tables.book);
            let aim = end.map_or(Aim::down_to(1), |end| Aim::exactly(tables, end, book));
            let own_goal = end.and_then(Position::last_marble).map_or(goal, Goal::Target);
            self.attempts.push(Attempt::new(tables, aim.with_lost_openings(book, own_goal)));
            self.attempts.len() - 1
        })
    }
}

/// The `open` attempts take turns, so that no long proof holds up an easy win. Then each proof has
/// all the effort that is left.
fn take_turns(
    tables: &Tables,
    attempts: &mut [Attempt],
    mut open: Vec<usize>,
    most_turns: usize,
    position: Position,
    limits: &mut Limits,
) -> Result<Option<Vec<Jump>>, GaveUp> {
    for turn in 0..most_turns {
        if limits.are_reached() || !open.iter().any(|&it| attempts[it].has_turn(turn)) {
            break;
        }
        for index in std::mem::take(&mut open) {
            match attempts[index].take_turn(turn, tables, position, limits) {
                Ok(None) => {}
                Err(GaveUp) => open.push(index),
                win => return win,
            }
        }
    }
    for index in open {
        if let Some(way) = attempts[index].proof.solve(tables, position, limits)? {
            return Ok(Some(way));
        }
    }
    Ok(None)
}
