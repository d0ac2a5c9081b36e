//! All that is saved after every change. It stays small however many rounds are played.

use std::collections::BTreeMap;

use crate::category::Category;
use crate::id::Id;
use crate::result::RoundResult;
use crate::settings::Settings;
use crate::stats::Figures;
use crate::table::Table;
use crate::transfer::Name;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub settings: Settings,
    /// The board and level in play.
    pub current: Category,
    pub tables: BTreeMap<Category, Table>,
    /// A digest of the history, so that playing never has to read it.
    pub figures: BTreeMap<Category, Figures>,
    /// Results not yet in the history's file. They are saved with the round that they freeze,
    /// so no kill can come between the two.
    pub unfiled: Vec<RoundResult>,
    /// Who the player is to others, once they have chosen a name.
    pub identity: Option<(Id, Name)>,
}
