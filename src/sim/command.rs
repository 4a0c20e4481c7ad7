use crate::geom::Vec2;

/// What one tank is told to do for one tick. People, enemies and the autopilot all send these.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Command {
    /// The way to drive, in screen directions. Length 1 is full speed.
    pub drive: Vec2,
    /// From the tank to the point aimed at. Zero leaves the turret where it is.
    pub aim: Vec2,
    /// Fire the chosen weapon.
    pub fire: bool,
    /// Fire the paint gun.
    pub paint: bool,
    /// Lay a mine.
    pub mine: bool,
    /// Choose the weapon in this slot, counted from 0, if the tank has it.
    pub weapon: Option<u8>,
    /// Wind up for a ramming run, along `aim`.
    pub(crate) charge: bool,
}

impl Command {
    /// With nothing in it that could poison the simulation.
    pub(super) fn sanitised(self) -> Self {
        let tame = |vector: Vec2, longest: f32| match vector.length().is_finite() {
            true => vector.limit(longest),
            false => Vec2::ZERO,
        };
        Self { drive: tame(self.drive, 1.0), aim: tame(self.aim, 1000.0), ..self }
    }
}
