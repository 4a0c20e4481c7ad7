//! What each event sounds like, and from where.

use super::announcer::signs_in_reach;
use crate::audio::{Audio, Sound};
use crate::catalog::{Delivery, Material, Weakness, ticks};
use crate::geom::Rect;
use crate::level::Item;
use crate::render::Camera;
use crate::sim::{Battle, Event, EventKind, PropKind, Side, Tank};

/// A sound fades to nothing this many tiles outside the view.
const EARSHOT: f32 = 14.0;

/// Plays the sounds of the last tick.
pub(super) fn play(audio: &mut Audio, battle: &Battle, cameras: &[Camera]) {
    let views = Vec::from_iter(cameras.iter().map(Camera::view));
    for event in battle.events().iter().filter(|event| battle.concerns_the_screen(event)) {
        let gap = |view: &&Rect| view.centre().distance(event.at);
        let Some(view) = views.iter().min_by(|a, b| gap(a).total_cmp(&gap(b))) else { return };
        play_event(audio, battle, event, *view);
    }
    let is_healing_in_view = |tank: &Tank| {
        tank.abilities.repair.patient().is_some()
            && views.iter().any(|view| view.contains(tank.position()))
    };
    if battle.tick().is_multiple_of(30) && battle.tanks().values().any(is_healing_in_view) {
        audio.play(Sound::Heal, 0.0, 0.7);
    }
    play_clocks(audio, battle);
    audio.set_engine(throttle(battle));
}

/// As it is heard from the middle of a view.
fn play_event(audio: &mut Audio, battle: &Battle, event: &Event, view: Rect) {
    let Some(sound) = sound_of(&event.kind, battle) else { return };
    let is_heard_anywhere = is_announcement(&event.kind) || sound == Sound::BaseHit;
    let at = if is_heard_anywhere { view.centre() } else { event.at };
    let gain = 1.0 - view.grown(-3.0).nearest(at).distance(at) / EARSHOT;
    if gain > 0.0 {
        let pan = ((at.x - view.centre().x) / view.width() * 1.6).clamp(-1.0, 1.0);
        audio.play_raised(sound, semitones(&event.kind), pan, gain);
    }
}

fn is_announcement(kind: &EventKind) -> bool {
    matches!(
        kind,
        EventKind::WaveStarted
            | EventKind::PortalOpened
            | EventKind::Won
            | EventKind::Lost
            | EventKind::Said { .. }
            | EventKind::GoalMet { .. }
            | EventKind::SwitchChanged { .. }
            | EventKind::Arrived
            | EventKind::CountedDown { .. }
            | EventKind::RushBegan
            | EventKind::TimeRanOut
    )
}

/// That of the fastest player on screen, from 0 to 1.
fn throttle(battle: &Battle) -> f32 {
    if battle.outcome().is_some() {
        return 0.0;
    }
    let followed = battle.player_tanks().filter(|tank| battle.is_followed(tank));
    let throttles = followed.map(|tank| 0.15 + 0.65 * tank.velocity.length() / tank.top_speed());
    throttles.fold(0.0, f32::max).min(1.0)
}

/// A timed button, the last seconds of a limit, and a sign that comes into reach.
fn play_clocks(audio: &mut Audio, battle: &Battle) {
    if battle.outcome().is_some() {
        return;
    }
    let mut countdowns = battle.fixtures().switches.iter().filter_map(|(_, it)| it.countdown());
    if countdowns.any(|(left, _)| left < ticks(5.0) && left.is_multiple_of(ticks(0.5))) {
        audio.play(Sound::ButtonTick, 0.0, 1.0);
    }
    if battle
        .time_left()
        .map(ticks)
        .or(battle.turf_war().map(|_| battle.turf_time_left()))
        .is_some_and(|left| left <= ticks(10.0) && left.is_multiple_of(ticks(1.0)))
    {
        audio.play(Sound::TimeShort, 0.0, 1.0);
    }
    let reads = |at| signs_in_reach(battle, at).next().is_some();
    if battle.player_tanks().any(|tank| reads(tank.position()) && !reads(tank.previous.position)) {
        audio.play(Sound::SignRead, 0.0, 1.0);
    }
}

/// A chain climbs a pentatonic scale.
fn semitones(kind: &EventKind) -> f32 {
    const SCALE: [f32; 8] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0];
    match *kind {
        EventKind::Chained { length } => SCALE[(length as usize - 2).min(SCALE.len() - 1)],
        _ => 0.0,
    }
}

fn sound_of(kind: &EventKind, battle: &Battle) -> Option<Sound> {
    Some(match *kind {
        EventKind::Warned { weapon } => match weapon.delivery {
            Delivery::Beam => Sound::LaserCharge,
            // A rotor spins up with a gurgle. One paint gun gives no notice.
            Delivery::Paint if weapon.count > 1 => Sound::Bubbles,
            Delivery::Paint | Delivery::Mine => return None,
            _ => Sound::Warning,
        },
        EventKind::Fired { weapon, side, .. } => weapon.art.sound[side as usize],
        EventKind::OutOfPaint { .. } => Sound::PaintEmpty,
        EventKind::Switched => Sound::Switch,
        EventKind::Bounced { warns: true, .. } => Sound::Ricochet,
        EventKind::Bounced { .. } => Sound::Bounce,
        EventKind::ShotEnded { .. } => Sound::ShellPop,
        EventKind::Blast { .. } => Sound::Blast,
        EventKind::MineTripped => Sound::MineTrip,
        EventKind::Splat(ref splat) if !splat.arms.is_empty() && battle.tick() > 0 => Sound::Splat,
        EventKind::Scrubbed { .. } => Sound::Scrub,
        EventKind::Coated { .. } => Sound::Coat,
        EventKind::WallRevealed { .. } => Sound::Reveal,
        EventKind::Hurt { is_player: true, .. } => Sound::PlayerHit,
        EventKind::Hurt { tank, .. }
            if battle.tanks().get(tank).is_some_and(|it| battle.is_ward(it)) =>
        {
            Sound::BaseHit
        }
        EventKind::Hurt { cracks: true, .. } => Sound::Crack,
        EventKind::Hurt { .. } => Sound::Hit,
        EventKind::Blocked { overloaded: true } => Sound::ShieldBreak,
        EventKind::Blocked { .. } => Sound::ShieldBlock,
        EventKind::WoundUp => Sound::WindUp,
        EventKind::Charged => Sound::Charge,
        EventKind::Crashed => Sound::Crash,
        EventKind::PlateLost { .. } => Sound::BossPhase,
        EventKind::Destroyed { look, .. } if look.is_boss => Sound::BossExplode,
        EventKind::Destroyed { .. } => Sound::TankExplode,
        EventKind::TileBroken { tile, .. } => match tile.row().material {
            Material::Breakable(sound) => sound,
            _ => return None,
        },
        EventKind::PropBroken { kind: PropKind::Crate, .. } => Sound::Crate,
        EventKind::PropBroken { kind: PropKind::Keg, .. } => Sound::Keg,
        EventKind::Collected { item: Item::RepairKit } => Sound::Repair,
        EventKind::Collected { item: Item::Key(_) } => Sound::KeyTaken,
        EventKind::Collected { item: Item::Weapon(_) } => Sound::WeaponTaken,
        EventKind::Collected { .. } => Sound::Coin,
        EventKind::Burst { .. } => Sound::Burst,
        EventKind::Chained { .. } => Sound::Chain,
        EventKind::Doused { radius, .. } if radius > 2.5 => Sound::SpecialFlood,
        EventKind::Fizzled => Sound::ShockFizzle,
        EventKind::Encased | EventKind::TileBuilt { .. } => Sound::Harden,
        EventKind::Mended => Sound::Mend,
        EventKind::Surfed { .. } => Sound::Surf,
        EventKind::SurfReady => Sound::SurfReady,
        EventKind::SurfRefused { .. } => Sound::SurfRefused,
        EventKind::SpecialReady => Sound::SpecialReady,
        EventKind::SpecialUsed { special } => special.row().sound,
        EventKind::PerkActed { perk } => perk.row().sound,
        EventKind::Parked => Sound::Parked,
        EventKind::Swelled => Sound::HiveSwell,
        EventKind::Hatched => Sound::Hatch,
        EventKind::FuseLit => Sound::Fuse,
        EventKind::Dived => Sound::Dive,
        EventKind::Surfaced => Sound::Surface,
        EventKind::Reflected => Sound::Reflect,
        EventKind::Split => Sound::Split,
        EventKind::PhaseBegan { .. } => Sound::BossPhase,
        EventKind::LaidOpen { weakness: Weakness::Beach, .. } => Sound::Beached,
        EventKind::LaidOpen { .. } => Sound::LaidOpen,
        EventKind::Recovered => Sound::Recovered,
        EventKind::Flooded { .. } => Sound::Tide,
        EventKind::VentDoused => Sound::VentDoused,
        EventKind::VentLit => Sound::VentLit,
        EventKind::VentFired => Sound::Mortar,
        EventKind::Woke { .. } => Sound::TankWoke,
        EventKind::Arrived => Sound::AllyArrived,
        EventKind::SwitchChanged { is_on: true, .. } => Sound::SwitchOn,
        EventKind::SwitchChanged { .. } => Sound::SwitchOff,
        EventKind::DoorMoved { is_open: true, .. } => Sound::DoorOpen,
        EventKind::DoorMoved { .. } => Sound::DoorClose,
        EventKind::ButtonPressed { .. } => Sound::ButtonPressed,
        EventKind::PlateMoved { is_down: true } => Sound::PlateDown,
        EventKind::PlateMoved { .. } => Sound::PlateUp,
        EventKind::SocketJoined { .. } => Sound::SocketsJoined,
        EventKind::PumpTaken { side: Side::Ours } => Sound::PumpTaken,
        EventKind::PumpTaken { .. } => Sound::PumpLost,
        EventKind::Sprayed { .. } => Sound::PumpSpray,
        EventKind::Teleported { .. } => Sound::Teleport,
        EventKind::CrateReturned => Sound::CrateBack,
        EventKind::Said { .. } => Sound::Speech,
        EventKind::GoalMet { .. } => Sound::GoalMet,
        EventKind::WaveStarted | EventKind::RushBegan => Sound::Wave,
        EventKind::CountedDown { left: 0 } => Sound::GoalMet,
        EventKind::CountedDown { .. } => Sound::TimeShort,
        EventKind::TimeRanOut => Sound::PortalOpen,
        EventKind::SpawnWarned => Sound::SpawnWarning,
        EventKind::Entered { look, .. } if !look.is_player && battle.tick() == 0 => return None,
        EventKind::Entered { look, .. } if !look.is_player => Sound::Spawn,
        EventKind::Entered { .. } if battle.tick() == 0 => Sound::Assemble,
        EventKind::Entered { .. } => Sound::Revive,
        EventKind::PortalOpened => Sound::PortalOpen,
        EventKind::Won => Sound::PortalEnter,
        EventKind::Lost => Sound::Lost,
        // The shot, or the blast, that goes with each of these is heard instead.
        EventKind::Beam { .. }
        | EventKind::Shocked { .. }
        | EventKind::Doused { .. }
        | EventKind::Splat(_)
        | EventKind::PropBroken { .. } => return None,
    })
}
