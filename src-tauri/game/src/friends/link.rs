//! A result as a link holds it. Nothing in one is trusted that the rules can check.

use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::Date;
use marble_engine::{Cancel, PasteError, Played, Puzzle, ResultCode, daily};
use serde::{Deserialize, Serialize};

use crate::id::Id;
use crate::moment::{date_of_day, day_number};
use crate::profile::{Name, PlayerData, Profile, Unsaved};
use crate::round::{Category, Place, RoundResult};

pub const FRIEND_LIMIT: usize = 200;

/// A friend's result, replayed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Received {
    pub player: Id,
    pub(crate) name: Option<Name>,
    pub puzzle: Puzzle,
    pub(crate) result: RoundResult,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LinkFault {
    Code(PasteError),
    BreaksRules,
    DayToCome,
    TooManyFriends,
}

/// The code of the round in play, which is over.
pub fn result_code(profile: &Profile) -> String {
    let (round, puzzle) = (profile.round(), profile.round().puzzle());
    let code = ResultCode {
        player: profile.player.bits(),
        round: round.id.bits(),
        name: profile.name.as_ref().map(|it| it.as_str().to_owned()).unwrap_or_default(),
        millis: round.time.as_millis().try_into().unwrap_or(u32::MAX),
        tries: profile.in_play().tries.try_into().unwrap_or(u8::MAX),
        is_helped: round.is_helped,
        played: match profile.current {
            Place::Daily(date) => Played::Daily(day_number(date)),
            Place::Level(category) => Played::Level(category.level, puzzle),
            _ => Played::Puzzle(puzzle),
        },
        jumps: ResultCode::jumps_of(&round.line),
    };
    code.write()
}

impl Received {
    pub fn all_in(text: &str, today: Date, cancel: &Cancel) -> Vec<Result<Self, LinkFault>> {
        let mut dailies = BTreeMap::new();
        let mut deal = |date| *dailies.entry(date).or_insert_with(|| daily(day_number(date)));
        let all = ResultCode::all_in(text);
        let different =
            all.iter().enumerate().filter(|&(index, code)| !all[..index].contains(code));
        let codes = different.map(|(_, code)| code.clone().map_err(LinkFault::Code));
        let codes = codes.take_while(|_| !cancel.is_cancelled());
        codes.map(|code| Self::check(&code?, today, &mut deal)).collect()
    }

    fn check(
        code: &ResultCode,
        today: Date,
        deal: impl FnOnce(Date) -> Puzzle,
    ) -> Result<Self, LinkFault> {
        let (place, puzzle) = match code.played {
            Played::Daily(day) => {
                // A friend in another time zone may be at tomorrow already.
                let date = date_of_day(day).filter(|&it| it <= today.saturating_add(1.day()));
                date.map(|date| (Place::Daily(date), deal(date))).ok_or(LinkFault::DayToCome)?
            }
            Played::Level(level, puzzle) => {
                let board = puzzle.board().ok_or(LinkFault::BreaksRules)?;
                (Place::Level(Category { board, level }), puzzle)
            }
            Played::Puzzle(puzzle) => {
                (Place::of_fixed(puzzle).unwrap_or(Place::Kept(puzzle)), puzzle)
            }
        };
        let is_suited = puzzle.has_a_jump() && place.policy().suits(puzzle);
        let line = code.line(puzzle).filter(|line| is_suited && line.is_over());
        let result = RoundResult {
            millis: code.millis.into(),
            tries: code.tries.into(),
            is_helped: code.is_helped,
            is_linked: true,
            ..RoundResult::of_line(
                Id::from_bits(code.round),
                place,
                &line.ok_or(LinkFault::BreaksRules)?,
            )
        };
        Ok(Self { player: Id::from_bits(code.player), name: Name::new(&code.name), puzzle, result })
    }

    /// Where the player plays the same puzzle. Someone else's deal is a puzzle like any of theirs.
    pub fn place(&self) -> Place {
        Some(self.result.place)
            .filter(|it| !it.policy().deals())
            .unwrap_or(Place::Kept(self.puzzle))
    }

    /// A link of the player's own adds nothing.
    pub(crate) fn add_to(
        &self,
        PlayerData { profile, friends, .. }: &mut PlayerData,
    ) -> Result<(), LinkFault> {
        let Self { player, name, result, .. } = self;
        if profile.is_own_id(*player) {
            return Ok(());
        }
        if friends.len() >= FRIEND_LIMIT && !friends.contains_key(player) {
            return Err(LinkFault::TooManyFriends);
        }
        let friend = friends.entry(*player).or_default();
        let is_new =
            !friend.results.iter().any(|it| it.id == result.id && it.jumps == result.jumps);
        if name.is_some() && (is_new || friend.name.is_none()) {
            friend.name.clone_from(name);
            profile.unsaved.insert(Unsaved::Friend(*player));
        }
        if is_new {
            profile.unsaved.insert(Unsaved::FriendResult(*player, friend.results.len()));
            friend.results.push(result.clone());
        }
        Ok(())
    }
}
