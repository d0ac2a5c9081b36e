//! The tasks and their answers, as data that can cross to a thread or a Web Worker.

use jiff::ToSpan;
use jiff::civil::{Date, date};
use marble_engine::{
    Advice, Cancel, Hole, Jump, Line, Outlook, Par, Position, Proof, Puzzle, Review, advise, daily,
    deal, find_daily, outlooks, review, solution,
};
use serde::{Deserialize, Serialize};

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
    Hint { line: Line },
    Coach { line: Line, from: Hole },
    Review { line: Line },
    Solution { puzzle: Puzzle },
    CheckImport { bytes: Bytes },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    Dealt(Puzzle),
    Date(Option<Date>),
    Par(Option<Par>),
    Advice(Advice),
    Outlooks(Vec<(Jump, Outlook)>),
    Reviewed(Findings),
    Solution(Solution),
    Checked(Result<Export, ImportError>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Findings {
    /// None if the search reached its limit.
    pub review: Option<Review>,
    /// For each position of the line, a short proof that it is lost, if there is one.
    pub proofs: Vec<Option<Proof>>,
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
            Self::Hint { line } => Answer::Advice(advise(line, cancel)),
            Self::Coach { line, from } => Answer::Outlooks(outlooks(line, *from, cancel)),
            Self::Review { line } => Answer::Reviewed(examine(line, cancel)),
            Self::Solution { puzzle } => Answer::Solution(solve(*puzzle, cancel)),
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

fn examine(line: &Line, cancel: &Cancel) -> Findings {
    let Puzzle { board, target, .. } = line.puzzle();
    let proof = |step| Proof::find(board, line.up_to(step).position(), target);
    Findings { review: review(line, cancel), proofs: (0..=line.jumps().len()).map(proof).collect() }
}

fn solve(puzzle: Puzzle, cancel: &Cancel) -> Solution {
    if let Some(par) = solution(puzzle, cancel) {
        return Solution::Perfect(par);
    }
    let elsewhere = puzzle.target.and_then(|_| solution(Puzzle { target: None, ..puzzle }, cancel));
    elsewhere.map_or(Solution::None, |par| Solution::Elsewhere(par.line))
}
