//! What a person would make of the screen and the minimap.

use std::collections::BTreeSet;

use rand::RngExt;

use super::{Habit, Skill, Style, armoury};
use crate::catalog::{Ticks, Weapon, rules, ticks};
use crate::geom::{Cell, Rng, Vec2, random_direction};
use crate::level::{Goal, Tile};
use crate::sim::nav::{Toll, Traveller};
use crate::sim::{Battle, Mine, Origin, Seat, Tank, TankId};

/// It stays to fight a foe that it sees this near, which is about as far as paint carries.
pub(super) const FIGHTING_RANGE: f32 = 6.5;
/// How far off its guess at a cloaked tank may be, going by the tracks.
const GUESS_ERROR: f32 = 1.6;
/// How long a guess, or a lapse of attention, lasts.
const MOMENT: Ticks = ticks(0.5);

/// What a tile costs with a known mine on it, and with a prop that a plate may need.
const MINE_TOLL: u16 = 200;
const PROP_TOLL: u16 = 400;

/// An enemy, where it seems_at to be.
#[derive(Clone, Copy)]
pub(super) struct Foe<'a> {
    pub id: TankId,
    pub tank: &'a Tank,
    pub position: Vec2,
    pub is_a_guess: bool,
}

pub(super) struct View<'a> {
    pub battle: &'a Battle,
    pub seat: usize,
    pub tank: &'a Tank,
    pub position: Vec2,
    /// The nearest first.
    pub foes: Vec<Foe<'a>>,
    pub is_distracted: bool,
    /// The enemy that its mission is about just now.
    pub quarry: Option<TankId>,
    /// The tiles with a mine that it knows of.
    mined: BTreeSet<Cell>,
    style: Style,
}

impl View<'_> {
    pub fn skill(&self) -> Skill {
        self.style.skill
    }

    pub fn reaction(&self) -> Ticks {
        self.skill().reaction()
    }

    pub fn has_paint_gun(&self) -> bool {
        self.tank.kind.arsenal.paint.is_some()
    }

    /// The paint gun, or else a gun that leaves paint.
    pub fn painting_weapon(&self) -> Option<Weapon> {
        self.tank.kind.arsenal.paint.or_else(|| armoury::carried(self).find(Weapon::leaves_paint))
    }

    /// What it costs to drive onto a tile.
    pub fn toll(&self, cell: Cell) -> Option<Toll> {
        let (battle, toll) = (self.battle, Traveller::of(self.tank).toll(self.battle, cell)?);
        // A teleporter whose partner is walled in all round would never let it out again.
        let is_a_trap = |partner: &Cell| {
            partner.sides().iter().all(|&it| !battle.terrain().tile(it).is_passable())
        };
        if battle.terrain().links().get(&cell).is_some_and(is_a_trap) {
            return None;
        }
        let is_a_weight = battle.fixtures().plates.exist() && battle.props().stand_on(cell);
        let extra =
            MINE_TOLL * u16::from(self.mined.contains(&cell)) + PROP_TOLL * u16::from(is_a_weight);
        Some(Toll { price: toll.price + extra, ..toll })
    }

    /// Whether it could keep still on a tile.
    pub fn can_stand_on(&self, cell: Cell) -> bool {
        let tile = self.battle.terrain().tile(cell);
        tile != Tile::Teleport
            && tile.row().carries.is_none()
            && !self.battle.props().stand_on(cell)
    }

    /// Whether its habit lets it use the paint gun and the special just now.
    pub fn may_paint(&self) -> bool {
        let is_needed = self.battle.unmet_goals().any(|goal| match goal {
            Goal::Paint(_) => self.battle.is_fight_over(),
            goal => matches!(goal, Goal::Cover(_)),
        });
        self.has_paint_gun() && (self.style.habit != Habit::WithoutPaint || is_needed)
    }

    pub fn paint_share(&self) -> f32 {
        self.tank.paint / self.tank.kind.loadout.paint_capacity()
    }

    pub fn is_on_own_paint(&self) -> bool {
        self.battle.paint().owner_at(self.position) == Some(self.tank.side)
    }

    /// The shots a second that flow back into its tank here.
    pub fn refill(&self) -> f32 {
        if self.is_on_own_paint() { rules::OWN_PAINT_REFILL } else { rules::PAINT_REFILL }
    }

    /// How far its longest weapon carries.
    pub fn reach(&self) -> f32 {
        armoury::carried(self).map(|weapon| weapon.range).fold(0.0, f32::max)
    }

    pub fn cell(&self) -> Cell {
        Cell::containing(self.position)
    }

    pub fn distance(&self, to: Vec2) -> f32 {
        self.position.distance(to)
    }

    /// Where it will be by the time that a shot fired now has set something off.
    pub fn soon(&self) -> Vec2 {
        self.position + self.tank.velocity * 0.45
    }

    pub fn sees(&self, point: Vec2) -> bool {
        self.battle.terrain().clear_shot(self.position, point)
    }

    pub fn has_foe_within(&self, distance: f32) -> bool {
        self.foes.first().is_some_and(|foe| self.distance(foe.position) < distance)
    }

    /// Whether a foe is in sight and near enough to fight.
    pub fn is_in_a_fight(&self) -> bool {
        self.foes
            .iter()
            .any(|foe| self.distance(foe.position) < FIGHTING_RANGE && self.sees(foe.position))
    }

    /// The enemy's mines that are neither buried nor already tripped.
    pub fn known_mines(&self) -> impl Iterator<Item = Vec2> {
        let known = self.battle.mines().values().filter(|mine| self.knows_of(mine));
        known.filter(|mine| mine.fuse.is_none()).map(|mine| mine.position)
    }

    pub fn knows_of(&self, mine: &Mine) -> bool {
        mine.side().is_hostile_to(self.tank.side) && !mine.is_hidden_from(self.tank.side)
    }

    /// Where a fallen partner lies.
    pub fn wreck(&self) -> Option<Vec2> {
        self.battle.players().iter().find_map(|player| match player.seat {
            Seat::Wrecked { pose, .. } if player.side == self.tank.side => Some(pose.position),
            _ => None,
        })
    }
}

#[derive(Default)]
pub(super) struct Senses {
    guess_error: Vec2,
    is_distracted: bool,
    next_moment: Ticks,
}

impl Senses {
    pub fn look<'a>(
        &mut self,
        battle: &'a Battle,
        seat: usize,
        tank: &'a Tank,
        style: Style,
        quarry: Option<TankId>,
        rng: &mut Rng,
    ) -> View<'a> {
        if battle.tick() >= self.next_moment {
            self.next_moment = battle.tick() + MOMENT;
            self.guess_error = random_direction(rng) * rng.random_range(0.0..GUESS_ERROR);
            self.is_distracted = rng.random_bool(style.skill.lapses());
        }
        let position = tank.position();
        let mut foes: Vec<Foe> = Vec::with_capacity(style.skill.attention() + 1);
        // It lets a sleeper lie, and gives no thought to a guard who is walled off.
        let matters = |&(id, foe): &(TankId, &Tank)| {
            let is_in_sight = || battle.terrain().exposed(position, foe.position());
            quarry == Some(id)
                || foe.origin != Origin::Placed
                || !foe.duty.is_asleep() && is_in_sight()
        };
        for (id, tank) in
            battle.hostiles_of(tank.side).filter(matters).filter(|it| !it.1.is_shielded())
        {
            let is_a_guess = tank.is_cloaked() && tank.timers.given_away == 0;
            let seems_at = tank.position() + if is_a_guess { self.guess_error } else { Vec2::ZERO };
            let gap = |point: Vec2| (point - position).length_squared();
            let place = foes.partition_point(|foe| gap(foe.position) <= gap(seems_at));
            foes.insert(place, Foe { id, tank, position: seems_at, is_a_guess });
            if foes.len() > style.skill.attention() {
                let furthest = foes.iter().rposition(|foe| Some(foe.id) != quarry);
                foes.remove(furthest.unwrap_or(0));
            }
        }
        let (is_distracted, mined) = (self.is_distracted, BTreeSet::new());
        let view = View { battle, seat, tank, position, foes, is_distracted, quarry, mined, style };
        View { mined: view.known_mines().map(Cell::containing).collect(), ..view }
    }
}
