mod edits;
#[cfg(unix)]
mod links;

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use tempfile::tempdir;

use super::*;
use crate::profile::{Progress, SaveFile, Settings};

const FILE: &str = "progress.toml";
const BACKUP: &str = "progress.backup.toml";
const NEWER: &str = "version = 2\ngarage = 'a shape that this build does not know'\n";

impl Store {
    /// Saves over whatever is on file.
    fn save<D: Document>(&mut self, value: &D) -> Option<Notice> {
        self.update(|_| value.clone())
    }
}

fn with_coins(coins: u32) -> Progress {
    let mut progress = Progress::default();
    progress.garage.coins = coins;
    progress
}

fn text(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap()
}

#[track_caller]
fn assert_says(notice: Option<Notice>, words: &str) {
    let sentence = notice.expect("a notice").to_string();
    assert!(sentence.contains(words), "{sentence}");
}

#[test]
fn a_first_run_is_silent_and_its_saves_are_there_at_the_next() {
    let home = tempdir().unwrap();
    let folder = home.path().join("not/made/yet");
    let settings = Settings { fullscreen: true, ..Settings::default() };
    let mut first = Store::in_folder(&folder);
    assert_eq!(first.load(), (Progress::default(), None));
    assert_eq!((first.save(&with_coins(5)), first.save(&settings)), (None, None));
    assert_eq!(Store::in_folder(&folder).load(), (with_coins(5), None));
    assert_eq!(Store::in_folder(&folder).load(), (settings, None));
}

#[test]
fn a_store_in_memory_keeps_to_itself() {
    let mut store = Store::in_memory();
    assert_eq!(store.save(&with_coins(5)), None);
    assert_eq!(store.load(), (with_coins(5), None));
    assert_eq!(Store::in_memory().load(), (Progress::default(), None));
}

#[test]
fn each_damaged_file_gets_a_fresh_name_and_the_last_save_comes_back() {
    let home = tempdir().unwrap();
    let folder = home.path();
    for (coins, damage) in [(1, "junk"), (2, "")] {
        Store::in_folder(folder).save(&with_coins(coins));
        fs::write(folder.join(FILE), damage).unwrap();
        let (progress, notice) = Store::in_folder(folder).load::<Progress>();
        assert_eq!(progress, with_coins(coins));
        assert_says(notice, &format!("progress.damaged-{coins}.toml"));
        assert_eq!(Store::in_folder(folder).load(), (progress, None));
    }
    assert_eq!(text(folder, "progress.damaged-1.toml"), "junk");
    assert_eq!(text(folder, "progress.damaged-2.toml"), "");
}

#[test]
fn a_missing_file_comes_back_from_its_copy() {
    let home = tempdir().unwrap();
    Store::in_folder(home.path()).save(&with_coins(5));
    fs::remove_file(home.path().join(FILE)).unwrap();
    let (progress, notice) = Store::in_folder(home.path()).load::<Progress>();
    assert_eq!(progress, with_coins(5));
    assert_says(notice, "missing");
}

#[test]
fn when_both_copies_are_damaged_both_are_kept() {
    for load_first in [true, false] {
        let home = tempdir().unwrap();
        let folder = home.path();
        fs::write(folder.join(FILE), "one").unwrap();
        fs::write(folder.join(BACKUP), "two").unwrap();
        let mut store = Store::in_folder(folder);
        if load_first {
            assert_says(store.load::<Progress>().1, "no good copy");
        }
        assert_eq!(store.save(&with_coins(5)).is_none(), load_first);
        assert_eq!(store.load(), (with_coins(5), None));
        assert_eq!(text(folder, "progress.damaged-1.toml"), "one");
        assert_eq!(text(folder, "progress.damaged-2.toml"), "two");
    }
}

#[test]
fn a_newer_file_is_left_untouched_by_loads_and_saves() {
    for name in [FILE, BACKUP] {
        let home = tempdir().unwrap();
        fs::write(home.path().join(name), NEWER).unwrap();
        let mut store = Store::in_folder(home.path());
        assert_says(store.load::<Progress>().1, "newer");
        assert_eq!(store.save(&with_coins(5)), None);
        assert_eq!(text(home.path(), name), NEWER);
        assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
        store.save(&Settings::default());
        assert!(home.path().join("settings.toml").exists());
    }
}

#[test]
fn a_newer_file_that_arrives_in_mid_game_is_left_untouched() {
    let home = tempdir().unwrap();
    let mut store = Store::in_folder(home.path());
    store.save(&with_coins(5));
    fs::write(home.path().join(FILE), NEWER).unwrap();
    assert_says(store.save(&with_coins(6)), "newer");
    assert_eq!(store.save(&with_coins(7)), None);
    assert_eq!(text(home.path(), FILE), NEWER);
}

#[test]
fn a_file_that_could_not_be_read_is_not_replaced_once_it_can() {
    let home = tempdir().unwrap();
    let file = home.path().join(FILE);
    fs::create_dir(&file).unwrap();
    let mut store = Store::in_folder(home.path());
    let (blank, notice) = store.load::<Progress>();
    assert_says(notice, "left untouched");

    let earned = SaveFile::default().holding(&with_coins(500)).unwrap();
    fs::remove_dir(&file).unwrap();
    fs::write(&file, &earned).unwrap();
    store.save(&blank);
    assert_eq!(text(home.path(), FILE), earned);
}

#[test]
fn an_unwritable_folder_gives_one_notice_and_is_used_once_it_works() {
    let home = tempdir().unwrap();
    let folder = home.path().join("saves");
    fs::write(&folder, "a file in the folder's place").unwrap();
    let mut store = Store::in_folder(&folder);
    assert_eq!(store.load(), (Progress::default(), None));
    assert_says(store.save(&with_coins(1)), &folder.display().to_string());
    assert_eq!((store.save(&with_coins(2)), store.save(&Settings::default())), (None, None));
    fs::remove_file(&folder).unwrap();
    store.save(&with_coins(3));
    assert_eq!(store.load(), (with_coins(3), None));
}

/// Runs itself again as the process to be killed. `SPLATANK_KILLS` sets how often.
#[test]
fn a_kill_in_mid_save_loses_at_most_that_save() {
    const VICTIM_FOLDER: &str = "SPLATANK_VICTIM_FOLDER";
    if let Some(folder) = env::var_os(VICTIM_FOLDER) {
        return save_until_killed(folder.as_ref());
    }
    let home = tempdir().unwrap();
    let this_test = concat!(module_path!(), "::a_kill_in_mid_save_loses_at_most_that_save");
    let (_crate_name, this_test) = this_test.split_once("::").unwrap();
    for kill in 0..env::var("SPLATANK_KILLS").map_or(12, |count| count.parse().unwrap()) {
        let mut victim = Command::new(env::current_exe().unwrap())
            .args([this_test, "--exact", "--nocapture"])
            .env(VICTIM_FOLDER, home.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines();
        let mut saves = lines.filter_map(|line| line.unwrap().strip_prefix("saved ")?.parse().ok());
        let first: Option<u32> = saves.next();
        thread::sleep(Duration::from_micros(kill * 1_237 % 9_000));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let confirmed = saves.last().or(first).expect("the victim saved once");

        let (progress, notice) = Store::in_folder(home.path()).load::<Progress>();
        assert_eq!(notice, None);
        assert!([confirmed, confirmed + 1].contains(&progress.garage.coins), "kill {kill}");
    }
}

fn save_until_killed(folder: &Path) {
    let mut store = Store::in_folder(folder);
    let (mut progress, _) = store.load::<Progress>();
    loop {
        progress.garage.coins += 1;
        assert_eq!(store.save(&progress), None);
        // On a line of its own, whatever the test harness has printed.
        println!("\nsaved {}", progress.garage.coins);
    }
}
