//! The playground's "Can it be won?", played a stretch at a time so that the page can show progress.

use std::cell::RefCell;

use serde_json::{Value, json};

use super::PLAYGROUND_SEED;
use crate::autopilot::{Attempt, Playthrough, Verdict};
use crate::catalog::TICKS_PER_SECOND;
use crate::level::Level;
use crate::sim::Setup;

thread_local! {
    static RUN: RefCell<Option<Playthrough>> = const { RefCell::new(None) };
}

pub(super) fn start(level: &Level) {
    RUN.set(Some(Playthrough::new(level, &Setup::standard(PLAYGROUND_SEED), Default::default())));
}

/// Plays a second of the game. Gives the verdict if that ends it, and else how far it has come.
pub(super) fn play_on() -> Result<Value, String> {
    let mut run = RUN.take().ok_or("the autopilot is not playing")?;
    if let Some(attempt) = (0..TICKS_PER_SECOND).find_map(|_| run.step()) {
        let hash = format!("{:016x}", attempt.hash);
        return Ok(json!({ "verdict": verdict(&attempt), "seed": PLAYGROUND_SEED, "hash": hash }));
    }
    let progress = json!({ "seconds": run.battle().seconds(), "kills": run.battle().kills() });
    RUN.set(Some(run));
    Ok(progress)
}

fn verdict(Attempt { verdict, seconds, damage, .. }: &Attempt) -> String {
    match verdict {
        Verdict::Won => {
            format!("Yes: the autopilot won in {seconds:.1} s, and took {damage:.0} damage.")
        }
        Verdict::Lost { .. } => {
            format!("The autopilot lost after {seconds:.1} s. A player may do better.")
        }
        Verdict::Stuck { at, why } => {
            format!("The autopilot got stuck at column {}, row {} ({why}).", at.x + 1, at.y + 1)
        }
    }
}
