//! The depth-first search, which finds a way to its aim or proves that there is none.

use super::aim::Aim;
use super::jump_tables::{JUMPS_IN_A_WORD, JumpTables};
use super::limits::{GaveUp, Limits};
use super::memo::Memo;
use super::pagodas::Slack;
use super::tables::Tables;
use crate::rules::{Jump, Position, ones};

/// A position with fewer jumps to try is quicker to search again than to look up in a large memo.
const CHOICES_WORTH_REMEMBERING: u32 = 3;

/// Can be asked about any number of positions, and remembers those that it proves lost.
pub struct Search {
    pub(crate) aim: Aim,
    pub(crate) lost: Memo,
}

/// One word of each set of jumps that a position in the search has.
#[derive(Clone, Copy, Default)]
struct Sets {
    /// They cost too much. Slack never grows, so they always will.
    too_costly: u64,
    /// They are known to lose. One still loses after a jump that shares no hole with it, since the
    /// two in either order give the same position.
    losing: u64,
    /// They are legal, and neither of those.
    open: u64,
}

struct Descent<'a> {
    jumps: &'a JumpTables,
    aim: &'a Aim,
    lost: &'a mut Memo,
    limits: &'a mut Limits,
    /// The way that was found, from its end.
    backwards: Vec<Jump>,
}

impl Search {
    pub fn new(tables: &Tables, aim: Aim) -> Self {
        Self { aim, lost: Memo::new(&tables.shape) }
    }

    /// The jumps from `position` to the aim, or None if it is proved that there are none.
    pub fn solve(
        &mut self,
        tables: &Tables,
        position: Position,
        limits: &mut Limits,
    ) -> Result<Option<Vec<Jump>>, GaveUp> {
        let (Self { aim, lost }, marbles) = (self, position.count());
        if marbles <= aim.marbles {
            return Ok(aim.end.is_none_or(|end| end == position).then(Vec::new));
        }
        let mut descent =
            Descent { jumps: &tables.jumps, aim, lost, limits, backwards: Vec::new() };
        let Some(slack) = aim.pagodas.slack(position) else { return Ok(None) };
        let mut stack = vec![Sets::default(); tables.jumps.words() * marbles as usize];
        let is_won = descent.wins(position, marbles, &slack, &mut stack)?;
        descent.backwards.reverse();
        Ok(is_won.then_some(descent.backwards))
    }

    /// The positions that it had to search to prove them lost.
    pub fn proved_lost(&self) -> impl Iterator<Item = Position> {
        self.lost.positions()
    }
}

impl Descent<'_> {
    /// `stack` begins with the sets that the position inherits, and has room for those below it.
    fn wins(
        &mut self,
        position: Position,
        marbles: u32,
        slack: &Slack,
        stack: &mut [Sets],
    ) -> Result<bool, GaveUp> {
        let Self { jumps, aim, .. } = *self;
        if marbles == aim.marbles {
            return Ok(aim.end.is_none_or(|end| end == position));
        }
        let (own, below) = stack.split_at_mut(jumps.words());

        // Sifting all the jumps first gives every child the most to inherit.
        let mut any_open = 0;
        for (word, sets) in own.iter_mut().enumerate() {
            let untried = jumps.legal_in(word, position) & !sets.losing;
            sets.too_costly |= aim.pagodas.too_costly(slack, word, untried & !sets.too_costly);
            sets.open = untried & !sets.too_costly;
            any_open |= sets.open;
        }
        // Most positions end here, and are quicker to see again than to remember.
        if any_open == 0 {
            return Ok(false);
        }
        let choices = || own.iter().map(|sets| sets.open.count_ones()).sum::<u32>();
        let is_remembered = self.lost.is_small() || choices() >= CHOICES_WORTH_REMEMBERING;
        if (is_remembered && self.lost.contains(position)) || aim.lists_as_lost(position, marbles) {
            return Ok(false);
        }
        self.limits.spend(1)?;
        for word in 0..own.len() {
            for bit in ones(own[word].open) {
                let jump = word * JUMPS_IN_A_WORD + bit;
                for ((child, own), apart) in below.iter_mut().zip(&*own).zip(jumps.apart_from(jump))
                {
                    (child.too_costly, child.losing) = (own.too_costly, own.losing & apart);
                }
                let slack = aim.pagodas.after(slack, jump);
                if self.wins(jumps.play(jump, position), marbles - 1, &slack, below)? {
                    self.backwards.push(jumps.all[jump]);
                    return Ok(true);
                }
                own[word].losing |= 1 << bit;
            }
        }
        if is_remembered {
            self.lost.insert(position, self.limits);
        }
        Ok(false)
    }
}
