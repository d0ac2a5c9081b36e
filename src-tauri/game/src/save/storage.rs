//! What the game needs of a disk.

use std::io;

/// The keys and values of the state file.
pub type Entries = serde_json::Map<String, serde_json::Value>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SaveFile {
    /// Settings, rounds in progress and figures: one JSON object.
    State,
    /// The player's results, one JSON line each.
    History,
    /// Other people's results, one JSON line a person.
    Group,
}

/// Every file is kept twice. The main twin is always written first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Twin {
    Main,
    Backup,
}

/// Every write goes to both twins, and must outlive a kill of the process once it has returned.
pub trait Storage: Send {
    /// The file's bytes, or `None` if there is no such file.
    fn read(&mut self, file: SaveFile, twin: Twin) -> io::Result<Option<Vec<u8>>>;

    /// Moves a damaged file to a name that nothing will write to.
    fn set_aside(&mut self, file: SaveFile, twin: Twin) -> io::Result<()>;

    /// Replaces the state file, all or nothing.
    fn write_state(&mut self, entries: Entries) -> io::Result<()>;

    /// Replaces a file of lines, all or nothing.
    fn replace(&mut self, file: SaveFile, lines: &[u8]) -> io::Result<()>;

    /// Adds whole lines, on a line of their own even if the file's last one was cut short.
    fn append(&mut self, file: SaveFile, lines: &[u8]) -> io::Result<()>;
}
