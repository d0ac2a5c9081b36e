//! What a player sends to a friend after a round: how it went, and nothing of how it was done.

use marble_engine::{Ending, Line, Par};

use crate::context::Context;
use crate::friends::result_code;
use crate::moment::clock_text;
use crate::outgoing::invitation;
use crate::profile::Stars;
use crate::round::Grade;
use crate::views::{place_subtitle, place_title};
use crate::wording::{Language, say};

const MOST_TRIES_PICTURED: usize = 10;

pub fn share_message(stars: Option<Stars>, context: &Context) -> String {
    let (profile, language) = (context.profile(), context.language());
    let (place, round) = (profile.current, profile.round());
    let puzzle = round.puzzle();
    let which = match place.date() {
        Some(date) => date.to_string(),
        None => place_subtitle(place, &puzzle.shape, profile, language),
    };
    let heading = [say!(language, "app-name"), place_title(place, profile, language), which];
    let outcome = [
        profile.name.as_ref().map(|name| name.as_str().to_owned()),
        stars.filter(|stars| stars.count > 0).map(|stars| "⭐".repeat(stars.count)),
        Some(Grade::title(round.line.ending(), place, language)),
        (!round.is_won() && Grade::of(round.line.ending(), place) != Grade::None)
            .then(|| say!(language, "marbles", count = round.marbles())),
        Some(moves_text(&round.line, context.prepared.par(puzzle), language)),
        Some(clock_text(round.time.as_millis() as u64)),
        round.is_helped.then(|| say!(language, "with-help")),
    ];
    let streak = place.date().map(|_| profile.progress.streak(context.today()));
    let lines = [
        Some(heading.join(" · ")),
        Some(outcome.into_iter().flatten().collect::<Vec<_>>().join(" · ")),
        Some(tries_picture(profile.in_play().tries as usize, round.line.ending())),
        streak.filter(|&days| days > 0).map(|days| say!(language, "share-streak", days = days)),
        Some(invitation(&result_code(profile), context)),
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

/// A marble for each try. The last is coloured by how it ended.
fn tries_picture(tries: usize, ending: Ending) -> String {
    let last = match ending {
        Ending::Perfect => "🟢",
        Ending::OffTarget => "🟡",
        Ending::Left(_) | Ending::Missed => "🔴",
    };
    match tries.saturating_sub(1) {
        earlier @ ..MOST_TRIES_PICTURED => "⚫".repeat(earlier) + last,
        earlier => format!("⚫×{earlier} {last}"),
    }
}
