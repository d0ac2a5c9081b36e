//! Today's puzzle, and the calendar.

use jiff::ToSpan;

use serde::{Deserialize, Serialize};

use crate::calendar::{Day, StreakView, day_to_make_up, yesterday};
use crate::context::Context;
use crate::rejection::Stop;
use crate::round::Place;
use crate::screen::{Never, Next, Screen};
use crate::views::Tile;
use crate::wanted::Wanted;

pub struct Daily(DailyAddress);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DailyAddress {
    pub months_back: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DailyView {
    pub today: Tile,
    /// While it can still be made up.
    pub yesterday: Option<Tile>,
    /// The streak depends on yesterday's puzzle, and its remark says so.
    pub needs_yesterday: bool,
    pub streak: StreakView,
    pub solved: usize,
    pub months_back: u16,
    pub days: Vec<Day>,
}

impl Screen for Daily {
    type Address = DailyAddress;
    type Intention = Never;
    type View = DailyView;

    fn open(address: DailyAddress, _: &mut Context) -> Result<Self, Stop> {
        Ok(Self(address))
    }

    fn handle(&mut self, never: Never, _: &mut Context) -> Result<Next, Stop> {
        match never {}
    }

    fn tasks(&self, context: &Context) -> Vec<Wanted<Self>> {
        let places = [Place::Daily(context.today())].into_iter().chain(yesterday(context));
        Wanted::first_deals(places, context)
    }

    fn view(&self, context: &Context) -> DailyView {
        let months_back = self.0.months_back;
        let month = context.today().saturating_sub(i32::from(months_back).months());
        DailyView {
            today: context.tile(Place::Daily(context.today())),
            yesterday: yesterday(context).map(|place| context.tile(place)),
            needs_yesterday: day_to_make_up(context).is_some(),
            streak: StreakView::new(context),
            solved: context.profile().progress.days_solved(),
            months_back,
            days: Day::series(month.first_of_month(), month.days_in_month() as usize, context),
        }
    }
}
