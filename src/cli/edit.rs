//! `splatank edit`: opens a level's file in the visual editor.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::output::print_error;
use super::window::{open_game, title};
use crate::app::Start;
use crate::editor::LevelFile;
use crate::level::builtin;
use crate::level::edit::BLANK;
use crate::pack;
use crate::platform::custom_levels;

pub(super) fn run(file: &Path) -> ExitCode {
    let name = file.display().to_string();
    let opened = resolve(file).and_then(|(path, text)| {
        let session = LevelFile::open(&path, text, custom_levels::own_folder())
            .map_err(|error| error.kind().to_string())?;
        Ok(Start::Edit(Box::new(session), path))
    });
    match opened {
        Ok(start) => open_game(&title(&name), start),
        Err(why) => {
            print_error(format!("cannot edit \"{name}\": {why}"));
            ExitCode::FAILURE
        }
    }
}

/// The file to edit, and what it starts from if it is not there yet.
fn resolve(file: &Path) -> Result<(PathBuf, &'static str), String> {
    let folder = file.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let id = file.to_string_lossy();
    if file.exists() && (!file.is_file() || pack::is_pack(file)) {
        Err("it is not a level's file; give the path of one level".to_owned())
    } else if file.exists() {
        Ok((file.to_owned(), BLANK))
    } else if let Some(text) = builtin::source(&id) {
        Ok((LevelFile::free_path(folder, &id), text))
    } else if id == "-" {
        Err("standard input cannot be saved to; give a file's path".to_owned())
    } else if folder.is_dir() {
        Ok((file.to_owned(), BLANK))
    } else {
        Err("its folder does not exist".to_owned())
    }
}
