//! Files that were edited or cut short. They are held in memory, as a browser holds them.

use super::*;
use crate::profile::released::PROGRESS;

fn store_with(files: &[(&str, &str)]) -> Store {
    let mut store = Store::in_memory();
    files.iter().for_each(|(name, text)| store.data.write(name, text.as_bytes()).unwrap());
    store
}

fn stored(store: &Store, name: &str) -> String {
    String::from_utf8(store.data.read(name).unwrap().expect(name)).unwrap()
}

fn earned() -> Progress {
    SaveFile::read(PROGRESS.as_bytes()).unwrap().value
}

#[test]
fn a_mistake_costs_neither_the_game_nor_the_backup_anything_and_is_told_once() {
    for (good, typo) in [
        ("[levels.bank-shot", "[level.bank-shot"),
        ("best_coins = 140", "best_coin = 140"),
        ("score = 4200", "scor = 4200"),
        ("[garage]", "[garag]"),
        ("coins = 17", "coins = 1,7"),
    ] {
        let mut store = store_with(&[(FILE, &PROGRESS.replace(good, typo)), (BACKUP, PROGRESS)]);
        let (progress, notice) = store.load::<Progress>();
        assert_eq!(progress, earned(), "{typo}");
        assert_says(notice, "its backup fills the gaps");
        for _ in 0..2 {
            assert_eq!(store.update(|found: Option<Progress>| found.unwrap()), None);
        }
        assert!(stored(&store, FILE).contains(typo), "{typo}");
        let backup = SaveFile::<Progress>::read(stored(&store, BACKUP).as_bytes()).unwrap();
        assert_eq!(backup.value, earned(), "{typo}");
    }
}

#[test]
fn a_file_that_the_game_wrote_shows_a_cut_at_any_byte() {
    let whole = SaveFile::default().holding(&earned()).unwrap();
    for end in 0..whole.trim_end_matches("# end\n").trim_end().len() {
        let cut = &whole[..end];
        let mut store = store_with(&[(FILE, cut), (BACKUP, &whole)]);
        let (progress, notice) = store.load::<Progress>();
        assert_eq!(progress, earned(), "{cut}");
        assert_says(notice, "its backup is in use");
        assert_eq!(stored(&store, "progress.damaged-1.toml"), cut);

        let notice = store_with(&[(FILE, cut)]).load::<Progress>().1.expect(cut).to_string();
        assert!(notice.contains("cut short") || notice.contains("was damaged"), "{notice}");
    }
}

#[test]
fn a_released_file_that_is_cut_short_comes_back_from_its_backup() {
    for end in 0..PROGRESS.trim_end().len() {
        let mut store = store_with(&[(FILE, &PROGRESS[..end]), (BACKUP, PROGRESS)]);
        let (progress, notice) = store.load::<Progress>();
        assert_eq!((progress, notice.is_some()), (earned(), true), "{}", &PROGRESS[..end]);
    }
}

#[test]
fn an_edit_by_hand_is_taken_as_it_is_with_no_notice() {
    let marked = SaveFile::default().holding(&earned()).unwrap();
    for (backup, edited, coins) in [
        (PROGRESS, PROGRESS.replace("= 17\n", "= 1\n"), 1),
        (PROGRESS, PROGRESS.replace("= 17\n", "= 900"), 900),
        (&marked, marked.replace("= 17\n", "= 1\n"), 1),
        (&marked, marked.replace("coins = 17\n", "") + "coins = 900", 900),
        (&marked, marked.replace("\n# end\n", ""), 17),
    ] {
        let (progress, notice) =
            store_with(&[(FILE, &edited), (BACKUP, backup)]).load::<Progress>();
        assert_eq!((progress.garage.coins, notice), (coins, None), "{edited}");
    }
}

#[test]
fn a_backup_with_more_than_its_file_is_kept_under_another_name() {
    let mut store = store_with(&[(FILE, "[garage]\ncoins = 3\n"), (BACKUP, PROGRESS)]);
    assert_eq!(store.load(), (with_coins(3), None));
    for coins in [4, 5] {
        store.save(&with_coins(coins));
    }
    assert_eq!(stored(&store, "progress.older-1.toml"), PROGRESS);
    assert_eq!(store.data.read("progress.older-2.toml").unwrap(), None);
}

#[test]
fn a_comment_in_an_old_encoding_is_named_and_its_bytes_are_kept() {
    let (mut store, bytes) = (Store::in_memory(), b"[garage]\ncoins = 3 # caf\xE9\n");
    store.data.write(FILE, bytes).unwrap();
    let (progress, notice) = store.load::<Progress>();
    assert_eq!(progress, with_coins(3));
    assert_says(notice, "Line 2: the file is not UTF-8");
    store.save(&with_coins(4));
    assert_eq!(store.data.read("progress.older-1.toml").unwrap().unwrap(), bytes);
}

#[test]
fn a_file_past_the_limit_is_left_untouched() {
    let huge = "#".repeat(MAX_FILE_BYTES + 1);
    let mut store = store_with(&[(FILE, &huge)]);
    assert_says(store.load::<Progress>().1, "too large");
    store.save(&with_coins(4));
    assert!(stored(&store, FILE) == huge);
}
