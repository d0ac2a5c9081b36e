//! The history, for a spreadsheet.

use csv::{Terminator, WriterBuilder};

use crate::profile::Name;
use crate::round::{Grade, RoundResult};
use crate::wording::{Language, say};

/// Without it, Excel reads UTF-8 as the system's legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

const COLUMNS: [&str; 13] = [
    "player", "date", "board", "level", "marbles", "grade", "moves", "seconds", "undone", "hints",
    "hinted", "start", "jumps",
];

pub fn write_csv(history: &[RoundResult], name: Option<&Name>, language: Language) -> String {
    // Where the comma is for decimals, spreadsheets expect semicolons. All numbers here are whole.
    let delimiter = if language.has_decimal_comma() { b';' } else { b',' };
    let mut writer = WriterBuilder::new()
        .delimiter(delimiter)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let player = name.map_or_else(String::new, |name| as_text(name.as_str()));
    let heading = COLUMNS.map(|column| say!(language, format!("csv-{column}")));
    let rows = history.iter().map(|result| row(result, &player, language));
    for row in std::iter::once(heading).chain(rows) {
        writer.write_record(row).expect("rows of one length can be written to memory");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

fn row(result: &RoundResult, player: &str, language: Language) -> [String; COLUMNS.len()] {
    let (board, level) = (result.category.board, result.category.level);
    [
        player.to_owned(),
        format!("{} {:.0}", result.ended.date(), result.ended.time()),
        say!(language, format!("board-{}", board.name())),
        say!(language, format!("level-{}", level.name())),
        result.marbles().to_string(),
        Grade::of(&result.line).message().map_or_else(String::new, |id| say!(language, id)),
        result.moves().to_string(),
        result.time.as_secs().to_string(),
        result.undone.to_string(),
        result.hints.to_string(),
        say!(language, if result.is_helped { "csv-yes" } else { "csv-no" }),
        board.write_position(result.line.puzzle().start),
        result.line.to_string(),
    ]
}

/// Keeps a spreadsheet from taking a name for a formula, a number or a date.
fn as_text(name: &str) -> String {
    // A spreadsheet set to the other delimiter would start a new cell after it.
    let name = name.replace([',', ';'], " ");
    if name.starts_with(char::is_alphabetic) { name } else { format!("'{name}") }
}
