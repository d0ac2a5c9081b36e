//! What the player does on the board, from a round's first jump to its result.

use marble_engine::{Jump, Line, Puzzle};
use serde::{Deserialize, Serialize};

use super::allowed::Allowed;
use super::next::NextStep;
use super::state::{News, Play, jumps_to_rewind, lesson_state};
use crate::context::Context;
use crate::lessons::LessonState;
use crate::playing::hole_named;
use crate::rejection::{Rejection, Stop, require};
use crate::round::Place;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum PlayIntention {
    Jump {
        from: String,
        to: String,
    },
    /// A `held` key stops at the start of the round, and never brings back another.
    Undo {
        held: bool,
    },
    Redo,
    Restart,
    NewPuzzle,
    Hint,
    /// Goes back to where the hint said that all was not yet lost.
    Rewind,
    Pause,
    Resume,
    Finish,
    /// Goes on to where the result leads.
    Next,
    /// The page has sent the result's message, by the system's share sheet or else the clipboard.
    Shared {
        by_sheet: bool,
    },
    /// Asks the coach about the marble in hand. With none, the marble was put down.
    Coach {
        from: Option<String>,
    },
}

pub fn act(play: &mut Play, intention: PlayIntention, context: &mut Context) -> Result<(), Stop> {
    let can = Allowed::new(context);
    let puzzle = context.profile().round().puzzle();
    let hole = |name: &str| hole_named(&puzzle.shape, name);
    match intention {
        PlayIntention::Jump { from, to } => {
            require(can.jump, "the board takes no jump now")?;
            match play.board.check(&context.profile().round().line, &from, &to)? {
                Some(legal) => jump(play, legal, context),
                None => play.news = None,
            }
        }
        PlayIntention::Undo { held: false } if can.bring_back => {
            context.data.profile.in_play_mut().bring_back();
            play.announce_change(News::BroughtBack);
        }
        PlayIntention::Undo { .. } => {
            require(can.undo, "there is nothing to undo")?;
            if let Some(jump) = context.data.profile.in_play_mut().round.undo() {
                play.announce_change(News::Undone(jump));
            }
        }
        PlayIntention::Redo => {
            require(can.redo, "there is nothing to redo")?;
            if let Some(&next) = context.profile().round().redo.last() {
                jump(play, next, context);
            }
        }
        PlayIntention::Restart => {
            require(can.restart, "the round cannot be restarted now")?;
            let (place, old) = (context.profile().current, context.profile().round());
            let carried = (old.teaches.clone(), old.is_helped && place.policy().scores_once);
            begin(play, place, puzzle, context);
            let new = &mut context.data.profile.in_play_mut().round;
            (new.teaches, new.is_helped) = carried;
        }
        PlayIntention::NewPuzzle => {
            require(can.new_puzzle, "no puzzle can be dealt now")?;
            let dealt = context.take_puzzle(context.profile().current)?;
            begin(play, context.profile().current, dealt, context);
        }
        PlayIntention::Hint => {
            require(can.hint, "no hint is offered now")?;
            if let Some(LessonState::Going { next, .. }) = lesson_state(context.profile()) {
                // A lesson has its own way, which the solver's might leave.
                let round = &mut context.data.profile.in_play_mut().round;
                let from_here = Line::new(Puzzle { start: round.line.position(), ..puzzle });
                round.promised = Some(from_here.then(&[next]));
                context.data.record_fault();
                play.announce(News::Advised);
            } else {
                play.announce(News::Searching);
            }
        }
        PlayIntention::Rewind => {
            require(can.rewind, "no hint offers to go back")?;
            let jumps = jumps_to_rewind(context).unwrap_or_default();
            for _ in 0..jumps {
                context.data.profile.in_play_mut().round.undo();
            }
            play.announce_change(News::Rewound);
        }
        PlayIntention::Pause => {
            require(can.pause, "there is nothing to pause")?;
            context.data.profile.in_play_mut().round.is_paused = true;
            play.coached = None;
            play.board.note(None);
            play.news.take_if(|news| *news == News::Searching);
        }
        PlayIntention::Resume => {
            require(can.resume, "the round is not paused")?;
            context.data.profile.in_play_mut().round.is_paused = false;
        }
        PlayIntention::Finish => {
            require(can.finish, "no result is waiting")?;
            context.record();
            play.announce_change(News::Recorded);
        }
        PlayIntention::Next => go_on(play, context)?,
        PlayIntention::Shared { by_sheet } => {
            require(can.review, "there is no result to share")?;
            // It must be there when the answer comes.
            if context.profile().current == Place::Free {
                context.keep_free_round();
            }
            if by_sheet {
                play.announce(News::Shared);
            }
        }
        PlayIntention::Coach { from } => {
            require(can.coach, "the coach is not there")?;
            let from = from.as_deref().map(hole).transpose()?;
            play.coached =
                from.filter(|&from| play.outlooks.iter().all(|(jump, _)| jump.from != from));
        }
    }
    Ok(())
}

fn jump(play: &mut Play, jump: Jump, context: &mut Context) {
    let (today, is_first) = (context.today(), !context.profile().round().has_begun());
    if let Place::Kept(puzzle) = context.profile().current
        && !context.profile().kept().contains(&puzzle)
    {
        context.data.profile.keep_all(&[puzzle]);
    }
    let slot = context.data.profile.in_play_mut();
    slot.jump(jump);
    play.announce_change(News::Jumped(jump));
    if is_first {
        slot.round.begun_on = Some(today);
    }
    if slot.round.line.is_over() {
        context.data.profile.count_try();
    }
    match lesson_state(context.profile()) {
        Some(LessonState::Wrong { .. }) => context.data.record_fault(),
        Some(LessonState::Done) => context.record(),
        None if context.profile().round().is_won() => context.record(),
        Some(LessonState::Going { .. }) | None => {}
    }
}

/// A round that is waiting at the next place goes on. Otherwise a new one begins there.
fn go_on(play: &mut Play, context: &mut Context) -> Result<(), Stop> {
    let next = NextStep::after_result(context).ok_or(Rejection::OutOfTurn("no result leads on"))?;
    let taught =
        context.profile().round().teaches.clone().filter(|_| next.place.category().is_none());
    if let Some(lesson) = taught {
        match lesson.next() {
            Some(next) => context.learn(next),
            None => context.play_own(lesson.solution.puzzle()),
        }
        play.announce_change(News::Begun);
        return Ok(());
    }
    let waiting = context.profile().slot(next.place).filter(|slot| !slot.round.is_recorded());
    if waiting.is_some() && next.place != context.profile().current {
        context.enter(next.place)?;
        play.announce_change(News::Begun);
    } else {
        let puzzle = context.take_puzzle(next.place)?;
        begin(play, next.place, puzzle, context);
    }
    Ok(())
}

/// Moving on from a loss records it. The round is only put aside, for Undo to bring back.
fn begin(play: &mut Play, place: Place, puzzle: Puzzle, context: &mut Context) {
    if Allowed::new(context).finish {
        context.record();
    }
    context.begin(place, Line::new(puzzle));
    play.announce_change(News::Begun);
}
