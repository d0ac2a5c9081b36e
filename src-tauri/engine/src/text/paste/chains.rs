//! Finding the holes that a text mentions, and which of them are linked. No board is known yet.

use std::ops::Range;

use super::links::{Link, Linking};
use super::tidy::{has_words, runs};
use crate::rules::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// `d4`
    Names,
    /// `17`, or `44` for a column and a row.
    Numbers,
}

/// Holes that are linked to each other, or one on its own.
#[derive(Clone, Debug)]
pub struct Chain<'a> {
    pub holes: Vec<&'a str>,
    /// One fewer than the holes.
    pub links: Vec<Link>,
    pub text: &'a str,
    /// The text since the last chain, and up to the next.
    pub before: &'a str,
    pub after: &'a str,
}

impl Chain<'_> {
    pub fn is_lone(&self) -> bool {
        self.links.is_empty()
    }

    pub fn is_before_a_word(&self) -> bool {
        self.after.trim_start_matches(' ').starts_with(char::is_alphanumeric)
    }

    /// Whether a dash joins it to what is no hole: a jump that is mistyped or cut short.
    pub fn is_broken(&self) -> bool {
        let is_word = |run: &str| run.chars().count() > 2 && run.chars().all(char::is_alphabetic);
        let is_count = |run: &str| !self.is_lone() && !has_words(run);
        let is_edge = |c: char| !c.is_alphanumeric();
        let next = self.after.strip_prefix('-').map(|it| it.trim_start_matches('-'));
        let next = next.and_then(|it| it.split(is_edge).next());
        let last = self.before.strip_suffix('-').map(|it| it.trim_end_matches('-'));
        let last = last.and_then(|it| it.rsplit(is_edge).next());
        next.is_some_and(|run| !is_word(run))
            || last.is_some_and(|run| !run.is_empty() && !is_word(run) && !is_count(run))
    }

    /// As in "the holes are numbered 1 to 15".
    fn is_range_of_holes(&self) -> bool {
        let [first @ ("0" | "1"), last] = self.holes[..] else { return false };
        let count = last.parse().map(|last: usize| last + usize::from(first == "0"));
        Board::all().iter().any(|board| Ok(board.holes().len()) == count)
    }

    /// As in "2026-12-25".
    fn has_long_number(&self) -> bool {
        self.holes.iter().any(|number| number.len() > 2)
    }
}

/// `text` is in lower case.
pub fn find(text: &str, spelling: Spelling, linking: Linking) -> Vec<Chain<'_>> {
    let is_bare = linking == Linking::Bare;
    let mentions: Vec<_> = match spelling {
        Spelling::Names => runs(text).flat_map(names_in).collect(),
        Spelling::Numbers => runs(text).flat_map(|run| numbers_in(text, run, is_bare)).collect(),
    };
    let gap = |index: usize| {
        let start = index.checked_sub(1).map_or(0, |last| mentions[last].end);
        &text[start..mentions.get(index).map_or(text.len(), |next| next.start)]
    };
    let name = |index: usize| mentions.get(index).map(|at| &text[at.clone()]);
    let gaps: Vec<_> = (0..mentions.len()).map(gap).collect();
    let link_to = |index: usize| linking.link(gaps.get(index)?, &gaps);

    let (mut chains, mut first) = (Vec::new(), 0);
    while first < mentions.len() {
        // As in "3 - 4-1" or "vacate d4 - b4-d4", where the first dash is punctuation.
        let is_label = link_to(first + 1) == Some(Link::Loose)
            && link_to(first + 2).is_some_and(|link| link != Link::Loose)
            && (spelling == Spelling::Numbers
                || name(first) == name(first + 2)
                || gap(first + 1).trim_start_matches(' ').starts_with('\n'));
        let links: Vec<_> = (first + 1..).map_while(link_to).take_while(|_| !is_label).collect();
        let last = first + links.len();
        chains.push(Chain {
            holes: (first..=last).filter_map(name).collect(),
            links,
            text: &text[mentions[first].start..mentions[last].end],
            before: gap(first),
            after: gap(last + 1),
        });
        first = last + 1;
    }
    chains.retain(|chain| match spelling {
        Spelling::Names => !chain.is_lone() || could_be_a_hole(chain.text.as_bytes()),
        Spelling::Numbers => !chain.is_range_of_holes() && !chain.has_long_number(),
    });
    chains
}

fn could_be_a_hole(name: &[u8]) -> bool {
    matches!(name, [b'a'..=b'i', b'1'..=b'9'])
}

/// The names in a run such as `d2`, `d2d4`, `d2xd4`, or `1d2` in a numbered list.
fn names_in((offset, run): (usize, &str)) -> Vec<Range<usize>> {
    let (bytes, mut names) = (run.as_bytes(), Vec::new());
    let mut at = bytes.iter().take_while(|it| it.is_ascii_digit()).count();
    if let [b'a'..=b'z', b'0'..=b'9'] | [b'a'..=b'z', b'0'..=b'9', b'0'..=b'9'] = bytes[at..] {
        names.push(offset + at..offset + run.len());
        return names;
    }
    while bytes.get(at..at + 2).is_some_and(could_be_a_hole) {
        names.push(offset + at..offset + at + 2);
        at += 2 + usize::from(bytes.get(at + 2) == Some(&b'x'));
    }
    if at == run.len() { names } else { Vec::new() }
}

/// The numbers in a run such as `17` or `4x2`, unless it is part of a time or a date.
fn numbers_in(text: &str, (offset, run): (usize, &str), is_bare: bool) -> Vec<Range<usize>> {
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|it| it.is_ascii_digit());
    let (before, after) = (&text[..offset], &text[offset + run.len()..]);
    let opens_line = before.trim_end_matches(' ').chars().next_back().is_none_or(|c| c == '\n');
    let is_count =
        is_bare && opens_line && [". ", ") ", ": "].iter().any(|it| after.starts_with(it));
    let is_reference = before.ends_with('[') && after.starts_with(']');
    if !run.split('x').all(is_number) || is_count || is_reference || is_in_a_time(before, after) {
        return Vec::new();
    }
    let place = |part: &str| offset + part.as_ptr().addr() - run.as_ptr().addr();
    run.split('x').map(|part| place(part)..place(part) + part.len()).collect()
}

/// Whether the number between the two is part of `16:51`, `25/12/2026` or `25.12.2026`.
fn is_in_a_time(before: &str, after: &str) -> bool {
    let is_part = |it: &u8| it.is_ascii_digit() || b":/.".contains(it);
    let left = before.bytes().rev().take(10).take_while(is_part).count();
    let right = after.bytes().take(10).take_while(is_part).count();
    // A jump may follow its number closely, as in `1:13-4`.
    if matches!(after.as_bytes()[right..], [b'-', b'0'..=b'9', ..]) {
        return false;
    }
    let marks = [&before[before.len() - left..], "0", &after[..right]].concat();
    let marks = marks.trim_matches(|c: char| !c.is_ascii_digit());
    marks.contains(':') || marks.matches(['/', '.']).count() == 2
}

/// Writes `(4,6)-(4,4)` as `46-44`.
pub fn join_coordinates(text: &str) -> String {
    let compact = text.replace(", ", ",");
    let is_linked = |(at, _)| {
        let gap = compact[at + 1..].split_once('(').map(|(gap, _)| gap);
        gap.is_some_and(|gap| !gap.is_empty() && Link::of(gap).is_some())
    };
    if !compact.match_indices(')').take(100).any(is_linked) {
        return text.to_owned();
    }
    let mut parts = compact.split('(');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |joined, part| match part.as_bytes() {
        [b'0'..=b'9', b',', b'0'..=b'9', b')', ..] => {
            joined + &part[..1] + &part[2..3] + &part[4..]
        }
        _ => joined + "(" + part,
    })
}

/// Drops the first column of a table, if that counts its rows from 1.
pub fn without_counts(text: &str) -> String {
    let is_row = |line: &&str| !has_words(line) && runs(line).count() >= 3;
    let rest = |number: usize, line: &str| {
        let rest = line.trim_start_matches(['|', ' ']).strip_prefix(&number.to_string())?;
        rest.starts_with(['\t', ' ', ',', ';', '|']).then(|| rest.to_owned())
    };
    let mut count = 0;
    let lines = text.lines().map(|line| {
        count += usize::from(is_row(&line));
        if is_row(&line) { rest(count, line) } else { Some(line.to_owned()) }
    });
    let lines: Option<Vec<_>> = lines.collect();
    lines.filter(|_| count >= 2).map_or_else(|| text.to_owned(), |lines| lines.join("\n"))
}
