mod compatibility;
mod editing;
mod mistakes;

use super::*;
use crate::profile::*;

#[track_caller]
fn read<D: Document>(text: &str) -> SaveFile<D> {
    SaveFile::read(text.as_bytes()).unwrap()
}

/// The text after the game has made a change to what it holds.
#[track_caller]
fn saved<D: Document + fmt::Debug>(text: &str, change: impl FnOnce(&mut D)) -> String {
    let file = read::<D>(text);
    let mut value = file.value.clone();
    change(&mut value);
    let saved = file.holding(&value).unwrap();
    assert_eq!(read::<D>(&saved).value, value, "{saved}");
    saved
}

fn mistakes<D: Document>(text: &str) -> Vec<String> {
    read::<D>(text).mistakes.iter().map(Mistake::to_string).collect()
}

const NONE: [&str; 0] = [];
