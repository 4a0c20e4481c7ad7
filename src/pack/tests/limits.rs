//! Packs that are too large, whatever they claim.

use super::*;
use crate::pack::{MAX_LEVELS, MAX_UNPACKED_BYTES, Refusal};

/// Offsets in a header of the central directory.
const PACKED_SIZE: usize = 20;
const UNPACKED_SIZE: usize = 24;

fn claim(zip: &mut [u8], entry: usize, field: usize, size: u32) {
    let at = central_headers(zip)[entry] + field;
    zip[at..at + 4].copy_from_slice(&size.to_le_bytes());
}

#[test]
fn five_hundred_levels_open_and_one_more_is_refused() {
    let files = Vec::from_iter((0..=MAX_LEVELS).map(|n| (format!("{n}.level"), "level {}")));
    assert_eq!(Contents::unzip("p", &zipped(&files[1..])).unwrap().levels.len(), 500);
    let folder = tempfile::tempdir().unwrap();
    write_folder(folder.path(), &files);
    for opened in [Contents::unzip("p", &zipped(&files)), Contents::open("p", folder.path())] {
        assert_eq!(opened.err(), Some(Refusal::TooManyLevels(501)));
    }
}

#[test]
fn a_zip_that_unpacks_to_too_much_is_refused_even_if_its_headers_lie() {
    let half = vec![b' '; MAX_UNPACKED_BYTES as usize / 2];
    let mut zip = zipped(&[("1.level", &half[..]), ("film.mp4", &half), ("2.level", b"level {}")]);
    assert_eq!(Contents::unzip("p", &zip).err(), Some(Refusal::TooLarge));
    for entry in [0, 1] {
        claim(&mut zip, entry, UNPACKED_SIZE, 10);
        assert_eq!(Contents::unzip("p", &zip).err(), Some(Refusal::TooLarge));
    }
}

#[test]
fn a_header_that_claims_too_much_is_believed_without_unpacking() {
    let zip = zipped(&[("1.level", "level {}")]);
    for (field, refusal) in [(UNPACKED_SIZE, Refusal::TooLarge), (PACKED_SIZE, Refusal::Damaged)] {
        let mut zip = zip.clone();
        claim(&mut zip, 0, field, 1 << 30);
        assert_eq!(Contents::unzip("p", &zip).err(), Some(refusal));
    }
}

#[test]
fn a_level_over_its_own_limit_costs_only_itself() {
    let files = [("1.level", " ".repeat(2 << 20)), ("2.level", level("b"))];
    let outline = outline(&Contents::unzip("p", &zipped(&files)).unwrap());
    assert_eq!(outline, ["the file is larger than the limit of 1 MiB", "b"]);
}
