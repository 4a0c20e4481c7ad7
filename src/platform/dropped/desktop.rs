use std::cell::Cell;
use std::path::PathBuf;

use super::{Dropped, ONLY_THE_FIRST};

thread_local! {
    static WAITING: Cell<Option<Dropped>> = const { Cell::new(None) };
}

/// For a drop that is taken before miniquad sees it.
#[cfg(windows)]
pub(in crate::platform) fn offer_paths(paths: impl Iterator<Item = PathBuf>) {
    WAITING.set(first_of(paths));
}

/// Call it each frame: the window forgets a drop when the frame ends.
pub(crate) fn take() -> Option<Dropped> {
    let paths = macroquad::input::get_dropped_files().into_iter().filter_map(|file| file.path);
    WAITING.take().or_else(|| first_of(paths))
}

fn first_of(mut paths: impl Iterator<Item = PathBuf>) -> Option<Dropped> {
    let path = paths.next()?;
    Some(Dropped { path: Some(path), notice: paths.next().map(|_| ONLY_THE_FIRST.to_owned()) })
}
