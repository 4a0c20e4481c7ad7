//! Reading a level that the command line names: a file, or standard input.

use std::io::{self, Read};

use super::files;
pub(crate) use super::files::read_level as read;
use crate::level::MAX_FILE_BYTES;

pub(crate) fn read_from(reader: impl Read) -> io::Result<Vec<u8>> {
    files::read_from(reader, MAX_FILE_BYTES)
}
