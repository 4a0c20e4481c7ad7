//! A level that was chosen, and has errors. It starts as soon as its file is mended.

use super::draft::LevelSource;
use super::ui::Ui;
use super::{Context, Route, Screen, Transition, faults};
use crate::render::Colour;

pub(super) struct Broken {
    source: LevelSource,
    /// The way to the level.
    route: Route,
}

impl Broken {
    pub fn new(source: LevelSource, route: Route) -> Self {
        Self { source, route }
    }
}

impl Screen for Broken {
    fn widgets(&mut self, _: &mut Context, ui: &mut Ui) -> Option<Transition> {
        let LevelSource { report, revisions } = &mut self.source;
        ui.wall(Colour::PINK);
        let leaves = faults::show(ui, report, revisions.is_some(), Some("Back"));
        if leaves || ui.back_pressed() {
            return Some(Transition::Pop);
        }
        *report = revisions.as_mut()?()?;
        report.level().map(|_| Transition::Replace(self.route.clone()))
    }
}
