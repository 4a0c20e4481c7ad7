//! Checks a document, and makes a level to look at even of one that has errors.

use super::legend::Symbols;
use super::{Brush, Document};
use crate::geom::Cell;
use crate::level::diagnostics::Problems;
use crate::level::{Diagnostic, Goal, Level, Severity, compile};

/// More marks than this for one finding would hide the map.
const MOST_MARKS: usize = 64;

pub(crate) struct Checked {
    /// `None` if it has errors.
    pub level: Option<Level>,
    /// What can be made out of it. It is only to be shown, and has no waves or triggers.
    pub sketch: Option<Level>,
    /// The errors, and then the warnings.
    pub findings: Vec<Finding>,
}

pub(crate) struct Finding {
    pub diagnostic: Diagnostic,
    /// The tiles that it is about.
    pub cells: Vec<Cell>,
    /// The wave that it is about.
    pub wave: Option<usize>,
}

impl Finding {
    pub fn is_error(&self) -> bool {
        self.diagnostic.severity == Severity::Error
    }
}

impl Document {
    /// `file_name` names a level that has no `name`.
    pub fn check(&self, file_name: &str) -> Checked {
        let report = Level::parse(file_name, &self.bytes);
        let mut findings = Vec::from_iter(report.diagnostics().iter().map(|it| self.locate(it)));
        findings.sort_by_key(|finding| finding.diagnostic.severity);
        let level = report.into_level();
        let sketch = level.clone().or_else(|| self.partial_level(file_name)).map(|mut level| {
            level.waves.clear();
            level.mission.triggers.clear();
            level.mission.goals = vec![Goal::Reach];
            level
        });
        Checked { level, sketch, findings }
    }

    fn partial_level(&self, file_name: &str) -> Option<Level> {
        let compile =
            |it: &Self| compile::compile(it.text(), file_name, &mut Problems::new(it.text()));
        // A syntax error may have swallowed the map, and the built-in arena would mislead.
        if self.outline.map.is_none() && (self.outline.syntax_errors > 0 || !self.is_text()) {
            return None;
        }
        compile(self).or_else(|| compile(&self.squared()?))
    }

    /// With rows of one length, one start and one exit, as a level must have.
    fn squared(&self) -> Option<Self> {
        let (last, mut rows) = (self.last_cell()?, self.outline.tiles.clone());
        rows.iter_mut().for_each(|row| row.resize(last.x as usize + 1, '.'));
        let mut squared = self.with_rows(&rows, 0, Symbols::new(self)).ok()?;
        for (single, corner) in [(Brush::Start, Cell::new(0, 0)), (Brush::Exit, last)] {
            let first = squared.places_of(&single).first().map_or(corner, |&(cell, _)| cell);
            squared = squared.draw(&[(single, vec![first])]).ok()?;
        }
        Some(squared)
    }

    fn locate(&self, diagnostic: &Diagnostic) -> Finding {
        let (at, outline) = (diagnostic.span.start, &self.outline);
        let row = outline.rows.iter().zip(0..).find(|(row, _)| (row.start..=row.end).contains(&at));
        let cells = if let Some((row, y)) = row {
            vec![Cell::new(self.text()[row.start..at].chars().count() as i32, y)]
        } else if let Some(entry) = outline.entries.iter().find(|entry| entry.span.contains(&at)) {
            let drawn = self.symbols().filter(|&(_, symbol)| symbol == entry.symbol);
            drawn.map(|(cell, _)| cell).take(MOST_MARKS).collect()
        } else {
            Vec::new()
        };
        let wave = outline.waves.iter().position(|wave| wave.span.contains(&at));
        Finding { diagnostic: diagnostic.clone(), cells, wave }
    }
}
