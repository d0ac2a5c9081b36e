//! The thread that waits for the disk, so that play does not.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};

use super::disk;

enum Job {
    Sync,
    Replace(String),
}

pub struct BackupWriter {
    jobs: Sender<(PathBuf, Job)>,
    has_failed: Arc<AtomicBool>,
}

impl BackupWriter {
    pub fn spawn() -> Self {
        let (sender, jobs) = mpsc::channel();
        let writer = Self { jobs: sender, has_failed: Arc::default() };
        let has_failed = Arc::clone(&writer.has_failed);
        std::thread::spawn(move || {
            while let Ok(first) = jobs.recv() {
                // Only a file's latest job matters. In the order of their names, the lines are on
                // the disk before the state that counts on them.
                let latest: BTreeMap<PathBuf, Job> =
                    [first].into_iter().chain(jobs.try_iter()).collect();
                for (path, job) in latest {
                    match job {
                        Job::Sync => drop(disk::sync(&path)),
                        Job::Replace(text) => {
                            has_failed.store(
                                disk::replace(&path, text.as_bytes()).is_err(),
                                Ordering::Relaxed,
                            );
                        }
                    }
                }
            }
        });
        writer
    }

    /// Says whether the replacement before this one worked.
    pub fn replace(&self, path: PathBuf, text: String) -> bool {
        self.jobs.send((path, Job::Replace(text))).is_ok()
            && !self.has_failed.load(Ordering::Relaxed)
    }

    pub fn sync(&self, path: PathBuf) {
        self.jobs.send((path, Job::Sync)).ok();
    }
}
