//! The one queue of notices. One shows at a time, the most urgent first.

use super::Notice;

/// The seconds that a notice takes to come, and to go.
const COMING: f32 = 0.25;
const GOING: f32 = 0.15;
/// Nothing cuts in on a notice until it has been up this long, so that none merely flickers.
const SHORTEST_TURN: f32 = 0.7;
/// A notice that was cut short comes back for at least this long. With less left, it is done.
const SHORTEST_RETURN: f32 = 1.0;
const MOST_WAITING: usize = 12;

struct Entry {
    notice: Notice,
    /// The seconds since it was posted, and those for which it has been on screen.
    age: f32,
    read: f32,
}

impl Entry {
    fn unread(&self) -> f32 {
        self.notice.reading_time() - self.read
    }

    fn is_stale(&self) -> bool {
        self.age > self.notice.shelf_life()
    }

    /// A standing notice that has been read gives way to all others.
    fn urgency(&self) -> u8 {
        if self.unread() > 0.0 { self.notice.urgency() } else { 0 }
    }

    /// Whether it has more than this many seconds to stay.
    fn has_left(&self, seconds: f32) -> bool {
        if self.notice.is_standing() { !self.is_stale() } else { self.unread() > seconds }
    }
}

/// The notice that is on screen.
#[derive(Clone, Copy)]
pub(crate) struct Turn<'a> {
    pub notice: &'a Notice,
    /// Each turn has the next number.
    pub number: u32,
    /// How long it has been read.
    pub seconds: f32,
    /// It rises to 1 as the notice comes, and falls to 0 as it goes.
    pub presence: f32,
}

#[derive(Default)]
pub(crate) struct Queue {
    waiting: Vec<Entry>,
    showing: Option<Entry>,
    turns: u32,
    turn_seconds: f32,
    presence: f32,
}

impl Queue {
    pub fn turn(&self) -> Option<Turn<'_>> {
        let Entry { notice, read, .. } = self.showing.as_ref()?;
        Some(Turn { notice, number: self.turns, seconds: *read, presence: self.presence })
    }

    /// A notice that is already there is only kept fresh.
    pub fn post(&mut self, notice: Notice) {
        let mut entries = self.showing.iter_mut().chain(&mut self.waiting);
        if let Some(entry) = entries.find(|entry| entry.notice == notice) {
            entry.age = 0.0;
            return;
        }
        self.waiting.retain(|entry| !notice.outdates(&entry.notice));
        if self.showing.as_ref().is_some_and(|entry| notice.outdates(&entry.notice)) {
            self.skip();
        }
        self.waiting.push(Entry { notice, age: 0.0, read: 0.0 });
        if self.waiting.len() > MOST_WAITING {
            let least = (0..self.waiting.len()).min_by_key(|&at| self.waiting[at].urgency());
            self.waiting.remove(least.unwrap_or(0));
        }
    }

    /// Counts the notice on screen as read.
    pub fn skip(&mut self) {
        if let Some(entry) = &mut self.showing {
            entry.read = entry.read.max(entry.notice.reading_time());
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        for entry in self.showing.iter_mut().chain(&mut self.waiting) {
            entry.age += seconds;
        }
        self.waiting.retain(|entry| !entry.is_stale());
        self.advance_turn(seconds);
        if self.showing.is_none()
            && let Some(next) = self.next()
        {
            self.showing = Some(self.waiting.remove(next));
            (self.turns, self.turn_seconds, self.presence) = (self.turns + 1, 0.0, 0.0);
        }
    }

    /// The place of the most urgent that waits. Of equals, it is the first.
    fn next(&self) -> Option<usize> {
        (0..self.waiting.len()).rev().max_by_key(|&at| self.waiting[at].urgency())
    }

    fn advance_turn(&mut self, seconds: f32) {
        let rival = self.next().map_or(0, |next| self.waiting[next].urgency());
        let Some(entry) = &mut self.showing else { return };
        entry.read += seconds;
        self.turn_seconds += seconds;
        let gives_way = rival > entry.urgency() && self.turn_seconds > SHORTEST_TURN;
        if entry.has_left(0.0) && !gives_way {
            self.presence = (self.presence + seconds / COMING).min(1.0);
            return;
        }
        self.presence -= seconds / GOING;
        if self.presence <= 0.0
            && let Some(entry) = self.showing.take().filter(|it| it.has_left(SHORTEST_RETURN))
        {
            self.waiting.insert(0, entry);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::Model;
    use crate::fx::Colour;
    use crate::fx::staging::Line;

    const FRAME: f32 = 0.05;
    const ENEMY: Notice = Notice::Enemy(Model::Scout);

    fn line(text: &str) -> Notice {
        Notice::Line(Line::Plain(text.to_owned()))
    }

    fn banner(words: &str) -> Notice {
        Notice::Banner(words.to_owned(), Colour::PINK)
    }

    fn queue_of(notices: impl IntoIterator<Item = Notice>) -> Queue {
        let mut queue = Queue::default();
        notices.into_iter().for_each(|notice| queue.post(notice));
        queue
    }

    /// What comes on screen in this long, while `standing` is posted in every frame.
    fn turns(queue: &mut Queue, seconds: f32, standing: &[Notice]) -> Vec<Notice> {
        let mut turns = Vec::new();
        for _ in 0..(seconds / FRAME) as usize {
            standing.iter().for_each(|notice| queue.post(notice.clone()));
            queue.advance(FRAME);
            turns.extend(queue.turn().map(|turn| (turn.number, turn.notice.clone())));
        }
        turns.dedup();
        turns.into_iter().map(|(_, notice)| notice).collect()
    }

    #[test]
    fn the_most_urgent_goes_first_equals_keep_their_order_and_a_repeat_does_not_queue() {
        let mut queue = queue_of([ENEMY, line("One"), line("Two"), line("One"), banner("Wave")]);
        assert_eq!(turns(&mut queue, 30.0, &[]), [banner("Wave"), line("One"), line("Two"), ENEMY]);
        assert!(queue.turn().is_none());
    }

    #[test]
    fn a_banner_cuts_in_and_the_line_comes_back_unless_it_was_nearly_read() {
        let long = line("Forty letters take nearly four seconds.");
        for (after, comes_back) in [(1.0, true), (3.2, false)] {
            let mut queue = queue_of([long.clone()]);
            turns(&mut queue, after, &[]);
            queue.post(banner("Wave"));
            assert_eq!(turns(&mut queue, 0.3, &[]), [long.clone(), banner("Wave")]);
            assert_eq!(turns(&mut queue, 9.0, &[]).contains(&long), comes_back);
        }
    }

    #[test]
    fn what_has_waited_too_long_is_dropped() {
        let colours = [Colour::PINK, Colour::GOLD, Colour::TEAL, Colour::CORAL];
        let banners = colours.map(|colour| Notice::Banner("News".to_owned(), colour));
        assert_eq!(turns(&mut queue_of(banners.clone()), 30.0, &[]), banners[..2]);
    }

    #[test]
    fn a_banner_takes_the_place_of_an_older_one_on_the_same_subject() {
        let mut queue = queue_of(["Wave 2", "Wave 3"].map(banner));
        assert_eq!(turns(&mut queue, 0.3, &[]), [banner("Wave 3")]);
        queue.post(banner("Wave 4"));
        assert_eq!(turns(&mut queue, 0.3, &[]), ["Wave 3", "Wave 4"].map(banner));
    }

    #[test]
    fn a_sign_stays_while_it_is_posted_but_gives_way_once_it_is_read() {
        let sign = [Notice::Sign("Keep out".to_owned())];
        let mut queue = queue_of([ENEMY]);
        assert_eq!(turns(&mut queue, 60.0, &sign), [sign[0].clone(), ENEMY, sign[0].clone()]);
        turns(&mut queue, 0.7, &[]);
        assert!(queue.turn().is_none());
    }

    #[test]
    fn a_prompt_that_is_no_longer_needed_when_its_turn_comes_never_shows() {
        let prompt = Notice::Prompts(vec![("C".to_owned(), "Surf".to_owned())]);
        let mut queue = queue_of([line("One"), prompt]);
        assert_eq!(turns(&mut queue, 9.0, &[]), [line("One")]);
    }

    #[test]
    fn a_skipped_line_makes_way_for_the_next_and_does_not_come_back() {
        let mut queue = queue_of([line("One"), line("Two")]);
        turns(&mut queue, 0.3, &[]);
        queue.skip();
        assert_eq!(turns(&mut queue, 0.3, &[]), [line("One"), line("Two")]);
        assert_eq!(turns(&mut queue, 9.0, &[]), [line("Two")]);
    }

    #[test]
    fn a_flood_of_lines_keeps_the_newest_and_crowds_out_no_banner() {
        let flood = (0..500).map(|number| line(&number.to_string()));
        let mut queue = queue_of([banner("Wave")].into_iter().chain(flood));
        assert_eq!(turns(&mut queue, 3.0, &[]), [banner("Wave"), line("489")]);
    }
}
