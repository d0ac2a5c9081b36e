//! The game behind a lock, with the real time.

use std::hash::{BuildHasher, RandomState};
use std::sync::{Mutex, PoisonError};
use std::time::{Instant, SystemTime};

use marble_game::{Game, Moment, Storage};

pub struct Host {
    game: Mutex<Game>,
    launched: Instant,
}

impl Host {
    pub fn open(storage: impl Storage + 'static) -> Self {
        let launched = Instant::now();
        // The standard hasher is keyed by the operating system's randomness.
        let seed = RandomState::new().hash_one(SystemTime::now());
        Self { game: Mutex::new(Game::open(Box::new(storage), seed, now(launched))), launched }
    }

    /// May wait for the disk. The time is read under the lock, so it never goes back.
    pub fn with_game<T>(&self, action: impl FnOnce(&mut Game, Moment) -> T) -> T {
        let mut game = self.game.lock().unwrap_or_else(PoisonError::into_inner);
        action(&mut game, now(self.launched))
    }
}

fn now(launched: Instant) -> Moment {
    Moment { uptime: launched.elapsed(), wall: SystemTime::now() }
}
