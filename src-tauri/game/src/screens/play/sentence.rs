//! The sentence under the board.

use super::hint::{hint_text, shown_hint};
use super::result_words::{record_text, result_sentence};
use super::state::{News, is_newcomer};
use crate::context::Context;
use crate::lessons::{LessonState, WrongJump};
use crate::profile::Profile;
use crate::views::{Verdict, aim_text, idea_text};
use crate::wording::{Language, say};

/// With its verdict, if it is a hint's.
pub fn sentence(news: Option<News>, context: &Context) -> (String, Option<Verdict>) {
    let (language, profile) = (context.language(), context.profile());
    let message = context.message.as_ref().filter(|message| !message.is_error);
    let text = match (message, news, lesson_text(profile, language), shown_hint(context)) {
        (Some(message), ..) => message.text.clone(),
        _ if profile.round().is_paused => say!(language, "paused"),
        (_, Some(News::Shared), ..) => say!(language, "shared"),
        (_, Some(News::Searching), ..) => context.searching_text(),
        (_, Some(News::Advised), Some(_), _) => {
            return (say!(language, "hint-target"), Some(Verdict::Target));
        }
        (_, _, Some(lesson), _) => record_text(context).unwrap_or(lesson),
        (.., Some(hint)) if !matches!(news, Some(News::Recorded | News::BroughtBack)) => {
            return (hint_text(hint, language), Some(Verdict::of(hint.advice)));
        }
        _ if profile.round().line.is_over() => result_sentence(context),
        _ => round_text(news, context),
    };
    (text, None)
}

/// With nothing else to say, it gives the goal.
fn round_text(news: Option<News>, context: &Context) -> String {
    let (language, profile) = (context.language(), context.profile());
    let (slot, line) = (profile.in_play(), &profile.round().line);
    let (has_replaced, aim) = (!slot.replaced.is_empty(), aim_text(line.goal(), language));
    let idea = idea_text(profile.current, line.shape(), language);
    match news {
        Some(News::Rewound) => say!(language, "rewound"),
        _ if has_replaced && (slot.round.has_begun() || slot.round.given > 0) => {
            say!(language, "other-round-waits")
        }
        Some(News::BroughtBack) => say!(language, "brought-back"),
        _ if has_replaced => say!(language, "begun", aim = aim),
        // A link can bring a newcomer to a daily, but a chapter is chosen for its idea.
        _ if !is_newcomer(context) || idea.is_some() && profile.current.date().is_none() => {
            idea.unwrap_or(aim)
        }
        _ => say!(language, "goal", aim = aim),
    }
}

fn lesson_text(profile: &Profile, language: Language) -> Option<String> {
    let lesson = profile.lesson()?;
    Some(match lesson.judge(&profile.round().line) {
        LessonState::Going { step, .. } => say!(language, format!("step-{}", step.words)),
        LessonState::Done => say!(language, format!("lesson-{}-done", lesson.id)),
        LessonState::Wrong { wrong_jump, .. } => match wrong_jump {
            WrongJump::OtherMarble => say!(language, "stray-other-marble"),
            WrongJump::ChainEnds => say!(language, "stray-chain-ends"),
            WrongJump::Stranded(_) => say!(language, "stray-stranded"),
            WrongJump::AwayFromBlock => say!(language, "stray-away-from-block"),
            WrongJump::BlockSpoilt => say!(language, "stray-block-spoilt"),
            WrongJump::TargetLost => say!(language, "stray-target-lost"),
            WrongJump::Loses => say!(language, "stray-loses"),
            WrongJump::OffThePath => say!(language, "stray-off-the-path"),
        },
    })
}
