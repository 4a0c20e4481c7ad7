//! What each entry of a legend puts on the map.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::drawing::Drawing;
use super::kinds::Roster;
use super::names::{Names, Role, checked_name};
use super::values::{choice, number, seconds, words};
use super::weapons::Armoury;
use crate::catalog::{Kind, Side, rules};
use crate::geom::{Cell, Direction};
use crate::level::diagnostics::{Problems, closest, counted, quoted};
use crate::level::limits::{LONGEST_LIST, MAX_PLACED};
use crate::level::syntax::{EntryWord, LegendEntry, OptionWord};
use crate::level::{Fixture, Item, LandmarkKind, Placed, Tile};

pub(super) struct Furnisher<'a, 'b> {
    pub drawing: &'b mut Drawing<'a>,
    pub names: &'b mut Names<'a>,
    pub roster: &'b mut Roster<'a>,
    pub armoury: &'b Armoury<'a>,
    /// By name: where it is first written, and its tiles.
    pub teleporters: BTreeMap<String, (&'a str, Vec<Cell>)>,
}

impl<'a> Furnisher<'a, '_> {
    /// An entry that is not drawn defines no name, but what it misspells is still an error.
    pub fn check_words(&self, entry: &LegendEntry, problems: &mut Problems) {
        match entry.word {
            Some(EntryWord::Tank | EntryWord::Ally) => {
                _ = self.roster.find(entry.subject, problems)
            }
            Some(EntryWord::Pickup) => _ = self.armoury.find(entry.subject, problems),
            Some(EntryWord::Landmark) => _ = landmark(entry.subject, problems),
            Some(EntryWord::Belt) => _ = direction(entry.subject, problems),
            _ => {}
        }
    }

    pub fn put(
        &mut self,
        entry: &LegendEntry<'a>,
        cells: &[Cell],
        problems: &mut Problems,
    ) -> Option<()> {
        use EntryWord::*;
        let (word, subject) = (entry.word?, entry.subject);
        let (tile, item, fixture) = match word {
            Floor => (Tile::Floor, None, None),
            Steel => (Tile::Steel, None, None),
            Brick => (Tile::Brick, None, None),
            Hidden => (Tile::Hidden, None, None),
            Glass => (Tile::Glass, None, None),
            Water => (Tile::Water, None, None),
            Ice => (Tile::Ice, None, None),
            Bush => (Tile::Bush, None, None),
            Grate => (Tile::Grate, None, None),
            Belt => (Tile::belt(direction(subject, problems)?), None, None),
            Crate | Barrel | Keg | Coin | Repair | Key | Pickup => {
                (Tile::Floor, Some(self.item(word, subject, problems)?), None)
            }
            Door | Button | Plate | Socket | Pump | Mirror | Vent | Sign | Lamp => {
                let fixture = self.fixture(word, entry, problems)?;
                (fixture.tile(), None, Some(fixture))
            }
            Teleport => {
                let pair = self.teleporters.entry(checked_name(subject, problems));
                pair.or_insert((subject, Vec::new())).1.extend(cells);
                (Tile::Teleport, None, None)
            }
            Area => {
                self.names.add_area(subject, cells, problems);
                (Tile::Floor, None, None)
            }
            Paint => {
                let side = choice(subject, "side", &words::<Side>(), problems)?;
                self.drawing.paint.extend(cells.iter().map(|&cell| (cell, side)));
                (Tile::Floor, None, None)
            }
            Landmark => {
                let kind = landmark(subject, problems)?;
                self.drawing.landmarks.extend(crate::level::Landmark::on_blocks(kind, cells));
                (Tile::Steel, None, None)
            }
            Base | Cart | Tank | Ally => return self.place(word, entry, cells, problems),
        };
        for &cell in cells {
            self.drawing.set(cell, tile);
            self.drawing.items.extend(item.map(|item| (cell, item)));
            self.drawing.fixtures.extend(fixture.clone().map(|fixture| (cell, fixture)));
        }
        Some(())
    }

    fn item(&mut self, word: EntryWord, subject: &'a str, problems: &mut Problems) -> Option<Item> {
        Some(match word {
            EntryWord::Crate => Item::Crate,
            EntryWord::Barrel => Item::Barrel,
            EntryWord::Keg => Item::Keg,
            EntryWord::Coin => Item::Coin,
            EntryWord::Repair => Item::RepairKit,
            EntryWord::Key => Item::Key(self.names.switch(subject, Role::Works, problems)),
            _ => {
                let id = self.armoury.find(subject, problems)?;
                if self.armoury.weapons[id.0].weapon.count == 0 {
                    problems
                        .error(subject, "a pickup must give a weapon")
                        .help("write, say, `pickup rockets`");
                }
                Item::Weapon(id)
            }
        })
    }

    fn fixture(
        &mut self,
        word: EntryWord,
        entry: &LegendEntry<'a>,
        problems: &mut Problems,
    ) -> Option<Fixture> {
        let role = match word {
            EntryWord::Door | EntryWord::Vent => Role::Door,
            _ => Role::Works,
        };
        let time = entry.value(OptionWord::For);
        let seconds = time.and_then(|word| seconds(word, "for", 0.1..=3_600.0, problems));
        let has_name = !entry.subject.is_empty();
        let switch = has_name.then(|| self.names.switch(entry.subject, role, problems));
        Some(match word {
            EntryWord::Door => Fixture::Door {
                switch: switch?,
                is_reversed: entry.option(OptionWord::Reversed).is_some(),
            },
            EntryWord::Button => Fixture::Button { switch: switch?, seconds },
            EntryWord::Mirror => Fixture::Mirror,
            EntryWord::Vent => {
                Fixture::Vent { switch, seconds: seconds.unwrap_or(rules::VENT_DOUSED) }
            }
            EntryWord::Plate => Fixture::Plate(switch?),
            EntryWord::Socket => Fixture::Socket(switch?),
            EntryWord::Pump => Fixture::Pump(switch),
            EntryWord::Sign => Fixture::Sign(Arc::from(&*entry.text.as_ref()?.text)),
            _ => Fixture::Lamp,
        })
    }

    fn place(
        &mut self,
        word: EntryWord,
        entry: &LegendEntry<'a>,
        cells: &[Cell],
        problems: &mut Problems,
    ) -> Option<()> {
        let (kind, name) = match word {
            EntryWord::Base | EntryWord::Cart => {
                let health = entry.value(OptionWord::Health);
                let health =
                    health.and_then(|word| number(word, "health", 1.0..=100_000.0, problems));
                self.roster.kinds.push(match word {
                    EntryWord::Base => Kind::base(health.unwrap_or(rules::BASE_HEALTH)),
                    _ => Kind::cart(health.unwrap_or(rules::CART_HEALTH)),
                });
                (Some(self.roster.kinds.len() - 1), Some(entry.subject))
            }
            _ => (self.roster.find(entry.subject, problems), entry.value(OptionWord::Named)),
        };
        self.names.is_complete &= kind.is_some();
        let side = if word == EntryWord::Tank { Side::Theirs } else { Side::Ours };
        let name: Option<Arc<str>> = name.map(|word| checked_name(word, problems).into());
        let facing = entry.value(OptionWord::Facing).and_then(|word| direction(word, problems));
        let stops = entry.option(OptionWord::Patrol).or(entry.option(OptionWord::Route));
        let stops =
            problems.within_limit(stops.unwrap_or_default(), |it| it, "areas", LONGEST_LIST);
        let route = Arc::from_iter(stops.iter().filter_map(|word| self.names.area(word, problems)));
        let is_asleep = entry.option(OptionWord::Asleep).is_some();
        let is_paintbound =
            word == EntryWord::Cart || entry.option(OptionWord::Paintbound).is_some();
        if is_paintbound && stops.is_empty() {
            problems
                .error(entry.subject, "this has no route to roll along")
                .help("add `route AREA`, and draw that area on the map");
        }
        let (cell, kind) = (cells[0], kind?);
        let placed = Placed { cell, kind, side, name, facing, is_asleep, is_paintbound, route };
        self.names.add_tank(side, &self.roster.kinds[placed.kind], placed.name.as_deref());

        let room = (MAX_PLACED + 1).saturating_sub(self.drawing.placed.len());
        self.drawing
            .placed
            .extend(cells.iter().take(room).map(|&cell| Placed { cell, ..placed.clone() }));
        if let Some(&excess) = room.checked_sub(1).and_then(|last| cells.get(last)) {
            problems.past_limit(self.drawing.span(excess), "tanks on the map", MAX_PLACED);
        }
        Some(())
    }

    pub fn pair_teleporters(&mut self, problems: &mut Problems) {
        let lone = || self.teleporters.iter().filter(|(_, (_, cells))| cells.len() == 1);
        let mut misspelt = None;
        for (pair, (name, (word, cells))) in self.teleporters.iter().enumerate() {
            if let &[a, b] = &cells[..] {
                self.drawing.links.0.extend([(a, b), (b, a)]);
                self.drawing.fixtures.extend([a, b].map(|cell| (cell, Fixture::Teleport { pair })));
            } else if let Some(&third) = cells.get(2) {
                let count = counted(cells.len(), "teleporter");
                problems
                    .error(
                        self.drawing.span(third),
                        format_args!("{} names {count}, not a pair", quoted(word)),
                    )
                    .help("keep two of them, and give each further pair a name of its own");
            } else if self.names.is_complete && misspelt != Some(&**name) {
                let others = lone().map(|(other, _)| &**other).filter(|other| other != name);
                misspelt = closest(name, others);
                let guess = misspelt.map(|meant| format!("; did you mean {}?", quoted(meant)));
                let message = format_args!(
                    "the teleporter {} has no partner{}",
                    quoted(word),
                    guess.as_deref().unwrap_or_default()
                );
                problems
                    .error(self.drawing.span(cells[0]), message)
                    .help("draw a second one of the same name");
            }
        }
    }
}

fn direction(word: &str, problems: &mut Problems) -> Option<Direction> {
    choice(word, "direction", &words::<Direction>(), problems)
}

fn landmark(word: &str, problems: &mut Problems) -> Option<LandmarkKind> {
    choice(word, "landmark", &words::<LandmarkKind>(), problems)
}
