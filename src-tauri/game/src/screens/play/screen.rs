//! The board as a screen: its clock, and the searches that it asks for.

use std::time::Duration;

use marble_engine::{Advice, Hint, Jump, Outlook};

use super::actions::{PlayIntention, act};
use super::hint::{shown_hint, solutions_to_follow};
use super::result::tomorrow;
use super::state::{News, Play};
use super::view::{PlayView, is_clock_running};
use crate::context::Context;
use crate::rejection::Stop;
use crate::screen::{Empty, Next, Screen};
use crate::tasks::{Coach, FindHint, Outcome};
use crate::wanted::Wanted;

impl Screen for Play {
    type Address = Empty;
    type Intention = PlayIntention;
    type View = PlayView;

    fn open(_: Empty, _: &mut Context) -> Result<Self, Stop> {
        Ok(Self::default())
    }

    fn handle(&mut self, intention: PlayIntention, context: &mut Context) -> Result<Next, Stop> {
        act(self, intention, context)?;
        context.message = None;
        Ok(Next::Stay)
    }

    fn view(&self, context: &Context) -> PlayView {
        PlayView::new(self, context)
    }

    fn tasks(&self, context: &Context) -> Vec<Wanted<Self>> {
        let (place, round) = (context.profile().current, context.profile().round());
        let (policy, line) = (place.policy(), &round.line);
        let earlier = || context.prepared.last_hint(round);
        let hint = || {
            let solutions = solutions_to_follow(context);
            Wanted::new(
                FindHint { line: line.clone(), earlier: earlier(), solutions },
                Self::take_hint,
            )
        };
        let coach = |from| {
            Wanted::new(Coach { line: line.clone(), from, earlier: earlier() }, Self::take_marks)
        };
        let puzzle = place.shown(line.puzzle());
        let par = context.prepared.par_task(puzzle).map(|search| {
            Wanted::new(search, move |_, par, context| {
                par.map(|par| context.take_par(place, puzzle, par))
            })
        });
        // After a launch only the hint's line is left, so it is found again.
        let is_forgotten =
            policy.is_graded && round.is_hinted_here() && shown_hint(context).is_none();
        let tasks = [
            (self.news == Some(News::Searching) || is_forgotten).then(hint),
            self.coached.map(coach),
            par.filter(|_| policy.is_graded || policy.shows_solution),
            policy.deals().then(|| context.deal_task(place)).flatten().map(Wanted::deal),
        ];
        tasks.into_iter().flatten().chain(Wanted::first_deals(tomorrow(context), context)).collect()
    }

    fn pass_time(&mut self, passed: Duration, context: &mut Context) {
        if is_clock_running(context) && passed > Duration::ZERO {
            let round = &mut context.data.profile.in_play_mut().round;
            round.time = round.time.saturating_add(passed);
            context.saves.note_change();
        }
    }
}

impl Play {
    fn take_hint(&mut self, hint: Outcome<Hint>, context: &mut Context) -> Outcome {
        let (hint, round) = (hint?, &mut context.data.profile.in_play_mut().round);
        if self.news == Some(News::Searching) {
            self.announce(News::Advised);
        }
        round.promised = Some(hint.finish.line.clone());
        if hint.advice != Advice::Unknown
            || hint.finish.first_jump().is_some()
            || hint.back.is_some()
        {
            round.count_hint();
        }
        context.prepared.keep_hint(hint);
        Ok(())
    }

    fn take_marks(
        &mut self,
        marks: Outcome<Vec<(Jump, Outlook)>>,
        context: &mut Context,
    ) -> Outcome {
        let marks = marks?;
        self.coached = None;
        if marks.iter().any(|(_, outlook)| *outlook != Outlook::Unknown) {
            context.data.profile.in_play_mut().round.is_helped = true;
        }
        self.outlooks.extend(marks);
        Ok(())
    }
}
