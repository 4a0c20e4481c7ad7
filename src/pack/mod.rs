//! The pack reader: a folder, a zip or the built-in campaign in, and its levels in order out.
//!
//! Each of the three becomes a list of [`File`]s, and one function makes a pack of any such list.
//! It reads `pack.txt` and the cover, and leaves the levels to be read when they are wanted.

mod archive;
mod cover;
mod file;
mod folder;
mod loose;
pub(crate) mod names;
mod refusal;
#[cfg(test)]
pub(crate) mod tests;

use std::path::Path;

pub(crate) use archive::{MAX_ZIP_BYTES, is_zip, unpack, zip};
pub(crate) use cover::Cover;
pub(crate) use file::File;
pub(crate) use folder::zip_folder;
pub(crate) use loose::{is_meant_as_level, read_loose_level, shown_name};
pub(crate) use refusal::Refusal;

use crate::level::{MAX_FILE_BYTES, Manifest, Report, builtin, closest, printable, quoted};
use crate::platform::files::{self, Stamp};

pub(crate) const MAX_LEVELS: usize = 500;
pub(crate) const MAX_UNPACKED_BYTES: u64 = 64 << 20;
/// Of any kind. It ends the search of a folder that was never meant as a pack.
pub(crate) const MAX_FILES: usize = 10_000;

const CAMPAIGN_MANIFEST: &str = include_str!("../../levels/pack.txt");
/// The cover of a pack that names none.
const DEFAULT_COVER: &str = "cover.png";

pub(crate) struct Contents {
    pub manifest: Manifest,
    /// In the order of play. There is at least one.
    pub levels: Vec<File>,
    pub cover: Option<Cover>,
    /// What is wrong with `pack.txt` or the cover, each with its file's name in the pack.
    pub reports: Vec<(String, Report)>,
    /// The name of the one folder that holds everything, if there is one.
    pub wrapper: Option<String>,
}

/// Whether this is a folder or a zip, and so not a single level.
pub(crate) fn is_pack(path: &Path) -> bool {
    // A pipe has no size, and must not lose its first bytes to this look.
    let starts_as_zip = || files::read(path, 4).is_ok_and(|start| is_zip(&start));
    files::is_folder(path)
        || (files::stamp(path).size > 0
            && (names::zip_stem(&files::name(path)).is_some() || starts_as_zip()))
}

/// Changes whenever the file, or any file in the folder, does. It reads none of them.
pub(crate) fn stamps(path: &Path) -> Vec<(String, Stamp)> {
    if !files::is_folder(path) {
        return vec![(String::new(), files::stamp(path))];
    }
    let found = folder::list(path).unwrap_or_default();
    found.into_iter().map(|file| (file.name, file.stamp)).collect()
}

impl Contents {
    /// `label` is what diagnostics call the pack.
    pub fn open(label: &str, path: &Path) -> Result<Self, Refusal> {
        if files::is_folder(path) {
            return Self::new(label, folder::list(path)?);
        }
        let bytes = files::read(path, MAX_ZIP_BYTES);
        Self::unzip(label, &bytes.map_err(|error| Refusal::Unreadable(error.kind()))?)
    }

    pub fn unzip(label: &str, bytes: &[u8]) -> Result<Self, Refusal> {
        Self::new(label, archive::unpack(bytes)?)
    }

    pub fn campaign() -> Self {
        let levels = builtin::ids().filter_map(|id| {
            Some(File::in_memory(format!("{id}.level"), builtin::source(id)?.as_bytes()))
        });
        let manifest = File::in_memory("pack.txt".to_owned(), CAMPAIGN_MANIFEST.as_bytes());
        Self::new("levels", levels.chain([manifest]).collect()).expect("levels/ holds a pack")
    }

    fn new(label: &str, mut files: Vec<File>) -> Result<Self, Refusal> {
        files.sort_by_cached_key(|file| names::NaturalOrder::of(&file.name));
        let (levels, others): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|file| names::is_level(&file.name));
        check_limits(&levels)?;

        let manifests = others.iter().filter(|file| names::is_manifest(&file.name));
        let manifest_file = manifests.min_by_key(|file| file.name.matches('/').count());
        let root = names::common_folder(levels.iter().chain(manifest_file).map(|file| &*file.name));
        let wrapper = root.split('/').next().filter(|name| !name.is_empty()).map(str::to_owned);
        let in_pack = |name: &str| format!("{label}/{name}");

        let mut cover = None;
        let mut load_cover = |file: &File| read_cover(file).map(|read| cover = Some(read));
        let (mut manifest, mut reports) = (Manifest::default(), Vec::new());
        if let Some(file) = manifest_file {
            let report;
            (manifest, report) = match file.read(MAX_FILE_BYTES) {
                Ok(bytes) => Manifest::parse(&in_pack(&file.name), &bytes, |name| {
                    load_cover(find(&others, names::folder_of(&file.name), name)?)
                }),
                Err(why) => (manifest, Report::unreadable(&in_pack(&file.name), why)),
            };
            reports.push((file.name.clone(), report));
        }
        if manifest.cover.is_none()
            && let Ok(file) = find(&others, root, DEFAULT_COVER)
            && let Err(why) = load_cover(file)
        {
            reports.push((file.name.clone(), Manifest::cover_warning(&in_pack(&file.name), &why)));
        }
        reports.retain(|(_, report)| !report.diagnostics().is_empty());
        Ok(Self { manifest, levels, cover, reports, wrapper })
    }

    /// Its own name, or else that of its folder or zip.
    pub fn title(&self, path: &Path) -> String {
        let file_name = files::name(&files::place(path));
        let stem = names::zip_stem(&file_name).unwrap_or(&file_name);
        self.manifest.name.clone().unwrap_or_else(|| printable(stem))
    }
}

fn check_limits(levels: &[File]) -> Result<(), Refusal> {
    match levels.len() {
        0 => Err(Refusal::NoLevels),
        count if count > MAX_LEVELS => Err(Refusal::TooManyLevels(count)),
        _ if levels.iter().map(File::held_size).sum::<u64>() > MAX_UNPACKED_BYTES => {
            Err(Refusal::TooLarge)
        }
        _ => Ok(()),
    }
}

fn read_cover(file: &File) -> Result<Cover, String> {
    let cover = file.read(cover::MAX_BYTES).and_then(|bytes| Cover::decode(&bytes));
    cover.map_err(|why| format!("the cover cannot be used: {why}"))
}

/// The file of this name in `folder`. Only the pack's own files are looked at, so no name leads
/// out of the pack.
fn find<'a>(files: &'a [File], folder: &str, name: &str) -> Result<&'a File, String> {
    let inside = files.iter().filter_map(|file| Some((file.name.strip_prefix(folder)?, file)));
    // Windows and macOS ignore letter case, so a pack made there may rely on it.
    let wanted = names::tidied(name).to_lowercase();
    let found = inside.clone().find(|(name, _)| name.to_lowercase() == wanted);
    found.map(|(_, file)| file).ok_or_else(|| {
        let guess = closest(&wanted, inside.map(|(name, _)| name));
        let guess = guess.map(|meant| format!("; did you mean {}?", quoted(meant)));
        format!("the pack has no file {}{}", quoted(name), guess.unwrap_or_default())
    })
}
