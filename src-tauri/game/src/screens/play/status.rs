//! The sentence under the board.

use marble_engine::{Board, Jump, Line};
use serde::Serialize;

use super::state::{News, Play, lesson_state};
use crate::context::Context;
use crate::lessons::{LessonState, WrongJump};
use crate::profile::Profile;
use crate::views::{Verdict, refusal_text};
use crate::wording::{Language, say};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Status {
    /// It names no hole, since the board may show no names.
    pub text: String,
    /// The jump that the board shows, with its holes named, for a screen reader.
    pub spoken: Option<String>,
    /// A refusal's code.
    pub reason: Option<&'static str>,
    /// A hint's verdict.
    pub verdict: Option<Verdict>,
}

impl Status {
    /// `arrow` is the jump that a hint or a lesson shows.
    pub(super) fn new(play: &Play, arrow: Option<Jump>, context: &Context) -> Self {
        let (language, profile) = (context.language(), context.profile());
        let board = profile.round().line.board();
        let spoken = match play.news {
            _ if arrow.is_some() => arrow.map(|jump| ("spoken-arrow", jump)),
            Some(News::Jumped(jump)) => Some(("spoken-jumped", jump)),
            Some(News::Undone(jump)) => Some(("spoken-undone", jump)),
            _ => None,
        };
        let spoken = spoken.map(|(id, jump)| jump_text(id, jump, board, language));
        let plain = |text| Self { text, spoken: spoken.clone(), reason: None, verdict: None };
        if let Some(message) = context.message.as_ref().filter(|message| !message.is_error) {
            return plain(message.text.clone());
        }
        match play.news {
            _ if profile.round().is_paused => plain(say!(language, "paused")),
            Some(News::Refused { refusal, .. }) => Self {
                reason: Some(refusal.code()),
                ..plain(refusal_text(refusal, board, language))
            },
            Some(News::Advised(hint)) => {
                Self { verdict: Some(hint.verdict()), ..plain(hint.text(language)) }
            }
            Some(News::Shared) => plain(say!(language, "shared")),
            Some(News::Searching) => plain(context.searching_text()),
            news => plain(
                lesson_text(profile, language)
                    .unwrap_or_else(|| round_text(news, profile, language)),
            ),
        }
    }
}

fn round_text(news: Option<News>, profile: &Profile, language: Language) -> String {
    let (slot, line) = (profile.in_play(), &profile.round().line);
    let has_replaced = !slot.replaced.is_empty();
    match news {
        Some(News::BroughtBack) if !slot.left.is_empty() => say!(language, "brought-back-other"),
        _ if line.is_over() => ending(line, language),
        Some(News::Jumped(_)) if line.jumps().len() == 1 && profile.has_no_result() => {
            say!(language, "first-jump", marbles = line.position().count())
        }
        Some(News::Jumped(_)) => say!(language, "jumped", marbles = line.position().count()),
        Some(News::Undone(_)) => say!(language, "undone", marbles = line.position().count()),
        Some(News::Rewound { jumps }) => say!(language, "rewound", jumps = jumps),
        Some(News::Begun { was_recorded: true }) => say!(language, "begun-after-win"),
        _ if has_replaced && (slot.round.has_begun() || slot.round.given > 0) => {
            say!(language, "other-round-waits")
        }
        Some(News::BroughtBack) => say!(language, "brought-back"),
        _ if has_replaced => say!(language, "begun"),
        _ if line.jumps().is_empty() => match line.puzzle().target {
            Some(_) => say!(language, "goal-target"),
            None => say!(language, "goal-anywhere"),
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

fn jump_text(id: &str, jump: Jump, board: &Board, language: Language) -> String {
    let [from, over, to] = [jump.from, jump.over, jump.to].map(|hole| board.hole_name(hole));
    say!(language, id, from = from, over = over, to = to)
}

fn ending(line: &Line, language: Language) -> String {
    match (line.position().count(), line.puzzle().target) {
        (1, None) => say!(language, "end-one"),
        (1, Some(_)) if line.is_perfect() => say!(language, "end-on-target"),
        (1, Some(_)) => say!(language, "end-off-target"),
        (marbles, _) => say!(language, "end-stuck", marbles = marbles),
    }
}
