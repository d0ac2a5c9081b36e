//! The tasks and their answers, as data that can cross to a thread or a Web Worker.

use jiff::ToSpan;
use jiff::civil::{Date, date};
use marble_engine::{
    Advice, Cancel, Drill, DrillKind, Ending, Finish, Hint, Hole, Jump, Line, Outlook, Par,
    Position, Puzzle, advise, best_line, can_end, daily, deal, find_daily, hint, outlooks,
    solution,
};
use serde::{Deserialize, Serialize};

use super::findings::Findings;
use crate::id::Id;
use crate::round::{Place, Start};
use crate::transfer::{Bytes, Export, ImportError};

const DAY_ZERO: Date = date(1970, 1, 1);
/// How old a daily puzzle can be, in days, and still be known by its code.
const OLDEST_KNOWN_DAILY: i32 = 730;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    Deal { place: Place, seed: Id, recent: Vec<Position> },
    FindDaily { puzzle: Puzzle, today: Date },
    Par { puzzle: Puzzle },
    Verdict { line: Line },
    Hint { line: Line, earlier: Option<Hint> },
    Coach { line: Line, from: Hole, earlier: Option<Hint> },
    CanEnd { line: Line, ending: Ending },
    Review { line: Line },
    Solution { puzzle: Puzzle },
    BestLine { puzzle: Puzzle },
    Drill { kind: DrillKind, level: u32, seed: Id },
    CheckImport { bytes: Bytes },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    Dealt(Puzzle),
    Date(Option<Date>),
    Par(Option<Par>),
    Advice(Advice),
    Hint(Hint),
    Outlooks(Vec<(Jump, Outlook)>),
    /// None if the search reached its limit.
    CanEnd(Option<bool>),
    Reviewed(Findings),
    Solution(Solution),
    BestLine(Finish),
    Drill(Drill),
    Checked(Result<Export, ImportError>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Solution {
    Perfect(Par),
    /// It leaves one marble, but none was found that leaves it on the target.
    Elsewhere(Line),
    None,
}

impl Solution {
    pub fn line(&self) -> Option<&Line> {
        match self {
            Self::Perfect(Par { line, .. }) | Self::Elsewhere(line) => Some(line),
            Self::None => None,
        }
    }
}

impl Task {
    /// The answer, unless `cancel` was used. A long task reports its progress in percent.
    pub fn run(&self, cancel: &Cancel, report: &mut dyn FnMut(u8)) -> Option<Answer> {
        let answer = match self {
            Self::Deal { place, seed, recent } => Answer::Dealt(match place.policy().start {
                Start::Dealt(it) => deal(it.board, it.level, seed.bits(), recent),
                Start::Daily(date) => daily((date - DAY_ZERO).get_days()),
                Start::Fixed(puzzle) | Start::Kept(puzzle) => puzzle,
                Start::Given => return None,
            }),
            Self::FindDaily { puzzle, today } => Answer::Date(date_of(*puzzle, *today)),
            Self::Par { puzzle } => Answer::Par(Par::search(*puzzle, cancel)),
            Self::Verdict { line } => Answer::Advice(advise(line, cancel)),
            Self::Hint { line, earlier } => Answer::Hint(hint(line, earlier.as_ref(), cancel)),
            Self::Coach { line, from, earlier } => {
                Answer::Outlooks(outlooks(line, *from, earlier.as_ref(), cancel))
            }
            Self::CanEnd { line, ending } => Answer::CanEnd(can_end(line, *ending, cancel)),
            Self::Review { line } => Answer::Reviewed(Findings::of(line, cancel)),
            Self::Solution { puzzle } => Answer::Solution(solve(*puzzle, cancel)),
            Self::BestLine { puzzle } => Answer::BestLine(best_line(*puzzle, cancel)),
            Self::Drill { kind, level, seed } => {
                Answer::Drill(Drill::new(*kind, *level, seed.bits()))
            }
            Self::CheckImport { bytes } => {
                Answer::Checked(Export::read(bytes.as_slice(), cancel, report))
            }
        };
        (!cancel.is_cancelled()).then_some(answer)
    }
}

/// It looks from tomorrow, where a friend in another time zone may be already.
fn date_of(puzzle: Puzzle, today: Date) -> Option<Date> {
    let today = (today - DAY_ZERO).get_days();
    let day = find_daily(puzzle, (today - OLDEST_KNOWN_DAILY..=today + 1).rev())?;
    DAY_ZERO.checked_add(day.days()).ok()
}

fn solve(puzzle: Puzzle, cancel: &Cancel) -> Solution {
    if let Some(par) = solution(puzzle, cancel) {
        return Solution::Perfect(par);
    }
    let elsewhere = puzzle.target.and_then(|_| solution(Puzzle { target: None, ..puzzle }, cancel));
    elsewhere.map_or(Solution::None, |par| Solution::Elsewhere(par.line))
}
