//! Packs on the disk, and the progress that belongs to each.

use std::fs;

use tempfile::{TempDir, tempdir};

use super::*;
use crate::pack::tests::{level, write_folder, write_zip};
use crate::profile::Medals;

const NAMED: &str = "pack { name \"Castle\" author \"Me\" }";

/// A player with a folder of packs.
struct Player {
    home: TempDir,
    progress: Progress,
}

impl Player {
    fn new() -> Self {
        Self { home: tempdir().unwrap(), progress: Progress::default() }
    }

    /// Writes a pack whose levels `1.level`, `2.level` and so on have these names, and opens it.
    /// The name `broken` gives a level with an error, and `bonus` a bonus level.
    fn gets(&mut self, path: &str, manifest: Option<&str>, levels: &str) -> Pack {
        let text = |name| match name {
            "broken" => "level { tnak }".to_owned(),
            "bonus" => "level { bonus 1 }".to_owned(),
            _ => level(name),
        };
        let numbered = (1..).zip(levels.split(' '));
        let mut files =
            Vec::from_iter(numbered.map(|(n, name)| (format!("{n}.level"), text(name))));
        files.extend(manifest.map(|text| ("pack.txt".to_owned(), text.to_owned())));
        let path = self.home.path().join(path);
        match path.extension() {
            Some(_) => write_zip(&path, &files),
            None => write_folder(&path, &files),
        }
        let pack = Pack::open(&path, &self.progress).unwrap();
        pack.remember(&mut self.progress);
        pack
    }

    fn wins(&mut self, pack: &Pack, index: usize) {
        let medals = Medals { time: true, ..Medals::default() };
        pack.standing_mut(&mut self.progress).record_win(pack.key(index), 30.0, medals, 5);
    }

    fn wins_in(&mut self, path: &str, manifest: Option<&str>, levels: &str) -> usize {
        self.gets(path, manifest, levels).wins(&self.progress)
    }

    fn after_a_win_in(path: &str, manifest: Option<&str>, levels: &str) -> Self {
        let mut player = Self::new();
        let pack = player.gets(path, manifest, levels);
        player.wins(&pack, 0);
        player
    }
}

#[test]
fn a_win_opens_the_next_level_and_all_before_it() {
    let mut player = Player::new();
    let pack = player.gets("p", None, "a b c d");
    let state = |it: &Player| (pack.open_count(&it.progress), pack.frontier(&it.progress));
    assert_eq!(state(&player), (1, Some(0)));
    for (won, expected) in [(0, (2, Some(1))), (2, (4, Some(1))), (1, (4, Some(3))), (3, (4, None))]
    {
        player.wins(&pack, won);
        assert_eq!(state(&player), expected, "after {won}");
    }
    assert_eq!(pack.medal_tally(&player.progress), "4 / 12");
}

#[test]
fn a_broken_level_bars_nobodys_way() {
    let mut player = Player::new();
    let pack = player.gets("p", None, "broken a broken b broken");
    assert_eq!((pack.open_count(&player.progress), pack.frontier(&player.progress)), (2, Some(1)));
    player.wins(&pack, 1);
    assert_eq!((pack.open_count(&player.progress), pack.first_playable(2)), (4, Some(3)));
    assert_eq!(pack.first_playable(4), None);
}

#[test]
fn a_bonus_level_is_off_the_road_and_its_win_opens_nothing() {
    let mut player = Player::new();
    let pack = player.gets("p", None, "a bonus b c bonus");
    assert!(pack.road().eq([0, 2, 3]));
    player.wins(&pack, 0);
    player.wins(&pack, 4);
    assert_eq!((pack.open_count(&player.progress), pack.frontier(&player.progress)), (3, Some(2)));
    assert_eq!((pack.first_playable(4), pack.bonus_price(4)), (None, Some(1)));
}

#[test]
fn progress_outlasts_edits_and_a_move_from_folder_to_zip() {
    for manifest in [None, Some(NAMED)] {
        let mut player = Player::after_a_win_in("castle", manifest, "a b");
        assert_eq!(player.wins_in("castle", manifest, "c d"), 1);
        assert_eq!(player.wins_in("castle.zip", manifest, "e d"), 1);
        assert_eq!(player.wins_in("elsewhere/castle.zip", manifest, "e f g"), 1);
        assert_eq!(player.progress.packs.len(), 1);
    }
}

#[test]
fn progress_outlasts_a_first_pack_txt_and_then_any_file_name() {
    let mut player = Player::after_a_win_in("draft", None, "a b");
    assert_eq!(player.wins_in("draft", Some(NAMED), "a b"), 1);
    assert_eq!(player.wins_in("Archive (2).zip", Some(NAMED), "a b c"), 1);
}

#[test]
fn a_wrapping_folder_stands_for_the_name_of_a_zip_with_no_pack_txt() {
    let player = Player::after_a_win_in("castle", None, "a");
    let path = player.home.path().join("download.zip");
    write_zip(&path, &[("castle/1.level", level("a"))]);
    assert_eq!(Pack::open(&path, &player.progress).unwrap().wins(&player.progress), 1);
}

#[test]
fn no_other_pack_shares_progress_whatever_it_has_in_common() {
    let mut player = Player::after_a_win_in("castle", Some(NAMED), "a b c");
    for (path, manifest, levels) in [
        ("same-name", Some(NAMED), "a y z"),
        ("same-levels", None, "a b c"),
        ("other-author", Some("pack { name \"Castle\" author \"You\" }"), "a b c"),
        ("castle.zip", Some("pack { name \"Fort\" author \"Me\" }"), "a b c"),
    ] {
        assert_eq!(player.wins_in(path, manifest, levels), 0, "{path}");
    }
    let mut player = Player::after_a_win_in("levels.zip", None, "a b");
    assert_eq!(player.wins_in("levels.zip", None, "y z"), 0);
    assert_eq!(player.wins_in("levels.zip", None, "a b"), 1);
}

#[test]
fn a_copy_of_the_campaign_shares_neither_wins_nor_coins_with_it() {
    let (mut player, campaign) = (Player::new(), Pack::campaign());
    player.wins(&campaign, 0);
    let copy = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels");
    let copy = Pack::open(&copy, &player.progress).unwrap();
    let arenas = crate::level::builtin::turf_ids().count();
    assert_eq!((copy.len(), copy.wins(&player.progress)), (campaign.len() + arenas, 0));
    player.wins(&copy, 1);
    player.wins(&copy, 2);
    let coins = [&campaign, &copy].map(|pack| pack.standing(&player.progress).garage.coins);
    assert_eq!((campaign.wins(&player.progress), coins), (1, [5, 10]));
}

#[test]
fn a_folder_is_opened_again_only_after_a_change_and_only_that_level_is_read_again() {
    let mut player = Player::new();
    let pack = player.gets("p", None, "a b");
    assert!(pack.report_if_read(0).is_none());
    let before = [0, 1].map(|index| pack.report(index));
    assert!(pack.reopened(&player.progress).is_none());

    fs::write(player.home.path().join("p/2.level"), level("longer")).unwrap();
    fs::write(player.home.path().join("p/3.level.txt"), "level {}").unwrap();
    let new = pack.reopened(&player.progress).unwrap().unwrap();
    assert!(Rc::ptr_eq(&new.report(0), &before[0]));
    let names = [1, 2].map(|index| new.report(index).level().unwrap().name.clone());
    assert_eq!(names, ["longer", "3"]);
}
