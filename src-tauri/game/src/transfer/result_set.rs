//! Lists of results, taken as sets.

use std::collections::{HashMap, HashSet};

use crate::id::Id;
use crate::round::RoundResult;

pub fn keys<'a>(results: impl IntoIterator<Item = &'a RoundResult>) -> HashSet<Id> {
    results.into_iter().map(RoundResult::key).collect()
}

pub fn count_new(known: &[RoundResult], other: &[RoundResult]) -> usize {
    keys(other).difference(&keys(known)).count()
}

/// Adds the results that are new, by date, and returns their number. Each list keeps its own
/// order, which a wrong clock cannot upset.
pub fn unite(own: &mut Vec<RoundResult>, mut other: Vec<RoundResult>) -> usize {
    if other.is_empty() {
        return 0;
    }
    let mut known: HashMap<_, _> = own.iter_mut().map(|result| (result.key(), result)).collect();
    other.retain(|result| {
        let Some(same) = known.get_mut(&result.key()) else { return true };
        // One round ended in the same way on two devices. Both must keep the same account of it.
        if rank(result) < rank(same) {
            same.clone_from(result);
        }
        false
    });
    let count = other.len();
    let mut other = other.into_iter().peekable();
    for result in std::mem::take(own) {
        own.extend(std::iter::from_fn(|| other.next_if(|next| next.ended < result.ended)));
        own.push(result);
    }
    own.extend(other);
    count
}

/// The lesser is the better.
fn rank(result: &RoundResult) -> impl Ord + use<> {
    (result.is_helped, result.time, result.hints, result.undone, result.ended)
}
