//! Every built-in kind. A level may name one by its place here, so a new one goes last.

use super::Aim::{Bank, Lead};
use super::Movement::{Charge, Escort, Flank, Prowl, Repaint, Retreat, Scrub};
use super::Role::{Boss, Fighter, Offspring, Support};
use super::art::tank_art;
use super::model::ModelRow;
use super::{Ability, CALM, Kind, Phase};
use crate::catalog::table::table;
use crate::catalog::{Weapon, rules};

/// A boss's three phases, given what the second and the third add to its weapon.
const fn phases(second: &'static [Weapon], third: &'static [Weapon]) -> [Phase; 3] {
    [CALM, Phase { extra_weapons: second, fury: 1.15 }, Phase { extra_weapons: third, fury: 1.35 }]
}

table! {
    /// A built-in kind. A level's own kinds start from one, and keep its looks.
    enum Model: ModelRow {
        Grunt = ModelRow {
            id: "grunt", label: "Grunt", endless: Fighter { debut: 1, cost: 2 },
            trick: "Advances and fires straight.",
            answer: "Sidestep, or shoot its shell down.",
            kind: || Kind::plain(tank_art!("grunt")),
        };
        Scout = ModelRow {
            id: "scout", label: "Scout", endless: Fighter { debut: 1, cost: 3 },
            trick: "Flanks you and dodges shells.",
            answer: "Slow it with paint, then shoot from close by.",
            kind: || Kind {
                health: 30.0, speed: 3.4, turret: 220.0, reload: 1.6, damage: 0.6, range: 4.5,
                movement: Flank, abilities: Ability::Dodge.into(),
                ..Kind::plain(tank_art!("scout"))
            },
        };
        Heavy = ModelRow {
            id: "heavy", label: "Heavy", endless: Fighter { debut: 3, cost: 5 },
            trick: "Armoured, with twin guns that lead you.",
            answer: "Change course as it fires. Coat, then crack.",
            kind: || Kind {
                health: 160.0, speed: 1.3, turret: 80.0, reload: 2.3, range: 6.5, coins: 5,
                weapon: Weapon::TWIN, aim: Lead,
                ..Kind::plain(tank_art!("heavy"))
            },
        };
        Sniper = ModelRow {
            id: "sniper", label: "Sniper", endless: Fighter { debut: 4, cost: 4 },
            trick: "Banks fast shots off walls.",
            answer: "Step off its aim line, then close in.",
            kind: || Kind {
                health: 40.0, speed: 1.8, turret: 110.0, reload: 3.2, range: 9.0, coins: 3,
                weapon: Weapon::RIFLE, movement: Retreat, aim: Bank,
                ..Kind::plain(tank_art!("sniper"))
            },
        };
        Painter = ModelRow {
            id: "painter", label: "Painter", endless: Support { debut: 2 },
            trick: "Covers your paint, and you, with theirs.",
            answer: "It cannot hurt you, but its friends can.",
            kind: || Kind {
                health: 60.0, speed: 2.3, turret: 240.0, reload: 0.45, range: 4.5, coins: 3,
                weapon: Weapon::PAINT, movement: Repaint,
                ..Kind::plain(tank_art!("painter"))
            },
        };
        Miner = ModelRow {
            id: "miner", label: "Miner", endless: Fighter { debut: 11, cost: 3 },
            trick: "Lays hidden mines where you drive.",
            answer: "Paint shows mines, and a shell sets them off.",
            kind: || Kind {
                health: 60.0, speed: 2.7, reload: 2.6, damage: 0.45, range: 4.0, coins: 3,
                weapon: Weapon::MINES, movement: Prowl,
                ..Kind::plain(tank_art!("miner"))
            },
        };
        Mortar = ModelRow {
            id: "mortar", label: "Mortar", endless: Fighter { debut: 13, cost: 5 },
            trick: "Lobs bombs over walls.",
            answer: "Leave the marked spot and hunt it down.",
            kind: || Kind {
                health: 60.0, speed: 1.3, reload: 3.4, range: 9.0, coins: 4,
                weapon: Weapon::MORTAR, movement: Retreat,
                ..Kind::plain(tank_art!("mortar"))
            },
        };
        Ghost = ModelRow {
            id: "ghost", label: "Ghost", endless: Fighter { debut: 14, cost: 4 },
            trick: "Cloaked until painted.",
            answer: "Watch for its tracks, and paint ahead of them.",
            kind: || Kind {
                health: 40.0, speed: 2.4, turret: 180.0, reload: 2.4, damage: 1.0, range: 5.0,
                coins: 4, movement: Flank, abilities: Ability::Cloak.into(),
                ..Kind::plain(tank_art!("ghost"))
            },
        };
        Rammer = ModelRow {
            id: "rammer", label: "Rammer", endless: Fighter { debut: 6, cost: 4 },
            trick: "Winds up and charges.",
            answer: "It skids on your paint, and crashes hard.",
            kind: || Kind {
                health: 90.0, speed: 2.3, reload: 1.8, range: 6.0, coins: 4,
                weapon: Weapon::NONE, movement: Charge,
                ..Kind::plain(tank_art!("rammer"))
            },
        };
        Scrubber = ModelRow {
            id: "scrubber", label: "Scrubber", endless: Support { debut: 21 },
            trick: "Erases paint and flees.",
            answer: "Lay paint as bait, and wait for it.",
            kind: || Kind {
                health: 40.0, speed: 2.9, range: 4.0, coins: 4,
                weapon: Weapon::NONE, movement: Scrub, abilities: Ability::Scrub.into(),
                ..Kind::plain(tank_art!("scrubber"))
            },
        };
        Shield = ModelRow {
            id: "shield", label: "Shield", endless: Fighter { debut: 8, cost: 4 },
            trick: "Blocks every shot from the front.",
            answer: "Bank a shot, or jam the shield with paint.",
            kind: || Kind {
                health: 70.0, speed: 1.7, turret: 100.0, reload: 2.1, range: 4.5, coins: 4,
                abilities: Ability::Shield.into(),
                ..Kind::plain(tank_art!("shield"))
            },
        };
        Medic = ModelRow {
            id: "medic", label: "Medic", endless: Support { debut: 17 },
            trick: "Repairs others by a beam.",
            answer: "Follow the beam. Paint stops its work.",
            kind: || Kind {
                health: 50.0, speed: 2.4, turret: 200.0, range: 6.0, coins: 4,
                weapon: Weapon::NONE, movement: Escort, abilities: Ability::Repair.into(),
                ..Kind::plain(tank_art!("medic"))
            },
        };
        Roller = ModelRow {
            id: "roller", label: "Roller", endless: Boss,
            trick: "Charges, and paves the floor with their paint.",
            answer: "Paint opens its hatch. Make it skid.",
            kind: || Kind {
                health: 1100.0, speed: 1.6, turret: 90.0, reload: 1.9, range: 8.0, coins: 30,
                weapon: Weapon::TWIN, movement: Charge, abilities: Ability::Pave.into(),
                phases: const { &phases(&[Weapon::SPREAD], &[Weapon::SPREAD, Weapon::NOVA]) },
                radius: rules::BOSS_RADIUS, ..Kind::plain(tank_art!("roller"))
            },
        };
        Prism = ModelRow {
            id: "prism", label: "Prism", endless: Boss,
            trick: "Splits its laser three ways.",
            answer: "Stand between the lines. Paint opens its hatch.",
            kind: || Kind {
                health: 1600.0, speed: 1.4, turret: 100.0, reload: 1.7, damage: 0.95, range: 6.5,
                coins: 40, weapon: Weapon::LASER, movement: Flank,
                phases: const {
                    &phases(&[Weapon::TRIDENT], &[Weapon::TRIDENT, Weapon::NOVA, Weapon::TRIDENT])
                },
                radius: rules::BOSS_RADIUS, ..Kind::plain(tank_art!("prism"))
            },
        };
        Furnace = ModelRow {
            id: "furnace", label: "Furnace", endless: Boss,
            trick: "Rockets, bombs and rings of shells.",
            answer: "Keep moving. Paint opens its hatch.",
            kind: || Kind {
                health: 2300.0, speed: 1.2, turret: 90.0, reload: 1.5, range: 6.5, coins: 50,
                weapon: Weapon::ROCKETS, aim: Lead,
                phases: const {
                    &phases(
                        &[Weapon::BARRAGE, Weapon::SPREAD],
                        &[Weapon::BARRAGE, Weapon::NOVA, Weapon::SPREAD, Weapon::BARRAGE],
                    )
                },
                radius: rules::BOSS_RADIUS, ..Kind::plain(tank_art!("furnace"))
            },
        };
        Hive = ModelRow {
            id: "hive", label: "Hive", endless: Fighter { debut: 12, cost: 5 },
            trick: "Swells, and lets out a swarm of mites.",
            answer: "A coat seals it. One burst pops the swarm.",
            kind: || Kind {
                health: 120.0, speed: 1.0, range: 7.0, coins: 6,
                weapon: Weapon::NONE, movement: Retreat, abilities: Ability::Breed.into(),
                ..Kind::plain(tank_art!("hive"))
            },
        };
        Bomber = ModelRow {
            id: "bomber", label: "Bomber", endless: Fighter { debut: 7, cost: 3 },
            trick: "Drives up to you and lights its fuse.",
            answer: "Paint snuffs it. Coated, it blows up its friends.",
            kind: || Kind {
                health: 36.0, speed: 3.1, range: 1.0, coins: 3,
                weapon: Weapon::NONE, abilities: Ability::Detonate.into(),
                ..Kind::plain(tank_art!("bomber"))
            },
        };
        Diver = ModelRow {
            id: "diver", label: "Diver", endless: Fighter { debut: 18, cost: 4 },
            trick: "Swims under their paint, below your shells.",
            answer: "Paint its fin to beach it, or hit it as it fires.",
            kind: || Kind {
                health: 55.0, speed: 2.3, turret: 200.0, reload: 3.0, damage: 1.2, range: 3.5,
                coins: 4, weapon: Weapon { warning: 0.7, ..Weapon::SPREAD }, movement: Flank,
                abilities: Ability::Dive | Ability::Pave,
                ..Kind::plain(tank_art!("diver"))
            },
        };
        Mirror = ModelRow {
            id: "mirror", label: "Mirror", endless: Fighter { debut: 19, cost: 4 },
            trick: "Sends your shells back at you.",
            answer: "Coat it, or shoot just after it has fired.",
            kind: || Kind {
                health: 60.0, speed: 1.9, reload: 2.6, range: 5.0, coins: 4,
                abilities: Ability::Mirror.into(),
                ..Kind::plain(tank_art!("mirror"))
            },
        };
        Sprinkler = ModelRow {
            id: "sprinkler", label: "Sprinkler", endless: Support { debut: 16 },
            trick: "Spins up, and sprays their paint all round.",
            answer: "A coat gums its rotor.",
            kind: || Kind {
                health: 80.0, speed: 1.5, turret: 10.0, range: 3.0, coins: 4,
                weapon: Weapon::NONE, movement: Repaint, abilities: Ability::Sprinkle.into(),
                ..Kind::plain(tank_art!("sprinkler"))
            },
        };
        Splitter = ModelRow {
            id: "splitter", label: "Splitter", endless: Fighter { debut: 9, cost: 4 },
            trick: "Falls apart into two quick chips.",
            answer: "Finish it while it is coated, and it bursts whole.",
            kind: || Kind {
                health: 90.0, speed: 1.8, reload: 2.4, damage: 0.65, coins: 5,
                weapon: Weapon::TWIN, abilities: Ability::Split.into(),
                ..Kind::plain(tank_art!("splitter"))
            },
        };
        Mite = ModelRow {
            id: "mite", label: "Mite", endless: Offspring,
            trick: "Comes in swarms, and bites.",
            answer: "Coat one and pop it: the rest go with it.",
            kind: || Kind {
                radius: 0.25, health: 12.0, speed: 3.5, turret: 400.0, reload: 1.2, damage: 0.65,
                range: 1.0, coins: 0, weapon: Weapon::BITE,
                ..Kind::plain(tank_art!("mite"))
            },
        };
        Chip = ModelRow {
            id: "chip", label: "Chip", endless: Offspring,
            trick: "Half a splitter, and twice as quick.",
            answer: "It is frail. Slow it with paint.",
            kind: || Kind {
                radius: 0.32, health: 24.0, speed: 3.2, turret: 220.0, reload: 1.7, damage: 0.55,
                range: 4.0, coins: 0, movement: Flank,
                ..Kind::plain(tank_art!("chip"))
            },
        };
        Whale = ModelRow {
            id: "whale", label: "Whale", endless: Boss,
            trick: "Swims under their paint, and surfaces to fire.",
            answer: "Take its paint away, and it has nowhere to hide.",
            kind: || Kind {
                health: 2400.0, speed: 1.9, turret: 160.0, reload: 2.2, damage: 1.0, range: 4.5,
                coins: 60, weapon: Weapon { warning: 0.7, ..Weapon::SPREAD }, movement: Flank,
                abilities: Ability::Dive | Ability::Pave,
                phases: const { &phases(&[Weapon::BARRAGE], &[Weapon::BARRAGE, Weapon::NOVA]) },
                radius: rules::BOSS_RADIUS, ..Kind::plain(tank_art!("whale"))
            },
        };
        Baroness = ModelRow {
            id: "baroness", label: "Baroness", endless: Boss,
            trick: "Has every trick, and wants all of the floor.",
            answer: "Hold your ground, and paint it back.",
            kind: || Kind {
                health: 3000.0, speed: 1.5, turret: 140.0, reload: 1.4, damage: 1.0, range: 6.0,
                coins: 80, weapon: Weapon::TWIN, movement: Flank, aim: Lead,
                abilities: Ability::Pave.into(),
                phases: const {
                    &phases(
                        &[Weapon::BUCKET, Weapon::TRIDENT],
                        &[Weapon::TRIDENT, Weapon::BARRAGE, Weapon::NOVA],
                    )
                },
                radius: rules::BOSS_RADIUS, ..Kind::plain(tank_art!("baroness"))
            },
        };
    }
}
