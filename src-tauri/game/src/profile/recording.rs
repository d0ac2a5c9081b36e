//! Recording the round in play, as its policy says.

use std::time::Duration;

use jiff::civil::DateTime;

use super::data::PlayerData;
use super::progress::{Best, Progress, SolvedDay};
use crate::round::{Category, NewRecords, Records, RoundResult};

impl PlayerData {
    /// Counts the round in play, which is over, and freezes it. Says whether there was anything
    /// to record.
    pub fn record(&mut self, now: DateTime) -> bool {
        let records = self.profile.current.policy().records;
        if self.profile.round().is_recorded() || records == Records::Nothing {
            return false;
        }
        let set = self.count(now);
        self.profile.in_play_mut().round.recorded = Some(set);
        true
    }

    /// Counts the round in play without freezing it, and returns the records that it sets. Only a
    /// result in the history must not be counted twice.
    pub fn count(&mut self, now: DateTime) -> NewRecords {
        let (round, mut news) = (self.profile.round(), Progress::default());
        match self.profile.current.policy().records {
            Records::History(category) => return self.add_to_history(category, now),
            Records::SolvedDay(date) => {
                news.days.insert(date, SolvedDay::new(date, now, round));
            }
            Records::Best(id) => {
                news.bests.insert(id, Best::of(round));
            }
            Records::LessonCompleted(id) => {
                news.lessons.insert(id.to_owned());
            }
            Records::Nothing => {}
        }
        self.profile.note_progress(news);
        NewRecords::new()
    }

    fn add_to_history(&mut self, category: Category, now: DateTime) -> NewRecords {
        let round = self.profile.round();
        let result = RoundResult {
            id: round.id,
            category,
            line: round.line.clone(),
            ended: now,
            // To the millisecond, as it will be read back.
            time: Duration::from_millis(round.time.as_millis() as u64),
            undone: round.undone,
            hints: round.hints.len() as u32,
            is_helped: round.is_helped,
        };
        if let Some(results) = &mut self.results {
            // The round may have come from another device, and ended there in the same way.
            if results.history.iter().any(|it| it.id == result.id && it.line == result.line) {
                return NewRecords::new();
            }
            results.history.push(result.clone());
        }
        let records = self.profile.figures.entry(category).or_default().add(&result);
        self.profile.unfiled.results.push(result);
        records
    }
}
