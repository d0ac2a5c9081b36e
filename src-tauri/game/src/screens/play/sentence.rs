//! The sentence under the board.

use marble_engine::{Ending, Goal, Line};

use super::state::{News, lesson_state};
use crate::context::Context;
use crate::lessons::{LessonState, WrongJump};
use crate::profile::Profile;
use crate::views::{Verdict, aim_text};
use crate::wording::{Language, say};

/// With its verdict, if it is a hint's.
pub fn sentence(news: Option<News>, context: &Context) -> (String, Option<Verdict>) {
    let (language, profile) = (context.language(), context.profile());
    let text = match (context.message.as_ref().filter(|message| !message.is_error), news) {
        (Some(message), _) => message.text.clone(),
        _ if profile.round().is_paused => say!(language, "paused"),
        (_, Some(News::Advised(hint))) => return (hint.text(language), Some(hint.verdict())),
        (_, Some(News::Shared)) => say!(language, "shared"),
        (_, Some(News::Searching)) => context.searching_text(),
        _ => lesson_text(profile, language).unwrap_or_else(|| round_text(news, profile, language)),
    };
    (text, None)
}

fn round_text(news: Option<News>, profile: &Profile, language: Language) -> String {
    let (slot, line) = (profile.in_play(), &profile.round().line);
    let has_replaced = !slot.replaced.is_empty();
    match news {
        _ if line.is_over() => ending(line, language),
        Some(News::Jumped(_)) if line.jumps().len() == 1 && profile.has_no_result() => {
            say!(language, "first-jump", marbles = line.position().count())
        }
        Some(News::Jumped(_)) => say!(language, "jumped", marbles = line.position().count()),
        Some(News::Undone(_)) => say!(language, "undone", marbles = line.position().count()),
        Some(News::Rewound { jumps }) => say!(language, "rewound", jumps = jumps),
        _ if has_replaced && (slot.round.has_begun() || slot.round.given > 0) => {
            say!(language, "other-round-waits")
        }
        Some(News::BroughtBack) => say!(language, "brought-back"),
        _ if has_replaced => say!(language, "begun", aim = aim_text(line.goal(), language)),
        _ if line.jumps().is_empty() => match line.goal() {
            Goal::Anywhere => say!(language, "goal-anywhere"),
            Goal::Target(_) => say!(language, "goal-target"),
            Goal::Pattern(_) => say!(language, "goal-pattern"),
        },
        _ => say!(language, "carry-on", marbles = line.position().count()),
    }
}

fn lesson_text(profile: &Profile, language: Language) -> Option<String> {
    let lesson = profile.current.policy().lesson?;
    Some(match lesson_state(profile)? {
        LessonState::Going { step, .. } => say!(language, format!("step-{}", step.words)),
        LessonState::Done => say!(language, format!("lesson-{}-done", lesson.id)),
        LessonState::Wrong { wrong_jump, .. } => match wrong_jump {
            WrongJump::OtherMarble => say!(language, "stray-other-marble"),
            WrongJump::ChainEnds => say!(language, "stray-chain-ends"),
            WrongJump::Stranded(_) => say!(language, "stray-stranded"),
            WrongJump::AwayFromBlock => say!(language, "stray-away-from-block"),
            WrongJump::BlockSpoilt => say!(language, "stray-block-spoilt"),
            WrongJump::TargetLost => say!(language, "stray-target-lost"),
            WrongJump::OffThePath => say!(language, "stray-off-the-path"),
        },
    })
}

fn ending(line: &Line, language: Language) -> String {
    match (line.ending(), line.goal()) {
        (Ending::Perfect, Goal::Anywhere) => say!(language, "end-one"),
        (Ending::Perfect, Goal::Target(_)) => say!(language, "end-on-target"),
        (Ending::Perfect, Goal::Pattern(_)) => say!(language, "end-pattern"),
        (Ending::OffTarget, _) => say!(language, "end-off-target"),
        (Ending::Left(marbles), _) => say!(language, "end-stuck", marbles = marbles),
        (Ending::Missed, goal) => {
            say!(language, "end-pattern-missed", count = goal.must_move(line.position()).count())
        }
    }
}
