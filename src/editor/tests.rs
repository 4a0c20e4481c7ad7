use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::shapes::{Region, Symmetry, carried, line};
use super::*;
use crate::autopilot::{self, Style};
use crate::geom::Cell;
use crate::level::Level;
use crate::level::edit::{Brush, Document, EntryWord, Keyword, Meaning};
use crate::sim::Setup;

fn with_par(par: &str) -> String {
    format!("level {{ par {par} }}")
}

struct Desk {
    session: Session,
    file: PathBuf,
    folder: TempDir,
}

impl Desk {
    fn new(saved: Option<&str>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("a.level");
        saved.into_iter().for_each(|par| fs::write(&file, with_par(par)).unwrap());
        Self { session: LevelFile::open(&file, &with_par("0"), None).unwrap(), file, folder }
    }

    fn set_par(&mut self, par: &str, run: Option<u64>) {
        let edited = self.session.document().set(Keyword::Par, Some(par)).unwrap();
        self.session.apply(edited, run);
    }

    fn save_from_outside(&mut self, bytes: impl AsRef<[u8]>) {
        fs::write(&self.file, &bytes).unwrap();
        while self.session.document().bytes() != bytes.as_ref() {
            self.session.follow();
            std::thread::yield_now();
        }
    }

    #[track_caller]
    fn assert_shown_and_saved(&self, par: &str) {
        assert_eq!(self.session.document().bytes(), with_par(par).as_bytes());
        assert_eq!(fs::read_to_string(&self.file).unwrap(), with_par(par));
    }

    fn copy(&self) -> String {
        fs::read_to_string(self.folder.path().join("a-copy.level")).unwrap()
    }
}

#[test]
fn each_change_undo_and_redo_is_saved_at_once() {
    let mut desk = Desk::new(None);
    assert!(!desk.file.exists());
    for (par, run) in [("1", None), ("2", Some(7)), ("3", Some(7))] {
        desk.set_par(par, run);
        desk.assert_shown_and_saved(par);
    }
    desk.session.undo();
    desk.assert_shown_and_saved("1");
    desk.session.redo();
    desk.assert_shown_and_saved("3");
    desk.session.undo();
    desk.set_par("4", None);
    assert!(!desk.session.can_redo());
}

#[test]
fn a_save_from_another_editor_is_shown_and_can_be_undone() {
    let mut desk = Desk::new(Some("1"));
    desk.save_from_outside(with_par("2"));
    desk.set_par("3", None);
    for par in ["2", "1"] {
        desk.session.undo();
        desk.assert_shown_and_saved(par);
    }
    assert_eq!(desk.session.take_conflict(), None);
}

#[test]
fn when_two_saves_cross_both_are_kept() {
    for saved in [Some("1"), None] {
        let mut desk = Desk::new(saved);
        fs::write(&desk.file, with_par("2")).unwrap();
        desk.set_par("3", None);
        desk.assert_shown_and_saved("2");
        assert_eq!(desk.copy(), with_par("3"));
        assert!(desk.session.take_conflict().unwrap().contains("a-copy.level"));
    }
}

#[test]
fn work_on_a_read_only_file_goes_to_a_copy_until_the_file_can_take_it() {
    let mut desk = Desk::new(Some("1"));
    let writable = fs::metadata(&desk.file).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&desk.file, read_only).unwrap();
    desk.set_par("2", None);
    desk.set_par("3", None);
    assert!(desk.session.failure().unwrap().contains("permission denied"));
    assert!(!desk.session.would_lose_work());
    assert_eq!([fs::read_to_string(&desk.file).unwrap(), desk.copy()], ["1", "3"].map(with_par));

    fs::set_permissions(&desk.file, writable).unwrap();
    desk.session.retry_saving();
    desk.assert_shown_and_saved("3");
    assert_eq!(desk.session.failure(), None);
}

#[test]
fn no_undo_writes_over_a_file_that_is_not_text() {
    let mut desk = Desk::new(Some("1"));
    desk.set_par("2", None);
    desk.save_from_outside(b"level { name \"caf\xE9\" }");
    assert!(!desk.session.can_undo());
    desk.save_from_outside(with_par("3"));
    assert!(!desk.session.can_undo());
}

#[test]
fn a_sealed_line_has_no_diagonal_step() {
    let (from, to) = (Cell::new(7, -2), Cell::new(0, 3));
    assert_eq!(line(from, to, false).len(), 8);
    let wall = line(from, to, true);
    assert_eq!([wall[0], wall[wall.len() - 1]], [from, to]);
    assert!(wall.windows(2).all(|pair| pair[0].sides().contains(&pair[1])));
}

fn row_after(row: &str, layers: impl Fn(&Document) -> shapes::Layers) -> String {
    let document = Document::new(format!("level {{ map {{ {row} }} }}"));
    document.draw(&layers(&document)).unwrap().symbols().map(|(_, symbol)| symbol).collect()
}

#[test]
fn a_move_takes_the_start_along_and_a_copy_leaves_it() {
    let [from, to] = [0, 3].map(|x| Region::between(Cell::new(x, 0), Cell::new(x + 1, 0)));
    assert_eq!(row_after("P#.~~X", |it| carried(it, from, to, false)), "...P#X");
    assert_eq!(row_after("P#.~~X", |it| carried(it, from, to, true)), "P#.~#X");
}

#[test]
fn a_mirror_turns_a_belt_round_and_does_not_repeat_the_start() {
    let symmetry = Symmetry { left_and_right: true, top_and_bottom: true };
    let draw = |brush: Brush| {
        row_after("P....X", |_| {
            symmetry.repeat(brush.clone(), vec![Cell::new(1, 0)], Cell::new(5, 0))
        })
    };
    assert_eq!(draw(Brush::Entry(Meaning::new(EntryWord::Belt, "east"))), "P>..<X");
    assert_eq!(draw(Brush::Start), ".P...X");
}

#[test]
fn a_trial_in_slices_plays_the_very_game_that_solve_does_and_marks_all_its_damage() {
    let text = "level { limit 6  kind gun : sniper { health 900  reload 0.3  weapon spread }
                map { P...0.X } tank{gun 0} }";
    let level = Level::parse("a", text).into_level().unwrap();
    let (mut trial, mut slices) = (Trial::new(&level), 0);
    while !trial.is_over() {
        trial.advance(|| false);
        slices += 1;
    }
    assert!(slices > 100);
    let expert = &trial.traces[0];
    assert_eq!(
        expert.attempt,
        Some(autopilot::play(&level, &Setup::standard(1), Style::default()))
    );
    let marked: f32 = expert.wounds.iter().map(|(_, damage)| damage).sum();
    assert!(marked > 0.0 && (marked - expert.attempt.as_ref().unwrap().damage).abs() < 0.01);
    assert_eq!(Cell::containing(expert.legs[0][0]), level.map.start);
}
