//! How large a level may be.

pub(crate) const MAX_FILE_BYTES: usize = 1 << 20;
/// In tiles, across and down.
pub(super) const MAX_SIDE: usize = 256;
pub(super) const MAX_WAVES: usize = 1_000;
pub(super) const MAX_TANKS: usize = 10_000;
