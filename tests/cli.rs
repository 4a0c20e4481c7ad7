//! The commands that need no window, run as an author or a script runs them.

#[path = "cli/packs.rs"]
mod packs;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};
use tempfile::tempdir;

struct Ran {
    status: i32,
    results: String,
    errors: String,
}

impl From<Output> for Ran {
    fn from(Output { status, stdout, stderr }: Output) -> Self {
        let [results, errors] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: status.code().unwrap(), results, errors }
    }
}

impl Ran {
    fn objects(&self) -> Vec<Value> {
        self.results.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn program(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_splatank"));
    command.args(arguments.split(' ')).current_dir(folder).env_remove("DISPLAY");
    command
}

fn run(folder: &Path, arguments: &str) -> Ran {
    program(folder, arguments).output().unwrap().into()
}

fn run_with_input(arguments: &str, input: &str) -> Ran {
    let mut command = program(Path::new("."), arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap().into()
}

#[test]
fn help_names_every_command_and_a_wrong_one_exits_with_2() {
    let help = run(Path::new("."), "--help");
    assert_eq!(help.status, 0);
    for command in ["play", "check", "solve", "balance", "snapshot", "new", "bench"] {
        assert!(help.results.contains(&format!("\n  {command} ")), "{command}");
    }
    assert_eq!(run(Path::new("."), "solve --runs 0").status, 2);
}

#[test]
fn check_gives_one_object_a_level_and_fails_if_any_is_bad() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("good"), "level { tank{0 0} | tank{0 1} tank{0 2} }").unwrap();
    fs::write(folder.path().join("bad"), "level {\n  tank{grnt 0} }").unwrap();
    assert_eq!(run(folder.path(), "check good").status, 0);

    let ran = run(folder.path(), "check --json good bad absent");
    let [good, bad, absent] = &ran.objects()[..] else { panic!("{}", ran.results) };
    assert_eq!(ran.status, 1);
    assert_eq!([good, bad, absent].map(|level| level["ok"] == true), [true, false, false]);
    let waves = good["waves"].as_array().unwrap();
    assert_eq!(Vec::from_iter(waves.iter().map(|wave| wave.as_array().unwrap().len())), [1, 2]);
    let fault = &bad["diagnostics"][0];
    assert_eq!([&fault["line"], &fault["column"]], [&json!(2), &json!(8)]);

    let plain = run(folder.path(), "check bad").errors;
    assert!(plain.contains("bad:2:8") && !plain.contains('\x1b'), "{plain}");
}

#[test]
fn a_new_level_is_clean_can_be_won_and_is_never_written_over() {
    let folder = tempdir().unwrap();
    for (file, option) in [("starter", ""), ("arena", " --random 7")] {
        assert_eq!(run(folder.path(), &format!("new {file}{option}")).status, 0);
        assert_eq!(run(folder.path(), &format!("check {file}")).errors, "");
        assert_eq!(run(folder.path(), &format!("solve {file} --invincible")).status, 0);
    }
    fs::write(folder.path().join("mine"), "my work").unwrap();
    assert_eq!(run(folder.path(), "new mine").status, 1);
    assert_eq!(fs::read_to_string(folder.path().join("mine")).unwrap(), "my work");
}

#[test]
fn solve_reports_its_seeds_in_order_and_the_same_hashes_twice() {
    let solve = || run(Path::new("."), "solve 02-bank-holiday --json --seed 5 --runs 3").objects();
    let runs = solve();
    assert_eq!(Vec::from_iter(runs.iter().map(|run| &run["seed"])), [5, 6, 7]);
    assert_ne!(runs[0]["hash"], runs[1]["hash"]);
    assert_eq!(runs, solve());
}

#[test]
fn solve_stops_when_its_reader_leaves() {
    let mut command = program(Path::new("."), "solve 01-first-coat --runs 1000000");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.contains("seed 1"), "{first}");
    assert_eq!(child.wait_with_output().unwrap().stderr, b"");
}

#[test]
fn a_dash_reads_the_level_from_standard_input() {
    let checked = &run_with_input("check --json -", "level { map { P..X } }").objects()[0];
    assert_eq!(
        json!([checked["level"], checked["name"], checked["width"]]),
        json!(["-", "stdin", 4])
    );
    let solved = run_with_input("solve --json -", "level { map { P..X } }");
    assert_eq!(solved.objects()[0]["outcome"], "won");
}

#[test]
fn play_reads_a_pipe_only_once() {
    let pipes = ["-", "/dev/stdin"].into_iter().chain(cfg!(unix).then_some("/dev/fd/0"));
    for pipe in pipes {
        let errors = run_with_input(&format!("play {pipe}"), "level { tank{grnt 0} }").errors;
        assert!(errors.contains("grnt"), "{pipe}: {errors}");
    }
}

/// Windows allows no control character in a name.
#[cfg(unix)]
#[test]
fn an_escape_code_in_a_files_name_stays_text() {
    let (folder, name) = (tempdir().unwrap(), "a\x1b[2J\u{9b}\u{202e}b");
    for command in ["play", "new", "new", "check", "check --json", "solve --invincible --json"] {
        let Ran { results, errors, .. } = run(folder.path(), &format!("{command} {name}"));
        let printed = results + &errors;
        assert!(printed.contains("[2J"), "{command}: {printed:?}");
        assert!(!printed.contains(['\x1b', '\u{9b}', '\u{202e}']), "{command}: {printed:?}");
    }
    let as_flag = run(folder.path(), &format!("check --{name}"));
    assert!(as_flag.status == 2 && as_flag.errors.contains("a\u{FFFD}[2J"), "{}", as_flag.errors);
    assert_eq!(run(folder.path(), &format!("check --json {name}")).objects()[0]["level"], name);
}

const SKIRMISH: &str = "level { 3 * tank{grunt 0} tank{heavy 1} }";

#[test]
fn skill_weapons_and_paint_each_change_how_solve_plays() {
    let solve = |flags: &str| run_with_input(&format!("solve - --json {flags}"), SKIRMISH);
    let stock = solve("--weapons cannon,paint").objects().remove(0);
    assert_eq!(stock["outcome"], "won");
    assert!(stock["self_damage"].is_number() && stock.get("lost_to").is_none());
    assert_eq!(solve("--weapons cannon,paint --skill expert").objects()[0], stock);
    for flags in ["--weapons cannon,paint --skill novice", "--weapons cannon,paint,rockets"] {
        assert_ne!(solve(flags).objects()[0]["hash"], stock["hash"], "{flags}");
    }
    let unpainted = solve("--weapons cannon,paint --without paint").objects().remove(0);
    assert!(unpainted["coverage"].as_f64().unwrap() < stock["coverage"].as_f64().unwrap() / 2.0);
    for flags in ["--skill best", "--weapons sword", "--without tracks"] {
        assert_eq!(run(Path::new("."), &format!("solve {flags}")).status, 2, "{flags}");
    }
}

#[test]
fn a_lost_run_names_the_kind_that_won() {
    let level = "level { kind ogre : 3 { damage 10 health 10000 reload 0.1 } 30 * tank{ogre 0} }";
    assert_eq!(run_with_input("solve - --json", level).objects()[0]["lost_to"], "ogre");
}

#[test]
fn balance_prints_a_row_for_each_way_to_play() {
    let table = run_with_input("balance - --runs 1 --stock", SKIRMISH).results;
    let names = Vec::from_iter(table.lines().skip(2).filter_map(|row| row.split('|').nth(1)));
    assert_eq!(names, [" cannon and paint ", " without paint ", " holding both triggers "]);
    assert!(table.contains("| cannon and paint | 1 of 1 (100 %) |"), "{table}");
}

#[test]
fn a_clip_with_bad_values_is_refused_before_anything_is_written() {
    let folder = tempdir().unwrap();
    for (options, cause) in [
        ("-o a.gif --gif 0", "seconds from 0.1 to 60"),
        ("-o a.gif --gif -2", "seconds from 0.1 to 60"),
        ("-o a.gif --gif 61", "seconds from 0.1 to 60"),
        ("-o a.gif --gif NaN", "seconds from 0.1 to 60"),
        ("-o a.gif --gif 5 --width 159", "pixels from 160 to 1280"),
        ("-o a.gif --gif 5 --width wide", "pixels from 160 to 1280"),
        ("-o a.png --width 640", "--gif <SECONDS>"),
        ("-o a.PNG --gif 5", "name the file FILE.gif"),
    ] {
        let ran = run(folder.path(), &format!("snapshot 01-first-coat {options}"));
        assert!(ran.status == 2 && ran.errors.contains(cause), "{options}: {}", ran.errors);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
