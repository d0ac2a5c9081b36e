//! The history, for a spreadsheet.

use csv::{QuoteStyle, Terminator, WriterBuilder};

use crate::profile::PlayerData;
use crate::round::{Category, Grade, RoundResult, best_of_each_round};
use crate::wording::{Language, say};

/// Without it, Excel reads UTF-8 as the system's legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

const HEADINGS: [&str; 13] = [
    "player",
    "csv-date",
    "board",
    "level",
    "marbles-left",
    "csv-grade",
    "csv-moves",
    "csv-seconds",
    "csv-undone",
    "csv-hints",
    "helped",
    "csv-start",
    "csv-jumps",
];

/// One row for each round on the boards and levels.
pub fn write_csv(PlayerData { profile, history, .. }: &PlayerData, language: Language) -> String {
    let player = profile.name.as_ref().map_or_else(String::new, |name| as_text(name.as_str()));
    // The other languages have a decimal comma, and so their spreadsheets expect semicolons.
    let delimiter = if language == Language::English { b',' } else { b';' };
    // A spreadsheet may be set to the other delimiter, and must not split the name there either.
    let has_delimiter = player.contains([',', ';']);
    let mut writer = WriterBuilder::new()
        .delimiter(delimiter)
        .quote_style(if has_delimiter { QuoteStyle::Always } else { QuoteStyle::Necessary })
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let heading = HEADINGS.map(|id| say!(language, id));
    let rounds = best_of_each_round(&Vec::from_iter(history));
    let rows = rounds.iter().filter_map(|result| row(result, &player, language));
    for row in std::iter::once(heading).chain(rows) {
        writer.write_record(row).expect("rows of one length can be written to memory");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

fn row(result: &RoundResult, player: &str, language: Language) -> Option<[String; HEADINGS.len()]> {
    let (Category { board, level }, line) = (result.place.category()?, result.line().ok()?);
    let grade = Grade::of(result.ending, result.place).message();
    Some([
        player.to_owned(),
        result.ended.map_or_else(String::new, |it| format!("{} {:.0}", it.date(), it.time())),
        say!(language, format!("board-{}", board.name())),
        say!(language, format!("level-{}", level.name())),
        result.ending.marbles().to_string(),
        grade.map_or_else(String::new, |id| say!(language, id)),
        result.moves.to_string(),
        (result.millis / 1000).to_string(),
        result.undone.to_string(),
        result.hints.to_string(),
        say!(language, if result.is_helped { "csv-yes" } else { "csv-no" }),
        board.write_position(line.puzzle().start),
        line.to_string(),
    ])
}

/// Keeps a spreadsheet from taking a name for a formula, a number or a date.
fn as_text(name: &str) -> String {
    if name.starts_with(char::is_alphabetic) { name.to_owned() } else { format!("'{name}") }
}
