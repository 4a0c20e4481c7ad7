//! The levels in the player's own folder.

use std::io;
use std::path::{Path, PathBuf};

use super::context::fresh_seed;
use super::faults::draw_excerpt;
use super::ui::{CARD, CardLayout, NIGHT, Page, Ui};
use super::words::minutes;
use super::{Context, Draft, Go, Route, Screen};
use crate::assets::sprite;
use crate::audio::{Sound, Tune};
use crate::geom::{Rect, Vec2, vec2};
use crate::level::{Level, Report, Severity, counted, printable};
use crate::platform::custom_levels;
use crate::platform::watch::FileWatcher;
use crate::profile::Progress;
use crate::progress::{custom_level_id, migrate_named_records};
use crate::render::{Colour, Style, Thumbnail};

const SCAN_SECONDS: f32 = 1.0;
const SIGN: f32 = 92.0;
const ROW: f32 = 108.0;

struct File {
    path: PathBuf,
    /// What `report` was made from.
    bytes: Option<Vec<u8>>,
    report: Report,
    /// Where its record is kept.
    id: String,
    thumbnail: Option<Thumbnail>,
}

impl File {
    fn new(path: PathBuf, read: io::Result<Vec<u8>>) -> Self {
        let report = parse(&path, &read);
        let (id, thumbnail) = (custom_level_id(report.text()), report.level().map(Thumbnail::new));
        Self { path, bytes: read.ok(), report, id, thumbnail }
    }

    fn route(&self) -> Option<Route> {
        let (path, mut watcher) = (self.path.clone(), FileWatcher::new(&self.path));
        let load = move || parse(&path, &custom_levels::read(&path));
        let report = load();
        let (id, level) = (custom_level_id(report.text()), report.into_level()?);
        let revisions = Box::new(move || watcher.changed().then(&load));
        let draft = Draft { level, revisions, seed: fresh_seed(), autopilot: false };
        Some(Route::CustomLevel { draft: Box::new(draft), id })
    }

    fn draw(&self, ui: &mut Ui, cx: &Context, card: Rect) {
        let map = Rect::at(card.min, vec2(160.0, ROW)).grown(-8.0);
        ui.canvas.panel(map, 8.0, NIGHT);
        let left = |y| vec2(map.max.x + 16.0, card.min.y + y);
        let width = card.max.x - 14.0 - left(0.0).x;
        let line = |size, colour| Style::new(size, colour).within(width);
        let file_name = name(&self.path);

        if let (Some(level), Some(thumbnail)) = (self.report.level(), &self.thumbnail) {
            ui.canvas.thumbnail(thumbnail, map.grown(-4.0));
            let record = cx.progress.record(&self.id);
            let mut facts = vec![file_name, counted(level.waves.len(), "wave")];
            facts.extend(level.author.as_ref().map(|author| format!("by {author}")));
            facts.extend(record.won.then(|| format!("best {}", minutes(record.best_seconds))));
            ui.canvas.text(
                &level.name,
                left(27.0),
                line(22.0, Colour::WHITE).within(width - 110.0),
            );
            ui.canvas.text(
                level.hint.as_deref().unwrap_or_default(),
                left(57.0),
                line(15.0, Colour::WHITE),
            );
            ui.canvas.text(&facts.join(" · "), left(84.0), line(14.0, Colour::MUTED));
            ui.medals(record.medals, vec2(card.max.x - 14.0, card.min.y + 28.0), 36.0);
        } else if let Some(error) =
            self.report.diagnostics().iter().find(|found| found.severity == Severity::Error)
        {
            ui.icon(sprite!("ui/alert"), map.centre(), 52.0);
            let heading = format!("{file_name}: {}", counted(self.report.error_count(), "error"));
            ui.canvas.text(&heading, left(20.0), line(17.0, Colour::PINK));
            ui.canvas.text(&error.message, left(45.0), line(15.0, Colour::WHITE));
            draw_excerpt(ui, &self.report, error, Rect::at(left(63.0), vec2(width, 36.0)));
        }
    }
}

fn name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy())
}

fn parse(path: &Path, read: &io::Result<Vec<u8>>) -> Report {
    match read {
        Ok(bytes) => Level::parse(&name(path), bytes),
        Err(error) => Report::unreadable(&name(path), format!("cannot read it: {}", error.kind())),
    }
}

pub(super) struct Custom {
    /// `None` in a browser, where the levels are the playground's.
    folder: Option<String>,
    files: Vec<File>,
    until_scan: f32,
}

impl Custom {
    pub fn new() -> Self {
        Self { folder: custom_levels::folder(), files: Vec::new(), until_scan: 0.0 }
    }

    /// Parses only the files that have changed.
    fn scan(&mut self, progress: &mut Progress) {
        let mut known = std::mem::take(&mut self.files);
        for path in custom_levels::list() {
            let read = custom_levels::read(&path);
            let is_same =
                |file: &File| file.path == path && file.bytes.as_ref() == read.as_ref().ok();
            self.files.push(match known.iter().position(is_same) {
                Some(index) => known.swap_remove(index),
                None => File::new(path, read),
            });
        }
        let levels = self.files.iter().filter(|file| file.report.level().is_some());
        let levels = Vec::from_iter(levels.map(|file| (name(&file.path), file.id.as_str())));
        migrate_named_records(progress, &levels);
    }

    fn draw_sign(&self, ui: &mut Ui, sign: Rect) {
        ui.canvas.panel(sign, 12.0, CARD.alpha(0.6));
        let line = |size, colour| Style::new(size, colour).within(sign.width() - 32.0);
        let (text, place) = match &self.folder {
            Some(folder) => (
                "Level files in this folder appear here, and reload as you save them:",
                folder.as_str(),
            ),
            None => (
                "The levels that you write in this browser appear here. To write one, go back to:",
                "Level playground",
            ),
        };
        ui.canvas.text(text, sign.min + vec2(16.0, 23.0), line(15.0, Colour::MUTED));
        ui.canvas.text(place, sign.min + vec2(16.0, 52.0), line(17.0, Colour::CYAN).mono());
    }
}

impl Screen for Custom {
    fn widgets(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Go> {
        cx.audio.set_tune(Tune::Menu);
        self.until_scan -= cx.seconds;
        if self.until_scan <= 0.0 {
            self.until_scan = SCAN_SECONDS;
            self.scan(&mut cx.progress);
        }
        let mut page = Page::open(ui, "Custom levels", Colour::CYAN, 960.0);
        let grid = CardLayout::new(page.width, 1, ROW);
        let corner = page.body(ui, SIGN + grid.height(self.files.len().max(2)));
        self.draw_sign(ui, Rect::at(corner, vec2(page.width, SIGN - 16.0)));
        if self.files.is_empty() && self.folder.is_some() {
            draw_invitation(ui, corner + vec2(page.width / 2.0, SIGN));
        }

        let mut chosen = None;
        for (index, file) in self.files.iter().enumerate() {
            let card = grid.cell(corner + vec2(0.0, SIGN), index);
            let touch = ui.card(card);
            if ui.shows(card) {
                file.draw(ui, cx, card);
            }
            if let Some(first) = file.report.diagnostics().first().filter(|_| touch.focused) {
                let advice = first.help.as_ref().unwrap_or(&first.message);
                page.note = format!("Line {}: {advice}", first.line);
            }
            if touch.pressed {
                chosen = file.route();
                ui.play(if chosen.is_some() { Sound::UiAccept } else { Sound::UiDeny });
            }
        }
        let footer = page.close(ui);
        chosen.map(Go::Into).or(footer.back.then_some(Go::Back))
    }
}

fn draw_invitation(ui: &mut Ui, top: Vec2) {
    let below = |y| top + vec2(0.0, y);
    ui.canvas.splash(below(62.0), 56.0, 11, NIGHT.mix(Colour::CYAN, 0.35));
    ui.icon(sprite!("ui/paint"), below(62.0), 68.0);
    let text = "None yet. A level is a short text file. In that folder, this writes one:";
    ui.canvas.text(text, below(148.0), Style::new(16.0, Colour::WHITE).centred());
    ui.canvas.text(
        "splatank new my.level",
        below(184.0),
        Style::new(20.0, Colour::CYAN).mono().centred(),
    );
}
