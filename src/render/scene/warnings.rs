//! Every enemy gives notice: of entering, of firing and of charging.

use super::Scene;
use crate::catalog::{Delivery, Weapon, rules, seconds};
use crate::fx::{Colour, Placement, sprite};
use crate::geom::{Vec2, vec2};
use crate::level::Tile;
use crate::render::layers::Layer;
use crate::sim::{Pose, Ram, Tank};

const DANGER: Colour = Colour::hex(0xe8174f);

impl Scene<'_> {
    pub(super) fn add_warnings(&mut self) {
        for arrival in self.battle.waves().arrivals() {
            let (at, size) = (arrival.cell.centre(), arrival.kind.radius / rules::TANK_RADIUS);
            let due = (arrival.age as f32 / rules::SPAWN_WARNING as f32).min(1.0);
            let glow = DANGER.alpha(0.35 + 0.3 * due + 0.2 * self.pulse(4.0));
            let floor = &mut self.list[Layer::Floor];
            floor.sprite(sprite!("fx/glow"), Placement::at(at).scaled(size * 1.8), glow);
            floor.sprite(
                sprite!("fx/ring"),
                Placement::at(at).scaled(size * (1.1 - 0.6 * due)),
                DANGER.alpha(due),
            );
        }
        for tank in self.battle.tanks().values() {
            if let Some(due) = tank.warning() {
                self.add_firing_warning(tank, self.pose_of(tank), due);
            }
            self.add_ability_warning(tank, self.pose_of(tank).position);
            if let Ram::WindingUp { held } = tank.ramming.state() {
                self.add_charge_warning(
                    tank,
                    self.pose_of(tank),
                    held as f32 / rules::CHARGE_WIND_UP as f32,
                );
            }
        }
    }

    /// A circle as wide as what is coming, which fills as it nears.
    fn add_ability_warning(&mut self, tank: &Tank, at: Vec2) {
        let abilities = tank.abilities;
        let warnings = [
            (abilities.detonator.burnt(), rules::BOMBER_BLAST),
            (abilities.brood.swelling(), 1.6),
            (abilities.rotor.speed().filter(|&speed| speed < 1.0), Weapon::SPRINKLER.range),
        ];
        for (due, radius) in warnings.into_iter().filter_map(|(due, radius)| Some((due?, radius))) {
            let floor = &mut self.list[Layer::Floor];
            floor.disc(at, radius * due, Colour::SHELL.alpha(0.45 / radius.max(1.5)));
            floor.arc(at, radius, 1.0, 0.07, Colour::SHELL.alpha(0.5 + 0.5 * due));
        }
    }

    fn add_firing_warning(&mut self, tank: &Tank, pose: Pose, due: f32) {
        let (barrel, spec) = (Vec2::from_angle(pose.turret), tank.weapon);
        let muzzle = pose.position + barrel * tank.barrel_length();
        match spec.delivery {
            Delivery::Paint | Delivery::Mine | Delivery::Nothing => return,
            Delivery::Beam => {
                for (_, direction) in tank.weapon.volley(barrel) {
                    let end = self.battle.terrain().beam_end(pose.position, direction, spec.range);
                    let mirror = self.battle.mirror_between(pose.position, end, tank.side);
                    let end = mirror.map_or(end, |mirror| mirror.centre());
                    self.list[Layer::Floor].line(
                        pose.position,
                        end,
                        0.04 + 0.1 * due * due,
                        DANGER.alpha(0.3 + 0.6 * due),
                    );
                }
            }
            Delivery::Shell if tank.draws_aim_line() => {
                self.add_aim_line(pose.position, barrel, &spec, due)
            }
            _ => {}
        }
        if self.sees(muzzle, 1.0) {
            let effects = &mut self.list[Layer::Effects];
            effects.sprite(
                sprite!("fx/glow"),
                Placement::at(muzzle).scaled(0.25 + 0.5 * due),
                DANGER,
            );
            effects.sprite(
                sprite!("fx/star"),
                Placement::at(muzzle).turned(due * 2.0).scaled(0.8 * due),
                Colour::WHITE,
            );
        }
    }

    /// The path that a shell would take, in dashes.
    fn add_aim_line(&mut self, mut from: Vec2, mut direction: Vec2, weapon: &Weapon, due: f32) {
        const DASH: f32 = 0.42;
        let mut range = weapon.range;
        for _ in 0..=weapon.bounces {
            let hit = self.battle.terrain().sweep(
                from,
                direction * range,
                rules::SHOT_RADIUS,
                Tile::is_wall,
            );
            let length = hit.map_or(range, |hit| hit.at.distance(from));
            for dash in 0..(length / DASH) as u32 {
                let start = from + direction * (dash as f32 + due * 3.0 % 1.0) * DASH;
                if self.sees(start, 1.0) {
                    self.list[Layer::Floor].line(
                        start,
                        start + direction * DASH * 0.55,
                        0.06,
                        DANGER.alpha(0.4 + 0.6 * due),
                    );
                }
            }
            let Some(hit) = hit.filter(|hit| hit.tile.is_hard()) else { return };
            (from, direction, range) = (hit.at, hit.reflect(direction), range - length);
        }
    }

    fn add_charge_warning(&mut self, tank: &Tank, pose: Pose, due: f32) {
        let run = rules::CHARGE_SPEED * seconds(rules::CHARGE_TIME);
        let end = self.battle.terrain().beam_end(
            pose.position,
            Vec2::from_angle(pose.hull),
            run * due.sqrt(),
        );
        self.list[Layer::Floor].streak(
            sprite!("fx/trail"),
            end,
            pose.position,
            2.4 * tank.radius(),
            DANGER.alpha(0.55),
        );
        let above = pose.position - vec2(0.0, tank.radius() + 0.65);
        self.list[Layer::Effects].sprite(sprite!("ui/alert"), Placement::at(above), Colour::WHITE);
    }
}
