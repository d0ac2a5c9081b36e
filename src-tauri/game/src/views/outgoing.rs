//! A puzzle, or its jumps, as text for someone else.

use marble_engine::{Lattice, Line, Puzzle};
use serde::Serialize;

use super::tile::board_name;
use crate::profile::Profile;
use crate::wording::{Language, say};

/// Where the web app is published, if the build was told.
const SITE: Option<&str> = option_env!("MARBLE_SITE_URL");

const MARBLE: &str = "🔵";
const HOLE: &str = "⚫";
const WOOD: &str = "🟫";
/// About half an emoji wide, and unlike a space it is not trimmed from the start of a line.
const HALF_STEP: &str = "\u{2800}";

/// The page has it ready, since a share sheet opens only within the player's press.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Outgoing {
    pub puzzle: String,
    pub jumps: Option<String>,
}

impl Outgoing {
    pub(crate) fn new(line: &Line, by_number: bool, profile: &Profile, language: Language) -> Self {
        let (puzzle, name) = (line.puzzle(), profile.name_of(line.puzzle()));
        let name = name.map_or_else(|| board_name(line.shape(), language), |it| it.as_str().into());
        let jumps = if by_number { notation_by_number(line) } else { line.notation() };
        Self {
            puzzle: format!(
                "{} · {name}\n{}",
                say!(language, "app-name"),
                invitation(puzzle, language)
            ),
            jumps: (!line.jumps().is_empty()).then_some(jumps),
        }
    }
}

/// A picture of the start, and the way to play it.
pub fn invitation(puzzle: Puzzle, language: Language) -> String {
    let (words, address) = match SITE.filter(|site| !site.is_empty()) {
        Some(site) => (say!(language, "share-link"), link(site, puzzle)),
        None => (say!(language, "share-code"), puzzle.code()),
    };
    [emoji_picture(puzzle), words, address].join("\n")
}

fn notation_by_number(line: &Line) -> String {
    let jumps = line.jumps().iter().map(|it| format!(" {}-{}", it.from.number(), it.to.number()));
    line.up_to(0).notation() + &jumps.collect::<String>()
}

fn link(site: &str, puzzle: Puzzle) -> String {
    format!("{}/#{}", site.trim_end_matches('/'), puzzle.code())
}

fn emoji_picture(Puzzle { shape, start, .. }: Puzzle) -> String {
    let rows = shape.diagram(start);
    let width = rows.iter().map(String::len).max().unwrap_or(0);
    let row = |row: &String| match shape.lattice() {
        Lattice::Square | Lattice::Diagonal => {
            let cells: String = format!("{row:width$}").chars().step_by(2).collect();
            cells.replace(' ', WOOD)
        }
        Lattice::Triangular => row.replace("o ", "o").replace(". ", ".").replace(' ', HALF_STEP),
    };
    rows.iter().map(row).collect::<Vec<_>>().join("\n").replace('o', MARBLE).replace('.', HOLE)
}

#[cfg(test)]
mod tests {
    use marble_engine::{Board, Puzzle};

    #[test]
    fn a_link_has_one_slash_before_its_code() {
        let puzzle = Puzzle::challenge(&Board::all()[0]);
        for site in ["https://example.org/game", "https://example.org/game/"] {
            let expected = format!("https://example.org/game/#{}", puzzle.code());
            assert_eq!(super::link(site, puzzle), expected);
        }
    }
}
