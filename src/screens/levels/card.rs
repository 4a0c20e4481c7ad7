//! One level of a pack's list.

use crate::assets::sprite;
use crate::geom::{Rect, Vec2, vec2};
use crate::level::{Level, Report, Severity, counted, printable};
use crate::pack::names;
use crate::profile::Record;
use crate::render::{Colour, Style, Thumbnail};
use crate::screens::ui::{NIGHT, Ui};
use crate::screens::words::minutes;

pub(super) struct Card<'a> {
    pub index: usize,
    /// Its path in the pack.
    pub file_name: &'a str,
    /// `None` until it has been read.
    pub report: Option<&'a Report>,
    pub record: Record,
    pub is_open: bool,
}

impl Card<'_> {
    fn level(&self) -> Option<&Level> {
        self.report?.level()
    }

    pub fn is_broken(&self) -> bool {
        self.report.is_some_and(|report| report.level().is_none())
    }

    /// What the footer says of it. `last_open` is the number of the level that is next to be won.
    pub fn note(&self, last_open: usize) -> String {
        let diagnostics = self.report.map(Report::diagnostics).unwrap_or_default();
        match diagnostics.iter().find(|found| found.severity == Severity::Error) {
            Some(error) => format!("Line {}: {}", error.line, error.message),
            None if self.is_open => self.level().and_then(|it| it.hint.clone()).unwrap_or_default(),
            None => format!("Locked. Win level {last_open} first."),
        }
    }

    pub fn draw(&self, ui: &mut Ui, place: Rect, thumbnail: &mut Option<Thumbnail>) {
        let map = Rect { min: place.min + Vec2::splat(8.0), max: place.max - vec2(8.0, 62.0) };
        self.draw_map(ui, map, thumbnail);

        let left = |above| vec2(place.min.x + 12.0, place.max.y - above);
        let ink = if self.is_open { Colour::WHITE } else { Colour::MUTED };
        let name = self.level().map_or(names::last_part(self.file_name), |level| &level.name);
        let style = Style::new(17.0, ink).within(place.width() - 24.0);
        ui.canvas.text(&printable(name), left(45.0), style);
        let (status, ink) = match self.report {
            Some(report) if self.is_broken() => {
                (counted(report.error_count(), "error"), Colour::PINK)
            }
            _ if self.record.won => (minutes(self.record.best_seconds), Colour::MUTED),
            _ if self.is_open => ("New".to_owned(), Colour::GOLD),
            _ => return,
        };
        ui.canvas.text(&status, left(19.0), Style::new(14.0, ink));
        if !self.is_broken() {
            ui.medals(self.record.medals, place.max - vec2(10.0, 19.0), 28.0);
        }
    }

    fn draw_map(&self, ui: &mut Ui, map: Rect, thumbnail: &mut Option<Thumbnail>) {
        ui.canvas.panel(map, 8.0, NIGHT);
        if let Some(level) = self.level() {
            let thumbnail = thumbnail.get_or_insert_with(|| Thumbnail::new(level));
            ui.canvas.thumbnail(thumbnail, map.grown(-4.0));
        }
        if self.is_broken() {
            ui.icon(sprite!("ui/alert"), map.centre(), 52.0);
        } else if !self.is_open {
            ui.canvas.panel(map, 8.0, NIGHT.alpha(0.82));
            ui.icon(sprite!("ui/lock"), map.centre(), 44.0);
        }
        if self.level().is_some_and(Level::has_boss) {
            ui.icon(sprite!("ui/skull"), vec2(map.max.x - 16.0, map.min.y + 16.0), 34.0);
        }
        let colour = match (self.is_open && !self.is_broken(), self.record.won) {
            (true, false) => Colour::GOLD,
            (true, true) => Colour::TEAL,
            (false, _) => Colour::MUTED,
        };
        let badge = map.min + Vec2::splat(14.0);
        ui.disc(badge, 17.0, Colour::INK);
        ui.disc(badge, 14.5, colour);
        let style = Style::new(15.0, Colour::INK).centred().within(26.0);
        ui.canvas.text(&(self.index + 1).to_string(), badge, style);
    }
}
