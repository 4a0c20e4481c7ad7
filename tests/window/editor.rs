//! The level editor, worked by the mouse alone.

use std::fs;

use tempfile::tempdir;

use crate::TEAL;
use crate::game::Game;

type Point = (u16, u16);

const LINE_TOOL: Point = (606, 89);
const BRUSH_TOOL: Point = (564, 89);
const UNDO: Point = (905, 27);
const SPAWN_POINT: Point = (120, 271);
const KEY: Point = (163, 271);
const DOOR: Point = (207, 271);
const WAVES_TAB: Point = (142, 87);
const ADD_FIRST_WAVE: Point = (142, 198);
const ADD_SECOND_WAVE: Point = (142, 242);
const MORE_IN_SECOND_WAVE: Point = (68, 263);

const MISSION: &str = r#"level {
  name  "My Level"
  theme yard

  legend {
    D = door gate
    K = key gate
  }

  map {
    #######################
    #..........#..........#
    #.......0..#..........#
    #..........#..........#
    #..........#..........#
    #..........#..........#
    #..........#..........#
    #..P.......D.......X..#
    #..........#..........#
    #..........#..........#
    #..........#..........#
    #..........#..........#
    #....K.....#..........#
    #..........#..........#
    #######################
  }

  wave { tank{grunt 0} }
  wave { 2 * tank{grunt 0} }
}
"#;

/// The middle of a tile of the blank level, as the window first shows it.
fn tile(x: u16, y: u16) -> Point {
    (463 + 29 * x, 170 + 29 * y)
}

fn drag(game: &Game, from: Point, to: Point) {
    game.point_at(from.0, from.1);
    game.xdotool(&["mousedown", "1"]);
    game.point_at(to.0, to.1);
    game.xdotool(&["mouseup", "1"]);
}

fn click(game: &Game, points: &[Point]) {
    points.iter().for_each(|&point| drag(game, point, point));
}

#[test]
#[ignore = "needs a display and xdotool"]
fn a_mission_is_drawn_by_mouse_and_a_save_from_another_editor_is_built_on() {
    let home = tempdir().unwrap();
    let file = home.path().join("vault.level");
    let saved = || fs::read_to_string(&file).unwrap_or_default();
    let mut game = Game::start(home.path(), &["edit", "vault.level"]);
    game.wait_for("the editor", |game| game.picture().band(TEAL, 0..284, 280).is_some());

    // No pause between them: the editor must take every click in its turn.
    click(&game, &[LINE_TOOL]);
    drag(&game, tile(11, 1), tile(11, 13));
    click(&game, &[BRUSH_TOOL, DOOR, tile(11, 7), KEY, tile(5, 12), tile(15, 3), UNDO]);
    click(&game, &[SPAWN_POINT, tile(8, 2)]);
    click(&game, &[WAVES_TAB, ADD_FIRST_WAVE, ADD_SECOND_WAVE, MORE_IN_SECOND_WAVE]);
    game.wait_for("the mission", |_| saved().contains("2 * tank"));
    assert_eq!(saved(), MISSION);

    let flood = |text: &str| {
        text.replace("#..........#..........#", "#..........#~~~~~~~~~~#")
            .replace('\n', " // mine\r\n")
    };
    let water = |game: &mut Game| {
        game.picture().count(830..1050, 200..330, |[red, _, blue]| blue > red.saturating_add(80))
    };
    fs::write(&file, flood(MISSION)).unwrap();
    game.wait_for("the other editor's water", |game| water(game) > 15_000);
    click(&game, &[MORE_IN_SECOND_WAVE]);
    game.wait_for("a third tank", |_| saved().contains("3 * tank"));
    assert_eq!(saved(), flood(&MISSION.replace("2 *", "3 *")));
}
