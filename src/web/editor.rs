//! Ties the visual editor to the playground, whose side of it is `assets/web/game/editor.js`.
//!
//! The page owns the text. It hands over each new version, and gets the whole text back after each
//! visual edit.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use crate::app::{PageView, Playground, Revisions, Start};
use crate::editor::{Arrival, SaveResult, Session, Store};
use crate::level::{Level, Report, STARTER};
use crate::platform::page;

thread_local! {
    /// The page's latest text, until the editor takes it.
    static TEXT: Cell<Option<Arrival>> = const { Cell::new(None) };
    /// The page's latest level, and how many there have been.
    static LEVEL: RefCell<(Option<Report>, u64)> = const { RefCell::new((None, 0)) };
    static WANTED: Cell<Option<PageView>> = const { Cell::new(Some(PageView::Game)) };
    static SHOWN: Cell<Option<PageView>> = const { Cell::new(None) };
}

pub(super) fn start(stand_in: Level) -> Start {
    let session = Session::new(Box::new(Page), STARTER.into());
    Start::Playground(
        Box::new(session),
        Playground { stand_in: Rc::new(stand_in), revisions, steer },
    )
}

pub(super) fn edit(bytes: &[u8], is_another: bool) {
    let is_another = TEXT.take().is_some_and(|unread| unread.is_another) || is_another;
    TEXT.set(Some(Arrival { bytes: bytes.to_vec(), is_another }));
}

pub(super) fn play(report: Report) {
    LEVEL.with_borrow_mut(|(latest, count)| (*latest, *count) = (Some(report), *count + 1));
}

pub(super) fn show(view: PageView) {
    WANTED.set(Some(view));
}

fn revisions(starts_with_the_present: bool) -> Revisions {
    let mut seen = if starts_with_the_present { 0 } else { LEVEL.with_borrow(|&(_, count)| count) };
    Box::new(move || {
        LEVEL.with_borrow(|(latest, count)| {
            (std::mem::replace(&mut seen, *count) != *count).then(|| latest.clone())?
        })
    })
}

fn steer(shown: PageView) -> Option<PageView> {
    let wanted = WANTED.take();
    let next = wanted.unwrap_or(shown);
    if SHOWN.replace(Some(next)) != Some(next) {
        page::view_shown(next == PageView::Editor);
    }
    wanted
}

struct Page;

impl Store for Page {
    /// The page shows the name itself.
    fn name(&self) -> String {
        String::new()
    }

    fn poll(&mut self) -> Option<Arrival> {
        TEXT.take()
    }

    fn keep(&mut self, bytes: &[u8]) -> SaveResult {
        page::hand_back(bytes);
        SaveResult::Saved
    }
}
