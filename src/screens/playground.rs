//! The game beside the playground's text: the editor, with the level being played over it.

use std::rc::Rc;

use super::draft::{Playtest, Revisions};
use crate::level::Level;

#[derive(Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum PageView {
    Editor,
    Game,
}

/// What the page round the game supplies.
pub(crate) struct Playground {
    /// It is played until the page has a level with no errors.
    pub stand_in: Rc<Level>,
    /// Follows the page's level. Given `true`, it starts with the present one.
    pub revisions: fn(bool) -> Revisions,
    /// It is told each frame what is shown, and answers with what the page has asked for since.
    pub steer: fn(PageView) -> Option<PageView>,
}

impl Playground {
    pub(super) fn playtest(&self) -> Playtest {
        let (level, revisions) = (Rc::clone(&self.stand_in), self.revisions);
        Playtest { level, start: None, revisions: Rc::new(move || revisions(true)) }
    }
}
