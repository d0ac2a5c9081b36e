//! The two kinds of export that can be imported, written and read back.

use marble_engine::Cancel;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::text::was_an_export;
use crate::profile::{PlayerData, SharedResults};
use crate::round::{Fault, Place, Records, RoundResult, RoundSlot};
use crate::saves::{VERSION, legacy};

/// Room for 100,000 of the longest rounds on the cross, and little enough for a phone's memory.
pub const IMPORT_LIMIT_BYTES: usize = 40_000_000;
/// Of the state and of any one round in progress, which every jump may have to write.
const LONGEST_STATE_BYTES: usize = 200_000;

const RESULTS_FORMAT: &str = "marble-solitaire-results";
const BACKUP_FORMAT: &str = "marble-solitaire-backup";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Export {
    Results(SharedResults),
    Backup(Box<PlayerData>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ImportError {
    TooLarge,
    /// It has more than play can give, or than a backup could then hold.
    TooMuch,
    /// The check itself stopped, as it can when memory runs out.
    CheckFailed,
    NotAnExport,
    Newer,
    CutShort,
    Altered,
    /// `number` counts the results of its list from 1.
    Impossible {
        number: usize,
        fault: Fault,
    },
}

#[derive(Deserialize)]
struct Envelope<'a> {
    format: String,
    version: u32,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

impl Export {
    pub fn write_results(shared: &SharedResults) -> String {
        write(RESULTS_FORMAT, shared)
    }

    pub fn write_backup(data: &PlayerData) -> String {
        write(BACKUP_FORMAT, data)
    }

    /// Reads and checks the first export in a text that has no noise, and reports its progress in
    /// percent. It gives back the rest of the text too.
    pub fn read(
        text: &str,
        cancel: &Cancel,
        report: &mut dyn FnMut(u8),
    ) -> Result<(Self, String), ImportError> {
        let (mut export, rest) = match Self::parse(text) {
            Err(ImportError::NotAnExport) if was_an_export(text) => Err(ImportError::Altered),
            parsed => parsed,
        }?;
        if let Self::Backup(data) = &export {
            check_rounds_in_progress(data)?;
        }
        export.replay_results(cancel, report)?;
        Ok((export, rest))
    }

    fn parse(text: &str) -> Result<(Self, String), ImportError> {
        let (before, json) = text.split_at(text.find("{\"").ok_or(ImportError::NotAnExport)?);
        let mut values = serde_json::Deserializer::from_str(json).into_iter();
        let envelope = values.next().ok_or(ImportError::NotAnExport)?;
        let Envelope { format, version, data } = envelope.map_err(|error| {
            if error.is_eof() { ImportError::CutShort } else { ImportError::NotAnExport }
        })?;
        let (data, backup) = (data.map_or("", RawValue::get), |it| Self::Backup(Box::new(it)));
        let export = match (format.as_str(), version) {
            (RESULTS_FORMAT | BACKUP_FORMAT, _) if version > VERSION => {
                return Err(ImportError::Newer);
            }
            (RESULTS_FORMAT, VERSION) => serde_json::from_str(data).ok().map(Self::Results),
            (BACKUP_FORMAT, VERSION) => serde_json::from_str(data).ok().map(backup),
            (RESULTS_FORMAT, _) => legacy::read_shared_results(data).map(Self::Results),
            (BACKUP_FORMAT, _) => legacy::read_backup(data).map(backup),
            _ => return Err(ImportError::NotAnExport),
        };
        Ok((
            export.ok_or(ImportError::Altered)?,
            format!("{before} {}", &json[values.byte_offset()..]),
        ))
    }

    fn replay_results(
        &mut self,
        cancel: &Cancel,
        report: &mut dyn FnMut(u8),
    ) -> Result<(), ImportError> {
        // Each list, and whether it was shared by a friend.
        let lists: Vec<_> = match self {
            Self::Results(shared) => vec![(&mut shared.results, true)],
            Self::Backup(data) => {
                let friends = data.friends.values_mut().map(|friend| (&mut friend.results, true));
                friends.chain([(&mut data.history, false)]).collect()
            }
        };
        let all: usize = lists.iter().map(|(list, _)| list.len()).sum();
        let (mut checked, twentieths) = (0, |checked: usize| (checked * 20 / all) as u8);
        for (list, is_shared) in lists {
            for (number, result) in (1..).zip(list) {
                check(result, is_shared)
                    .map_err(|fault| ImportError::Impossible { number, fault })?;
                checked += 1;
                if twentieths(checked) != twentieths(checked - 1) {
                    report(twentieths(checked) * 5);
                }
                if cancel.is_cancelled() {
                    return Err(ImportError::CheckFailed);
                }
            }
        }
        Ok(())
    }
}

fn write(format: &str, data: &impl Serialize) -> String {
    // A line a round keeps editors and messages from choking on one huge line.
    let data = to_json(data).replace(",{\"id\"", ",\n{\"id\"");
    format!("{{\"format\":\"{format}\",\"version\":{VERSION},\"data\":{data}}}\n")
}

fn to_json(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("saved types have text keys")
}

fn check_rounds_in_progress(PlayerData { profile, .. }: &PlayerData) -> Result<(), ImportError> {
    let lengths = profile.slots().map(|(_, slot)| to_json(slot).len());
    if lengths.chain([to_json(&profile.state()).len()]).any(|it| it > LONGEST_STATE_BYTES) {
        return Err(ImportError::TooMuch);
    }
    let is_in_place = |(place, slot): (Place, &RoundSlot)| {
        slot.rounds().all(|round| place.policy().suits(round.puzzle()))
    };
    profile.slots().all(is_in_place).then_some(()).ok_or(ImportError::Altered)
}

fn check(result: &mut RoundResult, is_shared: bool) -> Result<(), Fault> {
    let policy = result.place.policy();
    // Of the player's own, lessons and what an earlier release solved have no jumps.
    let has_no_jumps = result.jumps.is_empty() && !is_shared;
    let is_suited = match policy.records {
        Records::Stars | Records::Completion if has_no_jumps => true,
        Records::Figures | Records::Stars | Records::Wins => {
            policy.suits(result.replay()?.puzzle())
        }
        Records::Completion | Records::Nothing => false,
    };
    is_suited.then_some(()).ok_or(Fault::WrongLevel)
}
