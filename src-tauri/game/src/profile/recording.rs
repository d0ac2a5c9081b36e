//! Recording how the round in play has ended.

use jiff::ToSpan;
use jiff::civil::DateTime;
use marble_engine::{DrillKind, Ending};

use super::data::PlayerData;
use super::look::Look;
use super::progress::STREAK_MARKS;
use super::state::Unsaved;
use crate::gather::gather;
use crate::round::{Chapter, NewRecords, Place, Record, Records, RoundResult};
use crate::statistics::Figures;

impl PlayerData {
    /// Adds the finish of the round in play to the history, unless it is there already.
    pub fn record(&mut self, now: DateTime, is_in_par: bool) {
        if let Some(kind) = self.profile.current.drill() {
            return self.record_drill(kind);
        }
        let Some(result) = self.result_in_play(now, is_in_par) else { return };
        let says_as_much = |known: &RoundResult| {
            (known.round(), &known.jumps) == (result.round(), &result.jumps)
                && known.is_in_par >= result.is_in_par
        };
        let is_known = self.history.iter().rev().any(says_as_much);
        let records = if is_known { NewRecords::new() } else { self.add(result, now) };
        self.profile.in_play_mut().round.recorded.get_or_insert_default().extend(records);
    }

    /// The first wrong jump or hint in a drill costs a point.
    pub fn record_fault(&mut self) {
        if let Some(kind) = self.profile.current.drill()
            && !std::mem::replace(&mut self.profile.in_play_mut().round.is_helped, true)
        {
            self.profile.drills.entry(kind).or_default().note_fault();
        }
    }

    fn record_drill(&mut self, kind: DrillKind) {
        let is_faultless = !self.profile.round().is_helped;
        let record = self.profile.drills.entry(kind).or_default();
        let before = record.level();
        record.note_solved(is_faultless);
        let reached = (record.level() > before).then(|| (Record::Level, record.level().into()));
        self.profile.in_play_mut().round.recorded = Some(gather(reached));
    }

    /// A win can come before its puzzle's par is found, and must still get its third star.
    pub fn award_par(&mut self, place: Place, par: usize) {
        let is_in_par = |it: &&RoundResult| {
            (it.place, it.ending) == (place, Ending::Perfect) && it.moves as usize <= par
        };
        let in_par = self.history.iter().filter(is_in_par);
        let awarded: Vec<_> =
            in_par.map(|it| RoundResult { is_in_par: true, ..it.clone() }).collect();
        for result in awarded {
            if !self.history.contains(&result) {
                self.push(result);
            }
        }
    }

    fn push(&mut self, result: RoundResult) {
        self.profile.progress.add(&result);
        // The round goes into the same write, so that a kill leaves both saved or neither.
        let changes = [Unsaved::Result(self.history.len()), Unsaved::Round(result.place)];
        self.profile.unsaved.extend(changes);
        self.history.push(result);
    }

    fn result_in_play(&self, now: DateTime, is_in_par: bool) -> Option<RoundResult> {
        let (place, round) = (self.profile.current, self.profile.round());
        let is_in_time = place.date().is_some_and(|it| now.date() <= it.saturating_add(1.day()));
        match place.policy().records {
            Records::Nothing => None,
            Records::Completion => Some(RoundResult::without_jumps(place, round.line.ending())),
            Records::Figures | Records::Stars | Records::Wins => Some(RoundResult {
                ended: Some(now),
                tries: self.profile.in_play().tries,
                is_in_par: is_in_par && place.has_stars(),
                is_in_time: is_in_time && round.is_won(),
                ..round.result_at(place)
            }),
        }
    }

    /// Returns the records that it sets.
    fn add(&mut self, result: RoundResult, now: DateTime) -> NewRecords {
        let (place, streak_before) = (result.place, self.profile.progress.streak(now.date()));
        let stars_before = self.profile.progress.star_count();
        let chapter = Chapter::holding(place).filter(|_| !self.profile.progress.is_solved(place));
        self.push(result);
        let profile = &mut self.profile;
        let Place::Level(category) = place else {
            let passed = |marks: &[usize], before, after| {
                marks.iter().rfind(|&&mark| before < mark && mark <= after).map(|&it| it as u64)
            };
            let looks = Look::ALL.map(Look::stars_needed);
            let completed = chapter.filter(|(it, _)| profile.progress.is_complete(it));
            let marks = [
                (Record::Chapter, completed.map(|_| 0)),
                (Record::Look, passed(&looks, stars_before, profile.progress.star_count())),
                (
                    Record::Streak,
                    passed(&STREAK_MARKS, streak_before, profile.progress.streak(now.date())),
                ),
            ];
            return gather(marks.into_iter().filter_map(|(record, mark)| Some((record, mark?))));
        };
        let results: Vec<_> = self.history.iter().filter(|it| it.place == place).collect();
        let figures = Figures::of(&results);
        figures.records_beyond(profile.figures.insert(category, figures).unwrap_or_default())
    }
}
