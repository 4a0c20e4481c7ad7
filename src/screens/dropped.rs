//! What a file that is dropped on the window opens.

use std::path::Path;
use std::rc::Rc;

use super::words::sentence;
use super::{Context, Route, transfer};
use crate::level::quoted;
use crate::pack::{self, names};
use crate::platform::dropped::Dropped;
use crate::platform::files;
use crate::progress::Pack;
use crate::progress::transfer::Export;

/// `None` if it is an export or cannot be opened, and then a notice says so.
pub(super) fn route(Dropped { path, notice }: Dropped, cx: &mut Context) -> Option<Route> {
    cx.load_progress();
    let route = path.and_then(|path| open(&path, cx));
    if let Some(notice) = notice {
        cx.toasts.warn("Dropped file", notice);
    }
    route
}

fn open(path: &Path, cx: &mut Context) -> Option<Route> {
    // Not every system tells the game of a dropped folder, so its pack.txt stands for it.
    let path = path.parent().filter(|_| names::is_manifest(&files::name(path))).unwrap_or(path);
    let zip = pack::is_pack(path).then(|| files::read(path, pack::MAX_ZIP_BYTES).ok()).flatten();
    if let Some(export) = zip.and_then(|zip| Export::read(&zip)) {
        transfer::import(&export, cx);
        return None;
    }
    let why = if pack::is_pack(path) {
        match Pack::open(path, &cx.progress) {
            Ok(pack) => return Some(Route::Levels(Rc::new(pack))),
            Err(refusal) => sentence(refusal),
        }
    } else if pack::is_meant_as_level(path, &pack::read_loose_level(path)) {
        return Some(Route::CustomLevel(path.to_owned()));
    } else {
        "It is not a level or a pack.".to_owned()
    };
    cx.toasts.warn(&format!("Cannot open {}", quoted(&pack::shown_name(path))), why);
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::Audio;
    use crate::pack::tests::{level, write_folder, write_zip};
    use crate::platform::storage::Store;

    #[test]
    fn a_level_or_a_pack_opens_and_anything_else_gets_a_notice() {
        let home = tempfile::tempdir().unwrap();
        let files = [("1.level", level("A")), ("pack.txt", "pack {}".to_owned())];
        write_folder(&home.path().join("p"), &files);
        write_zip(&home.path().join("p.zip"), &files);
        write_folder(home.path(), &[("a.png", "\u{89}PNG\0\0"), ("b.zip", "text")]);
        let drop = |name| {
            let mut cx = Context::with(Store::in_memory(), Audio::silent());
            match route(Dropped { path: Some(home.path().join(name)), notice: None }, &mut cx) {
                Some(Route::Levels(pack)) => format!("pack {}", pack.title),
                Some(Route::CustomLevel(path)) => format!("level {}", files::name(&path)),
                _ => cx.toasts.waiting().join("\n"),
            }
        };
        assert_eq!(["p", "p.zip", "p/pack.txt"].map(drop), ["pack p"; 3]);
        assert_eq!(drop("p/1.level"), "level 1.level");
        assert_eq!(drop("a.png"), "Cannot open \"a.png\": It is not a level or a pack.");
        assert!(drop("b.zip").ends_with("The file is named as a zip, but is not one."));
    }
}
