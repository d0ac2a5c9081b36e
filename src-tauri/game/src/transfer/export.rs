//! The two kinds of export that can be imported, written and read back.

use jiff::Timestamp;
use marble_engine::{Cancel, NotationError};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::text::bare_object;
use crate::id::Id;
use crate::profile::{Name, Person, Profile, Results, Unfiled};
use crate::round::RoundResult;
use crate::saves::{
    Entries, Entry, Fault, Flaw, RESULTS_VERSION, STATE_VERSION, SavedPerson, SavedResult,
    write_whole_profile,
};

/// Room for 100,000 of the longest rounds on the cross, and little enough for a phone's memory.
pub const IMPORT_LIMIT_BYTES: usize = 40_000_000;

/// Of the keys that grow over the years.
const LONGEST_GROWING_VALUE_BYTES: usize = 4_000_000;
const GROWING_KEYS: [&str; 3] = ["days", "bests", "helped"];
/// Of any other key of a backup's state.
const LONGEST_VALUE_BYTES: usize = 200_000;
/// Over two centuries of daily puzzles.
const MOST_DAYS: usize = 100_000;
const MOST_PEOPLE: usize = 500;

const RESULTS_FORMAT: &str = "marble-solitaire-results";
const BACKUP_FORMAT: &str = "marble-solitaire-backup";
/// How much of the parser's account of a fault is passed on.
const QUOTED_CHARACTERS: usize = 120;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Export {
    Results(Person),
    Backup(Box<Backup>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Backup {
    pub profile: Profile,
    pub results: Results,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ImportError {
    TooLarge,
    /// A part of it is over its own limit.
    TooMuch,
    /// The check itself stopped, as it can when memory runs out.
    CheckFailed,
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
struct SavedBackup<State> {
    state: State,
    history: Vec<SavedResult>,
    group: Vec<SavedPerson>,
}

impl SavedBackup<Entries<'_>> {
    /// Whatever is imported is read again at every launch, so each part has a limit of its own.
    fn is_over_a_limit(&self) -> bool {
        let limit = |key: &str| {
            if GROWING_KEYS.contains(&key) {
                LONGEST_GROWING_VALUE_BYTES
            } else {
                LONGEST_VALUE_BYTES
            }
        };
        self.group.len() > MOST_PEOPLE
            || self.state.0.iter().any(|(key, value)| value.get().len() > limit(key))
    }
}

impl Export {
    /// The player's rounds without help, under `name`.
    pub fn write_results(
        profile: &Profile,
        name: &Name,
        results: &Results,
        now: Timestamp,
    ) -> String {
        let person = Person::sharing(profile.player, name.clone(), now, &results.history);
        write(RESULTS_FORMAT, RESULTS_VERSION, SavedPerson::from(&person))
    }

    pub fn write_backup(profile: &Profile, Results { history, group }: &Results) -> String {
        let backup = SavedBackup::<Map<String, Value>> {
            state: write_whole_profile(profile),
            history: history.iter().map(SavedResult::from).collect(),
            group: group.iter().map(SavedPerson::from).collect(),
        };
        write(BACKUP_FORMAT, STATE_VERSION, backup)
    }

    /// Reads and checks the whole of an export, and reports its progress in percent.
    pub fn read(
        bytes: &[u8],
        cancel: &Cancel,
        report: &mut dyn FnMut(u8),
    ) -> Result<Self, ImportError> {
        if bytes.len() > IMPORT_LIMIT_BYTES {
            return Err(ImportError::TooLarge);
        }
        if bytes.trim_ascii().is_empty() {
            return Err(ImportError::Empty);
        }
        let json = bare_object(bytes).ok_or(ImportError::NotAnExport)?;
        let Heading { format, version } = parse(&json)?;
        match format.as_deref() {
            Some(RESULTS_FORMAT) if version <= Some(RESULTS_VERSION) => {
                let person: SavedPerson = parse::<Envelope<_>>(&json)?.data;
                Checker { cancel, report, checked: 0, all: person.results.len() }
                    .person(person)
                    .map(Self::Results)
            }
            Some(BACKUP_FORMAT) if version <= Some(STATE_VERSION) => {
                let backup: SavedBackup<Entries> = parse::<Envelope<_>>(&json)?.data;
                if backup.is_over_a_limit() {
                    return Err(ImportError::TooMuch);
                }
                let shared = backup.group.iter().map(|person| person.results.len()).sum::<usize>();
                let all = backup.state.0.len() + backup.history.len() + shared;
                Checker { cancel, report, checked: 0, all }.backup(backup)
            }
            Some(RESULTS_FORMAT | BACKUP_FORMAT) => Err(ImportError::Newer),
            _ => Err(ImportError::NotAnExport),
        }
    }
}

fn write(format: &str, version: u32, data: impl Serialize) -> String {
    let envelope = Envelope { format: format.into(), version, data };
    let json = serde_json::to_string(&envelope).expect("saved types have text keys");
    // A line a round keeps editors and messages from choking on one huge line.
    json.replace(",{\"id\"", ",\n{\"id\"") + "\n"
}

/// Parses the first value, and ignores the rest of a message after it.
fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, ImportError> {
    T::deserialize(&mut serde_json::Deserializer::from_str(json)).map_err(|error| {
        // Its line and column are those of the bare text, and would mislead.
        let account = error.to_string();
        let account = account.rsplit_once(" at line ").map_or(account.as_str(), |(cause, _)| cause);
        match Flaw::from_message(account) {
            _ if error.is_eof() => ImportError::CutShort,
            Flaw::Newer => ImportError::Newer,
            Flaw::Damaged => garbled(account),
        }
    })
}

fn garbled(account: &str) -> ImportError {
    ImportError::Garbled(account.chars().take(QUOTED_CHARACTERS).collect())
}

/// Replays every round, and checks that its start belongs to its level.
struct Checker<'a> {
    cancel: &'a Cancel,
    report: &'a mut dyn FnMut(u8),
    checked: usize,
    all: usize,
}

impl Checker<'_> {
    fn backup(&mut self, saved: SavedBackup<Entries>) -> Result<Export, ImportError> {
        // A backup of version 1 has an id only if its player had a name.
        let mut profile = Profile::new(Id::of(saved.history.first().map(SavedResult::id)));
        for (key, value) in saved.state.0 {
            self.count_one()?;
            match Entry::read_and_check(&key, value, false) {
                Ok(Entry::Progress(progress)) if progress.days.len() > MOST_DAYS => {
                    return Err(ImportError::TooMuch);
                }
                Ok(entry) => entry.apply(&mut profile),
                Err(Flaw::Newer) => return Err(ImportError::Newer),
                Err(Flaw::Damaged) => return Err(garbled(&key)),
            }
        }
        profile.unfiled = Unfiled::default();
        let history = self.results(saved.history, false)?;
        let group = saved.group.into_iter().map(|it| self.person(it)).collect::<Result<_, _>>()?;
        Ok(Export::Backup(Box::new(Backup { profile, results: Results { history, group } })))
    }

    fn person(&mut self, saved: SavedPerson) -> Result<Person, ImportError> {
        let SavedPerson { id, name, exported, results } = saved;
        Ok(Person { id, name, exported, results: self.results(results, true)? })
    }

    fn results(
        &mut self,
        saved: Vec<SavedResult>,
        is_shared: bool,
    ) -> Result<Vec<RoundResult>, ImportError> {
        let check = |saved| match RoundResult::try_from(saved)? {
            result if !result.line.puzzle().suits(result.category.level) => Err(Fault::WrongLevel),
            result if is_shared && result.is_helped => Err(Fault::Hinted),
            result => Ok(result),
        };
        let checked = (1..).zip(saved).map(|(number, saved)| {
            self.count_one()?;
            check(saved).map_err(|fault| match fault {
                Fault::Notation(NotationError::UnknownBoard(_)) => ImportError::Newer,
                fault => ImportError::Impossible { number, fault },
            })
        });
        checked.collect::<Result<Vec<_>, _>>().map(Results::once_each)
    }

    /// Reports every fifth percent. The error only ends a check whose answer nobody will read.
    fn count_one(&mut self) -> Result<(), ImportError> {
        let step = |checked: usize| checked * 20 / self.all.max(1);
        self.checked += 1;
        if step(self.checked) != step(self.checked - 1) {
            (self.report)(step(self.checked) as u8 * 5);
        }
        if self.cancel.is_cancelled() { Err(ImportError::CutShort) } else { Ok(()) }
    }
}
