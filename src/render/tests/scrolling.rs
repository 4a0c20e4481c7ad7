//! The ground that is drawn ahead of the view.

use super::{Set, in_window};
use crate::geom::vec2;
use crate::render::Camera;
use crate::sim::Side;

/// Several chunks wide, with shores and shadows across every row.
fn long_map() -> String {
    let row = |y: usize| "..#..%.~~..=g.".repeat(6)[y % 14..][..60].to_owned();
    let rows: Vec<String> = (0..13).map(row).collect();
    format!("P{}X\n{}", ".".repeat(58), rows.join("\n"))
}

#[test]
#[ignore = "needs a display"]
fn ground_that_was_scrolled_to_looks_as_it_does_after_a_jump() {
    in_window(|renderer| {
        let [scrolled, jumped] = [0, 60].map(|first_step| {
            let mut set = Set::new(&long_map(), "");
            set.splash(vec2(46.0, 7.0), 4.0, Side::Ours);
            for step in first_step..=60 {
                let centre = vec2(14.0 + 0.5 * step as f32, 7.0);
                set.camera = Camera::new(vec2(60.0, 14.0), centre);
                set.draw(renderer, None);
            }
            set.photograph(renderer, None)
        });
        assert_eq!(scrolled.paint_at(vec2(46.0, 7.0)), Some(Side::Ours));
        let channels = scrolled.shot.bytes.iter().zip(&jumped.shot.bytes);
        assert_eq!(channels.filter(|(a, b)| a.abs_diff(**b) > 4).count(), 0);
    });
}
