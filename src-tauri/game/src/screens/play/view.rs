//! What the page draws on the board and around it.

use marble_engine::{Jump, Outlook};
use serde::Serialize;

use super::allowed::Allowed;
use super::result::ResultView;
use super::state::{News, Play, lesson_state};
use super::status::Status;
use crate::context::Context;
use crate::id::Id;
use crate::lessons::LessonState;
use crate::round::{Category, Place, help};
use crate::screens::source::Source;
use crate::views::{CoachMark, JumpView, Picture, hole_names, place_subtitle, place_title};
use crate::wording::say;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PlayView {
    pub round: Id,
    pub place: Place,
    /// The board and level last played.
    pub category: Category,
    pub title: String,
    pub subtitle: String,
    /// A daily puzzle's, for the page to put in place of the subtitle.
    pub date: Option<String>,
    pub picture: Picture,
    pub jumps: Vec<JumpView>,
    pub last_jump: Option<JumpView>,
    pub hint: Option<JumpView>,
    /// What the coach has said of jumps from here.
    pub outlooks: Vec<(JumpView, CoachMark)>,
    /// The holes that a lesson outlines.
    pub block: Vec<&'static str>,
    /// The holes that a lesson's sentence points at.
    pub marked: Vec<&'static str>,
    pub moves: usize,
    /// None in a lesson, while it is searched for, and where no solution was found.
    pub par: Option<usize>,
    /// None in a lesson, which has no clock.
    #[cfg_attr(test, ts(type = "number | null"))]
    pub millis: Option<u64>,
    pub is_clock_running: bool,
    pub is_paused: bool,
    /// Whether new puzzles can be dealt here.
    pub is_dealt: bool,
    pub is_lesson: bool,
    /// The player has never made a jump, and is shown which marbles can.
    pub is_newcomer: bool,
    pub is_helped: bool,
    pub undo_counts_as_help: bool,
    pub review_counts_as_help: bool,
    pub allowed: Allowed,
    /// The words on the button that goes back to where all was not lost.
    pub rewind: Option<String>,
    /// Today's puzzle.
    pub today: Place,
    pub is_today_solved: bool,
    pub status: Status,
    /// Changes whenever something happens, even the same thing again.
    pub news: u32,
    pub motion: Option<Motion>,
    pub result: Option<ResultView>,
}

/// Something to animate and sound.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Motion {
    Jump { jump: JumpView },
    Undo { jump: JumpView },
    Refusal { hole: &'static str },
}

pub fn is_clock_running(context: &Context) -> bool {
    let profile = context.profile();
    context.is_visible && profile.round().is_timed() && profile.current.policy().is_graded
}

impl PlayView {
    pub(super) fn new(play: &Play, context: &Context) -> Self {
        let (language, profile) = (context.language(), context.profile());
        let (place, round) = (profile.current, profile.round());
        let (policy, line, lesson) = (place.policy(), &round.line, lesson_state(profile));
        let jump_view = |jump| JumpView::new(line.board(), jump);
        let hint = match (play.news, &lesson) {
            (Some(News::Advised(hint)), _) => hint.jump,
            (_, Some(LessonState::Going { next, is_shown: true, .. })) => Some(*next),
            _ => None,
        };
        let marked = lesson.as_ref().map(|state| state.marked(line.board())).unwrap_or_default();
        let block = match lesson {
            Some(LessonState::Going { step, .. } | LessonState::Wrong { step, .. }) => {
                step.block(line.board())
            }
            _ => Default::default(),
        };
        let outlook =
            |&(jump, outlook): &(Jump, Outlook)| (jump_view(jump), CoachMark::of(outlook));
        let motion = play.news.and_then(|news| match news {
            News::Jumped(jump) => Some(Motion::Jump { jump: jump_view(jump) }),
            News::Undone(jump) => Some(Motion::Undo { jump: jump_view(jump) }),
            News::Refused { to, .. } => Some(Motion::Refusal { hole: line.board().hole_name(to) }),
            _ => None,
        });
        let allowed = Allowed::new(play, profile);
        let today = Place::Daily(context.today());
        let par = context.prepared.par(line.puzzle()).filter(|_| policy.is_graded);
        let undone = profile.in_play().replaced.last().filter(|it| !it.line.is_over());
        let undo_counts_as_help = match undone {
            Some(replaced) => help::undo_will_count(replaced, &profile.progress().helped),
            None => allowed.undo && help::undo_will_count(round, &profile.progress().helped),
        };
        Self {
            round: round.id,
            place,
            category: profile.category,
            title: place_title(place, language),
            subtitle: place_subtitle(place, line.board(), language),
            date: place.date().map(|date| date.to_string()),
            picture: Picture::of(line),
            jumps: line.legal_jumps().map(jump_view).collect(),
            last_jump: line.jumps().last().copied().map(jump_view),
            hint: hint.map(jump_view),
            outlooks: play.outlooks.iter().map(outlook).collect(),
            block: hole_names(line.board(), block),
            marked: hole_names(line.board(), marked),
            moves: line.moves().count(),
            par: par.map(|par| par.moves()),
            millis: policy.is_graded.then_some(round.time.as_millis() as u64),
            is_clock_running: is_clock_running(context),
            is_paused: round.is_paused,
            is_dealt: policy.deals(),
            is_lesson: policy.lesson.is_some(),
            is_newcomer: profile.is_newcomer(),
            is_helped: round.is_helped && policy.is_graded,
            undo_counts_as_help: undo_counts_as_help && policy.is_graded,
            review_counts_as_help: allowed.review
                && !line.is_perfect()
                && Source::Round.will_count_as_help(line.puzzle(), context),
            allowed,
            rewind: play
                .jumps_to_rewind(profile)
                .map(|jumps| say!(language, "rewind", jumps = jumps)),
            today,
            is_today_solved: profile.progress().is_solved(today),
            status: Status::new(play, hint, context),
            news: play.news_count,
            motion,
            result: ResultView::of_round_in_play(context),
        }
    }
}
