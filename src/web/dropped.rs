//! Keeps what is dropped on the page among the custom levels, and has the game open it.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::input::capitalised;
use crate::level::{Level, printable, quoted};
use crate::pack::{self, Contents, MAX_UNPACKED_BYTES, MAX_ZIP_BYTES, Refusal, names};
use crate::platform::custom_levels::{DRAFTS, PACKS};
use crate::platform::dropped::{self, Dropped, ONLY_THE_FIRST};
use crate::platform::files;
use crate::progress::transfer::Export;

/// What `assets/web/game/drop.js` says of the bytes that come with it.
#[derive(Deserialize)]
pub(super) struct Delivery {
    name: String,
    /// For a folder, the name and size of each file, in the order of their bytes.
    files: Option<Vec<(String, usize)>>,
    /// Whether more was dropped than this.
    has_others: bool,
}

pub(super) fn receive(delivery: &Delivery, bytes: &[u8]) {
    let name = printable(&delivery.name).replace(['/', '\\'], " ");
    if delivery.files.is_none() && Export::read(bytes).is_some() {
        let path = PathBuf::from("import.zip");
        files::hold(&path, bytes.to_vec());
        return dropped::offer(Dropped { path: Some(path), notice: None });
    }
    let placed = match &delivery.files {
        Some(files) => zip(files, bytes).and_then(|zip| place_pack(&name, zip)),
        None if pack::is_zip(bytes) || names::zip_stem(&name).is_some() => {
            place_pack(&name, bytes.to_vec())
        }
        None => place_level(&name, bytes),
    };
    let (path, bytes) = match placed {
        Ok(placed) => placed,
        Err(why) => return refuse(&name, &why),
    };
    let unstored = files::write(&path, bytes).err().map(|_| {
        format!(
            "{} does not fit in this browser's storage, or that is blocked. \
             You can play it now, and will have to drop it here again next time.",
            quoted(&name)
        )
    });
    let others = delivery.has_others.then(|| ONLY_THE_FIRST.to_owned());
    dropped::offer(Dropped { path: Some(path), notice: unstored.or(others) });
}

pub(super) fn refuse(name: &str, why: &str) {
    let notice =
        format!("{} was not opened. {}.", quoted(name), capitalised(why.trim_end_matches('.')));
    dropped::offer(Dropped { path: None, notice: Some(printable(&notice)) });
}

/// A folder is kept as a zip.
fn zip(files: &[(String, usize)], mut bytes: &[u8]) -> Result<Vec<u8>, String> {
    if bytes.len() as u64 > MAX_UNPACKED_BYTES {
        return Err(Refusal::TooLarge.to_string());
    }
    let files = files.iter().filter_map(|(name, size)| Some((&**name, bytes.split_off(..*size)?)));
    pack::zip(files).map_err(|error| error.to_string())
}

/// It takes the place of an earlier version of itself, and of no other pack.
fn place_pack(name: &str, zip: Vec<u8>) -> Result<(PathBuf, Vec<u8>), String> {
    let new = Contents::unzip(name, &zip).map_err(|refusal| refusal.to_string())?;
    let is_earlier_version = |bytes: &[u8]| {
        Contents::unzip(name, bytes).is_ok_and(|old| {
            let shares_a_level = || old.levels.iter().any(|file| new.levels.contains(file));
            (&old.manifest.name, &old.manifest.author) == (&new.manifest.name, &new.manifest.author)
                && (new.manifest.name.is_some() || shares_a_level())
        })
    };
    let stem = names::zip_stem(name).unwrap_or(name);
    Ok((files::free_path(PACKS.as_ref(), stem, "zip", MAX_ZIP_BYTES, is_earlier_version), zip))
}

/// It becomes one of the playground's drafts, and replaces none.
fn place_level(name: &str, bytes: &[u8]) -> Result<(PathBuf, Vec<u8>), String> {
    if !pack::is_meant_as_level(Path::new(name), &Level::parse(name, bytes)) {
        return Err("it is not a level or a pack.".to_owned());
    }
    let text = super::decode(bytes)?.into_bytes();
    let stem = names::level_stem(name).or(name.strip_suffix(".txt")).unwrap_or(name);
    let path = files::free_path(DRAFTS.as_ref(), stem, "level", MAX_ZIP_BYTES, |it| it == text);
    Ok((path, text))
}
