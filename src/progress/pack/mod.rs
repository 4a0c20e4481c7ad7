//! A pack that is open: its levels, each read when it is first wanted, and where its progress is.

mod advance;
mod identity;
mod keys;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::LazyLock;

use crate::level::Report;
use crate::pack::{self, Contents, Refusal, names};
use crate::platform::files::{self, Stamp};
use crate::profile::{Progress, Standing};
use identity::Identity;

pub(crate) struct Pack {
    pub title: String,
    pub contents: Contents,
    slots: Vec<Slot>,
    /// `None` for the campaign.
    source: Option<Source>,
}

struct Slot {
    /// What the level's record is kept under.
    key: String,
    report: RefCell<Option<Rc<Report>>>,
}

struct Source {
    path: PathBuf,
    stamps: Vec<(String, Stamp)>,
    identity: Identity,
    /// What the pack's progress is kept under.
    id: String,
}

impl Pack {
    pub fn campaign() -> Self {
        Self::new("Levels".to_owned(), Contents::campaign(), None)
    }

    /// A folder or a zip. `progress` is searched for what has been won in it before.
    pub fn open(path: &Path, progress: &Progress) -> Result<Self, Refusal> {
        // Stamped before it is read, so that no change can fall between the two.
        let stamps = pack::stamps(path);
        let contents = Contents::open(&files::name(path), path)?;
        let identity = Identity::of(&contents, path);
        let id = identity.id_in(progress, &contents);
        let source = Source { path: path.to_owned(), stamps, identity, id };
        Ok(Self::new(contents.title(path), contents, Some(source)))
    }

    fn new(title: String, contents: Contents, source: Option<Source>) -> Self {
        let keys = keys::level_keys(contents.levels.iter().map(|file| &*file.name));
        let slots = keys.into_iter().map(|key| Slot { key, report: RefCell::default() });
        Self { title, slots: slots.collect(), contents, source }
    }

    /// The pack as it is now, if any of its files has changed. No other level is read again.
    pub fn reopened(&self, progress: &Progress) -> Option<Result<Self, Refusal>> {
        let source = self.source.as_ref().filter(|it| it.stamps != pack::stamps(&it.path))?;
        Some(Self::open(&source.path, progress).inspect(|new| {
            for (file, slot) in new.contents.levels.iter().zip(&new.slots) {
                let same = self.contents.levels.iter().position(|old| old == file);
                slot.report.replace(same.and_then(|index| self.report_if_read(index)));
            }
        }))
    }

    pub fn is_campaign(&self) -> bool {
        self.source.is_none()
    }

    pub fn has_shop(&self) -> bool {
        self.contents.manifest.shop
    }

    pub fn len(&self) -> usize {
        self.slots.len()
    }

    pub fn key(&self, index: usize) -> &str {
        &self.slots[index].key
    }

    pub fn report(&self, index: usize) -> Rc<Report> {
        self.report_if_read(index).unwrap_or_else(|| self.read_again(index))
    }

    pub fn report_if_read(&self, index: usize) -> Option<Rc<Report>> {
        self.slots[index].report.borrow().clone()
    }

    pub fn read_again(&self, index: usize) -> Rc<Report> {
        let file = &self.contents.levels[index];
        // With one ending, since a level with no name is called by what stands before it.
        let stem = names::level_stem(names::last_part(&file.name)).unwrap_or_default();
        let report = Rc::new(file.parse_level(&format!("{stem}.level")));
        self.slots[index].report.replace(Some(Rc::clone(&report)));
        report
    }

    pub fn standing<'a>(&self, progress: &'a Progress) -> &'a Standing {
        static UNPLAYED: LazyLock<Standing> = LazyLock::new(Standing::default);
        match &self.source {
            None => progress,
            Some(source) => progress.packs.get(&source.id).map_or(&UNPLAYED, |it| &it.standing),
        }
    }

    pub fn standing_mut<'a>(&self, progress: &'a mut Progress) -> &'a mut Standing {
        let Some(Source { id, identity, .. }) = &self.source else { return progress };
        let saved = progress.packs.entry(id.clone());
        &mut saved.or_insert_with(|| identity.to_saved(&self.contents)).standing
    }

    /// Notes where the pack is now and what it holds, so that it is known after the next change.
    pub fn remember(&self, progress: &mut Progress) {
        if let Some(Source { id, identity, .. }) = &self.source
            && let Some(saved) = progress.packs.get_mut(id)
        {
            identity.update(saved, &self.contents);
        }
    }
}
