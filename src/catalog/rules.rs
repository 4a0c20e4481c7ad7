//! The numbers behind the rules. Lengths are in tiles, and speeds in tiles a second.

use super::{Ticks, ticks};

// Tanks.
pub const TANK_RADIUS: f32 = 0.4;
pub const BOSS_RADIUS: f32 = 1.1;
pub const PLAYER_HEALTH: f32 = 100.0;
pub const PLAYER_SPEED: f32 = 3.5;
/// Degrees a second.
pub const PLAYER_TURRET: f32 = 900.0;
/// Radians a second.
pub const HULL_TURN: f32 = 11.0;
/// How quickly a tank reaches the velocity asked of it, in tiles a second squared.
pub const GRIP: f32 = 30.0;
pub const ICE_GRIP: f32 = 3.2;
/// How long an enemy pushes on a brick or a prop before it gives way.
pub const GRIND_TIME: Ticks = ticks(0.7);
/// A player cannot be hurt again this soon, so one volley cannot wipe out a tank.
pub const MERCY: Ticks = ticks(0.3);
/// The share of damage that enemies take from each other, and players from themselves.
pub const FRIENDLY_FIRE: f32 = 0.5;
/// An enemy sees a player in a bush only this close, or just after a shot.
pub const BUSH_SIGHT: f32 = 2.5;
/// How long a shot shows a tank that hides.
pub const SHOT_GIVES_AWAY: Ticks = ticks(1.2);

// Paint.
/// Factors on a tank's speed, by whose paint it is on.
pub const OWN_PAINT_SPEED: f32 = 1.35;
pub const THEIR_PAINT_SPEED: f32 = 0.65;
/// How much paint a tank holds, in shots.
pub const PAINT_CAPACITY: f32 = 16.0;
/// In shots a second, away from a tank's own paint and on it.
/// The first is a trickle, so that nobody is ever stuck with none.
pub const PAINT_REFILL: f32 = 0.5;
pub const OWN_PAINT_REFILL: f32 = 4.5;
/// The paint gun stops the refill for this long, so holding both triggers starves them both.
pub const PUMP_PAUSE: Ticks = ticks(0.4);
/// The health that its own paint gives a player each second.
pub const MENDING: f32 = 2.0;
pub const COAT_TIME: Ticks = ticks(4.0);
pub const PLAYER_COAT_TIME: Ticks = ticks(2.0);
/// The share of a hit that a brain's tank takes while it is clean, and any while it is coated.
pub const CLEAN_DAMAGE: f32 = 0.6;
pub const COATED_DAMAGE: f32 = 1.5;
/// Hardened paint is brittle, and so is the tank in it.
pub const ENCASED_DAMAGE: f32 = 2.5;
/// A factor on the speed of a coated tank's turret.
pub const COATED_TURRET: f32 = 0.35;
/// The radius of a keg's paint.
pub const KEG_FLOOD: f32 = 3.2;
/// The paint shots that bring a fallen partner back, and the share of health it gives.
pub const REVIVE_COATS: u8 = 5;
pub const REVIVE_HEALTH: f32 = 0.5;

/// The radius of the paint that a brain's shell leaves.
pub const BRAIN_SPLASH: f32 = 1.8;

// Bursts and chains.
/// The radius of the paint that a clean tank spills, and of the flood from a coated one.
pub const KILL_SPLASH: f32 = 1.0;
pub const BURST_FLOOD: f32 = 3.0;
pub const BURST_DAMAGE: f32 = 12.0;
pub const BURST_DELAY: Ticks = ticks(0.1);
/// A burst within this long of the last one makes a chain.
pub const CHAIN_TIME: Ticks = ticks(3.0);
/// Each link of a chain pays one coin more than the last, up to this many.
pub const MOST_CHAIN_COINS: u32 = 3;

// The surf, the special and parking.
pub const SURF_SPEED: f32 = 11.0;
pub const SURF_TIME: Ticks = ticks(0.4);
/// The time from the end of one surf until the next may begin.
pub const SURF_REST: Ticks = ticks(0.6);
pub const RIPTIDE_SPEED: f32 = 8.5;
/// The newly covered tiles that charge a special.
pub const SPECIAL_CHARGE: f32 = 110.0;
/// How far above its tank a storm's cloud hangs.
pub const CLOUD_HEIGHT: f32 = 2.2;
/// A player who stays this near one spot for this long is shelled.
pub const PARKING_SPACE: f32 = 1.0;
pub const PARKING_TIME: Ticks = ticks(3.5);

// Shots, mines and props.
pub const SHOT_RADIUS: f32 = 0.13;
/// About as far as a player can see above or below the tank.
pub const SHELL_RANGE: f32 = 9.5;
/// How near a tank must be to draw a homing shell, and how fast that turns, in radians a second.
pub const HOMING_RANGE: f32 = 4.0;
pub const HOMING_TURN: f32 = 4.0;
/// How long hardened paint lasts on a tank, and on the ground.
pub const CASING_TIME: Ticks = ticks(2.0);
pub const MASONRY_TIME: Ticks = ticks(8.0);
/// How much longer it holds a boss's hatch open.
pub const WEDGE_TIME: Ticks = ticks(4.0);
/// How long a shock keeps an enemy from taking aim again, and how soon it can do so anew.
pub const JOLT_TIME: Ticks = ticks(1.0);
pub const JOLT_REST: Ticks = ticks(3.0);
/// No wider than the smallest tank, so that a mine fits wherever one is laid.
pub const MINE_RADIUS: f32 = 0.25;
pub const MINE_ARMING: Ticks = ticks(0.8);
pub const MINE_FUSE: Ticks = ticks(0.15);
/// How near an enemy must be for a player's mine to creep toward it.
pub const MINE_SCENT: f32 = 7.0;
/// Laying one more retires the oldest.
pub const MINES_A_TANK: usize = 4;
pub const PROP_RADIUS: f32 = 0.38;
/// The delay that makes a chain of barrels ripple.
pub const CHAIN_FUSE: Ticks = ticks(0.14);
/// The radius of a barrel's blast.
pub const BARREL_BLAST: f32 = 2.3;
pub const BARREL_DAMAGE: f32 = 70.0;
/// The share of a blast's damage that is left at its rim.
pub const BLAST_RIM: f32 = 0.45;
pub const CRATE_COINS: u32 = 3;

// Pickups and the portal.
pub const PICKUP_RADIUS: f32 = 0.22;
pub const COIN_PULL_RANGE: f32 = 3.0;
pub const COIN_PULL_SPEED: f32 = 9.0;
pub const REPAIR_HEALTH: f32 = 40.0;
pub const PORTAL_RADIUS: f32 = 0.45;

// Waves.
pub const SPAWN_WARNING: Ticks = ticks(1.0);
/// How long a tank waits for its own spawn point before it takes a tile nearby.
pub const SPAWN_PATIENCE: Ticks = ticks(2.0);
/// After this long with no enemy hurt, enemies stop hiding and come for the player.
pub const STALEMATE: Ticks = ticks(20.0);
/// After this long with no enemy hurt, one that has no way to the player is lifted across.
pub const AIRLIFT: Ticks = ticks(35.0);

// Missions.
/// Well under a player's speed, so that a belt is never a one-way street.
pub const BELT_SPEED: f32 = 2.0;
pub const BASE_RADIUS: f32 = 0.48;
pub const BASE_HEALTH: f32 = 400.0;
pub const CART_HEALTH: f32 = 300.0;
pub const CART_SPEED: f32 = 1.4;
/// How far a sleeping or patrolling tank sees.
pub const GUARD_SIGHT: f32 = 8.0;
/// A patrol goes back to its round after this long with no foe in sight.
pub const GUARD_MEMORY: Ticks = ticks(8.0);
/// How often a pump on the map throws a splat, and how far.
pub const PUMP_PERIOD: Ticks = ticks(0.5);
pub const PUMP_REACH: f32 = 2.6;
/// How near a player must be to read a sign.
pub const SIGN_REACH: f32 = 2.5;
/// On a map with plates, a broken crate is back after this long.
pub const CRATE_RETURN: Ticks = ticks(5.0);
/// The time between two tanks that triggers have called.
pub const CALL_INTERVAL: Ticks = ticks(0.3);
/// Called tanks wait their turn while this many of them are alive.
pub const MOST_CALLED: usize = 100;

// Enemy abilities.
pub const CHARGE_WIND_UP: Ticks = ticks(0.8);
pub const CHARGE_TIME: Ticks = ticks(1.1);
pub const CHARGE_SPEED: f32 = 8.5;
pub const RAM_DAMAGE: f32 = 35.0;
/// What a charge that skids into a wall costs the rammer.
pub const SKID_DAMAGE: f32 = 45.0;
pub const STUN_TIME: Ticks = ticks(1.2);
pub const SKID_STUN_TIME: Ticks = ticks(2.5);
/// Half the angle that a shield covers, in radians.
pub const SHIELD_ARC: f32 = 1.15;
/// The hits that overload a shield, so that one is never a stalemate, and for how long.
pub const SHIELD_HITS: u8 = 8;
pub const SHIELD_DOWN: Ticks = ticks(3.0);
pub const REPAIR_RANGE: f32 = 5.0;
/// Health a second.
pub const REPAIR_RATE: f32 = 14.0;
/// The radius of a bomber's blast.
pub const BOMBER_BLAST: f32 = 2.3;
pub const SCRUB_RADIUS: f32 = 0.9;
/// The share of damage that a boss takes while its hatch is shut.
pub const BOSS_ARMOUR: f32 = 0.4;
/// How long a boss's hatch stays shut after it has been open.
pub const BOSS_SEALED: Ticks = ticks(2.5);

// Weaknesses.
/// How much paint a charge must cross before a tank that is weak to a skid loses its footing,
/// and how long it then slides at least.
pub const HEAVY_SKID_PAINT: f32 = 1.7;
pub const HEAVY_SKID_TIME: Ticks = ticks(0.9);
/// How near a beam must pass to the middle of a mirror, and how long one takes to cool.
pub const MIRROR_RADIUS: f32 = 0.7;
pub const MIRROR_COOLING: Ticks = ticks(15.0);
/// The seconds for which paint puts a vent out, unless the level says otherwise.
pub const VENT_DOUSED: f32 = 10.0;
/// The time from one vent's bomb to the next one's.
pub const VENT_PERIOD: Ticks = ticks(2.0);

// Turf war.
pub const MOST_PLAYERS: usize = 4;
pub const TURF_COUNTDOWN: Ticks = ticks(3.0);
pub const TURF_TIME: Ticks = ticks(120.0);
/// In the last stretch, paint refills, specials charge and tanks come back this much faster.
pub const RUSH_TIME: Ticks = ticks(30.0);
pub const RUSH_PACE: f32 = 2.0;
/// A factor on all damage. Weapons are made to beat crowds, and at full strength a duel would be
/// over before a dodge mattered.
pub const TURF_DAMAGE: f32 = 0.4;
/// How long a fallen tank is out of the game.
pub const RETURN_TIME: Ticks = ticks(5.0);
/// The radius of a side's base.
pub const HOME_RADIUS: f32 = 2.2;
/// How long a tank that leaves its base stays safe.
pub const HOME_SHIELD: Ticks = ticks(1.5);

// Medals.
/// The most damage that earns the armour medal.
pub const MEDAL_DAMAGE: f32 = 30.0;
/// The percentage of the floor that earns the paint medal, unless the goal asks for more.
pub const MEDAL_PAINT: f32 = 35.0;
