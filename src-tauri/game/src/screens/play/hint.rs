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
}

impl ShownHint {
    pub fn new(Hint { advice, finish, back, .. }: &Hint) -> Self {
        let (jump, marbles, is_proved) = (finish.first_jump(), finish.marbles(), finish.is_proved);
        Self { advice: *advice, jump, marbles, is_proved, back: *back }
    }

    /// The next jump of a way that is known to reach the target.
    pub fn to_target(jump: Jump) -> Self {
        let jump = Some(jump);
        Self { advice: Advice::Target { jump }, jump, marbles: 1, is_proved: true, back: None }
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
        format!("{state} {finish}")
    }
}
