//! A puzzle, or its jumps, as text for someone else.

use marble_engine::{Lattice, Line, Puzzle};
use serde::Serialize;

use crate::context::Context;
use crate::views::board_name;
use crate::wording::say;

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
    pub(crate) fn new(line: &Line, by_number: bool, context: &Context) -> Self {
        let (puzzle, language) = (line.puzzle(), context.language());
        let name = context.profile().name_of(puzzle).map(|it| it.as_str().to_owned());
        let heading = [
            say!(language, "app-name"),
            name.unwrap_or_else(|| board_name(line.shape(), language)),
        ];
        let jumps = if by_number { notation_by_number(line) } else { line.notation() };
        Self {
            puzzle: [
                heading.join(" · "),
                emoji_picture(puzzle),
                invitation(&puzzle.code(), context),
            ]
            .join("\n"),
            jumps: (!line.jumps().is_empty()).then_some(jumps),
        }
    }
}

/// The last two lines of a message.
pub(crate) fn invitation(code: &str, context: &Context) -> String {
    match &context.site {
        Some(site) => format!(
            "{}\n{}/#{code}",
            say!(context.language(), "share-link"),
            site.trim_end_matches('/')
        ),
        None => format!("{}\n{code}", say!(context.language(), "share-code")),
    }
}

fn notation_by_number(line: &Line) -> String {
    let jumps = line.jumps().iter().map(|it| format!(" {}-{}", it.from.number(), it.to.number()));
    line.up_to(0).notation() + &jumps.collect::<String>()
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
