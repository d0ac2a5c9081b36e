//! Hints, the way back that they offer, and the coach.

use marble_engine::{Advice, Jump, Outlook, Position, advise, outlooks};

use super::play::require;
use super::{Event, Game};
use crate::Rejection;
use crate::id::Id;
use crate::lessons::Standing;

/// What the coach last showed, and for which round and position.
pub struct Coaching {
    about: (Id, Position),
    outlooks: Vec<(Jump, Outlook)>,
}

impl Game {
    pub(super) fn ask_hint(&mut self) -> Result<(), Rejection> {
        require(self.allowed().hint, "no hint is offered now")?;
        // A lesson has its own way, which the solver's might leave.
        if let Some(Standing::Going { next, .. }) = self.standing() {
            self.table_mut().round.count_hint();
            self.announce(Event::Advised(Advice::Target { jump: Some(next) }));
            return Ok(());
        }
        self.announce(Event::Searching);
        let line = self.table().round.line.clone();
        self.search(move |cancel| advise(&line, cancel), Self::show_hint);
        Ok(())
    }

    pub(super) fn rewind(&mut self) -> Result<(), Rejection> {
        require(self.allowed().rewind, "no hint offers to go back")?;
        let jumps = self.jumps_to_rewind().unwrap_or_default();
        for _ in 0..jumps {
            self.table_mut().round.undo();
        }
        self.announce(Event::Rewound { jumps });
        Ok(())
    }

    /// How far back the hint in view, or the lesson, offers to go.
    pub(crate) fn jumps_to_rewind(&self) -> Option<usize> {
        match self.event {
            Some((Event::Advised(Advice::Elsewhere { back, .. } | Advice::Lost { back }), _)) => {
                back
            }
            Some((Event::Advised(Advice::LostSince { back }), _)) => Some(back),
            _ => self.is_astray().then_some(1),
        }
    }

    pub(super) fn ask_coach(&mut self, from: &str) -> Result<(), Rejection> {
        require(self.allowed().coach, "the coach is not there")?;
        let (from, line) = (self.hole(from)?, self.table().round.line.clone());
        self.search(move |cancel| outlooks(&line, from, cancel), Self::show_outlooks);
        Ok(())
    }

    /// What the coach has found out about the jumps in this position.
    pub(crate) fn outlooks(&self) -> &[(Jump, Outlook)] {
        let is_current =
            |it: &&Coaching| self.profile.settings.coach && it.about == self.situation();
        self.coaching.as_ref().filter(is_current).map_or(&[], |coaching| &coaching.outlooks)
    }

    fn situation(&self) -> (Id, Position) {
        (self.table().round.id, self.table().round.line.position())
    }

    fn show_hint(&mut self, advice: Advice) {
        if advice != Advice::Unknown {
            self.table_mut().round.count_hint();
            self.profile.note_help(self.puzzle());
        }
        self.announce(Event::Advised(advice));
    }

    fn show_outlooks(&mut self, mut found: Vec<(Jump, Outlook)>) {
        found.retain(|known| known.1 != Outlook::Unknown && !self.outlooks().contains(known));
        if !found.is_empty() {
            self.table_mut().round.help();
            self.profile.note_help(self.puzzle());
            found.extend(self.outlooks());
            self.coaching = Some(Coaching { about: self.situation(), outlooks: found });
        }
    }
}
