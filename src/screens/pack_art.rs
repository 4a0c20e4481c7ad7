//! What the screens show of a pack as a whole.

use super::ui::Ui;
use crate::assets::sprite;
use crate::geom::Rect;
use crate::level::{Level, Severity, counted, printable};
use crate::progress::Pack;
use crate::render::Thumbnail;

/// A map or a cover in a frame. It needs the window.
pub(super) struct Picture(Option<Thumbnail>);

impl Picture {
    pub fn of_level(level: &Level) -> Self {
        Self(Some(Thumbnail::new(level)))
    }

    /// Its cover, or else the map of its first level.
    pub fn of_pack(pack: &Pack) -> Self {
        Self(match &pack.contents.cover {
            Some(cover) => Some(Thumbnail::of_pixels(cover.width, cover.height, &cover.pixels)),
            None => {
                pack.first_playable(0).and_then(|it| pack.report(it).level().map(Thumbnail::new))
            }
        })
    }

    pub fn draw(&self, ui: &mut Ui, frame: Rect) {
        match &self.0 {
            Some(thumbnail) => {
                let place = thumbnail.fitted(frame.grown(-5.0));
                ui.frame(place);
                ui.canvas.thumbnail(thumbnail, place);
            }
            None => ui.icon(sprite!("ui/pack"), frame.centre(), frame.height() * 0.6),
        }
    }
}

/// As `6 levels · by Ada`.
pub(super) fn facts(pack: &Pack) -> String {
    let author = pack.contents.manifest.author.as_ref().map(|author| format!(" · by {author}"));
    counted(pack.len(), "level") + &author.unwrap_or_default()
}

/// The worst thing that is wrong with its `pack.txt` or its cover.
pub(super) fn fault(pack: &Pack) -> Option<String> {
    let (name, report) = pack.contents.reports.first()?;
    let found = report.diagnostics().iter();
    let worst = found.min_by_key(|found| found.severity != Severity::Error)?;
    let line =
        if report.text().is_empty() { String::new() } else { format!(", line {}", worst.line) };
    Some(format!("{}{line}: {}", printable(name), worst.message))
}
