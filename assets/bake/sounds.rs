//! Makes the enum `Sound` from the tables of the sound files, so that a new sound needs no Rust.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use heck::ToUpperCamelCase;

use crate::Fallible;

pub fn list(sources: &[(String, PathBuf)], out: &Path) -> Fallible<()> {
    let (mut variants, mut files) = (String::new(), String::new());
    // The engine is a loop, and has a format of its own.
    for (_, path) in sources.iter().filter(|(name, _)| name != "engine") {
        let text = fs::read_to_string(path)?;
        for name in text.lines().filter_map(|line| line.strip_prefix('[')?.strip_suffix(']')) {
            writeln!(variants, "#[serde(rename = {name:?})] {},", name.to_upper_camel_case())?;
        }
        writeln!(files, "include_str!({path:?}),")?;
    }
    let code = format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
        pub(crate) enum Sound {{ {variants} }}
        impl Sound {{ pub const SOURCES: &[&str] = &[{files}]; }}"
    );
    Ok(fs::write(out.join("sounds.rs"), code)?)
}
