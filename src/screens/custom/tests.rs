//! The list of custom levels, on a real folder and with no window.

use std::fs;

use tempfile::{TempDir, tempdir};

use super::listing::{Content, Listing};
use crate::pack::shown_name;
use crate::pack::tests::{level, write_folder, write_zip};
use crate::profile::{Medals, Progress};
use crate::progress::custom_level_id;

struct Rig {
    home: TempDir,
    /// A row's art stands for its having been drawn since it was last read.
    listing: Listing<()>,
    progress: Progress,
}

impl Rig {
    fn new(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Self {
        let home = tempdir().unwrap();
        write_folder(home.path(), files);
        Self {
            listing: Listing::new(vec![home.path().to_owned()]),
            home,
            progress: Progress::default(),
        }
    }

    /// Shows ten rows from `first` on, and gives those that had to be read.
    fn look(&mut self, first: usize) -> Vec<String> {
        self.listing.scan(&mut self.progress);
        self.listing.show(first..first + 10, &self.progress, || true);
        let fresh = self.listing.rows.iter_mut().filter_map(|row| {
            let loaded = row.loaded.as_mut()?;
            let kind = match &loaded.content {
                Content::Level(report, _) if report.level().is_some() => "level",
                Content::Level(..) => "broken",
                Content::Pack(_) => "pack",
                Content::Refused(_) => "refused",
            };
            loaded.art.replace(()).is_none().then(|| format!("{kind} {}", shown_name(&row.path)))
        });
        fresh.collect()
    }
}

#[test]
fn packs_and_levels_are_listed_in_natural_order_and_nothing_else_is() {
    let good = level("A");
    let mut rig = Rig::new(&[
        ("10.level", &*good),
        ("2.LEVEL", &good),
        ("#1 first.level", &good),
        ("Zoo.txt", &good),
        ("bad.txt", "level { tnak }"),
        ("castle/1.level", &good),
        ("empty/notes.txt", ""),
        ("README.md", "Write level { }"),
        ("cover.png", "\u{89}PNG\0\0"),
        (".2.level.swp", ""),
        ("#2.level#", &good),
        ("__MACOSX/._a.level", ""),
    ]);
    write_zip(&rig.home.path().join("Fort.ZIP"), &[("1.level", good)]);
    let expected = [
        "pack castle",
        "refused empty",
        "pack Fort.ZIP",
        "level #1 first.level",
        "level 2.LEVEL",
        "level 10.level",
        "broken bad.txt",
        "level Zoo.txt",
    ];
    assert_eq!(rig.look(0), expected);
    assert_eq!(rig.listing.rows.len(), expected.len());
}

#[test]
fn of_5000_levels_only_those_that_are_shown_or_have_changed_are_read() {
    let mut rig = Rig::new(&Vec::from_iter((0..5000).map(|n| (format!("{n}.level"), level("A")))));
    assert_eq!((rig.look(0).len(), rig.listing.rows.len()), (10, 5000));
    assert_eq!(rig.look(0).len(), 0);
    write_folder(rig.home.path(), &[("3.level", "level {"), ("4000.level", "level {")]);
    assert_eq!(rig.look(0), ["broken 3.level"]);
    write_folder(rig.home.path(), &[("0a.level", level("B"))]);
    assert_eq!(rig.look(0), ["level 0a.level"]);
    assert_eq!(rig.look(4001)[0], "broken 4000.level");
    assert_eq!(rig.listing.rows.iter().filter(|row| row.loaded.is_some()).count(), 10);
}

#[test]
fn a_frame_with_no_time_to_spare_still_reads_one_row() {
    let mut rig = Rig::new(&[("a.level", ""), ("b.level", "")]);
    rig.listing.scan(&mut rig.progress);
    rig.listing.show(0..2, &rig.progress, || false);
    assert_eq!(
        Vec::from_iter(rig.listing.rows.iter().map(|it| it.loaded.is_some())),
        [true, false]
    );
}

#[test]
fn a_note_that_becomes_a_level_and_a_pack_that_gains_one_are_read_again() {
    let mut rig = Rig::new(&[("idea.txt", String::new()), ("p/1.level", level("A"))]);
    assert_eq!(rig.look(0), ["pack p"]);
    write_folder(rig.home.path(), &[("idea.txt", level("B")), ("p/2.level", level("C"))]);
    assert_eq!(rig.look(0), ["pack p", "level idea.txt"]);
    fs::remove_dir_all(rig.home.path().join("p")).unwrap();
    assert_eq!((rig.look(0).len(), rig.listing.rows.len()), (0, 1));
}

#[test]
fn a_record_of_version_0_1_moves_to_its_level_even_out_of_view() {
    let files = Vec::from_iter((0..30).map(|n| (format!("{n}.level"), level(&n.to_string()))));
    let mut rig = Rig::new(&files);
    rig.progress.record_win("custom/29.level", 9.0, Medals::default(), 0);
    rig.look(0);
    assert!(rig.progress.record(&custom_level_id(&level("29"))).won);
}
