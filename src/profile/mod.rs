//! What is kept between runs, as plain values: progress, settings and bindings.

mod action;
mod bindings;
mod buttons;
mod date;
mod document;
mod garage;
mod progress;
#[cfg(test)]
pub(crate) mod released;
mod run;
mod saved_bindings;
mod scores;
mod settings;
mod standing;
mod touch_pad;

pub(crate) use action::Action;
pub(crate) use bindings::{Bindings, Slot};
pub(crate) use buttons::{Binding, Key, MouseButton, PadButton, Wheel};
pub(crate) use date::Date;
pub(crate) use document::{Document, Mistake, SaveFile, Unreadable};
pub(crate) use garage::Garage;
pub(crate) use progress::{Progress, SavedPack};
pub(crate) use run::Run;
pub(crate) use scores::{Score, Scores};
pub(crate) use settings::Settings;
pub(crate) use standing::{Medals, Record, Standing};
pub(crate) use touch_pad::{Thumb, TouchButton, TouchPad};
