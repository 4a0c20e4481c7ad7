//! The parts into which a pack's list falls.

use std::ops::Range;

use crate::input::Direction;
use crate::progress::Pack;

#[derive(Debug, PartialEq)]
pub(super) struct Chapter {
    /// `None` for the levels before the first chapter.
    pub name: Option<String>,
    pub levels: Range<usize>,
}

/// As far as the levels have been read.
pub(super) fn chapters(pack: &Pack) -> Vec<Chapter> {
    let mut chapters: Vec<Chapter> = Vec::new();
    for index in 0..pack.len() {
        let name = pack.report_if_read(index).and_then(|report| report.level()?.chapter.clone());
        match chapters.last_mut() {
            Some(last) if name.is_none() => last.levels.end += 1,
            _ => chapters.push(Chapter { name, levels: index..index + 1 }),
        }
    }
    chapters
}

/// Where a step from a level leads. Left and right go by levels, and up and down by chapters
/// where there is more than one.
pub(super) fn stepped(chapters: &[Chapter], from: usize, step: Direction) -> usize {
    let last = chapters.last().map_or(0, |chapter| chapter.levels.end - 1);
    let mut starts = chapters.iter().map(|chapter| chapter.levels.start);
    match step {
        Direction::Up if chapters.len() > 1 => starts.rfind(|&start| start < from).unwrap_or(0),
        Direction::Down if chapters.len() > 1 => starts.find(|&start| start > from).unwrap_or(last),
        Direction::Up | Direction::Left => from.saturating_sub(1),
        Direction::Down | Direction::Right => (from + 1).min(last),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pack::tests::write_folder;

    fn outline(pack: &Pack) -> Vec<String> {
        (0..pack.len()).for_each(|index| _ = pack.report(index));
        let line = |it: Chapter| format!("{} {:?}", it.name.unwrap_or_default(), it.levels);
        chapters(pack).into_iter().map(line).collect()
    }

    #[test]
    fn a_chapter_runs_from_its_line_to_the_next() {
        let folder = tempfile::tempdir().unwrap();
        let texts = ["level {}", "level { chapter \"Up\" }", "broken", "level { chapter \"Out\" }"];
        let names = (0..).map(|number| format!("{number}.level"));
        write_folder(folder.path(), &Vec::from_iter(names.zip(texts)));
        let pack = Pack::open(folder.path(), &Default::default()).unwrap();
        assert_eq!(outline(&pack), [" 0..1", "Up 1..3", "Out 3..4"]);
    }

    #[test]
    fn up_and_down_go_by_chapters_or_else_by_levels_and_no_step_leaves_the_road() {
        use Direction::*;
        let three = [0..8, 8..16, 16..20].map(|levels| Chapter { name: None, levels });
        let steps = |chapters, from| [Left, Right, Up, Down].map(|it| stepped(chapters, from, it));
        assert_eq!(steps(&three, 0), [0, 1, 0, 8]);
        assert_eq!(steps(&three, 8), [7, 9, 0, 16]);
        assert_eq!(steps(&three, 19), [18, 19, 16, 19]);
        assert_eq!(steps(&three[..1], 3), [2, 4, 2, 4]);
    }

    #[test]
    fn the_campaign_starts_with_its_three_themes() {
        let expected = ["The Yard 0..8", "The Harbour 8..16", "The Foundry 16..24"];
        assert_eq!(outline(&Pack::campaign())[..3], expected);
    }
}
