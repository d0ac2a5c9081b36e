//! The rounds in which the player has jumped. Each must be found again, even after a kill, until
//! it is counted, the player jumps in another at its place, or it is removed on purpose.

use std::collections::BTreeMap;

use marble_game::Id;
use marble_game::navigation::AnyScreenIntention::Choose;
use marble_game::playing::Motion;
use marble_game::round::Place;
use marble_game::screens::play::PlayView;
use marble_game::views::Picture;

use crate::player::*;

#[derive(Default)]
pub struct RoundAccount {
    /// Each as it was last seen.
    owed: BTreeMap<(Place, Id), Picture>,
}

impl RoundAccount {
    pub fn see(&mut self, play: &PlayView) {
        let key = (play.place, play.round);
        let has_jumped = matches!(play.board.motion, Some(Motion::Jump { .. }));
        if has_jumped {
            self.owed.retain(|(place, _), _| *place != play.place);
        }
        if play.result.as_ref().is_some_and(|result| result.is_recorded) {
            self.owed.remove(&key);
        } else if has_jumped || self.owed.contains_key(&key) {
            self.owed.insert(key, play.board.picture.clone());
        }
    }

    /// Before a jump, which lets the other rounds of its place go.
    pub fn check_others(&mut self, player: &Player, imported: &str) {
        let PlayView { place, round, .. } = *player.play();
        self.check(player, imported, |at, id| at == place && id != round);
    }

    pub fn check_all(&mut self, player: &Player, imported: &str) {
        self.check(player, imported, |_, _| true);
    }

    /// Before the player removes the rounds of some places.
    pub fn write_off(
        &mut self,
        player: &Player,
        imported: &str,
        is_removed: impl Fn(Place) -> bool,
    ) {
        self.check(player, imported, |place, _| is_removed(place));
        self.owed.retain(|(place, _), _| !is_removed(*place));
    }

    fn check(&mut self, player: &Player, imported: &str, is_due: impl Fn(Place, Id) -> bool) {
        self.owed.retain(|&(place, id), picture| {
            if !is_due(place, id) {
                return true;
            }
            let mut twin = player.twin();
            let subject = match place {
                Place::Level(category) => category.to_string(),
                Place::Daily(_) => "dailies".into(),
                _ => "puzzles".into(),
            };
            if twin.history(&subject).iter().any(|row| row.round == id) {
                return false;
            }
            // A backup may hold the same round, as it was earlier.
            let may_differ = imported.contains(&id.to_string());
            let is_it = |play: &PlayView| {
                play.round == id && (may_differ || play.board.picture == *picture)
            };
            let is_found = is_reached(twin, place, is_it);
            assert!(is_found, "round {id} of {place} is lost");
            true
        });
    }
}

/// Whether the round is at `place`, or Undo brings it there.
fn is_reached(mut player: Player, place: Place, is_it: impl Fn(&PlayView) -> bool) -> bool {
    player.send(Choose { place });
    // There is a motion when Undo moved a marble, rather than bring another round.
    for _ in 0..20 {
        if player.play().board.motion.is_some() {
            break;
        }
        if is_it(player.play()) {
            return true;
        }
        if player.play().is_paused {
            player.send(Resume);
        }
        if player.try_to(UNDO).is_err() {
            break;
        }
    }
    false
}
