//! The campaign as a whole: what its files hold, and how it plays.

mod design;
mod playing;

use super::*;
use crate::level::builtin::{self, CHAPTER};

/// The levels that lead to the ending.
const ROAD: usize = 5 * CHAPTER;

/// The numbered levels: the road, then the bonus levels. Others that an author has put beside
/// them need not fit the design.
fn levels() -> Vec<Level> {
    let ids = builtin::ids().take_while(|id| id.starts_with(char::is_numeric));
    ids.map(|id| builtin::load(id).expect(id)).collect()
}

/// The levels that fail a test, each with the reason.
fn faults<T>(test: impl Fn(u32, &Level) -> Option<T>) -> Vec<(String, T)> {
    let fault = |(number, level): (u32, Level)| Some((level.name.clone(), test(number, &level)?));
    (1..).zip(levels()).filter_map(fault).collect()
}
