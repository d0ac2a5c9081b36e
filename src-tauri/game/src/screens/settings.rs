//! The settings. Every view carries them, so this screen's own has nothing to add.

use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::profile::Settings;
use crate::rejection::Stop;
use crate::screen::{Empty, Next, Screen};

pub struct SettingsScreen;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum SettingsIntention {
    Configure { settings: Settings },
}

impl Screen for SettingsScreen {
    type Address = Empty;
    type Intention = SettingsIntention;
    type View = Empty;

    fn open(_: Empty, _: &mut Context) -> Result<Self, Stop> {
        Ok(Self)
    }

    fn handle(
        &mut self,
        intention: SettingsIntention,
        context: &mut Context,
    ) -> Result<Next, Stop> {
        let SettingsIntention::Configure { settings } = intention;
        let profile = &mut context.data.profile;
        profile.changed_settings.extend(profile.settings.differences(settings));
        profile.settings = settings;
        Ok(Next::Stay)
    }

    fn view(&self, _: &Context) -> Empty {
        Empty {}
    }
}
