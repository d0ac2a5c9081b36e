//! A hint as the board shows it, and its words.

use marble_engine::{Advice, Ending, Hint, Jump, WayBack};

use crate::views::Verdict;
use crate::wording::{Language, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShownHint {
    advice: Advice,
    /// Absent only when no jump is left, or none makes the pattern.
    pub jump: Option<Jump>,
    /// How the round ends if this hint and the next ones are followed.
    ending: Ending,
    is_proved: bool,
    /// How many jumps it offers to go back.
    pub back: Option<usize>,
    /// The player followed the last hint, and its verdict has not changed.
    is_follow_up: bool,
}

impl ShownHint {
    pub fn new(Hint { asked, advice, finish, back }: &Hint, earlier: Option<&Hint>) -> Self {
        let (jump, ending, is_proved) = (finish.first_jump(), finish.ending(), finish.is_proved);
        let is_follow_up = earlier.is_some_and(|earlier| {
            earlier.asked.position() != asked.position()
                && earlier.finish.rest_after(asked).is_some()
                && Verdict::of(earlier.advice) == Verdict::of(*advice)
        });
        Self { advice: *advice, jump, ending, is_proved, back: *back, is_follow_up }
    }

    /// The next jump of a way that is known to reach the target.
    pub fn to_target(jump: Jump) -> Self {
        let (jump, advice) = (Some(jump), Advice::Target { jump: Some(jump) });
        Self {
            advice,
            jump,
            ending: Ending::Perfect,
            is_proved: true,
            back: None,
            is_follow_up: false,
        }
    }

    pub fn verdict(self) -> Verdict {
        Verdict::of(self.advice)
    }

    pub fn text(self, language: Language) -> String {
        if self.advice.jump().is_some() {
            return say!(language, format!("hint-{}", self.verdict().name()));
        }
        let state = match (self.advice, self.ending) {
            (Advice::Lost { back: WayBack::Never }, Ending::Missed) => {
                say!(language, "pattern-never")
            }
            (Advice::Lost { .. }, Ending::Missed) => say!(language, "hint-pattern-lost"),
            (Advice::Lost { back }, _) => match back {
                WayBack::Exactly(jumps) => say!(language, "hint-lost", jumps = jumps),
                WayBack::AtMost(jumps) => say!(language, "hint-lost-since", jumps = jumps),
                WayBack::Never => say!(language, "hint-never"),
                WayBack::Unknown => say!(language, "hint-lost-sometime"),
            },
            _ => say!(language, "hint-unknown"),
        };
        let finish = match self.ending {
            _ if self.jump.is_none() => return state,
            Ending::Left(left) if self.is_proved => say!(language, "hint-at-best", marbles = left),
            Ending::Left(left) => say!(language, "hint-best-found", marbles = left),
            _ => say!(language, "hint-one-found"),
        };
        if self.is_follow_up { finish } else { format!("{state} {finish}") }
    }
}
