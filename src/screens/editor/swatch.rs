//! Small pictures of all that can be put on a map, made of the game's own sprites.

use strum::VariantArray;

use crate::assets::{Sprite, sprite};
use crate::catalog::{Kind, Model, TankArt, Weapon};
use crate::fx::{Badge, LandmarkArt, ThemeArt};
use crate::geom::{Rect, vec2};
use crate::level::edit::{Brush, EntryWord, Meaning};
use crate::level::{LandmarkKind, Level, SwitchId, Theme};
use crate::render::Colour;
use crate::screens::ui::{Ui, title_style};

#[derive(Clone)]
pub(super) enum Art {
    Brush(Brush),
    Icon(&'static Sprite, f32),
    Theme(Theme),
}

impl Art {
    pub fn of(word: EntryWord, subject: &str) -> Self {
        Self::Brush(Brush::Entry(Meaning::new(word, subject)))
    }
}

pub(super) fn draw(ui: &mut Ui, art: &Art, place: Rect, level: Option<&Level>) {
    let theme = ThemeArt::of(level.map(|level| level.theme).unwrap_or_default());
    let floor = |ui: &mut Ui, theme: &ThemeArt| {
        ui.canvas.panel(place.grown(1.5), 3.0, Colour::INK);
        // The sprite is four tiles across.
        ui.canvas.patch(theme.floor, place.part(Rect::new(-1.0, -1.0, 4.0, 4.0)), place.corners());
    };
    match art {
        Art::Icon(sprite, angle) => {
            ui.canvas.sprite(sprite, place.centre(), place.width(), *angle, Colour::WHITE)
        }
        Art::Theme(theme) => {
            let theme = ThemeArt::of(*theme);
            floor(ui, theme);
            ui.canvas.fill(place.part(Rect::new(0.0, 0.7, 1.0, 0.3)), theme.liquid.shallow);
            ui.icon(theme.steel[0], place.point(vec2(0.3, 0.33)), place.width() * 0.7);
            ui.icon(theme.plants[0], place.point(vec2(0.72, 0.48)), place.width() * 0.5);
        }
        Art::Brush(brush) => {
            floor(ui, theme);
            draw_brush(ui, brush, place, level);
        }
    }
}

/// With no floor under it.
pub(super) fn draw_brush(ui: &mut Ui, brush: &Brush, place: Rect, level: Option<&Level>) {
    let (centre, size) = (place.centre(), place.width());
    let letter = |ui: &mut Ui, symbol: char| {
        let style = title_style(22.0, Colour::WHITE).centred().zoomed((size / 34.0).min(1.5));
        ui.canvas.text(symbol.encode_utf8(&mut [0; 4]), centre, style);
    };
    match brush {
        Brush::Start => ui.canvas.tank(TankArt::of_seat(0), centre, 0.9 * size, 0.0),
        Brush::Exit => ui.icon(sprite!("icons/portal"), centre, size),
        Brush::Spawn(digit) => {
            ui.disc(centre, 0.46 * size, Colour::INK);
            ui.disc(centre, 0.4 * size, Colour::PINK);
            match digit {
                Some(digit) => letter(ui, char::from(b'0' + digit)),
                None => ui.icon(sprite!("ui/skull"), centre, 0.62 * size),
            }
        }
        Brush::Symbol(symbol) => letter(ui, *symbol),
        Brush::Entry(meaning) => draw_entry(ui, meaning, place, level),
    }
}

fn draw_entry(ui: &mut Ui, meaning: &Meaning, place: Rect, level: Option<&Level>) {
    use EntryWord::*;
    let theme = ThemeArt::of(level.map(|level| level.theme).unwrap_or_default());
    let (centre, size) = (place.centre(), place.width());
    let angle = meaning.direction().map_or(0.0, |way| way.vector().angle());
    let colour = switch_colour(level, &meaning.subject);
    let mut part = |sprite: &Sprite, share: f32, tint: Colour| {
        ui.canvas.sprite(sprite, centre, share * size, angle, tint);
    };
    let mut coloured = |[body, glow]: [&Sprite; 2], colour| {
        part(body, 1.0, Colour::WHITE);
        part(glow, 1.0, colour);
    };
    macro_rules! pair {
        ($name:literal) => {
            [sprite!(concat!("mission/", $name)), sprite!(concat!("mission/", $name, "-glow"))]
        };
    }
    let (sprite, share) = match meaning.word {
        Floor => return,
        Steel => (theme.steel[0], 1.45),
        Brick => (theme.brick, 1.0),
        Hidden => return part(sprite!("tiles/hidden"), 1.0, Colour::WHITE.alpha(0.6)),
        Glass => (sprite!("tiles/glass"), 1.0),
        Ice => (sprite!("tiles/ice"), 1.45),
        Bush => (theme.plants[0], 1.05),
        Crate => (sprite!("props/crate"), 0.85),
        Barrel => (sprite!("props/barrel"), 0.85),
        Keg => (sprite!("props/keg"), 0.85),
        Coin => (sprite!("props/coin"), 0.65),
        Repair => (sprite!("props/repair"), 0.8),
        Grate => (sprite!("mission/grate"), 1.0),
        Belt => (sprite!("mission/belt"), 1.0),
        Mirror => (sprite!("bosses/mirror-flat"), 1.0),
        Vent => (sprite!("bosses/vent"), 1.0),
        Sign => (sprite!("mission/sign"), 0.9),
        Lamp => (sprite!("mission/lamp"), 0.75),
        Door => return coloured(pair!("door"), colour),
        Key => return coloured(pair!("key"), colour),
        Button => return coloured(pair!("button"), colour),
        Plate => return coloured(pair!("plate"), colour),
        Socket => return coloured(pair!("socket"), colour),
        Pump => {
            coloured(pair!("pump"), colour);
            return part(sprite!("mission/pump-rotor"), 0.7, Colour::PINK);
        }
        Teleport => {
            coloured(pair!("teleport"), Colour::CYAN);
            return part(sprite!("mission/teleport-swirl"), 0.75, Colour::CYAN);
        }
        Water => {
            ui.canvas.fill(place, theme.liquid.deep.mix(theme.liquid.shallow, 0.6));
            return ui.canvas.sprite(
                sprite!("fx/ripple"),
                centre,
                0.8 * size,
                0.0,
                theme.liquid.foam,
            );
        }
        Paint => {
            let paint = if meaning.subject == "theirs" { Colour::PINK } else { Colour::TEAL };
            return ui.wet_splash(centre, 0.34 * size, 3, paint);
        }
        Area => {
            ui.canvas.fill(place, area_colour(&meaning.subject).alpha(0.4));
            (sprite!("mission/flag"), 0.9)
        }
        Pickup => {
            let named = level
                .and_then(|it| it.mission.weapons.iter().rfind(|it| it.name == meaning.subject));
            (named.map_or(Weapon::ROCKETS, |it| it.weapon).icon(), 0.9)
        }
        Landmark => {
            let kinds = LandmarkKind::VARIANTS.iter().copied();
            let kind = kinds.clone().find(|&kind| <&str>::from(kind) == meaning.subject);
            let art = LandmarkArt::of(kind.unwrap_or(LandmarkKind::Windmill));
            part(art.still, 1.0, Colour::WHITE);
            return art.spin.into_iter().for_each(|(top, _)| part(top, 1.0, Colour::WHITE));
        }
        Base => return ui.canvas.tank(Kind::base(1.0).art, centre, 0.95 * size, 0.0),
        Cart => return ui.canvas.tank(Kind::cart(1.0).art, centre, 0.9 * size, angle),
        Tank | Ally => {
            if meaning.word == Ally {
                ui.disc(centre, 0.49 * size, Colour::CYAN);
            }
            let art = kind_named(level, &meaning.subject)
                .map_or_else(|| Model::Grunt.kind().art, |it| it.art);
            return ui.canvas.tank(art, centre, 0.85 * size, angle);
        }
    };
    ui.canvas.sprite(sprite, centre, share * size, angle, Colour::WHITE);
}

/// By its name or its number. A level's own goes first.
pub(super) fn kind_named<'a>(level: Option<&'a Level>, word: &str) -> Option<&'a Kind> {
    let kinds = &level?.kinds;
    let named =
        kinds.iter().rfind(|kind| kind.model.is_some() && kind.name.eq_ignore_ascii_case(word));
    named.or_else(|| kinds.get(word.parse::<usize>().ok()?))
}

/// The one that the game gives it.
pub(super) fn switch_colour(level: Option<&Level>, name: &str) -> Colour {
    let known = level.and_then(|level| level.mission.switches.iter().position(|it| it == name));
    Badge::of(SwitchId(known.unwrap_or(0))).colour
}

/// It follows from the name, so it stays as areas come and go.
pub(super) fn area_colour(name: &str) -> Colour {
    const COLOURS: [u32; 5] = [0x3d8bff, 0xff8a1f, 0xb070ff, 0x8ac926, 0xff4b4b];
    Colour::hex(COLOURS[name.bytes().map(usize::from).sum::<usize>() % COLOURS.len()])
}
