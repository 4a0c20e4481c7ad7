//! The one table of what happens when two things meet.

/// What a thing is, as far as collisions go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[non_exhaustive]
pub enum Class {
    /// Steel, brick, glass, a hidden wall, a shut door, a button or the edge of the map.
    Wall,
    /// Water.
    Water,
    /// A player's tank, an ally or a base.
    Player,
    /// An enemy tank.
    Enemy,
    /// A crate, a barrel or a keg.
    Prop,
    /// A piece of something that shattered.
    Debris,
    /// A coin, a repair kit, a key or a weapon.
    Pickup,
    /// The exit.
    Portal,
    /// A mine of either side.
    Mine,
    /// A shell, pellet or rocket that a player or an ally fired.
    PlayerShell,
    /// A shell, pellet or rocket that an enemy fired.
    EnemyShell,
    /// Paint in flight, of either side.
    PaintShot,
}

/// What two things do when they meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Response {
    /// They cannot overlap.
    Block,
    /// They pass through each other, and the rules hear of it.
    Trigger,
    /// They pass through each other unnoticed.
    Ignore,
}

const B: Response = Response::Block;
const T: Response = Response::Trigger;
const O: Response = Response::Ignore;

/// Half of the table, so that it cannot disagree with itself. Columns run as the rows do.
#[rustfmt::skip]
const TABLE: [&[Response]; Class::ALL.len()] = [
    /* Wall        */ &[O],
    /* Water       */ &[O, O],
    /* Player      */ &[B, B, B],
    /* Enemy       */ &[B, B, B, B],
    /* Prop        */ &[B, B, B, B, B],
    /* Debris      */ &[B, O, O, O, O, O],
    /* Pickup      */ &[B, O, T, O, O, O, O],
    /* Portal      */ &[O, O, T, O, O, O, O, O],
    /* Mine        */ &[O, O, T, T, O, O, O, O, O],
    /* PlayerShell */ &[B, O, T, T, T, O, O, O, T, O],
    /* EnemyShell  */ &[B, O, T, T, T, O, O, O, T, T, O],
    /* PaintShot   */ &[B, O, T, T, T, O, O, O, O, O, O, O],
];

impl Class {
    /// Every class.
    pub const ALL: &'static [Self] = &[
        Self::Wall,
        Self::Water,
        Self::Player,
        Self::Enemy,
        Self::Prop,
        Self::Debris,
        Self::Pickup,
        Self::Portal,
        Self::Mine,
        Self::PlayerShell,
        Self::EnemyShell,
        Self::PaintShot,
    ];

    /// What happens when a thing of this class meets one of the other.
    pub fn meets(self, other: Self) -> Response {
        TABLE[self.max(other) as usize][self.min(other) as usize]
    }
}
