//! What each event sounds like, and from where.

use crate::audio::{Audio, Sound};
use crate::catalog::{Delivery, Weapon};
use crate::geom::Rect;
use crate::level::{Item, Tile};
use crate::sim::{Battle, Look, PropKind, Side, What};

/// A sound fades to nothing this many tiles outside the view.
const EARSHOT: f32 = 14.0;

/// Plays the last tick's events as heard from the middle of `view`.
pub(super) fn play(audio: &mut Audio, battle: &Battle, view: Rect) {
    for event in &battle.events {
        let Some(sound) = sound_of(&event.what, battle) else { continue };
        let is_announcement =
            matches!(event.what, What::WaveStarted | What::PortalOpened | What::Won | What::Lost);
        let at = if is_announcement { view.centre() } else { event.at };
        let gain = 1.0 - view.grown(-3.0).nearest(at).distance(at) / EARSHOT;
        if gain > 0.0 {
            audio.play(
                sound,
                ((at.x - view.centre().x) / view.width() * 1.6).clamp(-1.0, 1.0),
                gain,
            );
        }
    }
    if battle.tick.is_multiple_of(30)
        && battle
            .tanks
            .values()
            .any(|tank| tank.patient.is_some() && view.contains(tank.position()))
    {
        audio.play(Sound::Heal, 0.0, 0.7);
    }
    let throttles =
        battle.player_tanks().map(|tank| 0.15 + 0.65 * tank.velocity.length() / tank.top_speed());
    audio.set_engine(if battle.outcome.is_some() {
        0.0
    } else {
        throttles.fold(0.0, f32::max).min(1.0)
    });
}

fn sound_of(what: &What, battle: &Battle) -> Option<Sound> {
    Some(match *what {
        What::Warned { weapon } => match weapon.spec().delivery {
            Delivery::Beam => Sound::LaserCharge,
            Delivery::Paint | Delivery::Mine => return None,
            _ => Sound::Warning,
        },
        What::Fired { weapon, side, .. } => report_of(weapon, side)?,
        What::OutOfPaint => Sound::PaintEmpty,
        What::Switched => Sound::Switch,
        What::Bounced { .. } => Sound::Bounce,
        What::ShotEnded { .. } => Sound::ShellPop,
        What::Blast { .. } => Sound::Blast,
        What::MineTripped => Sound::MineTrip,
        What::Splat(ref splat) if !splat.arms.is_empty() => Sound::Splat,
        What::Scrubbed { .. } => Sound::Scrub,
        What::Coated { .. } => Sound::Coat,
        What::WallRevealed { .. } => Sound::Reveal,
        What::Hurt { side: Side::Ours, .. } => Sound::PlayerHit,
        What::Hurt { .. } => Sound::Hit,
        What::Blocked { overloaded: true } => Sound::ShieldBreak,
        What::Blocked { .. } => Sound::ShieldBlock,
        What::WoundUp => Sound::WindUp,
        What::Charged => Sound::Charge,
        What::Crashed => Sound::Crash,
        What::PlateLost { .. } => Sound::BossPhase,
        What::Destroyed { look: Look::Enemy(model), .. } if model.is_boss() => Sound::BossExplode,
        What::Destroyed { .. } => Sound::TankExplode,
        What::TileBroken { tile: Tile::Glass, .. } => Sound::Glass,
        What::TileBroken { .. } => Sound::Brick,
        What::PropBroken { kind: PropKind::Crate, .. } => Sound::Crate,
        What::PropBroken { kind: PropKind::Keg, .. } => Sound::Keg,
        What::Collected { item: Item::RepairKit } => Sound::Repair,
        What::Collected { .. } => Sound::Coin,
        What::WaveStarted => Sound::Wave,
        What::SpawnWarned => Sound::SpawnWarning,
        What::Entered { look: Look::Enemy(_), .. } => Sound::Spawn,
        What::Entered { .. } if battle.tick == 0 => Sound::Assemble,
        What::Entered { .. } => Sound::Revive,
        What::PortalOpened => Sound::PortalOpen,
        What::Won => Sound::PortalEnter,
        What::Lost => Sound::Lost,
        // The shot, or the blast, that goes with each of these is heard instead.
        What::Beam { .. } | What::Splat(_) | What::PropBroken { .. } => return None,
    })
}

fn report_of(weapon: Weapon, side: Side) -> Option<Sound> {
    Some(match weapon {
        Weapon::Cannon if side == Side::Ours => Sound::Cannon,
        Weapon::Cannon => Sound::EnemyCannon,
        Weapon::Twin => Sound::Twin,
        Weapon::Rifle => Sound::Rifle,
        Weapon::Spread | Weapon::Nova => Sound::Spread,
        Weapon::Rockets => Sound::Rocket,
        Weapon::Laser | Weapon::Trident => Sound::Laser,
        Weapon::Mortar | Weapon::Barrage => Sound::Mortar,
        Weapon::Paint => Sound::Paint,
        Weapon::Mines => Sound::MineLay,
        Weapon::None => return None,
    })
}
