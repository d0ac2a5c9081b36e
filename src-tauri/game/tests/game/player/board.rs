//! What a player does and sees on the board.

use marble_game::navigation::AnyScreenIntention::{Choose, Show};
use marble_game::round::{Grade, Place};
pub use marble_game::screens::play::PlayIntention::{
    self, Finish, Hint, NewPuzzle, Next, Pause, Redo, Restart, Resume, Rewind,
};
use marble_game::screens::play::{Allowed, PlayView, ResultView};
use marble_game::views::JumpView;

use super::Player;

pub const UNDO: PlayIntention = PlayIntention::Undo { held: false };
pub const HELD_UNDO: PlayIntention = PlayIntention::Undo { held: true };

pub const CHALLENGE: &str = "english/challenge";
pub const EASY: &str = "english/easy";
pub const TRIANGLE: &str = "triangle/challenge";
pub const TODAY: &str = "daily/2026-12-25";

/// Lines on the triangle at Challenge.
pub const PERFECT: &str = "a3-a1 c3-a3 e5-c3 b2-d4 c5-c3 a5-c5 d5-b5-b3 d4-b2 a4-a2 a1-a3-c3-a1";
pub const PERFECT_OVER_PAR: &str =
    "a3-a1 c3-a3 e5-c3 b2-d4 c5-c3 a5-c5 d5-b5 d4-b2 b5-b3 a4-a2 a1-a3-c3-a1";
pub const BRILLIANT: &str =
    "a3-a1 c3-a3 a1-c3 a4-a2 d4-b2 c5-a3 a2-a4 a5-a3 e5-c5 b5-d5-b3 b2-b4 a3-c5";
pub const TWO_LEFT: &str = "a3-a1 c3-a3 e5-c3 b2-d4 a4-a2 a1-a3 b5-b3 a3-c3-e5 d5-b5 a5-c5-c3";

/// Puzzles to paste. With a target at d4, the first would be the collection's Cross.
pub const SIX_MARBLES: &str = "[english d2 c3 d3 e3 d4 d5 / any]";
pub const THREE_MARBLES: &str = "[english d2 d3 c4 / b4]";

pub fn place(name: &str) -> Place {
    name.parse().unwrap()
}

pub fn jump(from: &str, to: &str) -> PlayIntention {
    PlayIntention::Jump { from: from.into(), to: to.into() }
}

pub fn pick_up(marble: &str) -> PlayIntention {
    PlayIntention::Coach { from: Some(marble.into()) }
}

impl Player {
    pub fn at(place: &str) -> Self {
        let mut player = Self::new();
        player.choose(place);
        player
    }

    #[track_caller]
    pub fn choose(&mut self, name: &str) -> &mut Self {
        self.send(Choose { place: place(name) })
    }

    #[track_caller]
    pub fn play(&self) -> &PlayView {
        self.screen()
    }

    #[track_caller]
    pub fn may(&self) -> &Allowed {
        &self.play().allowed
    }

    pub fn status(&self) -> &str {
        &self.play().board.status.text
    }

    pub fn marbles(&self) -> usize {
        self.play().board.picture.marbles.len()
    }

    pub fn seconds(&mut self) -> u64 {
        self.send(Show { utc_offset_minutes: None }).play().millis.unwrap() / 1000
    }

    #[track_caller]
    pub fn result(&self) -> &ResultView {
        self.play().result.as_ref().expect("the round has no result")
    }

    #[track_caller]
    pub fn grade(&self) -> Grade {
        self.result().grade.expect("the result has no grade")
    }

    /// Fails if the jump is refused.
    #[track_caller]
    pub fn jump(&mut self, from: &str, to: &str) -> &mut Self {
        assert_eq!(self.send(jump(from, to)).play().board.status.reason, None, "{from}-{to}");
        self
    }

    #[track_caller]
    pub fn jumps(&mut self, line: &str) -> &mut Self {
        for chain in line.split(' ') {
            for holes in chain.split('-').collect::<Vec<_>>().windows(2) {
                self.jump(holes[0], holes[1]);
            }
        }
        self
    }

    /// Takes one of the legal jumps, counting round and round.
    pub fn nth_jump(&mut self, index: usize) -> &mut Self {
        let jumps = &self.play().board.jumps;
        let JumpView { from, to, .. } = jumps[index % jumps.len()];
        self.jump(from, to)
    }

    /// Takes the first legal jump until there is none.
    pub fn play_out(&mut self) -> &mut Self {
        while self.may().jump {
            self.nth_jump(0);
        }
        self
    }

    pub fn finish_if_offered(&mut self) -> &mut Self {
        if self.may().finish { self.send(Finish) } else { self }
    }

    /// Plays and records a whole line in so many seconds.
    pub fn record(&mut self, line: &str, seconds: u64) -> &mut Self {
        let (first, rest) = line.split_once(' ').unwrap();
        self.jumps(first).wait(seconds).jumps(rest).finish_if_offered()
    }

    /// Records a line, and starts again.
    pub fn round(&mut self, line: &str, seconds: u64) -> &mut Self {
        self.record(line, seconds).send(Restart)
    }

    pub fn hint(&mut self) -> &mut Self {
        self.send(Hint).work()
    }

    pub fn follow_hint(&mut self) -> &mut Self {
        let JumpView { from, to, .. } = self.hint().play().board.hint.clone().unwrap();
        self.jump(from, to)
    }

    pub fn follow_hints(&mut self) -> &mut Self {
        while self.may().jump {
            self.follow_hint();
        }
        self
    }

    pub fn with_coach(&mut self) -> &mut Self {
        self.configure(|settings| settings.coach = true)
    }
}
