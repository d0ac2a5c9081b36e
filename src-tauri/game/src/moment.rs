//! Time, as the shell reports it.

use std::time::Duration;

use jiff::Span;
use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::Offset;

use crate::rejection::Rejection;

#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// Time since the launch, which never goes back. Only this moves a round's clock.
    pub uptime: Duration,
    /// The device's clock, in milliseconds since 1970. It only dates things.
    pub unix_millis: i64,
}

/// The latest moment, in the device's time zone.
pub struct Clock {
    now: Moment,
    utc_offset: Offset,
}

impl Clock {
    pub fn new(now: Moment) -> Self {
        Self { now, utc_offset: Offset::UTC }
    }

    pub fn set_offset(&mut self, minutes: i16) -> Result<(), Rejection> {
        let offset = Offset::from_seconds(i32::from(minutes) * 60);
        self.utc_offset = offset.map_err(|_| Rejection::Unknown("time zone"))?;
        Ok(())
    }

    /// Returns the time that has passed.
    pub fn advance_to(&mut self, now: Moment) -> Duration {
        now.uptime.saturating_sub(std::mem::replace(&mut self.now, now).uptime)
    }

    fn timestamp(&self) -> Timestamp {
        Timestamp::from_millisecond(self.now.unix_millis).unwrap_or_default()
    }

    /// What the device's calendar and clock show, to the second.
    pub fn local(&self) -> DateTime {
        let whole = Timestamp::from_second(self.timestamp().as_second()).unwrap_or_default();
        self.utc_offset.to_datetime(whole)
    }
}

/// The engine counts days from 1 January 1970.
const DAY_ZERO: Date = jiff::civil::date(1970, 1, 1);

pub fn day_number(date: Date) -> i32 {
    (date - DAY_ZERO).get_days()
}

pub fn date_of_day(number: i32) -> Option<Date> {
    DAY_ZERO.checked_add(Span::new().try_days(number).ok()?).ok()
}

/// As the page writes a time: m:ss or h:mm:ss.
pub fn clock_text(millis: u64) -> String {
    let seconds = millis / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
