//! The way from a level of a pack to a copy of it in the editor.

use super::stop::Stop;
use crate::audio::Sound;
use crate::geom::{Rect, vec2};
use crate::screens::ui::Ui;
use crate::screens::{Context, Route};

/// A button in the footer, for the level that has the focus. A locked one keeps its secrets.
pub(super) fn offer(ui: &mut Ui, cx: &Context, stops: &[Stop]) -> Option<Route> {
    let stop = stops.get(ui.focus()).filter(|stop| stop.can_be_chosen())?;
    let (level, report) = (stop.level()?, stop.report.as_ref()?);
    // To the left of the arrows, where there are any.
    let (inset, size) = match ui.is_by_touch() || ui.is_narrow() {
        true => (78.0, vec2(126.0, 41.0)),
        false => (240.0, vec2(150.0, 34.0)),
    };
    let place = Rect::centred(ui.area().max - vec2(inset, 24.0), size);
    let is_asked = ui.chip(place, "R", "Remix") || cx.input.letter_pressed('r');
    let name = ui.play_if(is_asked, Sound::UiAccept).then(|| format!("{} remix", level.name))?;
    Route::new_level(&name, report.text())
}
