//! All that can be put on a map, and what the editor says of each.

use super::form::{Column, Form};
use super::swatch::Art;
use crate::geom::{Rect, Vec2, vec2};
use crate::level::edit::{Brush, Document, EntryWord, Meaning};
use crate::screens::ui::LILAC;
use crate::screens::words::capitalised;

const COLUMNS: usize = 6;

fn groups() -> [(&'static str, Vec<Brush>); 4] {
    use EntryWord::*;
    let plain = |words: &[EntryWord]| Vec::from_iter(words.iter().copied().map(Brush::plain));
    let with = |word, subject| Brush::Entry(Meaning::new(word, subject));
    let ground = [with(Belt, "east"), with(Paint, "ours"), with(Paint, "theirs")];
    let things = [with(Pickup, "rockets"), with(Sign, "This way!"), with(Landmark, "windmill")];
    let mission = [Brush::Start, Brush::Exit, Brush::Spawn(None)];
    let tanks = [with(Tank, "grunt"), with(Ally, "grunt")];
    [
        (
            "Ground",
            [&plain(&[Floor, Steel, Brick, Glass, Hidden, Water, Ice, Bush, Grate]), &ground[..]]
                .concat(),
        ),
        (
            "Mission",
            [&mission[..], &plain(&[Key, Door, Teleport, Button, Plate, Socket, Pump, Vent, Area])]
                .concat(),
        ),
        ("Tanks", [&tanks[..], &plain(&[Base, Cart])].concat()),
        (
            "Things",
            [&plain(&[Crate, Barrel, Keg, Coin, Repair, Lamp, Mirror]), &things[..]].concat(),
        ),
    ]
}

/// Returns the brush that was chosen.
pub(super) fn show(
    form: &mut Form,
    column: &mut Column,
    document: &Document,
    present: &Brush,
) -> Option<Brush> {
    let own = Vec::from_iter(document.legend().map(|(_, meaning)| Brush::Entry(meaning.clone())));
    let is_own = own.contains(present);
    let groups = groups().into_iter().chain((!own.is_empty()).then_some(("In this level", own)));
    let (mut chosen, side) = (None, column.width / COLUMNS as f32);
    for (heading, brushes) in groups {
        form.heading(column.row(18.0), heading, LILAC);
        let grid = column.row(side * brushes.len().div_ceil(COLUMNS) as f32);
        for (index, brush) in brushes.into_iter().enumerate() {
            let corner = grid.min + vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32) * side;
            let place = Rect::at(corner, Vec2::splat(side));
            let is_chosen = brush == *present
                || (!is_own && heading != "In this level" && is_like(&brush, present));
            let hint = if form.hovers(place) { describe(&brush) } else { String::new() };
            if form.tile(place, &Art::Brush(brush.clone()), is_chosen, &hint) {
                chosen = Some(brush);
            }
        }
    }
    chosen
}

/// Whether they differ only in their options.
fn is_like(one: &Brush, other: &Brush) -> bool {
    match (one, other) {
        (Brush::Entry(one), Brush::Entry(other)) => {
            one.word == other.word && one.word != EntryWord::Paint
        }
        (Brush::Spawn(_), Brush::Spawn(_)) => true,
        _ => false,
    }
}

pub(super) fn title(brush: &Brush) -> String {
    match brush {
        Brush::Start => "Start".to_owned(),
        Brush::Exit => "Exit".to_owned(),
        Brush::Spawn(_) => "Spawn point".to_owned(),
        Brush::Symbol(_) => "Unknown tile".to_owned(),
        Brush::Entry(meaning) => capitalised(meaning.word.into()),
    }
}

/// In a few words, as a legend would have it.
pub(super) fn name(brush: &Brush) -> String {
    match brush {
        Brush::Spawn(Some(digit)) => format!("Spawn point {digit}"),
        Brush::Entry(meaning) => capitalised(&meaning.to_string()),
        _ => title(brush),
    }
}

fn describe(brush: &Brush) -> String {
    format!("{}. {}", name(brush), blurb(brush))
}

pub(super) fn blurb(brush: &Brush) -> &'static str {
    use EntryWord::*;
    let word = match brush {
        Brush::Start => return "Where the player begins.",
        Brush::Exit => return "The portal, which opens when the goal is met.",
        Brush::Spawn(_) => return "Where the tanks of a wave enter.",
        Brush::Symbol(_) => return "The level gives this character no meaning.",
        Brush::Entry(meaning) => meaning.word,
    };
    match word {
        Floor => "Open ground. The right button draws it too.",
        Steel => "A wall that shells bounce off.",
        Brick => "A wall that one shot breaks.",
        Glass => "A wall that breaks, and hides nothing.",
        Hidden => "Steel that passes for floor until it is painted.",
        Water => "Stops tanks, but shots fly over it.",
        Ice => "Slippery until it is painted.",
        Bush => "Hides a tank.",
        Grate => "Floor that holds no paint.",
        Belt => "Carries tanks and props.",
        Paint => "Floor that starts painted.",
        Crate => "Can be pushed, and broken.",
        Barrel => "Explodes when it is shot.",
        Keg => "Bursts into paint when it is shot.",
        Coin => "To be collected.",
        Repair => "Mends the player's tank.",
        Pickup => "Gives the player a weapon.",
        Sign => "Shows its text from near by.",
        Lamp => "A light for dusk and the dark.",
        Landmark => "A large picture on a block of steel.",
        Mirror => "Once painted, it sends a beam back.",
        Key => "Pick it up to open its door.",
        Door => "Steel until its switch is on.",
        Teleport => "One of a pair. It takes tanks and shots.",
        Button => "Shoot it to open its door.",
        Plate => "Opens its door while a weight is on it.",
        Socket => "Opens its door while paint joins it to its like.",
        Pump => "Sprays the paint of whoever painted it last.",
        Vent => "Burns until paint puts it out.",
        Area => "Floor with a name, for routes and triggers.",
        Tank => "An enemy that is there from the start.",
        Ally => "A tank on the player's side.",
        Base => "Enemies attack it, and the level is lost with it.",
        Cart => "Rolls over your paint. Link it to an area.",
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    use super::*;
    use crate::geom::Cell;
    use crate::level::edit::BLANK;

    #[test]
    fn the_palette_has_every_entry_of_the_language_and_each_can_be_drawn() {
        let (blank, cell) = (Document::new(BLANK), Cell::new(5, 5));
        let mut words = Vec::new();
        for brush in groups().into_iter().flat_map(|(_, brushes)| brushes) {
            let brush = blank.settled(&brush, cell);
            let drawn = blank.draw(&[(brush.clone(), vec![cell])]).unwrap();
            assert_eq!(drawn.brush_at(cell).as_ref(), Some(&brush));
            words.extend(brush.meaning().map(|meaning| <&str>::from(meaning.word)));
        }
        let missing = EntryWord::VARIANTS.iter().filter(|word| !words.contains(word));
        assert_eq!(Vec::from_iter(missing), Vec::<&&str>::new());
    }
}
