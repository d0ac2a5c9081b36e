//! Searches that the host runs away from the game, so that play never waits for one.

use marble_engine::Cancel;

use crate::Game;

pub struct Job {
    cancel: Cancel,
    work: Box<dyn FnOnce(&Cancel) -> Sequel + Send>,
}

/// What a job found, to hand back to [`Game::complete`].
pub struct Finding {
    cancel: Cancel,
    sequel: Sequel,
}

type Sequel = Box<dyn FnOnce(&mut Game) + Send>;

impl Job {
    /// `then` gets what `search` found, unless `cancel` has been used by then.
    pub(crate) fn new<T: Send + 'static>(
        cancel: &Cancel,
        search: impl FnOnce(&Cancel) -> T + Send + 'static,
        then: impl FnOnce(&mut Game, T) + Send + 'static,
    ) -> Self {
        let work = |cancel: &Cancel| -> Sequel {
            let found = search(cancel);
            Box::new(|game| then(game, found))
        };
        Self { cancel: cancel.clone(), work: Box::new(work) }
    }

    pub fn run(self) -> Finding {
        Finding { sequel: (self.work)(&self.cancel), cancel: self.cancel }
    }

    pub(crate) fn is_wanted(&self) -> bool {
        !self.cancel.is_cancelled()
    }
}

impl Finding {
    pub(crate) fn deliver(self, game: &mut Game) {
        if !self.cancel.is_cancelled() {
            (self.sequel)(game);
        }
    }
}
