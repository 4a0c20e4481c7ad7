//! The split screen, for players who are too far apart for one camera to show well.

use crate::geom::{Rect, Vec2};
use crate::render::{Camera, Framing};

/// The screen splits below the first zoom and joins above the second, so that it does not flicker.
const SPLITS_BELOW: f32 = 0.5;
const JOINS_ABOVE: f32 = 0.64;
/// A pane is small, so it stands further back than a whole window does.
const PANE_ZOOM: f32 = 0.75;

/// A camera for each player, or none while one holds them all.
#[derive(Default)]
pub(super) struct Split {
    pub panes: Vec<Camera>,
}

impl Split {
    /// `subjects` are the points that each player's camera would look at.
    pub fn follow(&mut self, whole: &Camera, subjects: &[Vec2], seconds: f32) {
        let zoom = whole.zoom_to_follow(Rect::bounding(subjects.iter().copied()));
        let is_apart = zoom < if self.panes.is_empty() { SPLITS_BELOW } else { JOINS_ABOVE };
        let framings = subjects.iter().map(|&centre| Framing { centre, zoom: PANE_ZOOM });
        if !is_apart || subjects.len() < 2 {
            self.panes.clear();
        } else if self.panes.len() != subjects.len() {
            let places = places(whole.pixels().size(), subjects).into_iter().zip(framings);
            self.panes = places.map(|(place, framing)| whole.for_pane(place, framing)).collect();
        } else {
            self.panes.iter_mut().zip(framings).for_each(|(pane, it)| pane.approach(it, seconds));
        }
    }
}

/// Each player's part of the window, on the side where they were as it split.
fn places(window: Vec2, subjects: &[Vec2]) -> Vec<Rect> {
    let [left, right] = [0.0, 0.5].map(|x| Rect::new(x, 0.0, 0.5, 1.0));
    let [top, bottom] = [0.0, 0.5].map(|y| Rect::new(0.0, y, 1.0, 0.5));
    let mut seats = Vec::from_iter(0..subjects.len());
    seats.sort_by(|&a, &b| subjects[a].y.total_cmp(&subjects[b].y));
    let rows = match subjects.len() == 2 && window.x > window.y {
        true => vec![top.union(bottom)],
        false => vec![top, bottom],
    };
    let mut places = vec![top; subjects.len()];
    for (seats, row) in seats.chunks_mut(subjects.len().div_ceil(rows.len())).zip(rows) {
        seats.sort_by(|&a, &b| subjects[a].x.total_cmp(&subjects[b].x));
        for (&seat, half) in seats.iter().zip([left, right]) {
            places[seat] = if seats.len() == 1 { row } else { row.part(half) };
        }
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geom::vec2;

    const CORNERS: [Vec2; 4] =
        [vec2(190.0, 9.0), vec2(9.0, 190.0), vec2(9.0, 9.0), vec2(190.0, 190.0)];

    #[test]
    fn players_far_apart_each_get_a_close_view_and_the_panes_fill_the_window() {
        let whole = Camera::new(Vec2::splat(200.0), Vec2::ZERO);
        for players in 2..=4 {
            let mut split = Split::default();
            split.follow(&whole, &CORNERS[..players], 0.0);
            let area = |camera: &Camera| camera.pixels().width() * camera.pixels().height();
            assert_eq!(split.panes.iter().map(area).sum::<f32>(), area(&whole));
            for (pane, at) in split.panes.iter().zip(CORNERS) {
                assert!(pane.pixels().contains(pane.to_pixels(at)) && pane.scale() > 40.0);
                assert!(pane.to_world(pane.to_pixels(at)).distance(at) < 0.01);
                let holds_it = |other: &&Camera| other.pixels().contains(pane.pixels().centre());
                assert_eq!(split.panes.iter().filter(holds_it).count(), 1);
            }
        }
    }

    #[test]
    fn the_screen_joins_again_only_well_inside_the_distance_at_which_it_split() {
        let (whole, mut split) = (Camera::new(Vec2::splat(200.0), Vec2::ZERO), Split::default());
        let panes = [33.0, 40.0, 33.0, 25.0].map(|gap| {
            split.follow(&whole, &[Vec2::ZERO, vec2(gap, 0.0)], 0.1);
            split.panes.len()
        });
        assert_eq!(panes, [0, 2, 2, 0]);
    }
}
