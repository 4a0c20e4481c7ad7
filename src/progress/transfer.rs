//! The player's progress and levels as one zip, to keep or to take to another device.

use std::io;
use std::path::{Path, PathBuf};

use crate::level::{MAX_FILE_BYTES, printable};
use crate::pack::{self, File, MAX_ZIP_BYTES, names};
use crate::platform::{custom_levels, files};
use crate::profile::{Document, Progress, SaveFile, Unreadable};

/// A zip that holds this is an export, and not a pack.
const PROGRESS: &str = "splatank-progress.toml";

/// Every level and pack of `folders` goes in. The error is a sentence's worth of words.
pub(crate) fn export(progress: &Progress, folders: &[PathBuf]) -> Result<Vec<u8>, String> {
    let text = SaveFile::default().holding(progress).ok_or("the progress cannot be written")?;
    let mut contents = vec![(PROGRESS.to_owned(), text.into_bytes())];
    for entry in folders.iter().flat_map(|folder| files::entries(folder).unwrap_or_default()) {
        let name = files::name(&entry.path);
        let packed = if names::is_litter(&name) { Ok(None) } else { packed(&entry.path, &name) };
        contents.extend(packed.map_err(|why| format!("{}: {why}", printable(&name)))?);
    }
    let files = contents.iter().map(|(name, bytes)| (&**name, &**bytes));
    let zip = pack::zip(files).map_err(|error| error.to_string())?;
    // What cannot be imported again is of no use.
    pack::unpack(&zip).map_err(|_| {
        format!(
            "an export holds at most {} single levels, and {} MiB",
            pack::MAX_LEVELS,
            pack::MAX_UNPACKED_BYTES >> 20
        )
    })?;
    Ok(zip)
}

/// Its name and bytes in the export. `None` for what is no level or pack.
fn packed(path: &Path, name: &str) -> Result<Option<(String, Vec<u8>)>, String> {
    let read = |limit| files::read(path, limit).map_err(|error| error.kind().to_string());
    Ok(if files::is_folder(path) {
        Some((format!("{name}.zip"), pack::zip_folder(path)?))
    } else if pack::is_pack(path) {
        Some((format!("{}.zip", names::zip_stem(name).unwrap_or(name)), read(MAX_ZIP_BYTES)?))
    } else if pack::is_meant_as_level(path, &pack::read_loose_level(path)) {
        Some((format!("{}.level", names::level_stem(name).unwrap_or(name)), read(MAX_FILE_BYTES)?))
    } else {
        None
    })
}

pub(crate) struct Export {
    files: Vec<File>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Imported {
    /// The levels and packs that were not here before.
    pub added: usize,
    /// The names of those that could not be kept.
    pub failed: Vec<String>,
}

impl Export {
    /// `None` for any other file.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let files = pack::unpack(bytes).ok()?;
        files.iter().any(|file| names::last_part(&file.name) == PROGRESS).then_some(Self { files })
    }

    /// Adds to what is here and replaces nothing, so a second import changes nothing either.
    /// `folder_for` is told whether the file is a pack.
    pub fn import(
        &self,
        progress: &mut Progress,
        folder_for: impl Fn(bool) -> Option<PathBuf>,
    ) -> Result<Imported, String> {
        let (saves, others): (Vec<_>, Vec<_>) =
            self.files.iter().partition(|file| names::last_part(&file.name) == PROGRESS);
        let save =
            SaveFile::<Progress>::read(&saves[0].read(MAX_ZIP_BYTES)?).map_err(
                |why| match why {
                    Unreadable::Damaged(why) => format!("its progress is damaged: {why}"),
                    Unreadable::Newer => "it is from a later version of the game".to_owned(),
                },
            )?;
        progress.absorb(&save.value.sanitised());

        let mut imported = Imported::default();
        for file in others {
            match keep(file, &folder_for) {
                Ok(is_new) => imported.added += usize::from(is_new),
                Err(_) => imported.failed.push(printable(&file.name)),
            }
        }
        Ok(imported)
    }
}

/// Returns whether it was new.
fn keep(file: &File, folder_for: impl Fn(bool) -> Option<PathBuf>) -> io::Result<bool> {
    let name =
        printable(names::last_part(&file.name)).replace(|it| r#"\:*?"<>|"#.contains(it), "-");
    let (stem, ending) = match (names::level_stem(&name), names::zip_stem(&name)) {
        (Some(stem), _) => (stem, "level"),
        (_, Some(stem)) => (stem, "zip"),
        _ => return Ok(false),
    };
    let folder = folder_for(ending == "zip").ok_or(io::ErrorKind::NotFound)?;
    let bytes = file.read(MAX_ZIP_BYTES).map_err(io::Error::other)?.into_owned();
    let bytes = if ending == "zip" { bytes } else { custom_levels::storable(bytes)? };
    let unzipped = folder.join(stem);
    let path = files::free_path(&folder, stem, ending, MAX_ZIP_BYTES, |there| there == bytes);
    if files::exists(&path)
        || files::is_folder(&unzipped) && pack::zip_folder(&unzipped).as_ref() == Ok(&bytes)
    {
        return Ok(false);
    }
    files::write(&path, bytes).map(|()| true)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::catalog::Upgrade;
    use crate::pack::tests::{level, write_folder};
    use crate::profile::{Medals, Score};

    fn import(zip: &[u8], progress: &mut Progress, folder: &Path) -> Imported {
        Export::read(zip).unwrap().import(progress, |_| Some(folder.to_owned())).unwrap()
    }

    fn names(folder: &Path) -> Vec<String> {
        let mut names =
            Vec::from_iter(files::entries(folder).unwrap().iter().map(|it| files::name(&it.path)));
        names.sort();
        names
    }

    #[test]
    fn an_import_adds_wins_and_levels_and_replaces_nothing_and_a_second_adds_nothing() {
        let [phone, desk] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        write_folder(phone.path(), &[("a.level", level("A")), ("notes.md", "# Notes".into())]);
        write_folder(&phone.path().join("castle"), &[("1.level", level("B"))]);
        write_folder(desk.path(), &[("a.level", level("Another"))]);
        let [mut theirs, mut ours] = [(); 2].map(|()| Progress::default());
        theirs.record_win("one", 30.0, Medals::default(), 500);
        theirs.runs.record(Score { score: 70, ..Score::default() });
        assert!(theirs.garage.buy(Upgrade::ARMOUR));
        ours.record_win("one", 20.0, Medals::default(), 5);
        ours.record_win("two", 40.0, Medals::default(), 7);

        let zip = export(&theirs, &[phone.path().to_owned()]).unwrap();
        assert_eq!(import(&zip, &mut ours, desk.path()), Imported { added: 2, failed: vec![] });
        assert_eq!(names(desk.path()), ["a-2.level", "a.level", "castle.zip"]);
        assert_eq!(fs::read_to_string(desk.path().join("a-2.level")).unwrap(), level("A"));
        assert_eq!((ours.record("one").best_seconds, ours.record("two").won), (20.0, true));
        assert_eq!(ours.garage.coins, theirs.garage.coins + 7);
        assert_eq!((ours.garage.loadout, ours.runs.best().len()), (theirs.garage.loadout, 1));

        for (progress, folder) in [(&mut ours, desk.path()), (&mut theirs, phone.path())] {
            let before = progress.clone();
            assert_eq!(import(&zip, progress, folder), Imported::default());
            assert_eq!(*progress, before);
        }
    }

    #[test]
    fn a_name_in_an_export_cannot_lead_out_of_the_folder() {
        let home = tempfile::tempdir().unwrap();
        let (folder, text) = (home.path().join("levels"), level("A"));
        fs::create_dir(&folder).unwrap();
        let save = SaveFile::default().holding(&Progress::default()).unwrap();
        let files =
            ["../up.level", "/root.level", "C:drive.level"].map(|name| (name, text.as_bytes()));
        let zip = pack::zip(files.into_iter().chain([(PROGRESS, save.as_bytes())])).unwrap();
        assert!(import(&zip, &mut Progress::default(), &folder).added > 0);
        assert_eq!(names(home.path()), ["levels"]);
        assert!(names(&folder).iter().all(|name| !name.contains(':')));
    }

    #[test]
    fn a_pack_is_no_export_and_a_later_versions_is_refused_whole() {
        let (text, home) = (level("A"), tempfile::tempdir().unwrap());
        let level = ("a.level", text.as_bytes());
        assert!(Export::read(&pack::zip([level]).unwrap()).is_none());
        let later =
            Export::read(&pack::zip([level, (PROGRESS, &b"version = 9"[..])]).unwrap()).unwrap();
        let refusal = later.import(&mut Progress::default(), |_| Some(home.path().to_owned()));
        assert_eq!(refusal.unwrap_err(), "it is from a later version of the game");
        assert_eq!(names(home.path()), [""; 0]);
    }
}
