//! What a round asks besides a fight: each task sets its things down, and writes its own lines.

use strum::VariantArray;

use super::canvas::Canvas;
use super::sites::{self, Sites};
use crate::geom::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Task {
    Waves,
    Cover,
    Hunt,
    Pumps,
    Circuit,
    Defence,
    Heist,
}

/// A task's part of a level.
#[derive(Default)]
pub(super) struct Orders {
    pub hint: Option<&'static str>,
    pub legend: Vec<String>,
    pub lines: Vec<String>,
    /// How many of the usual waves it stands in for.
    pub waves_spared: u32,
}

impl Task {
    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Waves => "Clear the waves",
            Self::Cover => "Paint the floor under fire",
            Self::Hunt => "Hunt three captains",
            Self::Pumps => "Take the pumps",
            Self::Circuit => "Join two sockets with paint",
            Self::Defence => "Defend the depot",
            Self::Heist => "Steal the key and get out",
        }
    }

    /// It comes before the cover, which keeps clear of what it has set down.
    pub(super) fn set_up(self, canvas: &mut Canvas, sites: &Sites, round: u32) -> Orders {
        let (x, y) = (canvas.half_width, canvas.half_height);
        let mut place = |mark, wishes: &[(i32, i32)]| {
            for &(x, y) in wishes {
                sites::claim(canvas, Cell::new(x, y), mark, |_, cell| {
                    sites.is_clear_of_the_start(cell)
                });
            }
        };
        let strings = |lines: &[&str]| Vec::from_iter(lines.iter().map(|&line| line.to_owned()));
        let orders = |hint, legend: &[&str], lines: &[&str], waves_spared| Orders {
            hint: Some(hint),
            legend: strings(legend),
            lines: strings(lines),
            waves_spared,
        };
        match self {
            Self::Waves => Orders::default(),
            Self::Cover => {
                let goal = format!("goal cover {}", 55 + round.min(10));
                orders("The portal opens for paint, whoever is left.", &[], &[&goal], 0)
            }
            Self::Hunt => {
                place('C', &[(-x / 5, -y), (x / 5, y), (x, -y / 3)]);
                let health = 130 + 8 * round.min(100);
                let kind = format!(
                    "kind captain : heavy {{ title \"Captain\"  tint gold  health {health}  speed 1.8  coins 8 }}"
                );
                let hint = "Only the captains count. They sleep until they see you.";
                orders(hint, &["C = tank captain asleep"], &[&kind, "goal destroy captain"], 1)
            }
            Self::Pumps => {
                place('U', &[(-x / 3, -y / 2), (0, y), (x * 2 / 3, -y / 2)]);
                let hint = "A pump sprays for whoever painted it last.";
                orders(hint, &["U = pump pumps"], &["goal on pumps and clear"], 1)
            }
            Self::Circuit => {
                place('O', &[(-x / 2, y / 2), (x / 2, -y / 2)]);
                let hint = "Lay one unbroken line of paint from socket to socket.";
                orders(hint, &["O = socket circuit"], &["goal on circuit and clear"], 1)
            }
            Self::Defence => {
                place_obstacle(canvas, Cell::new(-x / 2, 0), 'D');
                let base = format!("D = base depot health {}", 500 + 40 * round.min(100));
                orders(
                    "They go for the depot. Meet them on their way.",
                    &[&base],
                    &["goal clear"],
                    0,
                )
            }
            Self::Heist => {
                place('K', &[(x / 3, y)]);
                place('G', &[(x / 3 - 3, y), (x / 3 + 3, y)]);
                place_obstacle(canvas, Cell::new(-x / 4, -y), 'B');
                for (middle, door) in [(canvas.find('K'), 'V'), (canvas.find('X'), 'E')] {
                    let ring = middle
                        .into_iter()
                        .flat_map(|it| it.around(1).filter(move |&cell| cell != it));
                    ring.for_each(|cell| canvas.mark(cell, door));
                }
                orders(
                    "The button opens the key's cage, and the key opens the portal's.",
                    &[
                        "B = button cage",
                        "V = door cage",
                        "K = key gate",
                        "E = door gate",
                        "G = tank heavy asleep",
                    ],
                    &[
                        "goal reach",
                        "when on gate { say \"The alarm!\"  3 * tank{scout any}  2 * tank{shield 0} }",
                    ],
                    1,
                )
            }
        }
    }
}

/// Off the road, if there is room there.
fn place_obstacle(canvas: &mut Canvas, wish: Cell, mark: char) {
    if sites::claim(canvas, wish, mark, sites::is_off_the_road).is_none() {
        sites::claim(canvas, wish, mark, |_, _| true);
    }
}
