//! Moving one edge of the map in or out.

use super::drawing::Rows;
use super::legend::Symbols;
use super::{Brush, Document, Edited, EntryWord, Refusal};
use crate::geom::Direction;
use crate::level::limits::MAX_SIDE;

impl Document {
    /// Moves an edge outward by so many tiles, or inward by minus so many.
    ///
    /// A wall along the edge moves with it, and walls that meet it grow to keep up. It stops at
    /// the limit of a map's size, and before it would cut off the start or the exit.
    pub fn resize(&self, edge: Direction, by: i32) -> Edited {
        let last = self.last_cell().ok_or(Refusal::Unclear)?;
        let mut symbols = Symbols::new(self);
        let floor = symbols.of(&Brush::plain(EntryWord::Floor))?;
        let mut lines = self.outline.tiles.clone();
        lines.iter_mut().for_each(|row| row.resize(last.x as usize + 1, floor));

        // The work is done on lines that run along the edge, with the edge first.
        let is_sideways = matches!(edge, Direction::East | Direction::West);
        let is_far = matches!(edge, Direction::East | Direction::South);
        if is_sideways {
            lines = transposed(&lines);
        }
        if is_far {
            lines.reverse();
        }
        let kept = self.move_first_line(&mut lines, by, floor);
        if is_far {
            lines.reverse();
        }
        if is_sideways {
            lines = transposed(&lines);
        }
        let fewest = lines.len().min(self.outline.rows.len());
        let seam = if is_far { fewest.saturating_sub(kept) } else { kept.min(fewest) };
        self.with_rows(&lines, seam, symbols)
    }

    /// Returns how many lines at the edge were kept as its wall: one or none.
    fn move_first_line(&self, lines: &mut Rows, by: i32, floor: char) -> usize {
        let barriers = [EntryWord::Steel, EntryWord::Water].map(Brush::plain);
        let is_barrier = |&symbol: &char| barriers.contains(&self.brush_of(symbol));
        let kept = usize::from(lines.len() > 1 && lines[0].iter().all(is_barrier));
        let count = by.unsigned_abs() as usize;
        if by > 0 {
            let new = Vec::from_iter(
                lines[kept].iter().map(|it| if is_barrier(it) { *it } else { floor }),
            );
            let count = count.min(MAX_SIDE - lines.len());
            lines.splice(kept..kept, std::iter::repeat_n(new, count));
        } else {
            let is_spare =
                |line: &&Vec<char>| !line.iter().any(|&it| self.brush_of(it).is_single());
            let spare =
                lines[kept..lines.len() - 1].iter().take(count).take_while(is_spare).count();
            lines.drain(kept..kept + spare);
        }
        kept
    }
}

fn transposed(lines: &Rows) -> Rows {
    (0..lines[0].len()).map(|index| lines.iter().map(|line| line[index]).collect()).collect()
}
