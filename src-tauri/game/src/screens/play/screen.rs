//! The board as a screen: its clock, and the searches that it asks for.

use std::time::Duration;

use marble_engine::Outlook;

use super::actions::{PlayIntention, act};
use super::hint::ShownHint;
use super::state::{News, Play};
use super::view::{PlayView, is_clock_running};
use crate::context::Context;
use crate::rejection::Stop;
use crate::round::help::Help;
use crate::screens::screen::{Empty, Next, Screen};
use crate::tasks::{Answer, Task};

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

    fn tasks(&self, context: &Context) -> Vec<Task> {
        let (place, round) = (context.profile().current, context.profile().round());
        let (policy, line) = (place.policy(), &round.line);
        let earlier = || context.prepared.last_hint(round);
        let tasks = [
            (self.news == Some(News::Searching))
                .then(|| Task::Hint { line: line.clone(), earlier: earlier() }),
            self.coached.map(|from| Task::Coach { line: line.clone(), from, earlier: earlier() }),
            policy.is_graded.then(|| context.prepared.par_task(line.puzzle())).flatten(),
            policy.deals().then(|| context.deal_task(place)).flatten(),
        ];
        tasks.into_iter().flatten().collect()
    }

    fn take_answer(&mut self, answer: Answer, context: &mut Context) {
        let shown = match answer {
            Answer::Hint(hint) => {
                let earlier = context.prepared.last_hint(context.profile().round());
                self.announce(News::Advised(ShownHint::new(&hint, earlier.as_ref())));
                context.data.profile.in_play_mut().round.promised = Some(hint.finish.line.clone());
                context.prepared.keep_hint(hint);
                Some(Help::Hint)
            }
            Answer::Outlooks(found) => {
                self.coached = None;
                self.outlooks.extend(&found);
                let tells = found.iter().any(|(_, outlook)| *outlook != Outlook::Unknown);
                tells.then_some(Help::CoachMark)
            }
            _ => None,
        };
        if let Some(help) = shown {
            let profile = &mut context.data.profile;
            profile.note_help(help, profile.round().puzzle(), true);
        }
    }

    fn pass_time(&mut self, passed: Duration, context: &mut Context) {
        if is_clock_running(context) && passed > Duration::ZERO {
            let round = &mut context.data.profile.in_play_mut().round;
            round.time = round.time.saturating_add(passed);
            context.saves.note_change();
        }
    }
}
