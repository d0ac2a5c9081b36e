//! The best finish at each point of a line, and so where the line went wrong.

use serde::{Deserialize, Serialize};

use super::advice::Adviser;
use super::budget::{self, is_searched_whole};
use super::finish::Finish;
use super::limits::Cancel;
use crate::rules::{Ending, Jump, Line};

/// The positions searched at each step once a search has reached its limit. Earlier steps have
/// more marbles, so only a quick find is to be hoped for.
const QUICK_BUDGET: u64 = 40_000;

/// The best that is known to be possible from one position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prospect {
    pub ending: Ending,
    /// Whether it is proved that nothing better is.
    pub is_proved: bool,
    /// If the jump played from here gave that ending up, the jumps that reach it. Otherwise none.
    pub better: Vec<Jump>,
}

/// The prospect at the start of `line` and after each jump. They never get better along it.
///
/// It works backwards, since a finish from one position serves all those before it, and each proof
/// is part of the next.
pub fn review(line: &Line, cancel: &Cancel) -> Vec<Prospect> {
    let mut adviser = Adviser::new(line, cancel);
    // A quick search at each step would miss the last wins, and so blame a jump that was right.
    if !is_searched_whole(line.puzzle()) && !line.is_perfect() {
        adviser.solver.last_found_win(line, line.jumps().len(), line.goal());
    }
    let (mut prospects, mut jumps, mut budget) = (Vec::new(), Vec::new(), budget::FINISH);
    for played in (0..=line.jumps().len()).rev() {
        let (here, next) = (line.up_to(played), line.jumps().get(played));
        jumps.splice(..0, next.copied());
        let as_played = Finish::new(&here, &jumps, false);
        let (finish, is_proved) = best_from(&mut adviser, &here, as_played.clone(), budget);
        if !finish.is_proved {
            budget = QUICK_BUDGET;
        }
        jumps = finish.line.jumps().to_vec();
        let is_better = next.is_some() && finish.ending() < as_played.ending();
        if is_better && finish.first_jump().as_ref() == next {
            adopt(&mut prospects, line, played, &finish);
        }
        let better = if is_better { unless_played(&finish, next) } else { Vec::new() };
        prospects.push(Prospect { ending: finish.ending(), is_proved, better });
    }
    prospects.reverse();
    prospects
}

/// The jumps of `finish`, or none if it begins with the jump that was played.
fn unless_played(finish: &Finish, played: Option<&Jump>) -> Vec<Jump> {
    let jumps = finish.line.jumps();
    if jumps.first() == played { Vec::new() } else { jumps.to_vec() }
}

/// The best finish, and whether even a better hole for its last marble is ruled out.
fn best_from(adviser: &mut Adviser, here: &Line, known: Finish, budget: u64) -> (Finish, bool) {
    if known.line.is_perfect() {
        return (known, true);
    }
    adviser.top_up(QUICK_BUDGET);
    let on_target = adviser.win_at(here, here.goal());
    if let Ok(Some(jumps)) = on_target {
        return (Finish::new(here, &jumps, true), true);
    }
    adviser.top_up(QUICK_BUDGET);
    let finish = adviser.best_finish(here, Some(known), budget);
    let is_target_settled = !finish.line.is_won() || finish.line.is_perfect() || on_target.is_ok();
    let is_proved = finish.is_proved && is_target_settled;
    (finish, is_proved)
}

/// A `finish` found after `played` jumps may follow the line for a while, through positions where
/// the search missed it. Their prospects, the latest first in `later`, are as good.
fn adopt(later: &mut [Prospect], line: &Line, played: usize, finish: &Finish) {
    for (step, prospect) in (played + 1..).zip(later.iter_mut().rev()) {
        let Some(rest) = finish.rest_after(&line.up_to(step)) else { return };
        let better = unless_played(&rest, line.jumps().get(step));
        *prospect = Prospect { ending: rest.ending(), is_proved: rest.line.is_perfect(), better };
    }
}
