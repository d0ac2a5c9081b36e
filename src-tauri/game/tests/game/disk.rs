//! A storage in memory, which a test can fill, break and read.

use std::collections::BTreeMap;

use marble_game::saves::{Content, FileCopies, FileCopy, SaveFile, Write, WriteOutcome};

pub const BOTH: [FileCopy; 2] = FileCopy::BOTH;
pub const FILES: [SaveFile; 2] = [SaveFile::State, SaveFile::Log];

#[derive(Default)]
pub struct Disk {
    pub files: BTreeMap<(SaveFile, FileCopy), Vec<u8>>,
    pub set_aside: Vec<Vec<u8>>,
    /// How every write ends, if not well.
    pub trouble: Option<WriteOutcome>,
    pub unreadable: Option<SaveFile>,
    /// How many more copies can be written before the power goes.
    pub writes_left: Option<usize>,
    /// Every file that was asked for, in order.
    pub reads: Vec<SaveFile>,
}

impl Disk {
    /// The same files, on a disk that works.
    pub fn copy(&self) -> Self {
        Self { files: self.files.clone(), ..Self::default() }
    }

    pub fn is_sound(&self) -> bool {
        self.trouble.is_none() && self.writes_left.is_none() && self.unreadable.is_none()
    }

    pub fn text(&self, file: SaveFile) -> String {
        String::from_utf8(self.files[&(file, FileCopy::Main)].clone()).unwrap()
    }

    pub fn put(&mut self, file: SaveFile, copies: &[FileCopy], bytes: impl AsRef<[u8]>) {
        for &copy in copies {
            self.files.insert((file, copy), bytes.as_ref().to_vec());
        }
    }

    /// Changes both copies alike.
    pub fn edit(&mut self, file: SaveFile, change: impl FnOnce(&str) -> String) {
        let text = change(&self.text(file));
        assert_ne!(text, self.text(file), "the edit changed nothing");
        self.put(file, &BOTH, &text);
    }

    pub fn read(&mut self, file: SaveFile) -> FileCopies {
        self.reads.push(file);
        let [main, backup] = BOTH.map(|copy| match self.files.get(&(file, copy)) {
            _ if self.unreadable == Some(file) => Content::Unreadable,
            Some(bytes) => Content::Text(String::from_utf8_lossy(bytes).into_owned()),
            None => Content::Absent,
        });
        FileCopies { file, main, backup }
    }

    pub fn write(&mut self, write: &Write) -> WriteOutcome {
        if let Some(failure @ (WriteOutcome::StorageFull | WriteOutcome::Failed)) = self.trouble {
            return failure;
        }
        if !self.has_power() {
            return WriteOutcome::Failed;
        }
        if let Write::SetAside { file, copy } = *write {
            self.set_aside.extend(self.files.get(&(file, copy)).cloned());
            return WriteOutcome::Done;
        }
        self.write_copy(write, FileCopy::Main);
        if self.trouble == Some(WriteOutcome::DoneWithoutBackup) || !self.has_power() {
            return WriteOutcome::DoneWithoutBackup;
        }
        self.write_copy(write, FileCopy::Backup);
        WriteOutcome::Done
    }

    fn write_copy(&mut self, write: &Write, copy: FileCopy) {
        match write {
            Write::State { text } => self.put(SaveFile::State, &[copy], text),
            Write::Rewrite { text } => self.put(SaveFile::Log, &[copy], text),
            Write::Append { text } => {
                let bytes = self.files.entry((SaveFile::Log, copy)).or_default();
                bytes.extend(bytes.last().filter(|&&last| last != b'\n').map(|_| b'\n'));
                bytes.extend(text.as_bytes());
            }
            Write::Delete { files, all_set_aside } => {
                self.set_aside.retain(|_| !all_set_aside);
                self.files.retain(|(file, at), _| !files.contains(file) || *at != copy);
            }
            Write::SetAside { .. } => {}
        }
    }

    fn has_power(&mut self) -> bool {
        let has_power = self.writes_left != Some(0);
        self.writes_left = self.writes_left.map(|left| left.saturating_sub(1));
        has_power
    }
}

/// Gives each line the checksum of what it now says, as a release that wrote it would.
pub fn with_checksums(text: &str) -> String {
    let line = |line: &str| {
        let (opening, rest) = (&line[..10], &line[18..]);
        format!("{opening}{:08x}{rest}\n", crc32fast::hash(rest.as_bytes()))
    };
    text.lines().map(line).collect()
}
