//! The HUD's panels.

use super::Painter;
use crate::fx::sprite;
use crate::geom::{Rect, vec2};
use crate::level::printable;
use crate::render::{Colour, Style};

pub(super) const ROW: f32 = 60.0;
pub(super) const SEAT_COLOURS: [Colour; 2] = [Colour::TEAL, Colour::CYAN];

impl Painter<'_, '_> {
    pub(super) fn gauges(&mut self, seat: usize) {
        let battle = self.frame.battle;
        let area = Rect::at(self.area.min + vec2(0.0, (ROW + 8.0) * seat as f32), vec2(240.0, ROW));
        self.panel(area);
        let mut left = area.min.x + 20.0;
        if battle.players().len() > 1 {
            let style = Style::new(17.0, SEAT_COLOURS[seat]).centred();
            self.canvas.text(&format!("P{}", seat + 1), vec2(left + 3.0, area.centre().y), style);
            left += 33.0;
        }
        let Some(tank) = battle.player_tank(seat) else {
            let words = if battle.outcome().is_some() { "Destroyed" } else { "Paint the wreck!" };
            return self.canvas.text(
                words,
                vec2(left - 4.0, area.centre().y),
                Style::new(16.0, Colour::CORAL),
            );
        };
        let armour = if tank.health_share() < 0.3 { Colour::CORAL } else { Colour::WHITE };
        let paint = tank.paint / tank.kind.loadout.paint_capacity();
        let rows = [
            (sprite!("ui/armour"), tank.health_share(), armour, 18.0),
            (sprite!("ui/paint"), paint, SEAT_COLOURS[seat], 42.0),
        ];
        for (icon, share, colour, y) in rows {
            let y = area.min.y + y;
            self.canvas.sprite(icon, vec2(left, y), 24.0, 0.0, Colour::WHITE);
            self.canvas.bar(
                Rect { min: vec2(left + 18.0, y - 7.0), max: vec2(area.max.x - 12.0, y + 7.0) },
                share,
                colour,
            );
        }
    }

    /// Coins, the clock and the share of the floor that is painted.
    pub(super) fn purse(&mut self) {
        let battle = self.frame.battle;
        let height = if self.hud.corner.is_some() { 66.0 } else { 44.0 };
        let area = Rect::new(self.area.max.x - 250.0, self.area.min.y, 250.0, height);
        self.panel(area);
        let at = |x: f32| area.min + vec2(x, 22.0);
        let figure = |colour| Style::new(17.0, colour).within(54.0);
        self.canvas.sprite(sprite!("props/coin"), at(22.0), 22.0, 0.0, Colour::WHITE);
        self.canvas.text(
            &(self.hud.banked_coins + battle.coins()).to_string(),
            at(38.0),
            figure(Colour::WHITE),
        );

        let coverage = battle.paint().coverage();
        let colour =
            if coverage >= battle.mission().paint_medal() { Colour::TEAL } else { Colour::MUTED };
        self.canvas.sprite(sprite!("ui/paint"), at(106.0), 22.0, 0.0, Colour::WHITE);
        self.canvas.text(&format!("{:.0}%", coverage.floor()), at(120.0), figure(colour));

        let seconds = battle.seconds() as u32;
        let colour = if self.frame.par.is_some_and(|par| battle.seconds() <= par) {
            Colour::GOLD
        } else {
            Colour::MUTED
        };
        self.canvas.text(
            &format!("{}:{:02}", seconds / 60, seconds % 60),
            at(236.0),
            figure(colour).right(),
        );
        self.chain_clock(area.max);
        if let Some(corner) = &self.hud.corner {
            self.canvas.text(
                corner,
                at(125.0) + vec2(0.0, 27.0),
                Style::new(14.0, Colour::WHITE).centred().within(226.0),
            );
        }
    }

    pub(super) fn boss_bar(&mut self) {
        let bosses = self.frame.battle.enemies().map(|(_, tank)| tank);
        for boss in bosses.filter(|tank| tank.is_boss() && !tank.duty.is_asleep()).take(3) {
            let area = Rect::centred(
                vec2(self.area.centre().x, self.under_objectives + 25.0),
                vec2(290.0, 38.0),
            );
            self.panel(area);
            self.under_objectives = area.max.y;
            let name = printable(boss.kind.label()).to_uppercase();
            let (state, colour) = match (boss.coat, boss.timers.sealed) {
                (Some(_), _) => ("hatch open: fire!", Colour::GOLD),
                (None, 0) => ("paint it", Colour::TEAL),
                (None, _) => ("sealed", Colour::MUTED),
            };
            self.canvas.text(
                &name,
                area.min + vec2(14.0, 12.0),
                Style::new(12.0, Colour::WHITE).within(145.0),
            );
            self.canvas.text(
                state,
                vec2(area.max.x - 14.0, area.min.y + 12.0),
                Style::new(12.0, colour).right(),
            );
            let bar = Rect::at(area.min + vec2(12.0, 22.0), vec2(266.0, 10.0));
            self.canvas.bar(bar, boss.health_share(), Colour::PINK);
            let own = boss.kind.forms().filter_map(|form| Some(form.next_form.as_ref()?.0));
            let built_in =
                (1..boss.kind.phases.len()).filter(|&phase| boss.kind.phases[phase].fury > 1.0);
            for mark in
                own.chain(built_in.map(|phase| phase as f32 / boss.kind.phases.len() as f32))
            {
                self.canvas.fill(
                    Rect::centred(bar.point(vec2(mark, 0.5)), vec2(2.0, 10.0)),
                    Colour::PANEL,
                );
            }
        }
    }

    /// Keys to try, one above another between the minimap and the weapons.
    pub(super) fn prompts(&mut self) {
        for (row, (key, action)) in self.hud.prompts.iter().rev().enumerate() {
            let key_width = self.canvas.measure(key, 14.0) + 16.0;
            let width = key_width + self.canvas.measure(action, 15.0) + 30.0;
            let area = Rect::centred(
                vec2(self.area.centre().x, self.area.max.y - 18.0 - 40.0 * row as f32),
                vec2(width, 36.0),
            );
            self.panel(area);
            let cap = Rect::at(area.min + vec2(6.0, 6.0), vec2(key_width, 24.0));
            self.canvas.panel(cap, 7.0, Colour::WHITE);
            self.canvas.text(key, cap.centre(), Style::new(14.0, Colour::INK).centred());
            self.canvas.text(
                action,
                vec2(cap.max.x + 10.0, cap.centre().y),
                Style::new(15.0, Colour::WHITE),
            );
        }
    }
}
