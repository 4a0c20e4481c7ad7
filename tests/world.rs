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

/// Stands still, and fires the laser at wherever an enemy last showed itself.
fn stand_and_fight(world: &mut World, start: Vec2) -> Vec<&'static str> {
    let (mut names, mut orders) = (Vec::new(), command(|orders| orders.weapon = Some(3)));
    while world.outcome().is_none() && world.seconds() < 180.0 && !names.contains(&"portal-opened")
    {
        for event in world.step(&[orders]) {
            names.push(event.name());
            if event.name() == "warned" {
                orders.aim = Vec2 { x: event.at.x - start.x, y: event.at.y - start.y };
                orders.fire = true;
            }
        }
    }
    names
}

#[test]
fn a_file_of_waves_alone_plays_as_two_waves() {
    let arena = include_str!("../assets/levels/arena.level");
    let rows = arena.lines().map(str::trim).skip_while(|line| *line != "map {").skip(1);
    let mut starts = rows.zip(0..).filter_map(|(row, y)| Some((row.find('P')?, y)));
    let (x, y) = starts.next().unwrap();

    let start = Vec2 { x: x as f32 + 0.5, y: y as f32 + 0.5 };
    let whole = "wave-started entered destroyed \
                 wave-started entered entered destroyed destroyed portal-opened";

    // Such plain tactics may lose a game, which cuts its story short.
    let stories = [1, 2, 3, 4, 5].map(|seed| {
        let mut world = world("level { tank{0 0} | tank{0 1} tank{0 2} }", seed);
        let mut story = stand_and_fight(&mut world, start);
        story.retain(|name| whole.split(' ').any(|part| part == *name));
        story.join(" ")
    });
    assert!(stories.iter().all(|story| whole.starts_with(story)), "{stories:#?}");
    assert!(stories.iter().any(|story| story == whole), "{stories:#?}");
}

#[test]
fn a_game_is_won_by_clearing_the_waves_and_driving_into_the_portal() {
    let mut world = world("level { map {\n P......0X \n} tank{grunt 0} }", 1);
    let shooting =
        command(|orders| (orders.aim, orders.fire, orders.weapon) = (EAST, true, Some(3)));
    assert!(hold(&mut world, shooting, 5).contains(&"portal-opened"));
    assert_eq!(world.outcome(), None);

    let driving = hold(&mut world, command(|orders| orders.drive = EAST), 5);
    assert!(driving.contains(&"won"));
    assert_eq!(world.outcome(), Some(Outcome::Won));
    assert!((7.0..7.5).contains(&world.seconds()));
}

#[test]
fn a_player_who_does_nothing_is_hunted_down() {
    let mut world = world("level { 3 * tank{grunt 0} }", 1);
    assert!(hold(&mut world, Command::default(), 120).contains(&"lost"));
    assert_eq!(world.outcome(), Some(Outcome::Lost));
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
