//! Finding the way, for the enemy and the autopilot alike.
//!
//! One resumable search does all of it. Run from the players over the whole map it is a
//! [`FlowField`], and run from a tank until a tile passes a test it gives a [`Route`].

mod flow;
mod route;
mod search;
#[cfg(test)]
mod tests;
mod traveller;

pub(crate) use flow::FlowField;
pub(crate) use route::{Leg, Route};
pub(crate) use search::{Search, Toll};
pub(crate) use traveller::Traveller;
