//! How the player and their friends did on one puzzle, wherever each of them played it.

use marble_engine::{Ending, Line, Puzzle, sorted_by};
use serde::Serialize;

use super::labels::friend_labels;
use crate::id::Id;
use crate::moment::clock_text;
use crate::profile::PlayerData;
use crate::round::RoundResult;
use crate::wording::{Language, say};

/// A person, and their best result.
pub type Entrant = (Id, RoundResult);

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TableRow {
    /// None for the player.
    pub friend: Option<Id>,
    /// From 1. A loss and a helped win have none.
    pub rank: Option<usize>,
    pub name: String,
    pub outcome: String,
    /// A friend's jumps, once the player has won the puzzle.
    #[cfg_attr(test, ts(type = "string | null"))]
    pub jumps: Option<Line>,
}

/// It goes through every friend's every result, which is too slow to do at each jump.
pub fn friends_results(puzzle: Puzzle, data: &PlayerData) -> Vec<Entrant> {
    let best = data
        .friends
        .iter()
        .map(|(&id, friend)| Some((id, best_on(puzzle, &friend.results)?.clone())));
    best.flatten().collect()
}

/// The best of `friends`, and what there is to beat in words.
pub fn to_beat(friends: &[Entrant], data: &PlayerData, language: Language) -> Option<(Id, String)> {
    let (id, best) = friends.iter().min_by_key(|(_, result)| order(result))?;
    let name = friend_labels(data, language).remove(id)?;
    Some((*id, say!(language, "to-beat", name = name, outcome = outcome_text(best, language))))
}

/// The best first. It is empty unless a friend has played the puzzle.
pub fn table(
    puzzle: Puzzle,
    friends: &[Entrant],
    data: &PlayerData,
    language: Language,
) -> Vec<TableRow> {
    if friends.is_empty() {
        return Vec::new();
    }
    let (profile, labels) = (&data.profile, friend_labels(data, language));
    // A loss may be sent before it is recorded.
    let is_over = profile.round().line.is_over() && profile.current.policy().is_graded;
    let on_the_board = is_over.then(|| profile.round().result_at(profile.current));
    let own = best_on(puzzle, data.history.iter().chain(&on_the_board));
    let has_won = own.is_some_and(RoundResult::is_win);
    let mut all: Vec<_> = friends.iter().map(|(id, result)| (*id, result)).collect();
    all.extend(own.map(|result| (profile.player, result)));
    let all = sorted_by(all, |&(id, result)| (order(result), id));
    let row = |(rank, (id, result)): (usize, (Id, &RoundResult))| TableRow {
        friend: Some(id).filter(|&id| id != profile.player),
        rank: result.is_ranked().then_some(rank),
        name: labels.get(&id).cloned().unwrap_or_else(|| say!(language, "you")),
        outcome: outcome_text(result, language),
        jumps: (has_won && id != profile.player).then(|| result.line().ok()).flatten(),
    };
    (1..).zip(all).map(row).collect()
}

pub fn outcome_text(result: &RoundResult, language: Language) -> String {
    let parts = [
        Some(match result.ending {
            Ending::Perfect | Ending::OffTarget => {
                say!(language, "fact-moves", count = result.moves)
            }
            Ending::Left(marbles) => say!(language, "marbles", count = marbles),
            Ending::Missed => say!(language, "pattern-missed"),
        }),
        result.is_win().then(|| clock_text(result.millis)),
        (result.ending == Ending::OffTarget).then(|| say!(language, "fact-off-target")),
        result.is_helped.then(|| say!(language, "with-help")),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

pub fn best_on<'a>(
    puzzle: Puzzle,
    results: impl IntoIterator<Item = &'a RoundResult>,
) -> Option<&'a RoundResult> {
    let code = puzzle.code();
    let results = results.into_iter().filter(|it| !it.jumps.is_empty() && it.is_of(puzzle, &code));
    results.min_by_key(|result| order(result))
}

fn order(result: &RoundResult) -> impl Ord + use<> {
    (!result.is_ranked(), result.ending, result.moves, result.millis)
}
