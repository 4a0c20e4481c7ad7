//! How large a level may be.

pub(crate) const MAX_FILE_BYTES: usize = 1 << 20;
/// In tiles, across and down.
pub(super) const MAX_SIDE: usize = 256;
pub(super) const MAX_WAVES: usize = 1_000;
pub(super) const MAX_TANKS: usize = 10_000;

/// In characters. A longer name is cut, since every tank of the kind is listed with it.
pub(super) const LONGEST_KIND_NAME: usize = 200;
/// The characters that fit in the banner with which a level starts.
pub(super) const READABLE_NAME: usize = 40;
pub(super) const READABLE_HINT: usize = 200;

pub(super) const MAX_LEGEND_ENTRIES: usize = 1_000;
/// Tanks and bases on the map.
pub(super) const MAX_PLACED: usize = 1_000;
pub(super) const MAX_TRIGGERS: usize = 1_000;
/// In all triggers together.
pub(super) const MAX_ACTIONS: usize = 10_000;
pub(super) const MAX_WEAPONS: usize = 1_000;
/// Of one kind.
pub(super) const MAX_PHASES: usize = 20;
/// Goals joined by `and`, pages of an intro or an outro, areas of a route, or a player's weapons.
pub(super) const LONGEST_LIST: usize = 100;
/// In characters: the name of a switch, an area, a tank or a weapon.
pub(super) const LONGEST_NAME: usize = 200;
/// The characters that fit on a page, and in a line that is said or on a sign.
pub(super) const READABLE_PAGE: usize = 600;
pub(super) const READABLE_LINE: usize = 200;
