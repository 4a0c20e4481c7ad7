//! A level that was chosen, and has errors. It starts as soon as its file is mended.

use super::draft::Reading;
use super::ui::Ui;
use super::{Context, Go, Route, Screen, faults};
use crate::render::Colour;

pub(super) struct Broken {
    reading: Reading,
    /// The way to the level.
    route: Route,
}

impl Broken {
    pub fn new(reading: Reading, route: Route) -> Self {
        Self { reading, route }
    }
}

impl Screen for Broken {
    fn widgets(&mut self, _: &mut Context, ui: &mut Ui) -> Option<Go> {
        let Reading { report, revisions } = &mut self.reading;
        ui.wall(Colour::PINK);
        let leaves = faults::show(ui, report, revisions.is_some(), Some("Back"));
        if leaves || ui.back_pressed() {
            return Some(Go::Back);
        }
        *report = revisions.as_mut()?()?;
        report.level().map(|_| Go::On(self.route.clone()))
    }
}
