//! What a player sends to a friend after a round. It shows the start, and never a jump.

use marble_engine::{Lattice, Line, Par, Puzzle};

use crate::context::Context;
use crate::profile::Stars;
use crate::round::Grade;
use crate::views::{place_subtitle, place_title};
use crate::wording::{Language, say};

/// Where the web app is published, if the build was told.
const SITE: Option<&str> = option_env!("MARBLE_SITE_URL");

const MARBLE: &str = "🔵";
const HOLE: &str = "⚫";
const WOOD: &str = "🟫";
/// About half an emoji wide, and unlike a space it is not trimmed from the start of a line.
const HALF_STEP: &str = "\u{2800}";

pub fn share_message(stars: Option<Stars>, context: &Context) -> String {
    let (profile, language) = (context.profile(), context.language());
    let (place, round) = (profile.current, profile.round());
    let puzzle = round.puzzle();
    let which = match place.date() {
        Some(date) => date.to_string(),
        None => place_subtitle(place, &puzzle.shape, language),
    };
    let heading = [say!(language, "app-name"), place_title(place, language), which];
    let outcome = [
        stars.filter(|stars| stars.count > 0).map(|stars| "⭐".repeat(stars.count)),
        Some(Grade::title(round.line.ending(), place, language)),
        (!round.is_won() && Grade::of(round.line.ending(), place) != Grade::None)
            .then(|| say!(language, "marbles", count = round.marbles())),
        Some(moves_text(&round.line, context.prepared.par(puzzle), language)),
        Some(say!(language, if round.is_helped { "fact-helped" } else { "fact-unhelped" })),
    ];
    let streak = place.date().map(|_| profile.progress.streak(context.today()));
    let lines = [
        Some(heading.join(" · ")),
        Some(outcome.into_iter().flatten().collect::<Vec<_>>().join(" · ")),
        streak.filter(|&days| days > 0).map(|days| say!(language, "share-streak", days = days)),
        Some(emoji_picture(puzzle)),
        Some(match SITE.filter(|site| !site.is_empty()) {
            Some(site) => format!("{}\n{}", say!(language, "share-link"), link(site, puzzle)),
            None => format!("{}\n{}", say!(language, "share-code"), puzzle.code()),
        }),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// A round that falls short can take fewer moves than par, so only a Perfect is compared.
fn moves_text(line: &Line, par: Option<Par>, language: Language) -> String {
    let moves = say!(language, "fact-moves", count = line.moves().count());
    match par.filter(|_| line.is_perfect()) {
        Some(par) => say!(language, "fact-moves-and-par", moves = moves, par = par.moves()),
        None => moves,
    }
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
