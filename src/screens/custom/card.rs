//! One row of the list of custom levels.

use super::listing::{Content, Row};
use crate::assets::sprite;
use crate::geom::{Rect, Vec2, vec2};
use crate::level::{Level, Report, Severity, counted};
use crate::pack::shown_name;
use crate::profile::{Progress, Record};
use crate::progress::Pack;
use crate::render::{Colour, Style};
use crate::screens::faults::draw_excerpt;
use crate::screens::pack_art::{self, Picture};
use crate::screens::ui::{RAISED, SOFT, Ui, title_style};
use crate::screens::words::{minutes, sentence};

pub(super) const HEIGHT: f32 = 108.0;
/// Kept free for the button in the lower right corner.
const EDIT_ROOM: f32 = 130.0;

/// Where the parts of a row go.
struct Card {
    whole: Rect,
    frame: Rect,
    /// Of the text.
    width: f32,
}

pub(super) fn edit_button(whole: Rect) -> Rect {
    Rect::at(whole.max - vec2(140.0, 40.0), vec2(120.0, 32.0))
}

pub(super) fn draw(ui: &mut Ui, row: &mut Row<Picture>, progress: &Progress, whole: Rect) {
    let frame = Rect::at(
        whole.min + vec2(14.0, 0.0),
        vec2(if ui.is_narrow() { 96.0 } else { 160.0 }, HEIGHT),
    )
    .grown(-8.0);
    let card = Card { whole, frame, width: whole.max.x - frame.max.x - 40.0 };
    let file_name = shown_name(&row.path);
    let Some(loaded) = &mut row.loaded else {
        return card.line(ui, &file_name, 84.0, 14.0, SOFT);
    };
    match &loaded.content {
        Content::Level(report, id) => match report.level() {
            Some(level) => {
                loaded.art.get_or_insert_with(|| Picture::of_level(level)).draw(ui, frame);
                card.level(ui, level, file_name, progress.record(id));
            }
            None => card.errors(ui, report, &file_name),
        },
        Content::Pack(pack) => {
            let picture = loaded.art.get_or_insert_with(|| Picture::of_pack(pack));
            card.pack(ui, pack, picture, &file_name, progress);
        }
        Content::Refused(refusal) => {
            card.alert(ui, &file_name, 38.0);
            card.line(ui, &sentence(refusal), 68.0, 15.0, Colour::WHITE);
        }
    }
}

impl Card {
    fn left(&self, y: f32) -> Vec2 {
        vec2(self.frame.max.x + 16.0, self.whole.min.y + y)
    }

    fn line(&self, ui: &mut Ui, text: &str, y: f32, size: f32, colour: Colour) {
        ui.canvas.text(text, self.left(y), Style::new(size, colour).within(self.width));
    }

    /// It leaves room on its right for the medals.
    fn title(&self, ui: &mut Ui, text: &str) {
        let style = title_style(if ui.is_narrow() { 22.0 } else { 28.0 }, Colour::WHITE)
            .within(self.width - if ui.is_narrow() { 100.0 } else { 150.0 });
        ui.canvas.text(text, self.left(27.0), style);
    }

    fn alert(&self, ui: &mut Ui, heading: &str, y: f32) {
        ui.icon(sprite!("ui/alert"), self.frame.centre(), 52.0);
        self.line(ui, heading, y, 17.0, Colour::PINK);
    }

    fn level(&self, ui: &mut Ui, level: &Level, file_name: String, record: Record) {
        let mut facts = vec![file_name];
        facts.extend((!level.waves.is_empty()).then(|| counted(level.waves.len(), "wave")));
        facts.extend(level.author.as_ref().map(|author| format!("by {author}")));
        facts.extend(record.won.then(|| format!("best {}", minutes(record.best_seconds))));
        self.title(ui, &level.name);
        self.line(ui, level.hint.as_deref().unwrap_or_default(), 57.0, 15.0, Colour::WHITE);
        let style = Style::new(14.0, SOFT).within(self.width - EDIT_ROOM);
        ui.canvas.text(&facts.join(" · "), self.left(84.0), style);
        ui.medals(record.medals, self.left(28.0) + vec2(self.width - 46.0, 0.0), 36.0);
    }

    fn errors(&self, ui: &mut Ui, report: &Report, file_name: &str) {
        self.alert(ui, &format!("{file_name}: {}", counted(report.error_count(), "error")), 20.0);
        if let Some(error) = report.diagnostics().iter().find(|it| it.severity == Severity::Error) {
            self.line(ui, &error.message, 45.0, 15.0, Colour::WHITE);
            draw_excerpt(
                ui,
                report,
                error,
                Rect::at(self.left(63.0), vec2(self.width - EDIT_ROOM, 36.0)),
            );
        }
    }

    fn pack(&self, ui: &mut Ui, pack: &Pack, picture: &Picture, file: &str, progress: &Progress) {
        picture.draw(ui, self.frame);
        let badge = self.frame.min + Vec2::splat(12.0);
        ui.disc(badge, 19.0, RAISED);
        ui.icon(sprite!("ui/pack"), badge, 28.0);

        self.title(ui, &pack.title);
        let about = pack.contents.manifest.about.as_deref().unwrap_or_default();
        let about = ui.clipped(about, self.width, 15.0, 1).concat();
        match pack_art::fault(pack) {
            Some(fault) => self.line(ui, &fault, 57.0, 15.0, Colour::GOLD),
            None => self.line(ui, &about, 57.0, 15.0, Colour::WHITE),
        }
        let won = match pack.wins(progress) {
            0 => String::new(),
            wins if wins == pack.len() => " · all won".to_owned(),
            wins => format!(" · {wins} won"),
        };
        let facts = format!("{file} · {}{won}", pack_art::facts(pack));
        self.line(ui, &facts, 84.0, 14.0, SOFT);

        let (tally, right) = (pack.medal_tally(progress), self.left(28.0) + vec2(self.width, 0.0));
        let style = title_style(18.0, Colour::WHITE).right();
        let taken = ui.canvas.width_of(&tally, style);
        ui.canvas.text(&tally, right, style);
        ui.icon(sprite!("ui/medal-time"), right - vec2(taken + 20.0, 0.0), 32.0);
    }
}
