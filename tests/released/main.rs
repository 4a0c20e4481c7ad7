//! What version 0.1.0 promised: its library, its commands and its level files work in every later
//! version. A failure here is a broken promise, so mend the game and not the test. New items, flags,
//! fields and warnings are free to appear, and tuning and hashes are free to change.

mod commands;
mod events;
mod levels;
mod library;
