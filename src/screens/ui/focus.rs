//! Which widget a step in a direction leads to.

use crate::geom::{Rect, Vec2};
use crate::input::Direction;

/// The nearest widget that lies wholly that way. With none, and if it `wraps`, the furthest that
/// lies straight behind.
pub(super) fn neighbour(
    targets: &[Rect],
    from: usize,
    step: Direction,
    wraps: bool,
) -> Option<usize> {
    let origin = *targets.get(from)?;
    // Tab steps down, and must also get along a menu that is a single row.
    let is_one_row = targets.iter().all(|rect| rect.min.y == origin.min.y);
    let step = match step {
        Direction::Down if is_one_row => Direction::Right,
        Direction::Up if is_one_row => Direction::Left,
        step => step,
    };
    let way = step.vector();
    let cheapest = |admits: &dyn Fn(Rect) -> bool| {
        let cost = |rect: Rect| {
            let ahead = span(rect, way).0 - span(origin, way).1;
            let off_centre = (rect.centre() - origin.centre()).cross(way).abs();
            ahead + 0.25 * sideways_gap(origin, rect, way) + 0.01 * off_centre
        };
        let admitted = (0..targets.len()).filter(|&index| admits(targets[index]));
        admitted.min_by(|&a, &b| cost(targets[a]).total_cmp(&cost(targets[b])))
    };
    let lies = |rect, way| span(rect, way).0 >= span(origin, way).1 - 0.5;
    let is_in_line = |rect| sideways_gap(origin, rect, way) == 0.0;
    // Left and right keep to their row. Up and down must also reach rows that are shorter.
    let is_vertical = matches!(step, Direction::Up | Direction::Down);
    cheapest(&|rect| lies(rect, way) && (is_vertical || is_in_line(rect)))
        .or_else(|| cheapest(&|rect| wraps && lies(rect, -way) && is_in_line(rect)))
}

/// Where a rectangle begins and ends along an axis.
fn span(rect: Rect, axis: Vec2) -> (f32, f32) {
    let (a, b) = (rect.min.dot(axis), rect.max.dot(axis));
    (a.min(b), a.max(b))
}

fn sideways_gap(a: Rect, b: Rect, way: Vec2) -> f32 {
    let (a, b) = (span(a, way.perp()), span(b, way.perp()));
    (a.0 - b.1).max(b.0 - a.1).max(0.0)
}

#[cfg(test)]
mod tests {
    use super::super::CardLayout;
    use super::*;
    use Direction::*;

    fn cells(columns: usize, count: usize) -> Vec<Rect> {
        let grid = CardLayout::new(800.0, columns, 150.0);
        (0..count).map(|index| grid.cell(Vec2::ZERO, index)).collect()
    }

    #[test]
    fn a_step_in_a_grid_goes_to_the_next_cell_that_way() {
        let steps = [Up, Down, Left, Right].map(|step| neighbour(&cells(3, 9), 4, step, false));
        assert_eq!(steps, [1, 7, 3, 5].map(Some));
    }

    #[test]
    fn down_reaches_a_short_last_row_but_right_does_not_leave_it() {
        assert_eq!(neighbour(&cells(4, 5), 3, Down, false), Some(4));
        assert_eq!(neighbour(&cells(4, 5), 4, Right, true), None);
    }

    #[test]
    fn an_edge_wraps_to_the_far_end_only_if_asked() {
        assert_eq!(neighbour(&cells(1, 5), 0, Up, true), Some(4));
        assert_eq!(neighbour(&cells(3, 6), 5, Right, true), Some(3));
        assert_eq!(neighbour(&cells(1, 5), 0, Up, false), None);
    }

    #[test]
    fn an_empty_menu_has_nowhere_to_go() {
        assert_eq!(neighbour(&[], 0, Down, true), None);
    }

    #[test]
    fn up_and_down_go_along_a_single_row() {
        assert_eq!([Up, Down].map(|step| neighbour(&cells(3, 3), 1, step, true)), [0, 2].map(Some));
    }
}
