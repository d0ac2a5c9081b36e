//! One sort for every type. Each `sort_by_key` would add up to 3 kB to the web app's download.

use std::cmp::Ordering;

/// The `items` by rising `key`. Those with the same key stay in order.
pub fn sorted_by<T, Key: Ord>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> Key,
) -> Vec<T> {
    let mut keyed: Vec<_> = items.into_iter().map(|item| (key(&item), Some(item))).collect();
    let places = places_in_order(keyed.len(), &|one, other| keyed[one].0.cmp(&keyed[other].0));
    places.into_iter().filter_map(|place| keyed[place].1.take()).collect()
}

fn places_in_order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places = Vec::from_iter(0..count);
    places.sort_by(|&one, &other| compare(one, other));
    places
}
