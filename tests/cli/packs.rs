//! `check`, `solve` and `play` on folders and zips.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use super::{Ran, program, run};

const GOOD: &str = "level { goal reach map { P..X } }";
const BROKEN: &str = "level {\n  tank{grnt 0} }";

/// A folder that holds these files both as the folder `p` and as `p.zip`.
fn packed(files: &[(&str, &str)]) -> TempDir {
    let home = tempdir().unwrap();
    let mut zip = rawzip::ZipArchiveWriter::new(File::create(home.path().join("p.zip")).unwrap());
    for (name, text) in files {
        let path = home.path().join("p").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        let (mut entry, checks) = zip.new_file(*name).start().unwrap();
        let mut writer = checks.wrap(&mut entry);
        writer.write_all(text.as_bytes()).unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    zip.finish().unwrap();
    home
}

fn column(ran: &Ran, field: &str) -> Value {
    ran.objects().iter().map(|object| object[field].clone()).collect()
}

#[test]
fn check_and_solve_give_one_result_for_each_level_in_natural_order() {
    let home = packed(&[
        ("10.level", GOOD),
        ("2.LEVEL", GOOD),
        ("pack.txt", "pack { name \"Two\" }"),
        ("README.md", "Enjoy"),
        ("__MACOSX/._2.LEVEL", "\0\0"),
    ]);
    for (argument, pack) in [("p", "p"), ("p/", "p"), ("p.zip", "p.zip")] {
        let labels = json!([format!("{pack}/2.LEVEL"), format!("{pack}/10.level")]);
        for command in ["check", "solve"] {
            let ran = run(home.path(), &format!("{command} --json {argument}"));
            assert_eq!((ran.status, &*ran.errors, &column(&ran, "level")), (0, "", &labels));
        }
    }
}

#[test]
fn a_zip_can_come_from_standard_input() {
    let home = packed(&[("1.level", GOOD), ("2.level", GOOD)]);
    let zip = File::open(home.path().join("p.zip")).unwrap();
    let ran = Ran::from(program(home.path(), "check --json -").stdin(zip).output().unwrap());
    assert_eq!(column(&ran, "level"), json!(["-/1.level", "-/2.level"]));
}

#[test]
fn a_broken_level_fails_the_command_and_hides_no_other() {
    let home = packed(&[("1.level", BROKEN), ("2.level", GOOD)]);
    for pack in ["p", "p.zip"] {
        let checked = run(home.path(), &format!("check --json {pack}"));
        assert_eq!((checked.status, column(&checked, "ok")), (1, json!([false, true])));
        assert!(checked.errors.contains(&format!("{pack}/1.level:2:8")), "{}", checked.errors);
        let solved = run(home.path(), &format!("solve --json {pack}"));
        assert_eq!((solved.status, column(&solved, "outcome")), (1, json!([null, "won"])));
    }
}

#[test]
fn an_error_in_pack_txt_fails_and_a_missing_cover_only_warns() {
    let home = packed(&[("1.level", GOOD), ("pack.txt", "pack {\n  nmae \"A\" }")]);
    let ran = run(home.path(), "check --json p.zip");
    assert_eq!((ran.status, column(&ran, "ok")), (1, json!([false, true])));
    assert!(ran.errors.contains("p.zip/pack.txt:2:3") && ran.errors.contains("\"name\"?"));

    let home = packed(&[("1.level", GOOD), ("pack.txt", "pack { cover \"a.png\" }")]);
    let ran = run(home.path(), "check --json p");
    assert_eq!((ran.status, column(&ran, "ok")), (0, json!([true])));
    assert!(ran.errors.starts_with("warning: the pack has no file \"a.png\""), "{}", ran.errors);
}

#[test]
fn a_pack_that_is_refused_gets_one_result_and_no_window() {
    let names = Vec::from_iter((0..501).map(|number| format!("{number}.level")));
    let many = Vec::from_iter(names.iter().map(|name| (&**name, GOOD)));
    for (files, cause) in [(&many[..], "501 levels"), (&[("a.txt", GOOD)], "holds no level")] {
        let home = packed(files);
        for command in ["check p", "solve p.zip", "play p.zip"] {
            let Ran { status, results, errors } = run(home.path(), command);
            assert_eq!((status, results.lines().count()), (1, 1), "{command}: {results}");
            assert!(errors.contains(cause) && !errors.contains("display"), "{command}: {errors}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn play_reports_on_each_level_and_then_wants_a_window() {
    let home = packed(&[("1.level", BROKEN), ("2.level", GOOD)]);
    let Ran { results, errors, .. } = run(home.path(), "play p.zip");
    assert_eq!(results, run(home.path(), "check p.zip").results);
    assert!(errors.contains("grnt") && errors.contains("display"), "{errors}");
}

/// Windows allows no control character in a name.
#[cfg(unix)]
#[test]
fn an_escape_code_in_a_pack_stays_text() {
    let code = "\x1b[2J\u{9b}\u{202e}";
    let manifest = format!("pack {{ name \"{code}\" cover \"{code}\" }}");
    let home = packed(&[(&format!("{code}.level"), BROKEN), ("pack.txt", &manifest)]);
    for command in ["check p.zip", "check --json p", "solve p.zip", "play p"] {
        let Ran { results, errors, .. } = run(home.path(), command);
        let printed = results + &errors;
        assert!(printed.contains("[2J"), "{command}: {printed:?}");
        assert!(!printed.contains(['\x1b', '\u{9b}', '\u{202e}']), "{command}: {printed:?}");
    }
}

#[test]
fn the_campaigns_folder_is_a_pack_of_the_built_in_levels() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let [folder, built_in] = ["check --json levels", "check --json"].map(|words| run(root, words));
    assert_eq!((folder.status, column(&folder, "name")), (0, column(&built_in, "name")));
}
