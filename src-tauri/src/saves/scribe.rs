//! The thread that waits for the disk, so that play does not.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};

use super::disk;

pub enum Chore {
    Sync,
    Replace(Vec<u8>),
}

pub struct Scribe(Sender<(PathBuf, Chore)>);

impl Scribe {
    pub fn hire() -> Self {
        let (sender, chores) = mpsc::channel();
        std::thread::spawn(move || {
            while let Ok(first) = chores.recv() {
                // Only a file's latest chore matters. In the order of their names, the history is
                // on the disk before the state that counts on it.
                let latest: BTreeMap<PathBuf, Chore> =
                    [first].into_iter().chain(chores.try_iter()).collect();
                for (path, chore) in latest {
                    // The main file has the change, and the next change brings the chore back.
                    let _ = match chore {
                        Chore::Sync => disk::sync(&path),
                        Chore::Replace(bytes) => disk::replace(&path, &bytes),
                    };
                }
            }
        });
        Self(sender)
    }

    pub fn ask(&self, path: PathBuf, chore: Chore) {
        self.0.send((path, chore)).ok();
    }
}
