//! Reading a level from the disk.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::level::MAX_FILE_BYTES;

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    read_from(File::open(path)?)
}

/// One byte past the limit is enough to refuse a file, however large it is.
pub(crate) fn read_from(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
