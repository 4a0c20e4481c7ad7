//! Packs as people make them.

use super::*;
use crate::pack::{Refusal, is_pack};

/// The same files as a folder and as a zip.
fn both(files: &[(&str, impl AsRef<[u8]>)]) -> [Contents; 2] {
    let folder = tempfile::tempdir().unwrap();
    write_folder(folder.path(), files);
    let mut contents = Contents::open("p", folder.path()).unwrap();
    // Read now, since the folder is about to go.
    for file in &mut contents.levels {
        *file = crate::pack::File::in_memory(file.name.clone(), file.read(999).unwrap().to_vec());
    }
    [contents, Contents::unzip("p", &zipped(files)).unwrap()]
}

fn cover() -> Vec<u8> {
    picture(3, 2, ColorType::Rgb, &[1, 2, 3])
}

#[test]
fn a_wrapping_folder_and_litter_are_passed_over_and_levels_come_in_natural_order() {
    let text = |text: &str| text.as_bytes().to_vec();
    for pack in both(&[
        ("Castle/10.level", text(&level("ten"))),
        ("Castle/2.LEVEL", text(&level("two"))),
        ("Castle/#1 first.level", text(&level("one"))),
        ("Castle/3.level.txt", text(&level("three"))),
        ("Castle/PACK.TXT", text("pack { name \"Keep\" cover \"art\\\\Front.PNG\" }")),
        ("Castle/art/front.png", cover()),
        ("Castle/README.md", text("Enjoy")),
        ("Castle/._2.LEVEL", text("\0\0")),
        ("Castle/Thumbs.db", text("\0\0")),
        ("__MACOSX/Castle/10.level", text("\0\0")),
        (".DS_Store", text("\0\0")),
    ]) {
        assert_eq!(outline(&pack), ["one", "two", "three", "ten"]);
        assert_eq!(pack.title(Path::new("a.zip")), "Keep");
        assert_eq!((pack.cover.map(|cover| cover.width), pack.reports.len()), (Some(3), 0));
    }
}

#[test]
fn a_pack_needs_no_pack_txt_and_its_levels_may_lie_in_several_folders() {
    let files = [("10/a.level", level("c")), ("9/b.level", level("b")), ("9/a.level", level("a"))];
    for pack in both(&files) {
        assert_eq!(outline(&pack), ["a", "b", "c"]);
        assert_eq!(pack.title(Path::new("in/My \x1bpack.ZIP")), "My \u{fffd}pack");
    }
}

#[test]
fn names_from_windows_archivers_and_names_that_lead_outside_do_no_harm() {
    const NAME: usize = 46;
    let names = ["p\\1.level", "./p/2.level", "/p/3.level", "../4.level", "p/../../5.level"];
    // The library writes only tidy names, so these take the places of others as long.
    let mut zip = zipped(&names.map(|name| ("x".repeat(name.len()), level("a"))));
    for (header, name) in central_headers(&zip).into_iter().zip(names) {
        zip[header + NAME..][..name.len()].copy_from_slice(name.as_bytes());
    }
    let pack = Contents::unzip("p", &zip).unwrap();
    let names = Vec::from_iter(pack.levels.iter().map(|file| &*file.name));
    assert_eq!(names, ["p/1.level", "p/2.level", "p/3.level"]);
}

#[test]
fn a_cover_that_cannot_be_used_is_a_warning_and_costs_nothing_else() {
    for (name, bytes, cause) in [
        ("cover.png", cover()[..40].to_vec(), "the picture is damaged"),
        ("cover.png", b"\xFF\xD8\xFF".to_vec(), "not a PNG"),
        ("covr.png", cover(), "did you mean \"cover.png\"?"),
        ("../cover.png", cover(), "the pack has no file \"../cover.png\""),
    ] {
        let manifest = format!("pack {{\n name \"A\"\n cover \"{name}\"\n}}").into_bytes();
        let files = [("1.level", level("a").into()), ("cover.png", bytes), ("pack.txt", manifest)];
        for pack in both(&files) {
            let text = pack.reports[0].1.render(false);
            assert!(text.starts_with("warning") && text.contains(cause), "{text}");
            assert!(text.contains("p/pack.txt:3:8"), "{text}");
            assert_eq!((outline(&pack), pack.cover.is_some()), (vec!["a".to_owned()], false));
        }
    }
}

#[test]
fn cover_png_is_the_cover_of_a_pack_that_names_none() {
    for (bytes, is_good) in [(cover(), true), (b"GIF89a".to_vec(), false)] {
        for pack in both(&[("1.level", level("a").into()), ("Cover.png", bytes)]) {
            assert_eq!((pack.cover.is_some(), pack.reports.is_empty()), (is_good, is_good));
        }
    }
}

#[test]
fn a_damaged_entry_or_an_unknown_compression_costs_only_its_own_level() {
    const CHECKSUM: usize = 16;
    const METHOD: usize = 10;
    let mut zip = zipped(&["a", "b", "c"].map(|name| (format!("{name}.level"), level(name))));
    let headers = central_headers(&zip);
    zip[headers[0] + CHECKSUM] ^= 1;
    zip[headers[1] + METHOD] = 12;
    let [a, b, c] = &outline(&Contents::unzip("p", &zip).unwrap())[..] else { panic!() };
    assert!(a.contains("damaged in the zip") && b.contains("Deflate") && c == "c", "{a}\n{b}");
}

#[test]
fn what_is_no_pack_is_refused_with_its_cause() {
    const FLAGS: usize = 8;
    let zip = zipped(&[("1.level", level("a"))]);
    let mut locked = zip.clone();
    locked[central_headers(&zip)[0] + FLAGS] |= 1;
    for (bytes, refusal) in [
        (zipped(&[("1.txt", level("a"))]), Refusal::NoLevels),
        (zip[..zip.len() / 2].to_vec(), Refusal::Damaged),
        (b"<html>Not found".to_vec(), Refusal::NotAZip),
        (locked, Refusal::Encrypted),
    ] {
        assert_eq!(Contents::unzip("p", &bytes).err(), Some(refusal));
    }
}

#[test]
fn a_zip_is_known_under_any_name() {
    let folder = tempfile::tempdir().unwrap();
    write_zip(&folder.path().join("download"), &[("1.level", level("a"))]);
    write_folder(folder.path(), &[("1.level", level("a"))]);
    assert_eq!(
        ["download", "1.level"].map(|name| is_pack(&folder.path().join(name))),
        [true, false]
    );
}

#[cfg(unix)]
#[test]
fn a_link_back_to_the_folder_is_not_followed_for_ever() {
    let folder = tempfile::tempdir().unwrap();
    write_folder(folder.path(), &[("1.level", level("a"))]);
    std::os::unix::fs::symlink(folder.path(), folder.path().join("again")).unwrap();
    assert_eq!(outline(&Contents::open("p", folder.path()).unwrap()), ["a"]);
}

#[test]
fn the_campaign_is_a_sound_pack_with_a_shop_in_the_order_of_its_ids() {
    let campaign = Contents::campaign();
    assert!(campaign.manifest.shop && campaign.reports.is_empty());
    let ids = crate::level::builtin::ids().map(|id| format!("{id}.level"));
    assert!(campaign.levels.iter().map(|file| file.name.clone()).eq(ids));
}
