//! The level that is being edited: its document, and all that is worked out from that.

use std::collections::BTreeMap;

use crate::editor::{Session, Trial};
use crate::geom::{Cell, Vec2};
use crate::level::Level;
use crate::level::edit::{Brush, Checked, Document, Edited, EntryWord, Finding, Link, Meaning};
use crate::stage::Tableau;

const NOTICE_SECONDS: f32 = 4.0;

pub(super) struct Workspace {
    pub session: Session,
    /// What the gesture that is under way would make of the document.
    preview: Option<Document>,
    /// The session's revision that was checked last. `None` if the preview has changed since.
    checked: Option<u64>,
    /// `None` while it has errors.
    pub level: Option<Level>,
    pub findings: Vec<Finding>,
    /// The last picture that could be made of it, and whether that is up to date.
    pub tableau: Option<Tableau>,
    pub is_pictured: bool,
    /// The tiles that look like floor in the game, or like less than they are.
    pub unseen: Vec<(Cell, Brush)>,
    pub things: Vec<(Meaning, Vec2)>,
    pub links: Vec<Link>,
    pub trial: Option<Trial>,
    /// Why the last thing asked for was not done, and the seconds for which that is still shown.
    pub notice: Option<(String, f32)>,
}

impl Workspace {
    pub fn new(session: Session) -> Self {
        let mut workspace = Self {
            session,
            preview: None,
            checked: None,
            level: None,
            findings: Vec::new(),
            tableau: None,
            is_pictured: false,
            unseen: Vec::new(),
            things: Vec::new(),
            links: Vec::new(),
            trial: None,
            notice: None,
        };
        workspace.check();
        workspace
    }

    /// As it is shown.
    pub fn document(&self) -> &Document {
        self.preview.as_ref().unwrap_or(self.session.document())
    }

    pub fn sketch(&self) -> Option<&Level> {
        self.tableau.as_ref().map(Tableau::level)
    }

    /// The size of the map, in tiles.
    pub fn size(&self) -> Vec2 {
        self.sketch().map_or(Vec2::splat(1.0), |level| level.map.tiles.size())
    }

    pub fn set_preview(&mut self, preview: Option<Document>) {
        if preview.is_some() || self.preview.is_some() {
            (self.preview, self.checked) = (preview, None);
        }
    }

    /// Returns whether the change was made.
    pub fn apply(&mut self, edited: Edited, run: Option<u64>) -> bool {
        self.set_preview(None);
        match edited {
            Ok(document) => {
                self.session.apply(document, run);
                self.notice = None;
            }
            Err(refusal) => self.tell(refusal.to_string()),
        }
        self.notice.is_none()
    }

    pub fn tell(&mut self, sentence: impl Into<String>) {
        self.notice = Some((sentence.into(), NOTICE_SECONDS));
    }

    /// Brings all that follows from the document up to date with it.
    pub fn check(&mut self) {
        if self.checked.replace(self.session.revision()) == self.checked {
            return;
        }
        let Checked { level, sketch, findings } = self.document().check(&self.session.name());
        // A change of comments alone leaves a trial as true as it was.
        self.trial.take_if(|_| level != self.level);
        (self.level, self.findings, self.is_pictured) = (level, findings, sketch.is_some());
        match (&mut self.tableau, sketch) {
            (Some(tableau), Some(sketch)) => tableau.show(sketch),
            (tableau, Some(sketch)) => *tableau = Some(Tableau::new(sketch)),
            (_, None) => {}
        }
        let with_map = self.document().with_a_map();
        let document = with_map.as_ref().unwrap_or(self.document());
        let things = document.things().into_iter().map(|(meaning, at)| (meaning.clone(), at));
        (self.unseen, self.things, self.links) =
            (unseen(document), things.collect(), document.links());
    }
}

fn unseen(document: &Document) -> Vec<(Cell, Brush)> {
    let is_unseen = |brush: &Brush| match brush {
        Brush::Entry(it) => matches!(
            it.word,
            EntryWord::Hidden | EntryWord::Area | EntryWord::Teleport | EntryWord::Tank
        ),
        Brush::Spawn(_) | Brush::Symbol(_) => true,
        Brush::Start | Brush::Exit => false,
    };
    let mut known = BTreeMap::new();
    let tiles = document.symbols().filter_map(|(cell, symbol)| {
        let brush = known
            .entry(symbol)
            .or_insert_with(|| Some(document.brush_of(symbol)).filter(is_unseen));
        Some((cell, brush.clone()?))
    });
    tiles.collect()
}
