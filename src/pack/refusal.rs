//! Why a pack cannot be opened at all.

use std::{fmt, io};

use super::{MAX_FILES, MAX_LEVELS, MAX_UNPACKED_BYTES};

/// It prints as a sentence with no capital or full stop, as a diagnostic does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    NoLevels,
    TooManyLevels(usize),
    TooManyFiles,
    TooLarge,
    NotAZip,
    Damaged,
    Encrypted,
    Unreadable(io::ErrorKind),
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mebibytes = MAX_UNPACKED_BYTES >> 20;
        match self {
            Self::NoLevels => {
                write!(out, "the pack holds no level; a level's file name ends in .level")
            }
            Self::TooManyLevels(count) => {
                write!(out, "the pack holds {count} levels, and the limit is {MAX_LEVELS}")
            }
            Self::TooManyFiles => write!(out, "the pack holds over {MAX_FILES} files"),
            Self::TooLarge => {
                write!(out, "unpacked, the pack is larger than the limit of {mebibytes} MiB")
            }
            Self::NotAZip => write!(out, "the file is named as a zip, but is not one"),
            Self::Damaged => {
                write!(out, "the zip is damaged or cut short; download it or make it again")
            }
            Self::Encrypted => write!(out, "the zip needs a password; make it again without one"),
            Self::Unreadable(cause) => write!(out, "cannot read the pack: {cause}"),
        }
    }
}
