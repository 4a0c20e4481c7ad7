//! Which saved progress is a pack's own.
//!
//! A name alone will not do, since two packs may share one. Nor will a path, since packs move, nor
//! the levels, since they are edited. So a pack is known by its name and author, together with
//! either its path or its levels.

use std::collections::BTreeSet;
use std::path::Path;

use xxhash_rust::xxh3::xxh3_64;

use crate::level::{MAX_FILE_BYTES, printable};
use crate::pack::{Contents, File, names};
use crate::platform::files;
use crate::profile::{Progress, SavedPack};
use crate::progress::level_id::text_hash;
use crate::text::decode;

/// How many levels stand for the pack in a save.
const SAMPLES: usize = 8;

pub(super) struct Identity {
    name: String,
    author: String,
    /// What it was called if it had no `pack.txt` then: its file's name, or its wrapping folder's.
    other_names: Vec<String>,
    /// A hash of its path, which is the same for a folder and for the zip beside it.
    place: String,
}

impl Identity {
    pub fn of(contents: &Contents, path: &Path) -> Self {
        let path = files::place(path);
        let file_name = files::name(&path);
        let stem = names::zip_stem(&file_name).unwrap_or(&file_name);
        let other_names = [Some(stem), contents.wrapper.as_deref()];
        Self {
            name: contents.title(&path),
            author: contents.manifest.author.clone().unwrap_or_default(),
            other_names: other_names.into_iter().flatten().map(printable).collect(),
            place: hex(xxh3_64(path.with_file_name(stem).as_os_str().as_encoded_bytes())),
        }
    }

    /// The id of its saved progress, or else one that is free.
    pub fn id_in(&self, progress: &Progress, contents: &Contents) -> String {
        let is_namesake =
            |saved: &SavedPack| saved.name == self.name && saved.author == self.author;
        let was_unnamed =
            |saved: &SavedPack| saved.author.is_empty() && self.other_names.contains(&saved.name);
        let mut hashes = None;
        // The levels are read only if it comes to this.
        let mut shared = |saved: &SavedPack| {
            let hashes =
                hashes.get_or_insert_with(|| BTreeSet::from_iter(hashes_of(&contents.levels)));
            saved.samples.iter().filter(|&sample| hashes.contains(sample)).count()
        };

        let in_place = progress.packs.iter().find(|(_, saved)| {
            is_namesake(saved)
                && saved.place == self.place
                && !(may_be_a_stranger(contents) && saved.samples.len() > 1 && shared(saved) == 0)
        });
        let moved = || {
            let mut known = progress.packs.iter();
            known.find(|(_, saved)| {
                (is_namesake(saved) || was_unnamed(saved))
                    && 2 * shared(saved) >= saved.samples.len().max(1)
            })
        };
        in_place.or_else(moved).map_or_else(|| self.free_id(progress), |(id, _)| id.clone())
    }

    /// Two windows that open the same new pack come to the same id.
    fn free_id(&self, progress: &Progress) -> String {
        let Self { name, author, place, .. } = self;
        let id = |number| hex(xxh3_64(format!("{name}\n{author}\n{place}\n{number}").as_bytes()));
        (0u32..).map(id).find(|id| !progress.packs.contains_key(id)).unwrap_or_default()
    }

    pub fn to_saved(&self, contents: &Contents) -> SavedPack {
        let mut saved = SavedPack { name: self.name.clone(), ..SavedPack::default() };
        self.update(&mut saved, contents);
        saved
    }

    pub fn update(&self, saved: &mut SavedPack, contents: &Contents) {
        if let Some(name) = &contents.manifest.name {
            saved.name.clone_from(name);
        }
        saved.author.clone_from(&self.author);
        saved.place.clone_from(&self.place);
        saved.samples = hashes_of(&contents.levels).take(SAMPLES).collect();
    }
}

/// One download called `levels.zip` may well take the place of another.
fn may_be_a_stranger(contents: &Contents) -> bool {
    contents.manifest.name.is_none() && contents.levels.iter().all(|file| file.path().is_none())
}

/// Of the levels that are text.
fn hashes_of(levels: &[File]) -> impl Iterator<Item = String> {
    let texts = levels.iter().filter_map(|file| decode(&file.read(MAX_FILE_BYTES).ok()?).ok());
    texts.map(|decoded| hex(text_hash(&decoded.text)))
}

fn hex(hash: u64) -> String {
    format!("{hash:016x}")
}
