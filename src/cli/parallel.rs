//! Doing many runs on every core.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc;
use std::thread;

/// Does the jobs numbered up to `count`, and reports each result in the order of the numbers.
pub(super) fn in_order<T: Send>(
    count: u32,
    job: impl Fn(u32) -> T + Sync,
    mut report: impl FnMut(u32, T),
) {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let (next, job, (sender, results)) = (&AtomicU32::new(0), &job, mpsc::channel());
    thread::scope(|scope| {
        for sender in vec![sender; cores.min(count as usize)] {
            scope.spawn(move || {
                let turns = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                turns
                    .take_while(|&turn| turn < count)
                    .try_for_each(|turn| sender.send((turn, job(turn))))
            });
        }
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (turn, result) in results {
            early.insert(turn, result);
            while let Some(result) = early.remove(&due) {
                report(due, result);
                due += 1;
            }
        }
    });
}
