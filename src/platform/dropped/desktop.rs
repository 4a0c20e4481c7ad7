use super::{Dropped, ONLY_THE_FIRST};

/// Call it each frame: the window forgets a drop when the frame ends.
pub(crate) fn take() -> Option<Dropped> {
    let mut paths = macroquad::input::get_dropped_files().into_iter().filter_map(|file| file.path);
    let path = paths.next()?;
    Some(Dropped { path: Some(path), notice: paths.next().map(|_| ONLY_THE_FIRST.to_owned()) })
}
