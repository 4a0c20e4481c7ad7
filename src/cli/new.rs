//! `splatank new`: writes a level to start from.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use super::arguments::one_of;
use super::output::{print_error, print_line};
use crate::generator::{Portal, Way};
use crate::level::STARTER;

/// Late enough for a mix of enemies, and early enough to need no upgrades.
const RANDOM_ROUND: u32 = 3;

#[derive(clap::Args, Default)]
pub(super) struct Options {
    /// Write an arena generated from this seed instead
    #[arg(long, value_name = "SEED")]
    random: Option<u64>,
    /// Write that round of the seed's endless run, with its goal and its risk
    #[arg(long, value_name = "N", requires = "random", value_parser = clap::value_parser!(u32).range(1..))]
    round: Option<u32>,
    /// The portal that leads to that round [default: gentle]
    #[arg(long, requires = "round", value_parser = one_of::<Way>())]
    portal: Option<Way>,
}

pub(super) fn run(file: &Path, options: &Options) -> ExitCode {
    let name = file.display().to_string();
    match create(file, &text(options)) {
        Ok(()) => {
            let argument = if name.contains(' ') { format!("\"{name}\"") } else { name.clone() };
            print_line(format_args!(
                "Wrote {name}. Play it while you edit: splatank play {argument}"
            ));
            ExitCode::SUCCESS
        }
        Err(error) => {
            print_error(match error.kind() {
                _ if file.is_dir() => {
                    format!("\"{name}\" is a folder; give the name of a new file")
                }
                ErrorKind::AlreadyExists => {
                    format!("\"{name}\" already exists and was left as it is; choose another name")
                }
                ErrorKind::NotFound => {
                    format!("cannot write \"{name}\": its folder does not exist")
                }
                _ => format!("cannot write \"{name}\": {error}"),
            });
            ExitCode::FAILURE
        }
    }
}

fn text(options: &Options) -> String {
    let Some(seed) = options.random else { return STARTER.to_owned() };
    let portal = match options.round {
        Some(round) => Portal::new(seed, round, options.portal.unwrap_or_default()),
        None => Portal::new(seed, RANDOM_ROUND, Way::Gentle).plain(),
    };
    let way: &str = options.portal.unwrap_or_default().into();
    let round = options.round.map_or(String::new(), |it| format!(" --round {it} --portal {way}"));
    format!(
        "// Made by `splatank new --random {seed}{round}`, and yours to change. Run `splatank play` on\n\
         // this file and leave the game open: every time you save, it shows the change.\n{}",
        portal.arena()
    )
}

fn create(path: &Path, text: &str) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(text.as_bytes());
    // Half a file would stand in the way of the next attempt.
    written.inspect_err(|_| _ = fs::remove_file(path))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Level;

    #[test]
    fn a_new_level_has_no_error_or_warning() {
        for random in [None, Some(7)] {
            assert_eq!(
                Level::parse("new.level", text(&Options { random, ..Options::default() }))
                    .render(false),
                ""
            );
        }
    }

    #[test]
    fn a_generated_level_names_the_command_that_made_it() {
        let text = text(&Options { random: Some(7), round: Some(3), portal: None });
        assert!(text.contains("`splatank new --random 7 --round 3 --portal gentle`"), "{text}");
    }

    #[test]
    fn an_existing_file_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("mine.level");
        create(&path, "first").unwrap();
        assert_eq!(create(&path, "second").unwrap_err().kind(), ErrorKind::AlreadyExists);
        assert_eq!(fs::read_to_string(&path).unwrap(), "first");
    }
}
