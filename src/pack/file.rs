//! One file of a pack, wherever its bytes are.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use crate::level::{Level, MAX_FILE_BYTES, Report};
use crate::platform::files::{self, Stamp};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct File {
    /// Its path inside the pack, with `/` between the parts.
    pub name: String,
    /// As it was when the pack was opened. Only a file on the disk has one.
    pub stamp: Stamp,
    body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Body {
    Disk(PathBuf),
    Memory(Cow<'static, [u8]>),
    /// With the cause.
    Lost(&'static str),
}

impl File {
    pub(super) fn on_disk(name: String, path: PathBuf) -> Self {
        Self { name, stamp: files::stamp(&path), body: Body::Disk(path) }
    }

    pub(super) fn in_memory(name: String, bytes: impl Into<Cow<'static, [u8]>>) -> Self {
        Self { name, stamp: Stamp::default(), body: Body::Memory(bytes.into()) }
    }

    pub(super) fn lost(name: String, cause: &'static str) -> Self {
        Self { name, stamp: Stamp::default(), body: Body::Lost(cause) }
    }

    /// Where it can be watched for changes.
    pub fn path(&self) -> Option<&Path> {
        match &self.body {
            Body::Disk(path) => Some(path),
            Body::Memory(_) | Body::Lost(_) => None,
        }
    }

    /// How much of it is held in memory once it is read as a level.
    pub(super) fn held_size(&self) -> u64 {
        match &self.body {
            Body::Memory(bytes) => bytes.len() as u64,
            Body::Disk(_) | Body::Lost(_) => self.stamp.size.min(MAX_FILE_BYTES as u64),
        }
    }

    /// It may stop one byte past the limit.
    pub fn read(&self, limit: usize) -> Result<Cow<'_, [u8]>, String> {
        match &self.body {
            Body::Disk(path) => files::read(path, limit)
                .map(Cow::Owned)
                .map_err(|error| format!("cannot read the file: {}", error.kind())),
            Body::Memory(bytes) => Ok(Cow::Borrowed(bytes)),
            Body::Lost(cause) => Err((*cause).to_owned()),
        }
    }

    /// Reads it afresh. `label` is what the diagnostics call it.
    pub fn parse_level(&self, label: &str) -> Report {
        match self.read(MAX_FILE_BYTES) {
            Ok(bytes) => Level::parse(label, bytes),
            Err(why) => Report::unreadable(label, why),
        }
    }
}
