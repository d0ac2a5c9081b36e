//! The tasks, each with its own type of answer. Both are data that can cross to a thread or a Web
//! Worker.

use std::sync::Arc;

use jiff::civil::Date;
use marble_engine::{
    Advice, Cancel, Ending, Finish, Hint, Hole, Jump, Line, Outlook, Par, Position, Puzzle,
    best_line, can_end, daily, deal, empty_holes_that_win, find_daily, hint, new_shape, outlooks,
    verdict,
};
use serde::{Deserialize, Serialize};

use super::findings::Findings;
use crate::friends::{LinkFault, Received};
use crate::id::Id;
use crate::moment::{date_of_day, day_number};
use crate::round::{Place, Start};
use crate::transfer::{Export, ImportError};

/// How old a daily puzzle can be, in days, and still be known by its code.
const OLDEST_KNOWN_DAILY: i32 = 730;

/// One kind of task.
pub trait Work: Into<Task> {
    type Answer;

    /// None if it answers another kind.
    fn own_answer(answer: Answer) -> Option<Self::Answer>;
}

/// The task ended with no answer, as when the device ran out of memory.
#[derive(Clone, Copy, Debug)]
pub struct Failed;

pub type Outcome<T = ()> = Result<T, Failed>;

macro_rules! tasks {
    (
        |$cancel:ident, $report:ident|
        $($(#[$doc:meta])* $name:ident { $($field:ident: $type:ty),* } -> $answer:ty = $run:expr;)*
    ) => {
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum Task { $($name($name)),* }

        #[derive(Clone, Debug, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum Answer { $($name($answer)),* }

        impl Task {
            /// The answer, unless `cancel` was used. A long task reports its progress in percent.
            pub fn run(&self, $cancel: &Cancel, $report: &mut dyn FnMut(u8)) -> Option<Answer> {
                let answer = match self {
                    $(Self::$name($name { $($field),* }) => Answer::$name($run)),*
                };
                (!$cancel.is_cancelled()).then_some(answer)
            }
        }

        $(
            $(#[$doc])*
            #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
            pub struct $name { $(pub $field: $type),* }

            impl From<$name> for Task {
                fn from(work: $name) -> Self {
                    Self::$name(work)
                }
            }

            impl Work for $name {
                type Answer = $answer;

                fn own_answer(answer: Answer) -> Option<$answer> {
                    if let Answer::$name(own) = answer { Some(own) } else { None }
                }
            }
        )*
    };
}

tasks! {
    |cancel, report|

    /// It has no puzzle for a place whose puzzles the player gives. The level is a new shape's or a drill's.
    Deal { place: Place, seed: Id, recent: Vec<Position>, level: Option<u32> } -> Option<Puzzle> =
        puzzle_of(*place, *seed, recent, *level);
    FindDaily { puzzle: Puzzle, today: Date } -> Option<Date> = date_of(*puzzle, *today);
    FindPar { puzzle: Puzzle } -> Option<Par> = Par::search(*puzzle, cancel);
    FindVerdict { puzzle: Puzzle } -> Advice = verdict(*puzzle, cancel);
    /// Only the puzzle's shape counts.
    FindEmptyHoles { puzzle: Puzzle } -> Position = empty_holes_that_win(&puzzle.shape, cancel);
    /// It keeps to the first of the `learnt` solutions that it can.
    FindHint { line: Line, earlier: Option<Hint>, solutions: Vec<Line> } -> Hint =
        (solutions.iter().find_map(|solution| Hint::along(solution, line)))
            .unwrap_or_else(|| hint(line, earlier.as_ref(), cancel));
    Coach { line: Line, from: Hole, earlier: Option<Hint> } -> Vec<(Jump, Outlook)> =
        outlooks(line, *from, earlier.as_ref(), cancel);
    /// It cannot tell if the search reaches its limit.
    CanEnd { line: Line, ending: Ending } -> Option<bool> = can_end(line, *ending, cancel);
    FindMistakes { line: Line } -> Findings = Findings::of(line, cancel);
    FindBestLine { puzzle: Puzzle } -> Finish = best_line(*puzzle, cancel);
    /// A daily puzzle must be dealt before its result can be replayed.
    CheckLinks { text: String, today: Date } -> Vec<Result<Received, LinkFault>> =
        Received::all_in(text, *today, cancel);
    /// Clones share the text, and are compared without reading it.
    CheckImport { text: Arc<String> } -> Result<(Export, String), ImportError> =
        Export::read(text, cancel, report);
}

impl Task {
    /// Whether its answer is only kept for later, and changes nothing in the state.
    pub(crate) fn is_preparation(&self) -> bool {
        matches!(self, Self::Deal(_) | Self::FindDaily(_) | Self::FindPar(_))
    }
}

fn puzzle_of(place: Place, seed: Id, recent: &[Position], level: Option<u32>) -> Option<Puzzle> {
    match place.policy().start {
        Start::Dealt(it) => Some(deal(it.board, it.level, seed.bits(), recent)),
        Start::NewShape => Some(new_shape(level?, seed.bits())),
        Start::Drill(kind) => Some(kind.deal(level?, seed.bits(), recent)),
        Start::Daily(date) => Some(daily(day_number(date))),
        Start::Fixed(puzzle) | Start::Kept(puzzle) => Some(puzzle),
        Start::Given => None,
    }
}

/// It looks from tomorrow, where a friend in another time zone may be already.
fn date_of(puzzle: Puzzle, today: Date) -> Option<Date> {
    let today = day_number(today);
    let day = find_daily(puzzle, (today - OLDEST_KNOWN_DAILY..=today + 1).rev())?;
    date_of_day(day)
}
