//! Long work that must not hold up a frame.
//!
//! The work is an `async fn` used as a coroutine: it reads as a plain loop, and awaits [`pause`]
//! after each small step. There is no executor and nothing to wake.

use std::pin::{Pin, pin};
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, Waker};
use std::{future, mem, thread};

/// About 3 ms of work. The web build has no clock, so steps are counted instead of timed.
const STEPS_PER_SLICE: usize = 64;

pub(super) enum Job<T> {
    /// On a thread, which leaves its result here, and gives up if the job is dropped.
    Background(Arc<Mutex<Option<T>>>),
    /// A slice at each poll, for where there are no threads.
    Sliced(Pin<Box<dyn Future<Output = T>>>),
}

impl<T: Send + 'static> Job<T> {
    pub(super) fn start(work: impl Future<Output = T> + Send + 'static) -> Self {
        if cfg!(target_arch = "wasm32") {
            return Self::Sliced(Box::pin(work));
        }
        let slot = Arc::new(Mutex::new(None));
        let destination = Arc::downgrade(&slot);
        // If the system refuses a thread the job never ends, and the game plays on in silence.
        let _ = thread::Builder::new().name("synthesiser".into()).spawn(move || {
            let mut work = pin!(work);
            while let Some(slot) = destination.upgrade() {
                if let Some(result) = run_slice(work.as_mut()) {
                    if let Ok(mut slot) = slot.lock() {
                        *slot = Some(result);
                    }
                    return;
                }
            }
        });
        Self::Background(slot)
    }

    /// Gives the result once, when it is ready. Call it once a frame.
    pub(super) fn poll(&mut self) -> Option<T> {
        match self {
            Self::Background(slot) => slot.try_lock().ok()?.take(),
            Self::Sliced(work) => {
                let result = run_slice(work.as_mut())?;
                // A finished future panics if it is polled again.
                *work = Box::pin(future::pending());
                Some(result)
            }
        }
    }
}

fn run_slice<T>(mut work: Pin<&mut dyn Future<Output = T>>) -> Option<T> {
    let mut context = Context::from_waker(Waker::noop());
    (0..STEPS_PER_SLICE).find_map(|_| match work.as_mut().poll(&mut context) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    })
}

/// Ends a step: about 40 microseconds of work.
pub(super) async fn pause() {
    let mut paused = false;
    future::poll_fn(
        |_| if mem::replace(&mut paused, true) { Poll::Ready(()) } else { Poll::Pending },
    )
    .await;
}

/// Ends a slice, after work that cannot be cut into steps.
pub(super) async fn long_pause() {
    for _ in 0..STEPS_PER_SLICE {
        pause().await;
    }
}

/// Does all the work here and now.
#[cfg(test)]
pub(super) fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = run_slice(work.as_mut()) {
            return result;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{self, RecvTimeoutError};
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_sliced_job_does_one_slice_a_poll_and_gives_its_result_once() {
        let mut job = Job::Sliced(Box::pin(async {
            long_pause().await;
            long_pause().await;
            7
        }));
        assert_eq!([(); 4].map(|()| job.poll()), [None, None, Some(7), None]);
    }

    #[test]
    fn dropping_a_background_job_ends_its_work() {
        let (sender, receiver) = mpsc::channel::<()>();
        drop(Job::start(async move {
            let _held_while_working = sender;
            future::pending::<()>().await;
        }));
        let outcome = receiver.recv_timeout(Duration::from_secs(30));
        assert_eq!(outcome, Err(RecvTimeoutError::Disconnected));
    }
}
