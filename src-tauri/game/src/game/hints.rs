//! Asking for a hint, and the jobs that bring answers back.

use marble_engine::Advice;

use super::play::require;
use super::{Event, Game};
use crate::job::{Found, Task};
use crate::{Finding, Job, Moment, Rejection, View};

impl Game {
    /// The most urgent job, if a view said that there is work.
    pub fn take_job(&mut self) -> Option<Job> {
        self.tasks.pop().map(Job)
    }

    /// Takes in what a job found, unless the game has moved on meanwhile.
    pub fn complete(&mut self, finding: Finding, now: Moment) -> View {
        self.advance_to(now);
        match finding.0 {
            Found::Hint { cancel, .. } if cancel.is_cancelled() => {}
            Found::Hint { advice, .. } => self.show_hint(advice),
            Found::Deal { category, puzzle } => {
                if let Some(table) = self.profile.tables.get_mut(&category) {
                    table.offer(puzzle);
                }
            }
        }
        self.publish()
    }

    pub(super) fn ask_hint(&mut self) -> Result<(), Rejection> {
        require(self.allowed().hint, "no hint is offered now")?;
        self.announce(Event::Searching);
        let line = self.table().round.line.clone();
        self.tasks.push(Task::Hint { line, cancel: self.search.clone() });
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

    /// How far back the hint in view offers to go.
    pub(crate) fn jumps_to_rewind(&self) -> Option<usize> {
        match self.event? {
            (Event::Advised(Advice::Elsewhere { back, .. } | Advice::Lost { back }), _) => back,
            _ => None,
        }
    }

    pub(super) fn cancel_search(&mut self) {
        std::mem::take(&mut self.search).cancel();
        self.tasks.retain(|task| !matches!(task, Task::Hint { .. }));
        self.event.take_if(|(event, _)| *event == Event::Searching);
    }

    fn show_hint(&mut self, advice: Advice) {
        if advice != Advice::Unknown {
            let table = self.table_mut();
            table.round.hints.insert(table.round.line.position());
            table.help_round();
        }
        self.announce(Event::Advised(advice));
    }
}
