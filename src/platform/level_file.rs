//! Reading a level from the disk.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::level::MAX_FILE_BYTES;

/// One byte past the limit is enough to refuse a file, however large it is.
pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
