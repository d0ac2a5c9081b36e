//! A hint as the board shows it, and its words.

use marble_engine::{Advice, Hint, Jump};

use crate::views::Verdict;
use crate::wording::{Language, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShownHint {
    advice: Advice,
    /// Absent only when no jump is left.
    pub jump: Option<Jump>,
    /// How many marbles are left if this hint and the next ones are followed.
    marbles: u32,
    is_proved: bool,
    /// How many jumps it offers to go back.
    pub back: Option<usize>,
    /// The player followed the last hint, and its verdict has not changed.
    is_follow_up: bool,
}

impl ShownHint {
    pub fn new(Hint { asked, advice, finish, back }: &Hint, earlier: Option<&Hint>) -> Self {
        let (jump, marbles, is_proved) = (finish.first_jump(), finish.marbles(), finish.is_proved);
        let is_follow_up = earlier.is_some_and(|earlier| {
            earlier.asked.position() != asked.position()
                && earlier.finish.rest_after(asked).is_some()
                && Verdict::of(earlier.advice) == Verdict::of(*advice)
        });
        Self { advice: *advice, jump, marbles, is_proved, back: *back, is_follow_up }
    }

    /// The next jump of a way that is known to reach the target.
    pub fn to_target(jump: Jump) -> Self {
        let (jump, advice) = (Some(jump), Advice::Target { jump: Some(jump) });
        Self { advice, jump, marbles: 1, is_proved: true, back: None, is_follow_up: false }
    }

    pub fn verdict(self) -> Verdict {
        Verdict::of(self.advice)
    }

    pub fn text(self, language: Language) -> String {
        if self.advice.jump().is_some() {
            return say!(language, format!("hint-{}", self.verdict().name()));
        }
        let state = match self.advice {
            Advice::Lost { back: Some(jumps) } => say!(language, "hint-lost", jumps = jumps),
            Advice::LostSince { back } => say!(language, "hint-lost-since", jumps = back),
            Advice::Lost { back: None } => say!(language, "hint-never"),
            _ if self.is_proved && self.marbles > 1 => say!(language, "hint-lost-sometime"),
            _ => say!(language, "hint-unknown"),
        };
        let finish = match self.jump {
            None => return state,
            Some(_) if self.marbles == 1 => say!(language, "hint-one-found"),
            Some(_) if self.is_proved => say!(language, "hint-at-best", marbles = self.marbles),
            Some(_) => say!(language, "hint-best-found", marbles = self.marbles),
        };
        if self.is_follow_up { finish } else { format!("{state} {finish}") }
    }
}
