//! The autopilot finds each weakness, on a kind and a map that it has never been tuned to.

use crate::autopilot::tests::wins;

const RING: &str = "X.................. ..v.............v.. ................... ......M.....M......
                    ................... .P.......0........~ ................... ......M.....M......
                    ................... ................... ...................";

#[test]
fn it_lays_open_a_tank_of_each_weakness_whatever_its_size() {
    for body in [
        "weakness skid  moves charge  range 7",
        "weakness mirrors  weapon laser  range 7",
        "weakness vents",
        "weakness beach  pave yes",
        "weakness floor",
    ] {
        let vent = if body.contains("vents") { "vent" } else { "floor" };
        for base in ["heavy", "furnace"] {
            let kind = format!("kind riddle : {base} {{ health 300  {body}  phase 1% {{ }} }}");
            let runs = wins(
                RING,
                &format!("legend {{ M = mirror\n v = {vent} }} {kind} tank{{riddle 0}}"),
            );
            assert!(runs.iter().all(|run| run.seconds < 120.0), "{kind}: {runs:?}");
        }
    }
}
