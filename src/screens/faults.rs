//! A level's errors, as the game shows them.

use super::ui::{NIGHT, SOFT, Ui};
use crate::geom::{Rect, Vec2, vec2};
use crate::level::{Diagnostic, Report, Severity, counted};
use crate::render::{Colour, Style};

/// As many of a broken file's errors as fit. Returns whether the way out was taken.
pub(super) fn show(ui: &mut Ui, report: &Report, is_watched: bool, way_out: Option<&str>) -> bool {
    const FRAME: f32 = 164.0;
    let largest = (ui.area().size() - Vec2::splat(32.0)).min(vec2(940.0, 900.0));
    let width = largest.x - 48.0;
    let mut height = FRAME;
    let mut shown = Vec::new();
    for error in report.diagnostics().iter().filter(|found| found.severity == Severity::Error) {
        let needed = fault_height(ui, error, width);
        if height + needed > largest.y && !shown.is_empty() {
            break;
        }
        shown.push((error, height - FRAME));
        height += needed;
    }

    let heading = format!("{} in the level", counted(report.error_count(), "error"));
    let room = ui.dialog(vec2(largest.x, height), &heading, Colour::PINK);
    for &(error, y) in &shown {
        let mut at = room.min + vec2(0.0, y + 16.0);
        at.y += ui.paragraph(&error.message, at, width, 17.0, Colour::WHITE);
        draw_excerpt(ui, report, error, Rect::new(at.x, at.y - 6.0, width, 36.0));
        let help = error.help.as_deref().unwrap_or_default();
        ui.paragraph(help, at + vec2(0.0, 46.0), width, 15.0, Colour::TEAL);
    }

    let advice = match report.error_count() - shown.len() {
        0 if !is_watched => "The pack's other levels can still be played.".to_owned(),
        rest if !is_watched => format!("And {rest} more."),
        0 => "Mend it, and the game carries on.".to_owned(),
        rest => format!("And {rest} more. Mend them, and the game carries on."),
    };
    let lines = ui.canvas.wrap(&advice, 16.0, width - 170.0).len();
    ui.paragraph(
        &advice,
        vec2(room.min.x, room.max.y - 9.0 - 11.0 * lines as f32),
        width - 170.0,
        16.0,
        SOFT,
    );
    let button = Rect::at(room.max - vec2(150.0, 44.0), vec2(150.0, 44.0));
    way_out.is_some_and(|label| ui.button(button, label))
}

fn fault_height(ui: &mut Ui, error: &Diagnostic, width: f32) -> f32 {
    let message = ui.canvas.wrap(&error.message, 17.0, width).len();
    let help = error.help.as_ref().map_or(0, |help| ui.canvas.wrap(help, 15.0, width).len());
    23.0 * message as f32 + 20.0 * help as f32 + 62.0
}

/// A diagnostic's place and source line, with the fault marked.
pub(super) fn draw_excerpt(ui: &mut Ui, report: &Report, diagnostic: &Diagnostic, strip: Rect) {
    const SIZE: f32 = 16.0;
    const PITCH: f32 = SIZE * 0.6;
    let (line, mark) = report.excerpt(diagnostic);
    let place = format!("{}:{} │ ", diagnostic.line, diagnostic.column);
    let start = vec2(strip.min.x + 12.0, strip.centre().y);
    let code = start + vec2(PITCH * place.chars().count() as f32, 0.0);
    let columns = ((strip.max.x - 12.0 - code.x) / PITCH) as usize;
    // A long line is slid along until its mark is in view.
    let skipped = (mark.start + mark.len().min(columns / 2) + 4).saturating_sub(columns);
    let skipped = skipped.min(mark.start);

    let (from, to) = (mark.start - skipped, (mark.end - skipped).min(columns));

    ui.canvas.panel(strip, 8.0, NIGHT);
    let width = PITCH * to.saturating_sub(from) as f32;
    let marked = Rect::new(code.x + PITCH * from as f32, code.y - 12.0, width, 24.0);
    ui.canvas.fill(marked, Colour::PINK.alpha(0.35));
    ui.canvas.fill(Rect { min: vec2(marked.min.x, marked.max.y - 2.0), ..marked }, Colour::PINK);
    // One by one, so that the mark stays on its characters however the face's size is rounded.
    let source = line.chars().skip(skipped).take(columns).map(|glyph| (glyph, Colour::WHITE));
    let glyphs = place.chars().map(|glyph| (glyph, SOFT)).chain(source);
    for (column, (glyph, ink)) in glyphs.enumerate() {
        let at = start + vec2(PITCH * column as f32, 0.0);
        ui.canvas.text(glyph.encode_utf8(&mut [0; 4]), at, Style::new(SIZE, ink).mono());
    }
}
