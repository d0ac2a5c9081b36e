//! Filling a sorted map or set.

/// As `collect`, which would add a sort of its own to the web app's download for each type.
pub fn gather<Item, All: Default + Extend<Item>>(items: impl IntoIterator<Item = Item>) -> All {
    let mut all = All::default();
    all.extend(items);
    all
}
