//! A place, as every chooser shows it: a picture, a name, and how it stands.

use marble_engine::{Ending, Puzzle};
use serde::Serialize;

use super::names::{drill_progress, place_subtitle, place_title};
use super::picture::Picture;
use crate::profile::{Best, Profile, Stars};
use crate::round::{Grade, Place, Round};
use crate::wording::{Language, say};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Tile {
    pub place: Place,
    pub title: String,
    pub subtitle: String,
    /// A daily puzzle's, for the page to put in place of the subtitle.
    pub date: Option<String>,
    pub picture: Picture,
    /// Empty where nothing has been done.
    pub progress: String,
    pub stars: Option<Stars>,
    pub is_solved: bool,
    pub is_current: bool,
}

impl Tile {
    /// There is no `puzzle` while it is dealt.
    pub(crate) fn new(
        place: Place,
        puzzle: Option<Puzzle>,
        par: Option<usize>,
        profile: &Profile,
        language: Language,
    ) -> Self {
        let best = achieved(place, par, profile, language);
        let round = profile.slot(place).map(|slot| &slot.round);
        let round = round.filter(|round| best.is_none() || !round.line.is_over());
        let shape =
            puzzle.map_or(place.category().unwrap_or_default().board.shape(), |it| it.shape);
        let puzzle = puzzle.map(|it| place.shown(it));
        let picture = match round {
            // A paused board is covered here too.
            Some(round) if !round.is_paused => Picture::of(&round.shown(place)),
            _ => {
                puzzle.filter(|_| round.is_none()).map_or(Picture::empty(&shape), Picture::at_start)
            }
        };
        let progress = round.and_then(|round| progress(place, round, language)).or(best);
        Self {
            place,
            title: place_title(place, profile, language),
            subtitle: place_subtitle(place, &shape, profile, language),
            date: place.date().map(|date| date.to_string()),
            picture,
            progress: progress.unwrap_or_default(),
            stars: profile.progress.stars(place),
            is_solved: profile.progress.is_solved(place),
            is_current: place == profile.current,
        }
    }
}

fn achieved(
    place: Place,
    par: Option<usize>,
    profile: &Profile,
    language: Language,
) -> Option<String> {
    let wins = |count: usize| (count > 0).then(|| say!(language, "wins", count = count));
    if let Place::Level(category) = place {
        return wins(profile.figures.get(&category)?.wins as usize);
    }
    if let Some(kind) = place.drill() {
        return Some(drill_progress(kind, profile, language));
    }
    let Some(Best { ending, stars, .. }) = profile.progress.best(place) else {
        return wins(profile.progress.shapes_won()).filter(|_| place == Place::Endless);
    };
    Some(match (ending, stars.count, par) {
        _ if !place.has_stars() => say!(language, "solved"),
        (Ending::Left(marbles), ..) => say!(language, "best-marbles", marbles = marbles),
        (_, 0, _) => say!(language, "progress-begun"),
        (_, 2, None) => say!(language, "solved"),
        (_, count, par) => say!(language, format!("tile-stars-{count}"), count = par.unwrap_or(0)),
    })
}

fn progress(place: Place, round: &Round, language: Language) -> Option<String> {
    match round.line.jumps() {
        _ if round.is_paused => Some(say!(language, "paused")),
        [] => None,
        _ if !place.policy().is_graded => Some(say!(language, "progress-begun")),
        _ if round.is_won() => Some(Grade::title(round.line.ending(), place, language)),
        _ => Some(say!(language, "progress-left", count = round.marbles())),
    }
}
