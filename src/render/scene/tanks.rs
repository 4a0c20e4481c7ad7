//! Tanks, their wrecks and their health bars.

use super::Scene;
use crate::catalog::rules;
use crate::fx::{Colour, Placement, TankFx, sprite};
use crate::geom::{Rect, Vec2, vec2};
use crate::render::layers::Layer;
use crate::render::{Mount, fittings};
use crate::sim::{Look, Mirror, Outcome, Pose, Ram, Seat, Shield, Side, Tank};

/// Frames of tread for each tile driven.
const TREAD_RATE: f32 = 14.0;
/// The flash that takes a sprite's own colours out, so that a tint can replace them.
const BLEACHED: f32 = -1.0;
/// A hit leaves this much of a tank's own colours, so that it is still a tank and not a white blot.
const FLASH: f32 = 0.62;
/// A small tank is drawn larger than it collides, which flatters near misses.
const ENLARGED: f32 = 1.14;
/// The width of the rim that tells whose a tank is, whatever it stands on or is coated with.
const RIM: f32 = 0.065;
/// A player is drawn over the bushes, so this tint says that they are hidden in one.
const SHADE: Colour = Colour::hex(0x6f9480);

impl Scene<'_> {
    pub(super) fn add_tanks(&mut self) {
        let unseen = TankFx::default();
        for (id, tank) in self.battle.tanks() {
            let (pose, fx) = (self.pose_of(tank), self.effects.tanks.get(id).unwrap_or(&unseen));
            if !self.sees(pose.position, 2.0 * tank.radius() + 1.0) {
                continue;
            }
            if fx.entering > 0.0 && !fx.pieces.is_empty() {
                self.add_assembly(tank.look(), pose, fx);
            } else if tank.abilities.dive.is_under() {
                self.add_fin(tank, pose);
            } else {
                self.add_tank(tank, pose, fx);
                self.add_health_bar(tank, pose.position);
                self.add_sleep_or_alarm(tank, pose.position, fx);
                if self.battle.outcome().is_none() {
                    self.add_seat_marks(tank, pose.position);
                    if self.battle.is_followed(tank) {
                        self.add_player_gauges(tank, pose.position, fx);
                    }
                    self.add_storm(tank, pose.position);
                }
            }
        }
    }

    /// A player's tank enters as pieces that fly together.
    fn add_assembly(&mut self, look: Look, pose: Pose, fx: &TankFx) {
        let apart = fx.entering * fx.entering;
        let tint = Colour::WHITE.alpha(4.0 * (1.0 - fx.entering));
        for (index, piece) in fx.pieces.iter().enumerate() {
            let spin = (index as f32 * 2.4).sin();
            let offset = piece.centre + piece.centre.unit() * apart * (2.2 + spin);
            let place = Placement::at(pose.position + offset.rotated(pose.hull) * ENLARGED)
                .turned(pose.hull + 7.0 * spin * apart)
                .scaled(ENLARGED);
            self.list[Layer::Things].piece(piece, place, tint);
        }
        let turret =
            Placement::at(pose.position).turned(pose.turret).scaled(ENLARGED + 2.0 * apart);
        self.list[Layer::Things].sprite(
            look.art.turret,
            turret,
            Colour::WHITE.alpha(1.0 - 1.6 * fx.entering),
        );
    }

    /// The fin is drawn from the side, so it is mirrored to stay upright.
    fn add_fin(&mut self, tank: &Tank, pose: Pose) {
        let place = Placement::at(pose.position).turned(pose.hull);
        let upright = vec2(1.0, if pose.hull.cos() < 0.0 { -1.0 } else { 1.0 });
        let place = Placement { scale: upright, ..place };
        let fin = tank.kind.art.fin.unwrap_or(sprite!("tanks/diver-fin"));
        self.list[Layer::Things].sprite(fin, place, Colour::WHITE);
    }

    fn add_tank(&mut self, tank: &Tank, pose: Pose, fx: &TankFx) {
        let art = tank.kind.art;
        let (pose, size) = self.animated(tank, pose, fx);
        let breadth = size * tank.radius() / rules::TANK_RADIUS;
        let opacity = opacity(tank, fx);
        let tint = Colour::WHITE.alpha(opacity);
        let (body, flash) = self.colouring(tank, pose.position, fx);
        if tank.surf.is_under_way() {
            let wake = Placement::at(pose.position).facing(tank.velocity.unit());
            let wake = wake.scaled(1.25 + 0.12 * self.pulse(12.0));
            self.list[Layer::Shadows].sprite(sprite!("fx/wake"), wake, Colour::WHITE);
        }
        if is_an_ally(tank) {
            let ring = Placement::at(pose.position).scaled(breadth);
            self.list[Layer::Shadows].sprite(sprite!("mission/ally-ring"), ring, tint);
        }
        let barrel = Vec2::from_angle(pose.turret);
        let hull =
            Placement::at(pose.position - barrel * 0.03 * fx.recoil).turned(pose.hull).scaled(size);
        let turret =
            Placement::at(pose.position - barrel * 0.13 * fx.recoil).facing(barrel).scaled(size);

        if !tank.is_cloaked() {
            self.add_rim_and_shadow(tank, hull, opacity);
        }
        let core = Placement::at(pose.position).scaled(1.0 + 0.2 * self.pulse(3.0));
        let things = &mut self.list[layer_of(tank)];
        things.flashed_sprite(art.hull.frame(fx.odometer * TREAD_RATE), hull, body, flash);
        for (plate, &offset) in
            art.plate.into_iter().flat_map(|plate| tank.plates().iter().map(move |at| (plate, at)))
        {
            things.flashed_sprite(
                plate,
                Placement { at: hull.to_world(offset), ..hull },
                body,
                flash,
            );
        }
        let kit = (!tank.has_brain()).then(|| fittings(tank.kind.loadout, &tank.weapon));
        let (below, above): (Vec<_>, _) =
            kit.into_iter().flatten().partition(|it| it.mount == Mount::Hull);
        below.iter().for_each(|it| things.flashed_sprite(it.sprite, it.place(hull), body, flash));
        things.flashed_sprite(art.turret, turret, body, flash);
        above.iter().for_each(|it| things.flashed_sprite(it.sprite, it.place(turret), body, flash));
        if let Some(coat) = tank.coat {
            let wet = Colour::of_ink(coat.ink).alpha(coat.left as f32 / 30.0);
            things.sprite(sprite!("tanks/coat"), Placement::at(hull.at).scaled(breadth * 0.9), wet);
            if tank.is_boss() {
                things.flashed_sprite(sprite!("tanks/core"), core, tint, flash.max(0.0));
            }
        }
        if tank.timers.encased > 0 {
            things.sprite(sprite!("fx/casing"), hull.scaled(breadth * 1.1), tint);
        }
        if Mirror::is_up(tank) {
            let ring = Placement::at(pose.position).turned(self.effects.time).scaled(breadth);
            things.sprite(sprite!("tanks/mirror-ring"), ring, tint);
        }
        if Shield::is_up(tank) {
            let wear = tank.abilities.shield.wear();
            let place = turret.scaled(breadth);
            self.list[Layer::Shots].sprite(
                sprite!("tanks/shield-arc"),
                place,
                tint.alpha(1.0 - 0.5 * wear),
            );
        }
    }

    /// The pose and the scale at which it is drawn, as it enters, shudders, swells or surfs.
    fn animated(&self, tank: &Tank, mut pose: Pose, fx: &TankFx) -> (Pose, f32) {
        let mut size = drawn_size(tank) * (1.0 + 0.7 * fx.entering.powi(4));
        if let Some(drawn_in) = self.drawn_into_portal(tank) {
            pose.position = pose.position.lerp(self.battle.portal(), drawn_in);
            (pose.hull, pose.turret) = (pose.hull + 9.0 * drawn_in, pose.turret + 9.0 * drawn_in);
            size *= 1.0 - drawn_in;
        }
        if let Ram::WindingUp { .. } = tank.ramming.state() {
            pose.position += Vec2::from_angle(self.effects.time * 90.0) * 0.03;
        }
        size *= 1.0
            + 0.3 * tank.abilities.brood.swelling().unwrap_or(0.0) * (0.7 + 0.3 * self.pulse(6.0));
        if tank.surf.is_under_way() {
            // It sinks into its paint, which is why shots pass over.
            size *= 0.88;
        }
        if tank.kind.is_building {
            pose.turret = self.effects.time;
        }
        (pose, size)
    }

    /// The tint of its body, and its flash.
    fn colouring(&self, tank: &Tank, at: Vec2, fx: &TankFx) -> (Colour, f32) {
        let flash =
            fx.flash.min(0.6) / 0.6 * if self.accessibility.reduced_flashes { 0.3 } else { FLASH };
        // An ally of a built-in kind takes the players' colour, unless the level gives it one.
        let repaint = (is_an_ally(tank) && tank.kind.model.is_some()).then_some(Colour::CYAN);
        let is_in_shade = !tank.has_brain() && self.battle.terrain().tile_at(at).row().conceals;
        match tank.kind.tint.map(Colour::hex).or(repaint) {
            // A sprite cannot be both bleached and flashed, and the flash matters more.
            Some(colour) if flash == 0.0 => (colour.alpha(opacity(tank, fx)), BLEACHED),
            None if is_in_shade => (SHADE, flash),
            _ => (Colour::WHITE.alpha(opacity(tank, fx)), flash),
        }
    }

    fn add_rim_and_shadow(&mut self, tank: &Tank, hull: Placement, opacity: f32) {
        let widened = |by: f32| hull.scaled(hull.scale.x * (1.0 + by / tank.radius()));
        let rim = widened(RIM);
        let colour = match tank.side {
            Side::Ours if !self.battle.is_followed(tank) => Colour::CYAN,
            Side::Ours => Colour::WHITE,
            Side::Theirs => Colour::hex(0xff2450),
        };
        let sprite = tank.kind.art.hull;
        self.add_silhouette(sprite, rim, 1.0, opacity);
        let (things, opacity) = (&mut self.list[layer_of(tank)], opacity * opacity);
        // Red alone would be lost on the enemy's paint.
        if tank.side == Side::Theirs {
            things.flashed_sprite(sprite, widened(1.8 * RIM), Colour::INK.alpha(opacity), 1.0);
        }
        things.flashed_sprite(sprite, rim, colour.alpha(opacity), 1.0);
    }

    /// The signs over a tank that is asleep, or has just been alerted.
    fn add_sleep_or_alarm(&mut self, tank: &Tank, at: Vec2, fx: &TankFx) {
        let above = at - vec2(0.0, tank.radius() + 0.25);
        if fx.alarm > 0.0 {
            let place = Placement::at(above - vec2(0.0, 0.35)).scaled(1.2 + fx.alarm.powi(6));
            self.list[Layer::Effects].sprite(
                sprite!("mission/alarm"),
                place,
                Colour::WHITE.alpha(4.0 * fx.alarm),
            );
        }
        for snore in [0.0, 0.5].into_iter().filter(|_| tank.duty.is_asleep() && !tank.is_cloaked())
        {
            let life = (self.effects.time * 0.45 + at.x * 0.37 + snore).fract();
            let place =
                Placement::at(above + vec2(0.2 + 0.3 * life, -0.5 * life)).scaled(0.5 + 0.6 * life);
            self.list[Layer::Effects].sprite(
                sprite!("mission/sleep"),
                place,
                Colour::WHITE.alpha(4.0 * (1.0 - life)),
            );
        }
    }

    /// From 0 to 1, as the portal swallows a winner.
    fn drawn_into_portal(&self, tank: &Tank) -> Option<f32> {
        let has_won = self.battle.outcome() == Some(Outcome::Won)
            && self.battle.turf_war().is_none()
            && tank.side == Side::Ours
            && !tank.has_brain();
        let ticks = (self.battle.tick() - self.battle.clock()) as f32 + self.frame.blend;
        has_won.then(|| (ticks / 40.0).min(1.0))
    }

    fn add_health_bar(&mut self, tank: &Tank, at: Vec2) {
        let hides = tank.side == Side::Theirs
            && tank.has_brain()
            && (tank.is_cloaked() || self.battle.terrain().tile_at(at).row().conceals);
        if tank.health_share() >= 1.0
            || tank.is_boss() && tank.side == Side::Theirs
            || hides
            || self.battle.outcome().is_some()
        {
            return;
        }
        let colour = if tank.side == Side::Ours { Colour::WHITE } else { Colour::CORAL };
        self.add_gauge(at - vec2(0.0, tank.radius() + 0.42), tank.health_share(), colour);
    }

    pub(super) fn add_gauge(&mut self, at: Vec2, share: f32, colour: Colour) {
        let bar = Rect::centred(at, vec2(0.75, 1.0 / 12.0));
        let signs = &mut self.list[Layer::Signs];
        signs.rect(bar.grown(1.0 / 24.0), Colour::INK);
        signs.rect(bar.part(Rect::new(0.0, 0.0, share, 1.0)), colour);
    }

    pub(super) fn add_wrecks(&mut self) {
        for player in self.battle.players() {
            let Seat::Wrecked { pose, coats } = player.seat else { continue };
            self.list[Layer::Floor].sprite(
                sprite!("tanks/wreck"),
                Placement::at(pose.position).turned(pose.hull),
                Colour::WHITE,
            );
            if self.battle.outcome().is_none() {
                let ring = Placement::at(pose.position).scaled(0.75 + 0.15 * self.pulse(1.0));
                self.list[Layer::Effects].sprite(sprite!("fx/ring"), ring, Colour::TEAL);
                self.add_gauge(
                    pose.position - vec2(0.0, 1.0),
                    f32::from(coats) / f32::from(rules::REVIVE_COATS),
                    Colour::TEAL,
                );
            }
        }
    }
}

fn is_an_ally(tank: &Tank) -> bool {
    tank.side == Side::Ours && tank.has_brain() && !tank.kind.is_building
}

fn layer_of(tank: &Tank) -> Layer {
    if tank.has_brain() { Layer::Things } else { Layer::Foremost }
}

fn drawn_size(tank: &Tank) -> f32 {
    if tank.is_boss() || tank.kind.is_building { 1.0 } else { ENLARGED }
}

/// A cloaked tank shimmers, and shows for a moment as it enters, fires or is hit.
fn opacity(tank: &Tank, fx: &TankFx) -> f32 {
    let entered = (4.0 * (1.0 - fx.entering)).min(1.0);
    if !tank.is_cloaked() {
        return entered;
    }
    let given_away = tank.timers.given_away as f32 / rules::SHOT_GIVES_AWAY as f32;
    let showing = [tank.warning().unwrap_or(0.0), given_away, fx.flash, fx.entering]
        .into_iter()
        .fold(0.0, f32::max);
    entered * (if tank.is_untraceable() { 0.04 } else { 0.25 } + 0.6 * showing)
}
