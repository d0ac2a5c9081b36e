//! The result of a round that is out of jumps.

use marble_engine::{Claim, Line, Par};
use serde::Serialize;

use super::next::NextStep;
use super::share_message::share_message;
use super::state::is_wrong_in_lesson;
use crate::calendar::{StreakView, day_to_make_up};
use crate::chapters::Chapter;
use crate::context::Context;
use crate::profile::Stars;
use crate::round::{Grade, Record, Round};
use crate::views::StarCount;
use crate::wording::{Language, say};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ResultView {
    /// None in a lesson.
    pub grade: Option<Grade>,
    pub title: String,
    /// Moves and par, jumps undone, hints, and tries.
    pub facts: Vec<String>,
    /// What is worth a cheer: a new record, a par beaten, a chapter completed.
    pub praise: Vec<String>,
    /// What the next star needs, or why a daily puzzle adds nothing to the streak.
    pub remark: Option<String>,
    /// It is a Perfect, in no more moves than par.
    pub is_in_par: bool,
    pub stars: Option<Stars>,
    /// After a daily puzzle is solved.
    pub streak: Option<StreakView>,
    pub is_recorded: bool,
    pub next: Option<NextStep>,
    /// Easier things to play, offered once.
    pub offers: Vec<NextStep>,
    /// The message for a friend. None in a lesson.
    pub share_message: Option<String>,
}

impl ResultView {
    pub(super) fn of_round_in_play(context: &Context) -> Option<Self> {
        let profile = context.profile();
        (profile.round().line.is_over() && !is_wrong_in_lesson(profile)).then(|| Self::new(context))
    }

    fn new(context: &Context) -> Self {
        let (place, round) = (context.profile().current, context.profile().round());
        let (policy, language, line) = (place.policy(), context.language(), &round.line);
        let (is_win, has_history) = (round.is_won(), !context.saves.has_only_the_state());
        let plain = Self {
            is_recorded: round.is_recorded(),
            next: NextStep::after_result(context).filter(|_| has_history),
            ..Self::default()
        };
        if !policy.is_graded {
            return Self { title: say!(language, "lesson-completed"), ..plain };
        }
        let par = context.prepared.par(round.puzzle());
        let moves = moves_text(line, par.as_ref(), language);
        let (is_in_par, tries) = (context.is_in_par(), context.profile().in_play().tries);
        let stars =
            place.has_stars().then(|| Stars::earned(line.ending(), is_in_par, round.is_helped));
        let praise = [
            par.as_ref().and_then(|par| par_praise(line, par, language)),
            records_text(round, language),
            is_win.then(|| chapter_praise(context)).flatten(),
        ];
        Self {
            grade: Some(Grade::of(line.ending(), place)),
            title: Grade::title(line.ending(), place, language),
            share_message: Some(share_message(&moves, stars, context)),
            facts: [moves, say!(language, "fact-undone", count = round.undone)]
                .into_iter()
                .chain([help_text(round, language)])
                .chain((tries > 1).then(|| say!(language, "fact-tries", count = tries)))
                .collect(),
            praise: praise.into_iter().flatten().collect(),
            remark: remark(par.as_ref(), context).filter(|_| has_history),
            is_in_par,
            stars,
            streak: place
                .date()
                .filter(|_| is_win && has_history)
                .map(|_| StreakView::new(context)),
            offers: NextStep::after_first_loss(context),
            ..plain
        }
    }
}

/// A round that falls short can take fewer moves than par, so only a Perfect is compared.
fn moves_text(line: &Line, par: Option<&Par>, language: Language) -> String {
    let moves = say!(language, "fact-moves", count = line.moves().count());
    match par.filter(|_| line.is_perfect()) {
        Some(par) => say!(language, "fact-moves-and-par", moves = moves, par = par.moves()),
        None => moves,
    }
}

fn help_text(round: &Round, language: Language) -> String {
    match round.hints.len() {
        0 if round.is_helped => say!(language, "fact-helped"),
        count => say!(language, "fact-hints", count = count),
    }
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

fn records_text(round: &Round, language: Language) -> Option<String> {
    let records = round.recorded.as_ref()?;
    let sentence = |(&record, &before): (&Record, &u64)| match record {
        Record::Time => say!(language, "record-time", before = clock_text(before)),
        Record::Moves => say!(language, "record-moves", before = before),
        Record::Marbles => say!(language, "record-marbles", before = before),
        Record::Streak => say!(language, "record-streak", days = before),
        Record::Run => {
            say!(language, "record-run", wins = before.saturating_add(1), before = before)
        }
    };
    let sentences: Vec<_> = records.iter().map(sentence).collect();
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

/// As the page writes a time: m:ss or h:mm:ss.
fn clock_text(millis: u64) -> String {
    let seconds = millis / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

fn chapter_praise(context: &Context) -> Option<String> {
    let (progress, language) = (&context.profile().progress, context.language());
    let chapter = Chapter::holding(context.profile().current, language)?;
    let StarCount { won, all } = StarCount::of(chapter.places(), progress);
    let text = || say!(language, "chapter-complete", title = &chapter.title, won = won, all = all);
    chapter.is_complete(progress).then(text)
}

fn remark(par: Option<&Par>, context: &Context) -> Option<String> {
    let (profile, language) = (context.profile(), context.language());
    let is_late = |date| profile.round().is_won() && !profile.progress.counts_for_streak(date);
    if profile.current.date().is_some_and(is_late) {
        return Some(say!(language, "solved-late"));
    }
    // The streak's own remark is then the more pressing.
    if profile.current.date().is_some() && day_to_make_up(context).is_some() {
        return None;
    }
    match profile.progress.stars(profile.current)?.count {
        0 => Some(say!(language, "star-first")),
        1 => Some(say!(language, "star-second")),
        2 => Some(say!(language, "star-third", moves = par?.moves())),
        _ => None,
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
        assert_eq!(praise(&eleven), "In par: the game knows no shorter way.");
    }
}
