//! The settings, backups, and erasing everything. Every view carries the settings.

use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::profile::{PlayerData, Settings};
use crate::rejection::{Stop, require};
use crate::screen::{Empty, Next, Screen};
use crate::transfer::{Channel, Export, write_csv};
use crate::views::{LookView, Message};
use crate::wording::say;

pub struct SettingsScreen;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum SettingsIntention {
    Configure { settings: Settings },
    BackUp { channel: Channel },
    ExportSpreadsheet { channel: Channel },
    EraseEverything,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SettingsView {
    pub looks: Vec<LookView>,
    pub version: String,
}

impl Screen for SettingsScreen {
    type Address = Empty;
    type Intention = SettingsIntention;
    type View = SettingsView;

    fn open(_: Empty, _: &mut Context) -> Result<Self, Stop> {
        Ok(Self)
    }

    fn handle(
        &mut self,
        intention: SettingsIntention,
        context: &mut Context,
    ) -> Result<Next, Stop> {
        context.message = None;
        match intention {
            SettingsIntention::Configure { settings } => {
                let profile = &mut context.data.profile;
                let is_earned = settings.look.stars_needed() <= profile.progress.star_count();
                require(
                    is_earned || settings.look == profile.settings.look,
                    "that look needs more stars",
                )?;
                profile.changed_settings.extend(profile.settings.differences(settings));
                profile.settings = settings;
            }
            SettingsIntention::BackUp { channel } => {
                context.give(Export::write_backup(&context.data), channel, "file-backup", "json");
            }
            SettingsIntention::ExportSpreadsheet { channel } => {
                let text = write_csv(&context.data, context.language());
                context.give(text, channel, "file-history", "csv");
            }
            SettingsIntention::EraseEverything => erase_everything(context),
        }
        Ok(Next::Stay)
    }

    fn view(&self, context: &Context) -> SettingsView {
        SettingsView {
            looks: LookView::all(&context.profile().progress),
            version: say!(context.language(), "version", version = env!("CARGO_PKG_VERSION")),
        }
    }
}

/// The device gets a new id, so that its next player is not taken for the last.
fn erase_everything(context: &mut Context) {
    let (player, round) = (context.new_id(), context.new_id());
    let erased = context.change_all_or_nothing(|data| {
        *data = PlayerData::new(player);
        data.profile.ensure_round_in_play(round);
    });
    if erased.is_some() {
        context.saves.erase_set_aside();
        context.sketches.clear();
        context.message = Some(Message::done(say!(context.language(), "erased")));
    }
}
