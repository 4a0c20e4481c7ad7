//! Where a screen may send the player.

use super::Draft;
use crate::progress::Run;

/// A change of screen.
pub(super) enum Go {
    /// To a screen from which [`Go::Back`] returns to this one.
    Into(Route),
    /// To a screen that takes this one's place.
    On(Route),
    Back,
}

/// A screen, and what it opens with.
pub(super) enum Route {
    Levels,
    Endless,
    Custom,
    Help,
    Settings,
    Bindings,
    Ending,
    Shop(Errand),
    /// A battle in the campaign's level with this index.
    Level(usize),
    /// A battle in the run's next round.
    Round(Run),
    /// A battle in a custom level, whose wins are recorded under the id.
    CustomLevel {
        draft: Box<Draft>,
        id: String,
    },
}

/// Why the player is in the shop.
#[derive(Clone)]
pub(super) enum Errand {
    /// From the level select, and back to it.
    Visit,
    /// On the way to this level of the campaign.
    Before(usize),
    During(Run),
}
