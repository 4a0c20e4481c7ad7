//! Splatank: a top-down tank shooter in which paint is the road, the radar and the weak spot.
//!
//! The library is the game. What it exports is what a tool for level authors needs: parse a
//! level, step a world, read its events, and look up the collision table.
//!
//! ```
//! use splatank::{Command, Level, World};
//!
//! let level = Level::parse("two-waves.level", "level { tank{0 0} | tank{0 1} tank{0 2} }");
//! let mut world = World::new(level.level().expect("it has no errors"), 1);
//! let events = world.step(&[Command::default()]);
//! assert!(events.iter().any(|event| event.name() == "wave-started"));
//! ```

#![warn(missing_docs)]
// `.clippy.toml` lists what differs between platforms. That does no harm in what is only shown or
// heard, so it is denied just in the modules below that decide how a game goes.
#![allow(clippy::disallowed_methods, clippy::disallowed_types)]
// What only the command line uses is idle in a browser. The desktop build finds what is truly dead.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

mod app;
#[deny(clippy::disallowed_methods, clippy::disallowed_types)]
mod assets;
mod audio;
#[deny(clippy::disallowed_methods, clippy::disallowed_types)]
mod autopilot;
#[deny(clippy::disallowed_methods, clippy::disallowed_types)]
mod catalog;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod editor;
mod fx;
#[deny(clippy::disallowed_methods, clippy::disallowed_types)]
mod generator;
#[deny(clippy::disallowed_methods, clippy::disallowed_types)]
mod geom;
mod input;
#[deny(clippy::disallowed_methods, clippy::disallowed_types)]
mod level;
mod pack;
mod platform;
mod profile;
mod progress;
mod render;
mod screens;
#[deny(clippy::disallowed_methods, clippy::disallowed_types)]
mod sim;
mod stage;
mod text;
#[cfg(target_arch = "wasm32")]
mod web;

pub use catalog::TICKS_PER_SECOND;
#[cfg(not(target_arch = "wasm32"))]
pub use cli::run;
pub use geom::Vec2;
pub use level::{Diagnostic, Level, Report, Severity, WaveTank};
pub use sim::{Class, Command, Event, Outcome, Response, World};
#[cfg(target_arch = "wasm32")]
pub use web::run;
