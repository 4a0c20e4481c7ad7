//! The page hands a drop over between two frames.

use std::cell::Cell;

use super::Dropped;

thread_local! {
    static WAITING: Cell<Option<Dropped>> = const { Cell::new(None) };
}

pub(crate) fn offer(dropped: Dropped) {
    WAITING.set(Some(dropped));
}

pub(crate) fn take() -> Option<Dropped> {
    WAITING.take()
}
