//! What happens when things meet in a battle. The table itself is tested beside the physics.

mod shells;
mod sweeps;
mod tanks;
