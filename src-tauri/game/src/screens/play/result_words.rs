//! What a result says: its heading, its one sentence, and its small print.

use marble_engine::{Claim, Ending, Goal, Line, Par, Puzzle};

use crate::calendar::{StreakView, day_to_make_up};
use crate::context::Context;
use crate::moment::clock_text;
use crate::round::{Category, Chapter, Grade, Record};
use crate::views::StarCount;
use crate::wording::{Language, say};

/// A win has its grade, and a loss says how near it was.
pub fn result_title(context: &Context) -> String {
    let (profile, language) = (context.profile(), context.language());
    let (round, ending) = (profile.round(), profile.round().line.ending());
    let grade = Grade::title(ending, profile.current, language);
    match ending {
        Ending::Left(marbles) => say!(language, "too-many", count = marbles.saturating_sub(1)),
        _ if round.is_won() && round.is_helped => say!(language, "won-with-help", grade = grade),
        _ => grade,
    }
}

/// What is most worth a cheer, or else what to try for next, or else how the round ended.
pub fn result_sentence(context: &Context) -> String {
    let has_history = !context.saves.has_only_the_state();
    praise(context)
        .or_else(|| (has_history && context.profile().round().is_won()).then(|| remark(context))?)
        .unwrap_or_else(|| ending_text(&context.profile().round().line, context.language()))
}

/// What neither the counters, the heading nor the sentence says.
pub fn result_facts(context: &Context) -> Vec<String> {
    let (profile, language) = (context.profile(), context.language());
    let (round, tries) = (profile.round(), profile.in_play().tries);
    let (ending, is_lost) = (round.line.ending(), !round.is_won());
    let grade = Grade::of(ending, profile.current).message().filter(|_| is_lost);
    let is_unsaid = ending == Ending::OffTarget
        && result_sentence(context) != ending_text(&round.line, language);
    let facts = [
        grade.map(|id| say!(language, "fact-grade", grade = say!(language, id))),
        is_unsaid.then(|| say!(language, "fact-off-target")),
        Some(say!(language, "fact-undone", count = round.undone)),
        (!round.is_helped || !round.hints.is_empty())
            .then(|| say!(language, "fact-hints", count = round.hints.len())),
        (tries > 1).then(|| say!(language, "fact-tries", count = tries)),
        (is_lost && round.is_recorded()).then(|| say!(language, "fact-recorded")),
    ];
    facts.into_iter().flatten().collect()
}

/// The English cross in 18 moves, without help.
pub fn is_bergholts_feat(context: &Context) -> bool {
    let round = context.profile().round();
    let cross = Puzzle::challenge(Category::default().board);
    round.puzzle() == cross && context.is_in_par() && !round.is_helped
}

fn praise(context: &Context) -> Option<String> {
    let (round, language) = (context.profile().round(), context.language());
    is_bergholts_feat(context)
        .then(|| say!(language, "bergholts-feat"))
        .or_else(|| record_text(context))
        .or_else(|| par_praise(&round.line, &context.prepared.par(round.puzzle())?, language))
}

fn par_praise(line: &Line, par: &Par, language: Language) -> Option<String> {
    let id = match (line.moves().count(), par.claim) {
        (moves, _) if !line.is_perfect() || moves > par.moves() => return None,
        (moves, _) if moves < par.moves() => "par-beaten",
        (_, Claim::Fewest) => "par-fewest",
        (_, Claim::BestKnown | Claim::Found) => "par-matched",
    };
    Some(say!(language, id))
}

pub fn record_text(context: &Context) -> Option<String> {
    let (round, language) = (context.profile().round(), context.language());
    let (record, &before) = round.recorded.as_ref()?.first_key_value()?;
    Some(match record {
        Record::Look => say!(language, "record-look", stars = before),
        Record::Chapter => chapter_praise(context)?,
        Record::Streak => say!(language, "record-streak", days = before),
        Record::Level => say!(language, "record-level", level = before),
        Record::Marbles => say!(language, "record-marbles", before = before),
        Record::Moves => say!(language, "record-moves", before = before),
        Record::Time => say!(language, "record-time", before = clock_text(before)),
        Record::Run => say!(language, "record-run", wins = before.saturating_add(1)),
    })
}

fn chapter_praise(context: &Context) -> Option<String> {
    let (progress, language) = (&context.profile().progress, context.language());
    let (chapter, _) = Chapter::holding(context.profile().current)?;
    let StarCount { won, all } = StarCount::of(chapter.places.iter().copied(), progress);
    Some(say!(language, "chapter-complete", won = won, all = all))
}

fn remark(context: &Context) -> Option<String> {
    let (profile, language) = (context.profile(), context.language());
    let (date, par) = (profile.current.date(), context.prepared.par(profile.round().puzzle()));
    let streak = || date.map(|_| StreakView::new(context).remark);
    let is_late = date.is_some_and(|it| !profile.progress.counts_for_streak(it));
    match (profile.progress.stars(profile.current)?.count, par) {
        _ if !is_late && date.is_some() && day_to_make_up(context).is_some() => streak(),
        (1, _) => Some(say!(language, "star-second")),
        (2, Some(par)) => Some(say!(language, "star-third", count = par.moves())),
        _ if is_late => Some(say!(language, "solved-late")),
        _ => streak(),
    }
}

fn ending_text(line: &Line, language: Language) -> String {
    match (line.ending(), line.goal()) {
        (Ending::Perfect, Goal::Anywhere) => say!(language, "end-one"),
        (Ending::Perfect, Goal::Target(_)) => say!(language, "end-on-target"),
        (Ending::Perfect, Goal::Pattern(_)) => say!(language, "end-pattern"),
        (Ending::OffTarget, _) => say!(language, "end-off-target"),
        (Ending::Left(_), _) => say!(language, "end-stuck"),
        (Ending::Missed, goal) => {
            say!(language, "end-pattern-missed", count = goal.must_move(line.position()).count())
        }
    }
}

#[cfg(test)]
mod tests {
    use marble_engine::{Board, Puzzle};

    use super::*;

    #[test]
    fn a_player_who_beats_or_matches_an_unproved_par_is_told_so() {
        let puzzle = Puzzle::challenge(Board::named("triangle").unwrap());
        let line = |middle| {
            let jumps = format!("a3-a1 c3-a3 e5-c3 b2-d4 c5-c3 a5-c5 {middle} a4-a2 a1-a3-c3-a1");
            Line::read(puzzle, &jumps).unwrap()
        };
        let (ten, eleven) = (line("d5-b5-b3 d4-b2"), line("d5-b5 d4-b2 b5-b3"));
        let par = Par { line: eleven.clone(), claim: Claim::Found };
        let praise = |line| par_praise(line, &par, Language::English).unwrap();
        assert!(praise(&ten).starts_with("You beat par!"));
        assert_eq!(praise(&eleven), "In par: no shorter way is known.");
    }
}
