//! A disk in memory, which a test can fill, break and read.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard};

use marble_game::{Entries, SaveFile, Storage, Twin};

#[derive(Clone, Default)]
pub struct Contents {
    pub files: BTreeMap<(SaveFile, Twin), Vec<u8>>,
    pub set_aside: Vec<Vec<u8>>,
    pub write_error: Option<ErrorKind>,
    pub unreadable: Option<SaveFile>,
    /// How many more files can be written before the power goes.
    pub writes_left: Option<usize>,
}

#[derive(Clone, Default)]
pub struct Disk(Arc<Mutex<Contents>>);

impl Disk {
    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }

    pub fn copy(&self) -> Self {
        let files = self.contents().files.clone();
        Self(Arc::new(Mutex::new(Contents { files, ..Contents::default() })))
    }

    pub fn text(&self, file: SaveFile) -> String {
        String::from_utf8(self.contents().files[&(file, Twin::Main)].clone()).unwrap()
    }

    pub fn put(&self, file: SaveFile, twins: &[Twin], bytes: impl AsRef<[u8]>) {
        for &twin in twins {
            self.contents().files.insert((file, twin), bytes.as_ref().to_vec());
        }
    }

    fn write(&self, file: SaveFile, change: impl Fn(&mut Vec<u8>)) -> io::Result<()> {
        let mut contents = self.contents();
        for twin in [Twin::Main, Twin::Backup] {
            contents.check()?;
            change(contents.files.entry((file, twin)).or_default());
        }
        Ok(())
    }
}

impl Contents {
    fn check(&mut self) -> io::Result<()> {
        if let Some(left) = &mut self.writes_left {
            *left = left.checked_sub(1).ok_or(ErrorKind::Other)?;
        }
        self.write_error.map_or(Ok(()), |kind| Err(kind.into()))
    }
}

impl Storage for Disk {
    fn read(&mut self, file: SaveFile, twin: Twin) -> io::Result<Option<Vec<u8>>> {
        let contents = self.contents();
        if contents.unreadable == Some(file) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        Ok(contents.files.get(&(file, twin)).cloned())
    }

    fn set_aside(&mut self, file: SaveFile, twin: Twin) -> io::Result<()> {
        let mut contents = self.contents();
        contents.check()?;
        let bytes = contents.files.remove(&(file, twin));
        contents.set_aside.extend(bytes);
        Ok(())
    }

    fn write_state(&mut self, entries: Entries) -> io::Result<()> {
        self.replace(SaveFile::State, &serde_json::to_vec(&entries)?)
    }

    fn replace(&mut self, file: SaveFile, lines: &[u8]) -> io::Result<()> {
        self.write(file, |bytes| *bytes = lines.to_vec())
    }

    fn append(&mut self, file: SaveFile, lines: &[u8]) -> io::Result<()> {
        self.write(file, |bytes| {
            bytes.extend(bytes.last().filter(|&&last| last != b'\n').map(|_| b'\n'));
            bytes.extend(lines);
        })
    }
}
