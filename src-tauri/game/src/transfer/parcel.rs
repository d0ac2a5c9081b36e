//! The two kinds of export, written and read back.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::text::bare_object;
use super::{IMPORT_LIMIT_BYTES, Person};
use crate::profile::Profile;
use crate::result::RoundResult;
use crate::save::{
    Entries, Fault, SavedPerson, SavedResult, VERSION, once_each, read_entries, write_entries,
};

const RESULTS_FORMAT: &str = "marble-solitaire-results";
const BACKUP_FORMAT: &str = "marble-solitaire-backup";

pub enum Parcel {
    Results(Person),
    Backup(Box<Backup>),
}

pub struct Backup {
    pub profile: Profile,
    pub history: Vec<RoundResult>,
    pub group: Vec<Person>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    Empty,
    NotAnExport,
    Newer,
    CutShort,
    /// With the parser's account of what it met.
    Garbled(String),
    /// `number` counts the rounds of its list from 1.
    Impossible {
        number: usize,
        fault: Fault,
    },
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: String,
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct Heading {
    format: Option<String>,
    version: Option<u32>,
}

#[derive(Serialize, Deserialize)]
struct SavedBackup {
    state: Entries,
    history: Vec<SavedResult>,
    group: Vec<SavedPerson>,
}

impl Parcel {
    pub fn write_results(person: &Person) -> String {
        seal(RESULTS_FORMAT, SavedPerson::from(person))
    }

    pub fn write_backup(profile: &Profile, history: &[RoundResult], group: &[Person]) -> String {
        let history = history.iter().map(SavedResult::from).collect();
        let group = group.iter().map(SavedPerson::from).collect();
        seal(BACKUP_FORMAT, SavedBackup { state: write_entries(profile), history, group })
    }

    /// Reads and checks the whole of an export.
    pub fn read(bytes: &[u8]) -> Result<Self, ImportError> {
        if bytes.len() > IMPORT_LIMIT_BYTES {
            return Err(ImportError::TooLarge);
        }
        if bytes.trim_ascii().is_empty() {
            return Err(ImportError::Empty);
        }
        let json = bare_object(bytes).ok_or(ImportError::NotAnExport)?;
        let heading: Heading = parse(&json)?;
        match heading.format.as_deref() {
            Some(RESULTS_FORMAT | BACKUP_FORMAT) if heading.version > Some(VERSION) => {
                Err(ImportError::Newer)
            }
            Some(RESULTS_FORMAT) => {
                check_person(parse::<Envelope<_>>(&json)?.data).map(Self::Results)
            }
            Some(BACKUP_FORMAT) => check_backup(parse::<Envelope<_>>(&json)?.data),
            _ => Err(ImportError::NotAnExport),
        }
    }
}

fn seal(format: &str, data: impl Serialize) -> String {
    let envelope = Envelope { format: format.into(), version: VERSION, data };
    let json = serde_json::to_string(&envelope).expect("saved types have text keys");
    // A line a round keeps editors and messages from choking on one huge line.
    json.replace(",{\"id\"", ",\n{\"id\"") + "\n"
}

/// Parses the first value, and ignores the rest of a message after it.
fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T, ImportError> {
    const ACCOUNT_LIMIT: usize = 120;
    T::deserialize(&mut serde_json::Deserializer::from_slice(json)).map_err(|error| {
        if error.is_eof() {
            return ImportError::CutShort;
        }
        // Its line and column are those of the bare text, and would mislead.
        let account = error.to_string();
        let account = account.rsplit_once(" at line ").map_or(account.as_str(), |(cause, _)| cause);
        ImportError::Garbled(account.chars().take(ACCOUNT_LIMIT).collect())
    })
}

fn check_results(
    saved: Vec<SavedResult>,
    is_shared: bool,
) -> Result<Vec<RoundResult>, ImportError> {
    let check = |saved| match RoundResult::try_from(saved)? {
        result if !result.line.puzzle().suits(result.category.level) => Err(Fault::WrongLevel),
        result if is_shared && result.hinted => Err(Fault::Hinted),
        result => Ok(result),
    };
    let checked = (1..).zip(saved).map(|(number, saved)| {
        check(saved).map_err(|fault| ImportError::Impossible { number, fault })
    });
    checked.collect::<Result<Vec<_>, _>>().map(once_each)
}

fn check_person(
    SavedPerson { id, name, exported, results }: SavedPerson,
) -> Result<Person, ImportError> {
    Ok(Person { id, name, exported, results: check_results(results, true)? })
}

fn check_backup(saved: SavedBackup) -> Result<Parcel, ImportError> {
    let mut profile = Profile::default();
    if let Some(key) = read_entries(&mut profile, &saved.state).first() {
        return Err(ImportError::Garbled(key.chars().take(60).collect()));
    }
    let history = check_results(saved.history, false)?;
    let group = saved.group.into_iter().map(check_person).collect::<Result<_, _>>()?;
    Ok(Parcel::Backup(Box::new(Backup { profile, history, group })))
}
