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
