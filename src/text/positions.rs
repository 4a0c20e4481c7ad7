//! Places in a text as editors and JavaScript count them: in UTF-16 units, and by lines.

use super::line_starts;

/// No conversion fails: a place that does not exist becomes the nearest one before it.
pub(crate) struct Positions {
    /// The start, and the end of each character that is not ASCII.
    anchors: Vec<Anchor>,
    /// In bytes.
    line_starts: Vec<usize>,
    length: usize,
}

/// One place, counted both ways, and how many ASCII characters follow it.
#[derive(Clone, Copy, Default)]
struct Anchor {
    bytes: usize,
    units: usize,
    ascii: usize,
}

impl Positions {
    /// Lines must end in `\n`.
    pub fn new(text: &str) -> Self {
        let (mut anchors, mut run) = (Vec::new(), Anchor::default());
        for character in text.chars() {
            if character.is_ascii() {
                run.ascii += 1;
                continue;
            }
            anchors.push(run);
            let bytes = run.bytes + run.ascii + character.len_utf8();
            run = Anchor { bytes, units: run.units + run.ascii + character.len_utf16(), ascii: 0 };
        }
        anchors.push(run);
        Self { anchors, line_starts: line_starts(text), length: text.len() }
    }

    pub fn to_units(&self, bytes: usize) -> usize {
        let run = self.anchors[self.anchors.partition_point(|it| it.bytes <= bytes) - 1];
        run.units + run.ascii.min(bytes - run.bytes)
    }

    pub fn to_bytes(&self, units: usize) -> usize {
        let run = self.anchors[self.anchors.partition_point(|it| it.units <= units) - 1];
        run.bytes + run.ascii.min(units - run.units)
    }

    /// Both count from 0.
    pub fn line_and_column(&self, bytes: usize) -> (usize, usize) {
        let line = self.line_starts.partition_point(|&start| start <= bytes) - 1;
        (line, self.to_units(bytes) - self.to_units(self.line_starts[line]))
    }

    pub fn offset(&self, line: usize, column: usize) -> usize {
        let Some(&start) = self.line_starts.get(line) else { return self.length };
        let end = self.line_starts.get(line + 1).map_or(self.length, |next| next - 1);
        self.to_bytes(self.to_units(start).saturating_add(column)).min(end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "aé\n戦🎨b\n\n🎨";

    #[test]
    fn every_place_converts_both_ways() {
        let positions = Positions::new(TEXT);
        for bytes in (0..=TEXT.len()).filter(|&at| TEXT.is_char_boundary(at)) {
            let units = TEXT[..bytes].encode_utf16().count();
            assert_eq!((positions.to_units(bytes), positions.to_bytes(units)), (units, bytes));
            let (line, column) = positions.line_and_column(bytes);
            assert_eq!(positions.offset(line, column), bytes);
        }
        assert_eq!(positions.line_and_column(TEXT.find('b').unwrap()), (1, 3));
    }

    #[test]
    fn a_place_that_does_not_exist_becomes_the_one_before_it() {
        let positions = Positions::new(TEXT);
        assert_eq!(positions.offset(0, usize::MAX), "aé".len());
        assert_eq!(positions.offset(1, 2), "aé\n戦".len());
        assert_eq!(positions.offset(9, 0), TEXT.len());
    }
}
