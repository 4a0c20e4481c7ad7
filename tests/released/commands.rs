//! Every released command, flag, exit status and JSON field.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

/// The boss is beyond every weapon's range, and is not airlifted.
const PENNED_BOSS: &str = "level {
  map {
    XP~~~~~~~~~~~~~~~~~~...
    ####################.0.
    ####################...
  }
  airlift no kind a : roller { weapon none } tank{a 0}
}";

const FILES: [(&str, &str); 5] = [
    ("good", "level { map { P..$..0X } 2 * tank{1 0} }"),
    ("warned", "level { map { P..0X } }"),
    ("bad", "level {\n  par 0 }"),
    ("deadly", "level { kind a : 3 { damage 10 health 10000 reload 0.1 } 30 * tank{a 0} }"),
    ("penned", PENNED_BOSS),
];

pub struct Ran {
    pub status: i32,
    pub results: String,
    pub errors: String,
    folder: TempDir,
}

impl Ran {
    pub fn objects(&self) -> Vec<Value> {
        self.results.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Runs the program with no display, in a new folder that holds `FILES`.
pub fn run(arguments: &str) -> Ran {
    run_with(arguments, |command| command.env_remove("DISPLAY"))
}

fn run_with(arguments: &str, prepare: impl FnOnce(&mut Command) -> &mut Command) -> Ran {
    let folder = tempdir().unwrap();
    FILES.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let mut command = Command::new(env!("CARGO_BIN_EXE_splatank"));
    command
        .args(arguments.split_whitespace())
        .current_dir(&folder)
        .env("SPLATANK_HOME", folder.path());
    let output = prepare(&mut command).output().unwrap();
    let [results, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    Ran { status: output.status.code().unwrap(), results, errors, folder }
}

/// The values of the fields that `names` lists.
fn fields(object: &Value, names: &str) -> Value {
    names.split(' ').map(|name| object[name].clone()).collect()
}

#[track_caller]
fn assert_fields(object: &Value, names: &str, is_right_type: fn(&Value) -> bool) {
    assert!(names.split(' ').all(|name| is_right_type(&object[name])), "{names} in {object}");
}

#[test]
fn each_command_line_has_its_exit_status() {
    for (status, arguments) in [
        (0, "--help"),
        (0, "-h"),
        (0, "--version"),
        (0, "-V"),
        (0, "help solve"),
        (0, "check"),
        (0, "check good warned"),
        (1, "check good bad"),
        (1, "check absent"),
        (0, "solve warned"),
        (0, "solve warned --difficulty easy --players 2 --runs 2"),
        (0, "solve warned --difficulty normal --players 1"),
        (0, "solve warned --difficulty hard"),
        (1, "solve warned bad"),
        (1, "play bad --seed 18446744073709551615 --autopilot"),
        (1, "snapshot bad -o a.png --at 3600 --seed 2 --whole-map"),
        (1, "snapshot bad --output a.png --at 0.5"),
        (1, "new good"),
        (2, "fly"),
        (2, "play"),
        (2, "snapshot good"),
        (2, "solve good --difficulty none"),
        (2, "bench --only nothing"),
    ] {
        let ran = run(arguments);
        assert_eq!(ran.status, status, "{arguments}: {}", ran.errors);
    }
}

#[test]
fn check_prints_results_and_diagnostics_apart() {
    let ran = run("check bad");
    assert!(ran.results.starts_with("bad: ") && ran.errors.contains("bad:2:7"), "{}", ran.errors);
}

#[test]
fn check_has_its_fields() {
    let [good, warned, bad] = &run("check --json good warned bad").objects()[..] else { panic!() };
    assert_eq!(
        fields(good, "level ok name width height errors"),
        json!(["good", true, "good", 8, 1, 0])
    );
    assert_eq!(fields(&good["waves"][0][1], "kind spawn"), json!(["scout", 0]));
    assert_eq!(warned["diagnostics"][0]["severity"], "warning");
    assert_eq!(warned["warnings"], warned["diagnostics"].as_array().unwrap().len());

    assert_eq!(fields(bad, "level ok errors"), json!(["bad", false, 1]));
    assert_fields(bad, "name width height waves", Value::is_null);
    assert_eq!(fields(&bad["diagnostics"][0], "severity line column"), json!(["error", 2, 7]));
    assert_fields(&bad["diagnostics"][0], "message help", Value::is_string);
    assert!(run("check --json").objects().len() >= 24);
}

#[test]
fn solve_has_its_fields() {
    let ran = run("solve --json --invincible --seed 5 --runs 2 good");
    let [first, second] = &ran.objects()[..] else { panic!("{}", ran.results) };
    assert_eq!((ran.status, &second["seed"]), (0, &json!(6)));
    assert_eq!(fields(first, "level seed outcome kills"), json!(["good", 5, "won", 2]));
    assert_fields(first, "seconds damage coverage", Value::is_number);
    assert_fields(first, "coins", Value::is_u64);
    assert_fields(first, "hash", Value::is_string);
    assert_fields(first, "column row why", Value::is_null);
    assert_eq!(run("solve --json bad").objects(), run("check --json bad").objects());
}

#[test]
fn solve_fails_when_it_loses_or_is_stuck() {
    let [lost, stuck] = ["deadly", "penned"].map(|file| run(&format!("solve --json {file}")));
    assert_eq!((lost.status, stuck.status), (1, 1));
    assert_eq!(fields(&lost.objects()[0], "seed outcome"), json!([1, "lost"]));
    let stuck = &stuck.objects()[0];
    assert_eq!(fields(stuck, "outcome row"), json!(["stuck", 1]));
    assert_fields(stuck, "column", Value::is_u64);
    assert_fields(stuck, "why", Value::is_string);
}

#[test]
fn new_writes_a_level() {
    let [starter, arena] = ["new a", "new a --random 7"].map(|arguments| {
        let ran = run(arguments);
        assert_eq!(ran.status, 0);
        splatank::Level::parse("a", fs::read(ran.folder.path().join("a")).unwrap())
            .into_level()
            .unwrap()
    });
    assert_ne!(starter, arena);
}

/// Only where the display is named by `DISPLAY` can a test take it away.
#[cfg(all(unix, not(target_os = "macos")))]
mod with_no_display {
    use super::*;

    #[test]
    fn a_command_that_needs_a_window_fails() {
        for arguments in ["", "play good", "snapshot good -o a.png"] {
            let ran = run(arguments);
            assert!(ran.status == 1 && ran.errors.contains("display"), "{}", ran.errors);
        }
    }

    #[test]
    fn bench_times_ticks() {
        let ran = run("bench --json --only battle-50 --only halo");
        let [battle] = &ran.objects()[..] else { panic!("{}", ran.results) };
        assert_eq!((ran.status, &battle["scene"]), (0, &json!("battle-50")));
        assert_fields(battle, "tick_ms tanks shells", Value::is_number);
    }
}

#[test]
fn bench_has_its_scenes() {
    let scenes = "bare-pass bare-physics battle-50 battle-500 unpainted painted debris halo";
    // The arguments are checked in order, so the help comes only if every scene is known.
    assert_eq!(run(&format!("bench --only {} --help", scenes.replace(' ', " --only "))).status, 0);
    assert_eq!(run("bench --only nothing --help").status, 2);
}

#[test]
#[ignore = "needs a display"]
fn bench_times_frames() {
    let ran = run_with("bench --json --only debris", |command| command);
    assert_fields(&ran.objects()[0], "frame_ms frame_p99_ms fragments", Value::is_number);
}

#[test]
#[ignore = "needs a display"]
fn snapshot_writes_a_picture() {
    let ran = run_with("snapshot good -o a.png --at 0.5 --seed 2 --whole-map", |command| command);
    assert_eq!(ran.status, 0, "{}", ran.errors);
    assert!(fs::read(ran.folder.path().join("a.png")).unwrap().starts_with(b"\x89PNG"));
}
