//! Whole games, through the public interface alone.

use splatank::{Class, Command, Level, Outcome, Response, TICKS_PER_SECOND, Vec2, World};

fn world(text: &str, seed: u64) -> World {
    let report = Level::parse("test.level", text);
    World::new(report.level().unwrap_or_else(|| panic!("{}", report.render(false))), seed)
}

fn command(change: impl FnOnce(&mut Command)) -> Command {
    let mut command = Command::default();
    change(&mut command);
    command
}

const EAST: Vec2 = Vec2 { x: 1.0, y: 0.0 };

/// Holds one command until the game or the time ends, and gives the names of the events.
fn hold(world: &mut World, command: Command, seconds: u32) -> Vec<&'static str> {
    let mut names = Vec::new();
    for _ in 0..seconds * TICKS_PER_SECOND {
        names.extend(world.step(&[command]).iter().map(|event| event.name()));
        if world.outcome().is_some() {
            break;
        }
    }
    names
}

/// A kind that any hit destroys and that does nothing, so that no test hangs on the game's balance.
const TARGET: &str = "kind target : grunt { health 1 speed 0 weapon none }";

/// A game, and the name and place of each of its events so far.
struct Story {
    world: World,
    events: Vec<(&'static str, Vec2)>,
}

impl Story {
    fn places(&self, name: &str) -> Vec<Vec2> {
        self.events.iter().filter(|event| event.0 == name).map(|event| event.1).collect()
    }

    fn step(&mut self, command: Command) {
        let events = self.world.step(&[command]);
        self.events.extend(events.iter().map(|event| (event.name(), event.at)));
    }

    /// Holds a command until there have been `count` events of this name in all.
    #[track_caller]
    fn hold_until(&mut self, command: Command, count: usize, name: &str) {
        for _ in 0..30 * TICKS_PER_SECOND {
            if self.places(name).len() >= count {
                return;
            }
            self.step(command);
        }
        panic!("there were not {count} of {name:?} in {:?}", self.events);
    }

    /// Turns the turret, fires one shell, and waits for a tank to fall.
    #[track_caller]
    fn shoot(&mut self, aim: Vec2) {
        let [fired, destroyed] = ["fired", "destroyed"].map(|name| self.places(name).len());
        let aiming = command(|orders| orders.aim = aim);
        (0..TICKS_PER_SECOND / 2).for_each(|_| self.step(aiming));
        self.hold_until(
            command(|orders| (orders.aim, orders.fire) = (aim, true)),
            fired + 1,
            "fired",
        );
        self.hold_until(aiming, destroyed + 1, "destroyed");
    }
}

#[test]
fn a_file_of_waves_alone_plays_as_two_waves() {
    let arena = include_str!("../assets/levels/arena.level");
    let rows = arena.lines().map(str::trim).skip_while(|line| *line != "map {").skip(1);
    let mut starts = rows.zip(0..).filter_map(|(row, y)| Some((row.find('P')?, y)));
    let (x, y) = starts.next().unwrap();
    let start = Vec2 { x: x as f32 + 0.5, y: y as f32 + 0.5 };

    // The arena's spawn point 5 is in plain sight of the start.
    let text = format!("level {{ {TARGET} tank{{target 5}} | tank{{target 5}} tank{{target 5}} }}");
    let whole = "wave-started entered destroyed \
                 wave-started entered entered destroyed destroyed portal-opened";
    for seed in 0..20 {
        let mut story = Story { world: world(&text, seed), events: Vec::new() };
        for wave in [0..1, 1..3] {
            story.hold_until(Command::default(), wave.end, "entered");
            for at in &story.places("entered")[wave] {
                story.shoot(Vec2 { x: at.x - start.x, y: at.y - start.y });
            }
        }
        story.hold_until(Command::default(), 1, "portal-opened");
        let names = story.events.iter().map(|event| event.0);
        let told = Vec::from_iter(names.filter(|name| whole.split(' ').any(|part| part == *name)));
        assert_eq!(told.join(" "), whole, "seed {seed}");
    }
}

#[test]
fn a_game_is_won_by_clearing_the_waves_and_driving_into_the_portal() {
    let text = format!("level {{ map {{ P...0X }} {TARGET} tank{{target 0}} }}");
    let mut story = Story { world: world(&text, 1), events: Vec::new() };
    story.hold_until(Command::default(), 1, "entered");
    story.shoot(EAST);
    story.hold_until(Command::default(), 1, "portal-opened");
    assert_eq!(story.world.outcome(), None);

    story.hold_until(command(|orders| orders.drive = EAST), 1, "won");
    assert_eq!(story.world.outcome(), Some(Outcome::Won));
}

#[test]
fn the_clock_counts_ticks_and_stops_with_the_game() {
    let mut world = world("level { map { P.X } }", 1);
    hold(&mut world, Command::default(), 2);
    assert_eq!(world.seconds(), 2.0);

    assert!(hold(&mut world, command(|orders| orders.drive = EAST), 30).contains(&"won"));
    let at_the_end = world.seconds();
    world.step(&[]);
    assert!(at_the_end > 2.0 && world.seconds() == at_the_end);
}

#[test]
fn a_player_who_does_nothing_is_hunted_down() {
    let hunter = "kind hunter : grunt { speed 8 damage 10 reload 0.1 }";
    let mut world = world(&format!("level {{ {hunter} tank{{hunter 0}} }}"), 1);
    let names = hold(&mut world, Command::default(), 120);
    assert!(names.contains(&"fired") && names.contains(&"lost"), "{names:?}");
    assert_eq!(world.outcome(), Some(Outcome::Lost));
}

#[test]
fn the_checker_and_the_cannon_have_one_range() {
    let text = |distance: usize| {
        let moat = "~".repeat(distance - 1);
        format!("level {{ map {{ XP{moat}0 }} {TARGET} tank{{target 0}} }}")
    };
    let is_accepted = |distance| Level::parse("a", text(distance)).diagnostics().is_empty();
    let is_destroyed = |distance| {
        let mut world = world(&text(distance), 1);
        hold(&mut world, command(|orders| orders.aim = EAST), 2);
        let firing = command(|orders| (orders.aim, orders.fire) = (EAST, true));
        hold(&mut world, firing, 5).contains(&"destroyed")
    };
    let accepted = (2..30).take_while(|&distance| is_accepted(distance)).last().unwrap();
    let destroyed = (2..30).take_while(|&distance| is_destroyed(distance)).last().unwrap();
    assert_eq!(accepted, destroyed);
}

#[test]
fn a_missing_command_is_an_idle_one_and_a_spare_one_is_ignored() {
    let hash = |commands: &[Command]| {
        let mut world = world("level { tank{scout 0} }", 1);
        for _ in 0..300 {
            world.step(commands);
        }
        world.hash()
    };
    let driving = command(|orders| orders.drive = EAST);
    assert_eq!(hash(&[]), hash(&[Command::default(), driving]));
    assert_ne!(hash(&[]), hash(&[driving]));
}

#[test]
fn a_retry_keeps_nothing_of_the_game_before() {
    let play = |seed| {
        let mut world = world("level { tank{painter 0} tank{miner 1} tank{ghost 2} }", seed);
        let orders = command(|orders| (orders.aim, orders.paint, orders.fire) = (EAST, true, true));
        (hold(&mut world, orders, 10), world.hash())
    };
    let [first, other, retry] = [7, 8, 7].map(play);
    assert!(first == retry && first.1 != other.1);
}

#[test]
fn the_docs_show_the_collision_table_as_it_is() {
    let row = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
    let names = || Class::ALL.iter().map(|class| format!("{class:?}"));
    let mut table = row([String::new()].into_iter().chain(names()).collect());
    table += &row(vec!["---".to_owned(); Class::ALL.len() + 1]);
    for &class in Class::ALL {
        let cells = Class::ALL.iter().map(|&other| match class.meets(other) {
            Response::Ignore => "·".to_owned(),
            response => format!("{response:?}").to_lowercase(),
        });
        table += &row([format!("**{class:?}**")].into_iter().chain(cells).collect());
    }
    let page = include_str!("../docs/rules.md").replace('\r', "");
    assert!(page.contains(&table), "docs/rules.md should show\n{table}");
}
