//! The tiles of a map, and the entries of a legend.

use super::{Term, term};
use crate::level::symbol::Symbol;
use crate::level::syntax::{EntryWord, OptionWord};
use crate::level::{Item, Tile};

/// A built-in character of a map. `None` for a spawn point.
pub(in crate::level::service) fn symbol(symbol: Symbol) -> Option<Term> {
    Some(entry(match symbol {
        Symbol::Start => return Some(term("start", "Where the player starts. A map has one.")),
        Symbol::Exit => {
            return Some(term("exit", "The portal that the goal opens. A map has one."));
        }
        Symbol::Tile(Tile::Floor) => EntryWord::Floor,
        Symbol::Tile(Tile::Steel) => EntryWord::Steel,
        Symbol::Tile(Tile::Brick) => EntryWord::Brick,
        Symbol::Tile(Tile::Hidden) => EntryWord::Hidden,
        Symbol::Tile(Tile::Glass) => EntryWord::Glass,
        Symbol::Tile(Tile::Water) => EntryWord::Water,
        Symbol::Tile(Tile::Ice) => EntryWord::Ice,
        Symbol::Tile(Tile::Bush) => EntryWord::Bush,
        Symbol::Item(Item::Crate) => EntryWord::Crate,
        Symbol::Item(Item::Barrel) => EntryWord::Barrel,
        Symbol::Item(Item::Keg) => EntryWord::Keg,
        Symbol::Item(Item::Coin) => EntryWord::Coin,
        Symbol::Item(Item::RepairKit) => EntryWord::Repair,
        _ => return None,
    }))
}

#[rustfmt::skip]
pub(in crate::level::service) fn entry(entry: EntryWord) -> Term {
    use EntryWord::*;
    match entry {
        Floor => term("floor", "Tanks drive on it, and paint stays on it."),
        Steel => term("steel", "A wall that shells bounce off."),
        Brick => term("brick", "A wall that a shell breaks."),
        Hidden => term("hidden", "Steel that cannot be seen until paint lands on it."),
        Glass => term("glass", "Blocks tanks, but not sight. A shot shatters it."),
        Water => term("water", "Blocks tanks, but not shells. Paint does not stay on it."),
        Ice => term("ice", "Tanks slide on it, except where it is painted."),
        Bush => term("bush", "Hides a tank that is in it."),
        Crate => term("crate", "Can be pushed. A shot shatters it and spills coins."),
        Barrel => term("barrel", "Can be pushed. A shot blows it up, and sets off others nearby."),
        Keg => term("keg", "Like a barrel, but floods the ground with the paint of whoever burst it."),
        Coin => term("coin", "A coin to pick up. `goal collect` counts these."),
        Repair => term("repair", "A kit that mends the player who picks it up."),
        Area => term("area NAME", "Floor that triggers and routes can refer to. Its tiles need not touch."),
        Paint => term("paint ours|theirs", "Floor that is painted already."),
        Grate => term("grate", "Floor on which paint does not stay."),
        Belt => term("belt DIRECTION", "Floor that carries tanks and props."),
        Teleport => term("teleport NAME", "A pad that sends tanks and shots to its partner. Draw exactly two."),
        Door => term("door SWITCH [reversed]", "As good as steel, but open while the switch is on."),
        Key => term("key SWITCH", "Turns the switch on when a player picks it up."),
        Button => term("button SWITCH [for TIME]", "A post that turns the switch on when a player shoots it."),
        Plate => term("plate SWITCH", "Holds the switch on under any tank, crate, barrel or keg."),
        Socket => term("socket SWITCH", "Holds the switch on while the players' paint links every socket of that name."),
        Pump => term("pump [SWITCH]", "Sprays the paint of whoever last painted it. Holds the switch on while all of that name are the players'."),
        Base => term("base NAME [health N]", "A building that enemies attack. The level is lost with it."),
        Cart => term("cart NAME route AREA… [facing DIRECTION] [health N]", "An unarmed ally that rolls only on the players' paint."),
        Tank => term("tank KIND [named NAME] [facing DIRECTION] [asleep] [patrol AREA…]", "A guard: an enemy that is there from the start, and belongs to no wave."),
        Ally => term("ally KIND [named NAME] [facing DIRECTION] [route AREA…] [paintbound]", "A tank on the players' side. With no route it follows them."),
        Pickup => term("pickup WEAPON", "Gives the players that weapon, for this level."),
        Mirror => term("mirror", "Stands up while the players' paint is on it, and sends an enemy's beam back."),
        Vent => term("vent [SWITCH] [for TIME]", "Burns for an enemy with `weakness vents`. The players' paint puts it out for a while."),
        Sign => term("sign \"TEXT\"", "A text that shows from near by.").snippet("sign \"${1}\""),
        Lamp => term("lamp", "A light, for a level with `light dusk` or `light dark`."),
        Landmark => term("landmark LANDMARK", "Steel with a large picture on it. Draw a block of 3 × 3 or 2 × 2."),
    }
}

#[rustfmt::skip]
pub(super) fn option(option: OptionWord) -> Term {
    use OptionWord::*;
    match option {
        Reversed => term("reversed", "The door starts open, and is shut while the switch is on."),
        For => term("for TIME", "How long a hit lasts."),
        Health => term("health N", "The damage that destroys it."),
        Named => term("named NAME", "Lets a goal or a trigger pick it out. Several may share a name."),
        Facing => term("facing DIRECTION", "The way that it faces at the start."),
        Asleep => term("asleep", "It does nothing until it sees a player, or is hit or coated."),
        Patrol => term("patrol AREA…", "It drives to each area in turn, round and round."),
        Route => term("route AREA…", "It drives to each area in order, and stays at the last."),
        Paintbound => term("paintbound", "It follows its route only over the players' paint."),
    }
}
