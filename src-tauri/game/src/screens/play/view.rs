//! What the page draws on the board and around it.

use marble_engine::Finish;
use serde::Serialize;

use super::allowed::Allowed;
use super::hint::shown_hint;
use super::next::NextStep;
use super::result::ResultView;
use super::sentence::sentence;
use super::state::{News, Play, is_newcomer, jumps_to_rewind, lesson_state};
use crate::context::Context;
use crate::friends::{TableRow, table, to_beat};
use crate::id::Id;
use crate::lessons::LessonState;
use crate::playing::{BoardView, Judged, Judgement};
use crate::round::{Place, Start};
use crate::views::{JumpView, place_subtitle, place_title};
use crate::wording::say;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PlayView {
    pub round: Id,
    pub place: Place,
    pub title: String,
    pub subtitle: String,
    /// A daily puzzle's, for the page to put in place of the subtitle.
    pub date: Option<String>,
    #[serde(flatten)]
    pub board: BoardView,
    pub moves: usize,
    /// The words that follow the numbers of marbles and of moves.
    pub marbles_word: String,
    pub moves_word: String,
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
    /// The puzzle came from the player, who may have its holes numbered.
    pub is_own: bool,
    /// The player has never made a jump, and is told how.
    pub is_newcomer: bool,
    /// The jump that a ghost finger shows a newcomer who waits.
    pub ghost: Option<JumpView>,
    /// To the first lessons.
    pub invitation: Option<NextStep>,
    pub is_helped: bool,
    pub allowed: Allowed,
    /// The words on the button that goes back to where all was not lost.
    pub rewind: Option<String>,
    pub is_today_solved: bool,
    pub result: Option<ResultView>,
    /// Until a win, the best of the friends, and what there is to beat in words.
    pub to_beat: Option<(Id, String)>,
    /// After a win, if a friend has played the puzzle.
    pub table: Vec<TableRow>,
}

pub fn is_clock_running(context: &Context) -> bool {
    let profile = context.profile();
    context.is_visible && profile.round().is_timed() && profile.current.policy().is_graded
}

impl PlayView {
    pub(super) fn new(play: &Play, context: &Context) -> Self {
        let (language, profile) = (context.language(), context.profile());
        let (place, round) = (profile.current, profile.round());
        let (policy, line, allowed) = (place.policy(), &round.line, Allowed::new(context));
        let today = Place::Daily(context.today());
        let par = context.prepared.par(line.puzzle()).filter(|_| policy.is_graded);
        // What the history has to say comes with the next view.
        let is_first_view = context.saves.has_only_the_state();
        let board = play.board.view(&profile.shown(), judge(play, &allowed, context), language);
        // Every first jump on the cross is as good as another. Elsewhere one could lose the game.
        let safe_jump = board.jumps.first().filter(|_| place == Place::default());
        let ghost = board.hint.as_ref().or(safe_jump).filter(|_| is_newcomer(context)).cloned();
        let (friends, data) = (play.friends(context), &context.data);
        let (to_beat, table) = match round.is_won() {
            true => (None, table(line.puzzle(), &friends, data, language)),
            false => (to_beat(&friends, data, language), Vec::new()),
        };
        Self {
            round: round.id,
            place,
            title: place_title(place, profile, language),
            subtitle: place_subtitle(place, line.shape(), profile, language),
            date: place.date().map(|date| date.to_string()),
            board,
            ghost,
            moves: line.moves().count(),
            marbles_word: say!(language, "counter-marbles", count = round.marbles()),
            moves_word: say!(language, "counter-moves", count = line.moves().count()),
            par: par.map(|par| par.moves()),
            millis: policy.is_graded.then_some(round.time.as_millis() as u64),
            is_clock_running: is_clock_running(context),
            is_paused: round.is_paused,
            is_dealt: policy.deals(),
            is_lesson: !policy.is_graded,
            is_own: matches!(policy.start, Start::Given | Start::Kept(_)),
            is_newcomer: is_newcomer(context),
            invitation: NextStep::invitation(context),
            is_helped: round.is_helped && policy.is_graded,
            allowed,
            rewind: jumps_to_rewind(context).map(|jumps| say!(language, "rewind", jumps = jumps)),
            is_today_solved: is_first_view || profile.progress.is_solved(today),
            to_beat,
            table,
            result: ResultView::of_round_in_play(context),
        }
    }
}

fn judge(play: &Play, allowed: &Allowed, context: &Context) -> Judged {
    let (line, (text, verdict)) = (&context.profile().round().line, sentence(play.news, context));
    let finish = shown_hint(context).map(|hint| &hint.finish);
    let undone = context.profile().round().redo.last().copied();
    let round = Judged {
        takes_jump: allowed.jump,
        judgement: line.is_won().then_some(Judgement::Right),
        text,
        verdict,
        hint: finish.and_then(Finish::first_jump),
        is_hint_losing: finish.is_some_and(|it| !it.line.is_won()),
        mistake: undone.filter(|_| play.news == Some(News::Rewound)),
        outlooks: play.outlooks.clone(),
        ..Judged::default()
    };
    let Some(state) = lesson_state(context.profile()) else { return round };
    let marked = state.marked();
    let lesson = Judged { is_task: true, marked, ..round };
    match state {
        LessonState::Going { step, next, is_shown } => {
            let hint = (is_shown || context.profile().round().is_hinted_here()).then_some(next);
            Judged { hint, block: step.block, ..lesson }
        }
        LessonState::Wrong { step, .. } => {
            Judged { judgement: Some(Judgement::Wrong), block: step.block, ..lesson }
        }
        LessonState::Done => lesson,
    }
}
