//! The hint that the board shows, and its words. It stays until the position changes.

use marble_engine::{Advice, Ending, Hint, Line, WayBack};

use crate::context::Context;
use crate::round::Place;
use crate::views::Verdict;
use crate::wording::{Language, say};

/// The last hint, if it is about the round as it stands.
pub fn shown_hint(context: &Context) -> Option<&Hint> {
    let round = context.profile().round();
    context.prepared.whole_hint(round).filter(|hint| hint.asked == round.line)
}

/// The solutions that a hint keeps to, the most binding first: that of the hint on the board, the
/// one that the player is learning, those that they were shown, and par.
pub fn solutions_to_follow(context: &Context) -> Vec<Line> {
    let (profile, round) = (context.profile(), context.profile().round());
    let promised = round.promised.as_ref().filter(|_| round.is_hinted_here());
    let learning = profile.slot(Place::Stage).and_then(|slot| slot.round.teaches.as_ref());
    let shown = profile.my_board.solutions.iter().map(|it| &it.line);
    let par = context.prepared.par(round.puzzle()).map(|it| it.line);
    let all = promised.into_iter().chain(learning.map(|it| &it.solution)).chain(shown).chain(&par);
    all.filter(|it| it.shape() == round.line.shape()).cloned().collect()
}

/// How far back a hint offers to go. The offer returns on the result, if the player played on.
pub fn way_back(context: &Context) -> Option<usize> {
    let round = context.profile().round();
    let is_offered = round.is_hinted_here() || round.line.is_over() && !round.line.is_perfect();
    context.prepared.whole_hint(round).filter(|_| is_offered)?.way_back_from(&round.line)
}

pub fn hint_text(Hint { advice, finish, .. }: &Hint, language: Language) -> String {
    let is_lost = matches!(advice, Advice::Lost { .. });
    let is_hopeless = *advice == Advice::Lost { back: WayBack::Never };
    let id = match (finish.ending(), finish.first_jump()) {
        _ if advice.jump().is_some() => {
            return say!(language, format!("hint-{}", Verdict::of(*advice).name()));
        }
        (Ending::Missed, _) | (Ending::Left(_), None) if is_hopeless => "hint-never",
        (Ending::Missed, _) if is_lost => "hint-stuck",
        (Ending::Left(_), None) => "hint-stuck",
        (Ending::Left(_), _) if is_hopeless => "hint-never-found",
        (Ending::Left(_), _) if is_lost && finish.is_proved => "hint-lost",
        (Ending::Left(_), _) if is_lost => "hint-lost-found",
        (Ending::Left(_), _) => "hint-unknown-found",
        (Ending::Missed, _) => "hint-unknown",
        (Ending::Perfect | Ending::OffTarget, _) => "hint-one-found",
    };
    say!(language, id, marbles = finish.marbles())
}
