//! Compresses what the browser's download embeds. `src/render/embedded/web.rs` unpacks it.

use std::fs;
use std::io::Write;
use std::path::Path;

use lzma_rust2::{LzmaOptions, LzmaWriter};

use crate::Fallible;

/// `unit` is the size in bytes of what the data is made of, such as 4 for pixels.
pub fn save(bytes: &[u8], unit: u32, path: &Path) -> Fallible<()> {
    let bits = unit.ilog2();
    let options = LzmaOptions {
        lc: 2,
        lp: bits,
        pb: bits,
        nice_len: LzmaOptions::NICE_LEN_MAX,
        ..LzmaOptions::with_preset(6)
    };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, None)?;
    writer.write_all(bytes)?;
    Ok(fs::write(path, writer.finish()?)?)
}
