//! One sort for the whole solver. Each `sort_by_key` would add 3 kB to the web app's download.

/// The `items` by rising `key`. Those with the same key stay in order.
pub(super) fn sorted_by<T: Copy>(items: &[T], key: impl Fn(T) -> i64) -> Vec<T> {
    let mut places: Vec<_> = items.iter().map(|&item| key(item)).zip(0..items.len()).collect();
    places.sort_unstable();
    places.into_iter().map(|(_, place)| items[place]).collect()
}
