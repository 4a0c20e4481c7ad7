//! Opening the portal, winning and losing.

use super::{Battle, EventKind, Seat, TankId};
use crate::level::Goal;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// A player drove into the open portal.
    Won,
    /// Every player's tank was destroyed.
    Lost,
}

impl Battle {
    pub(super) fn enter_portal(&mut self, tank: TankId) {
        if self.portal_open && self.outcome.is_none() && self.tanks.contains_key(tank) {
            self.outcome = Some(Outcome::Won);
            self.emit(self.portal, EventKind::Won);
        }
    }

    /// A loss is judged first: to die with the last enemy is still to die short of the portal.
    pub(super) fn judge(&mut self) {
        if self.outcome.is_some() {
            return;
        }
        self.clock += 1;
        if self.players.iter().all(|player| matches!(player.seat, Seat::Wrecked { .. })) {
            self.outcome = Some(Outcome::Lost);
            self.emit(self.portal, EventKind::Lost);
        } else if !self.portal_open && self.waves.are_cleared() && !self.needs_paint() {
            self.portal_open = true;
            self.emit(self.portal, EventKind::PortalOpened);
        }
    }

    /// Whether the goal asks for more paint than is down.
    pub fn needs_paint(&self) -> bool {
        !self.portal_open
            && matches!(self.goal, Goal::Paint(percent) if self.paint.coverage() < percent)
    }
}
