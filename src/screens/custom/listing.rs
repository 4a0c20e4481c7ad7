//! What is in the player's own folder. A file is read only when its row is shown or has changed,
//! so that thousands of them cost no more than a few.

use std::collections::BTreeMap;
use std::mem;
use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::level::Report;
use crate::pack::names::{self, NaturalOrder};
use crate::pack::{self, Refusal};
use crate::platform::files::{self, Entry, Stamp};
use crate::profile::Progress;
use crate::progress::{Pack, custom_level_id, has_named_record, migrate_named_records};

/// The rows above and below the view that stay read.
const MARGIN: usize = 4;

pub(super) enum Content {
    /// With the id under which its record is kept.
    Level(Box<Report>, String),
    Pack(Box<Pack>),
    Refused(Refusal),
}

/// `Art` is what the screen makes of the content in order to draw it.
pub(super) struct Row<Art> {
    pub path: PathBuf,
    /// `None` until it is shown.
    pub loaded: Option<Loaded<Art>>,
}

pub(super) struct Loaded<Art> {
    pub content: Content,
    pub art: Option<Art>,
    stamps: Vec<(String, Stamp)>,
}

pub(super) struct Listing<Art> {
    pub rows: Vec<Row<Art>>,
    folders: Vec<PathBuf>,
    /// As the folders last gave them.
    entries: Vec<Entry>,
    /// Files that turned out to be no levels.
    others: BTreeMap<PathBuf, Stamp>,
}

impl<Art> Listing<Art> {
    pub fn new(folders: Vec<PathBuf>) -> Self {
        Self { rows: Vec::new(), folders, entries: Vec::new(), others: BTreeMap::new() }
    }

    /// Follows what has been added, removed or changed.
    pub fn scan(&mut self, progress: &mut Progress) {
        let found =
            self.folders.iter().flat_map(|folder| files::entries(folder).unwrap_or_default());
        let entries = Vec::from_iter(found);
        let others = self.others.len();
        self.others.retain(|path, stamp| files::stamp(path) == *stamp);
        if entries != self.entries || others != self.others.len() {
            self.entries = entries;
            self.list_again();
            self.migrate(progress);
        }
        for row in &mut self.rows {
            row.loaded.take_if(|loaded| loaded.stamps != pack::stamps(&row.path));
        }
    }

    fn list_again(&mut self) {
        let rows = mem::take(&mut self.rows).into_iter();
        let mut known = BTreeMap::from_iter(rows.filter_map(|row| Some((row.path, row.loaded?))));
        let listed = self.entries.iter().map(|entry| (entry, files::name(&entry.path)));
        let mut listed = Vec::from_iter(listed.filter(|(entry, name)| {
            !names::is_litter(name) && !self.others.contains_key(&entry.path)
        }));
        // Packs come first, where thousands of levels cannot bury them.
        listed.sort_by_cached_key(|(entry, name)| {
            (!entry.is_folder && names::zip_stem(name).is_none(), NaturalOrder::of(name))
        });
        let row = |path: &PathBuf| Row { path: path.clone(), loaded: known.remove(path) };
        self.rows = listed.iter().map(|(entry, _)| &entry.path).map(row).collect();
    }

    /// Reads the few levels whose records version 0.1 kept under their names, shown or not.
    fn migrate(&self, progress: &mut Progress) {
        let named = self.rows.iter().map(|row| (pack::shown_name(&row.path), &row.path));
        let owed = named.filter(|(name, _)| has_named_record(progress, name));
        let ids = Vec::from_iter(owed.filter_map(|(name, path)| {
            let report = pack::read_loose_level(path);
            report.level().map(|_| (name, custom_level_id(report.text())))
        }));
        let ids = Vec::from_iter(ids.iter().map(|(name, id)| (name.clone(), id.as_str())));
        migrate_named_records(progress, &ids);
    }

    /// Reads the rows in view for as long as there is time, and forgets those that are far off.
    pub fn show(&mut self, view: Range<usize>, progress: &Progress, has_time: impl Fn() -> bool) {
        let near = view.start.saturating_sub(MARGIN)..view.end + MARGIN;
        for (_, row) in self.rows.iter_mut().enumerate().filter(|(it, _)| !near.contains(it)) {
            row.loaded = None;
        }
        let unread =
            |rows: &[Row<Art>]| view.clone().find(|&it| rows.get(it).is_some_and(Row::is_unread));
        while let Some(index) = unread(&self.rows) {
            let path = &self.rows[index].path;
            let (stamp, stamps) = (files::stamp(path), pack::stamps(path));
            match read(path, progress) {
                Some(content) => {
                    self.rows[index].loaded = Some(Loaded { content, art: None, stamps })
                }
                None => _ = self.others.insert(self.rows.remove(index).path, stamp),
            }
            if !has_time() {
                break;
            }
        }
    }
}

impl<Art> Row<Art> {
    fn is_unread(&self) -> bool {
        self.loaded.is_none()
    }
}

/// `None` for a file that is neither a level nor a pack.
fn read(path: &Path, progress: &Progress) -> Option<Content> {
    if pack::is_pack(path) {
        let pack = Pack::open(path, progress);
        return Some(pack.map_or_else(Content::Refused, |pack| Content::Pack(Box::new(pack))));
    }
    let report = pack::read_loose_level(path);
    let id = custom_level_id(report.text());
    pack::is_meant_as_level(path, &report).then(|| Content::Level(Box::new(report), id))
}
