//! A pack that is named on the command line stands for its levels.

use std::ffi::OsStr;
use std::io::{self, BufRead, Read};

use super::output::print_diagnostics;
use super::source::Source;
use crate::level::Report;
use crate::pack::{self, Contents, MAX_ZIP_BYTES, Refusal};

/// The level that the argument names, or each level of its pack in order. A pack that is refused,
/// or a `pack.txt` with errors, counts as a level with those errors.
pub(super) fn levels_of(argument: &OsStr) -> Vec<Source> {
    let source = Source::resolve(argument);
    let label = source.label.trim_end_matches(['/', '\\']);
    let opened = match source.pack_path() {
        Some(path) => Contents::open(label, path),
        None if source.is_standard_input() && is_zip_on_standard_input() => unzip_input(label),
        None => return vec![source],
    };
    let contents = match opened {
        Ok(contents) => contents,
        Err(refusal) => {
            let report = Report::unreadable(&source.label, refusal.to_string());
            return vec![Source::failed(source.label, report)];
        }
    };
    let mut sources = Vec::new();
    for (name, report) in contents.reports {
        match report.error_count() {
            0 => print_diagnostics(&report),
            _ => sources.push(Source::failed(format!("{label}/{name}"), report)),
        }
    }
    let levels = contents.levels.into_iter();
    sources.extend(levels.map(|file| Source::in_pack(format!("{label}/{}", file.name), file)));
    sources
}

/// It only looks, and leaves the bytes to be read.
pub(super) fn is_zip_on_standard_input() -> bool {
    io::stdin().lock().fill_buf().is_ok_and(pack::is_zip)
}

fn unzip_input(label: &str) -> Result<Contents, Refusal> {
    let mut bytes = Vec::new();
    let read = io::stdin().take(MAX_ZIP_BYTES as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| Refusal::Unreadable(error.kind()))?;
    Contents::unzip(label, &bytes)
}
