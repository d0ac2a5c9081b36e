//! The holes that a text mentions, and how closely each is linked to the next. No board is known
//! yet, and no word has a meaning.

use super::tidy::{has_words, offset, runs};
use crate::text::notation::{NotationError, quoted};

/// The numbers that count up in a drawing of the smallest numbered board.
const FEWEST_IN_A_KEY: usize = 10;
/// What joins two holes tightly, besides dashes.
const TIGHT: [&str; 3] = ["", "x", "*"];

pub struct Mention<'a> {
    pub word: &'a str,
    /// The text since the last mention, and up to the next.
    pub before: &'a str,
    pub after: &'a str,
    /// Whether it may make a jump with the next.
    pub is_linked: bool,
    /// Whether it must, as in `d2-d4`, `d2xd4` or `d2d4`.
    pub is_tight: bool,
    /// Whether words lead to the next, and their clause ends there, as in ", landing in 1."
    pub is_closing: bool,
    /// Whether its link comes again elsewhere, as the wording of a list does.
    pub recurs: bool,
}

impl Mention<'_> {
    pub fn is_before_a_word(&self) -> bool {
        self.after.trim_start_matches(' ').starts_with(char::is_alphabetic)
    }

    /// Whether a dash joins it to what is no hole: a jump that is mistyped or cut short.
    pub fn is_broken(&self) -> bool {
        let is_word = |run: &str| run.len() > 1 && run.chars().all(char::is_alphabetic);
        let (left, right) = self.stuck();
        right.starts_with('-') && !self.is_linked && !right.split('-').any(is_word)
            || left.ends_with('-') && has_words(left) && !left.split('-').any(is_word)
    }

    /// The letters, digits and dashes that touch it on either side.
    fn stuck(&self) -> (&str, &str) {
        let is_edge = |c: char| !c.is_ascii_alphanumeric() && c != '-';
        let (left, right) = (self.before.rsplit(is_edge).next(), self.after.split(is_edge).next());
        (left.unwrap_or_default(), right.unwrap_or_default())
    }
}

/// The text from the first of `mentions` to the last, with whatever is stuck to either end.
pub fn quote(mentions: &[Mention]) -> String {
    let [inner @ .., last] = mentions else { return String::new() };
    let inner: String = inner.iter().flat_map(|it| [it.word, it.after]).collect();
    quoted(&[mentions[0].stuck().0, &inner, last.word, last.stuck().1].concat())
}

pub fn not_a_jump(mentions: &[Mention]) -> NotationError {
    NotationError::NotAJump(quote(mentions))
}

/// As in `d4`. `text` is in lower case.
pub fn names(text: &str) -> Vec<&str> {
    runs(text).flat_map(names_in).collect()
}

/// As in `17` or `4x2`, but not in a time, a drawing of the numbering, or a table's counts.
pub fn numbers(text: &str) -> Vec<&str> {
    let numbers = runs(text).filter(|run| run.split('x').all(|part| part.parse::<i32>().is_ok()));
    let parts = numbers.flat_map(|run| run.split('x'));
    let numbers: Vec<_> = parts.filter(|it| !is_in_a_time(text, it)).collect();
    let counting = numbers.chunk_by(|one, next| step(one, next) == Some(1));
    let holes = counting.filter(|it| it.len() < FEWEST_IN_A_KEY).flatten();
    without_counts(text, holes.copied().collect())
}

/// As in `(4,6)` or `[4, 6]`.
pub fn coordinates(text: &str) -> Vec<&str> {
    let pair = |(at, _)| match text.as_bytes()[at + 1..] {
        [b'0'..=b'9', b',', b'0'..=b'9', b')' | b']', ..] => Some(&text[at..at + 5]),
        [b'0'..=b'9', b',', b' ', b'0'..=b'9', b')' | b']', ..] => Some(&text[at..at + 6]),
        _ => None,
    };
    text.match_indices(['(', '[']).filter_map(pair).collect()
}

/// `words` are slices of `text`. Those within a clause are linked. If `is_loose`, so are those with
/// punctuation between them, as in a table, and words that come again prove nothing.
pub fn linked<'a>(text: &'a str, words: &[&'a str], is_loose: bool) -> Vec<Mention<'a>> {
    let starts = [0].into_iter().chain(words.iter().map(|it| offset(text, it) + it.len()));
    let ends = words.iter().map(|it| offset(text, it)).chain([text.len()]);
    let gaps: Vec<_> = starts.zip(ends).map(|(start, end)| &text[start..end]).collect();
    let is_tight = |at: usize| at < words.len() && TIGHT.contains(&gaps[at].trim_matches('-'));
    let ends_clause = |gap: &&str| gap.chars().next().is_none_or(|c| ".,;\n".contains(c));
    let is_wording = |c: char| c.is_alphabetic() || " \t\u{a0}-*#_`'’".contains(c);
    let is_a_clause = |gap: &str| gap.chars().all(is_wording);
    let comes_twice = |gap| gaps.iter().filter(|&&it| it == gap).nth(1).is_some();
    let mention = |(at, &word): (usize, _)| {
        let (before, after, is_last) = (gaps[at], gaps[at + 1], at + 1 == words.len());
        // As in "3 - 4-1", where the first dash is punctuation.
        let is_label = is_tight(at + 2) && !is_tight(at + 1) && !has_words(after);
        let is_worded = has_words(after) && is_a_clause(after.trim_start_matches(','));
        let is_closing = is_worded && gaps.get(at + 2).is_some_and(ends_clause);
        let is_linked = !is_last && !is_label && (is_loose || is_closing || is_a_clause(after));
        let recurs = !(is_loose && has_words(after)) && is_linked && comes_twice(after);
        Mention { word, before, after, is_linked, is_tight: is_tight(at + 1), is_closing, recurs }
    };
    words.iter().enumerate().map(mention).collect()
}

/// Whether one of our boards could have a hole of this name.
pub fn is_like_a_hole(name: &str) -> bool {
    matches!(name.as_bytes(), [b'a'..=b'i', b'1'..=b'9'])
}

/// The names in a run such as `d2`, `d2d4`, `d2xd4`, or `1d2` in a numbered list.
fn names_in(run: &str) -> Vec<&str> {
    let mut rest = run.trim_start_matches(|c: char| c.is_ascii_digit() || c == 'x');
    if let [b'a'..=b'z', b'0'..=b'9'] | [b'a'..=b'z', b'0'..=b'9', b'0'..=b'9'] = rest.as_bytes() {
        return vec![rest];
    }
    let mut names = Vec::new();
    while let Some((name, more)) = rest.split_at_checked(2).filter(|it| is_like_a_hole(it.0)) {
        names.push(name);
        rest = more.strip_prefix('x').unwrap_or(more);
    }
    if rest.is_empty() { names } else { Vec::new() }
}

/// Whether `number` is part of `16:51`, `25/12/26` or `2026-12-25`, or is a reference mark.
fn is_in_a_time(text: &str, number: &str) -> bool {
    let is_part = |it: &u8| it.is_ascii_digit() || b":/.-".contains(it);
    let (before, rest) = text.split_at(offset(text, number));
    let start = before.len() - before.bytes().rev().take(10).take_while(is_part).count();
    let end = before.len() + rest.bytes().take(12).take_while(is_part).count();
    let whole = text[start..end].trim_matches([':', '/', '.', '-']);
    // A jump may follow its count closely, as in `1:13-4`.
    (whole.contains(':') || whole.matches(['/', '.']).count() == 2) && !whole.contains('-')
        || runs(whole).any(|part| part.len() > 3)
        || before.ends_with('[') && rest[number.len()..].starts_with(']')
}

/// If lines are numbered from 1, drops that column, and any that gives a total or the marbles left.
fn without_counts<'a>(text: &str, mut numbers: Vec<&'a str>) -> Vec<&'a str> {
    let between = |one: &str, next: &str| &text[offset(text, one)..offset(text, next)];
    let lines = numbers.chunk_by(|one, next| !between(one, next).contains('\n'));
    let is_bare = |row: &[&str]| row.len() > 1 && !has_words(between(row[0], row[1]));
    let rows = lines.filter(|line| line.len() >= 3 || is_bare(line));
    let rows: Vec<_> = rows.skip_while(|row| row.len() < 3 && row[0] != "1").collect();
    let width = rows.iter().map(|row| row.len()).max().unwrap_or_default();
    // The cells of a column that steps evenly. Only a row that lacks a cell may be out of step.
    let column = |at: usize, by: i32, fewest: usize| {
        let cell = |row: usize| rows[row][at.min(rows[row].len() - 1)];
        let is_in_step = |&row: &usize| step(cell(0), cell(row)) == Some(by * row as i32);
        let (even, odd): (Vec<_>, Vec<_>) = (0..rows.len()).partition(is_in_step);
        let is_a_count = even.len() >= fewest && odd.iter().all(|&row| rows[row].len() < width);
        even.into_iter().filter(|_| is_a_count).map(|row| offset(text, cell(row))).collect()
    };
    let [first @ ["1", ..], ..] = rows[..] else { return numbers };
    let mut counts: Vec<_> = column(0, 1, if is_bare(first) { 2 } else { 3 });
    let is_wide = !counts.is_empty() && rows.iter().filter(|row| row.len() > 3).count() > 1;
    let extras = (1..width).filter(|_| is_wide).flat_map(|at| [(at, 0), (at, -1)]);
    counts.extend(extras.flat_map(|(at, by)| column(at, by, rows.len().max(4) - 1)));
    numbers.retain(|number| width < 3 || !counts.contains(&offset(text, number)));
    numbers
}

fn step(one: &str, next: &str) -> Option<i32> {
    Some(next.parse::<i32>().ok()? - one.parse::<i32>().ok()?)
}
