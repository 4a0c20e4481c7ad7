//! Settings, waves, goals and triggers.

use super::{Term, term};
use crate::level::syntax::{ActionWord, EventWord, GoalWord, Keyword};

pub(super) fn level() -> Term {
    term("level { … }", "The whole level. All else stands between its braces.").snippet(
        "level {\n  name \"${1:My Level}\"\n  map {\n    ###########\n    #P.......0#\n    \
         #....%....#\n    #X........#\n    ###########\n  }\n  tank{${2:grunt} 0}\n}",
    )
}

#[rustfmt::skip]
pub(super) fn keyword(keyword: Keyword) -> Term {
    use Keyword::*;
    match keyword {
        Name => term("name \"TEXT\"", "The level's title.").snippet("name \"${1}\""),
        Hint => term("hint \"TEXT\"", "A line of advice, shown as the level starts.").snippet("hint \"${1}\""),
        Author => term("author \"TEXT\"", "Who made it.").snippet("author \"${1}\""),
        Chapter => term("chapter \"TEXT\"", "The chapter that this level starts in its pack.").snippet("chapter \"${1}\""),
        Intro => term("intro \"TEXT\"…", "Pages to read before the level. A retry skips them.").snippet("intro \"${1}\""),
        Outro => term("outro \"TEXT\"…", "Pages to read after a win.").snippet("outro \"${1}\""),
        Theme => term("theme THEME", "The place: its ground, walls, water, plants and music."),
        Light => term("light LIGHT", "How well the ground is lit. It changes only the picture."),
        Par => term("par TIME", "The time to beat for the medal, as in `90` or `1:30`."),
        Limit => term("limit TIME", "The level is lost when this time runs out."),
        Medal => term("medal paint PERCENT", "The share of the floor to paint for the medal.").snippet("medal paint ${1:45}%"),
        Bonus => term("bonus MEDALS", "Makes it a bonus level of its pack, which that many medals open."),
        Interval => term("interval TIME", "The time from one tank of a wave to the next."),
        Goal => term("goal GOAL", "What opens the exit. Join several with `and`."),
        Airlift => term("airlift yes|no", "Whether enemies out of the player's reach are brought across in the end."),
        Player => term("player { weapons WEAPON…  health N }", "What the player has here. Either part may be left out.")
            .snippet("player { weapons ${1:cannon paint} }"),
        Kind => term("kind NAME : BASE { … }", "An enemy of your own: a built-in kind with some properties changed.")
            .snippet("kind ${1:brute} : ${2:heavy} { ${3:health 200} }"),
        Weapon => term("weapon NAME : BASE { … }", "A weapon of your own: another one with some properties changed.")
            .snippet("weapon ${1:hail} : ${2:spread} { ${3:count 9} }"),
        Map => term("map { ROWS }", "A row a line, and a tile a character. It needs one `P` and one `X`.")
            .snippet("map {\n  ###########\n  #P.......0#\n  #.........#\n  #X........#\n  ###########\n}"),
        Legend => term("legend { CHARACTER = ENTRY }", "Characters of your own for the map, one a line: doors, keys, guards and more.")
            .snippet("legend {\n  ${1:D} = ${2:door vault}\n}"),
        Tank => term("tank{KIND SPAWN}", "One enemy, which enters at that digit of the map. `3 * tank{…}` sends three.")
            .snippet("tank{${1:grunt} ${2:0}}"),
        Wave => term("wave { TANKS }", "A wave, which waits until the one before it is wiped out.").snippet("wave { ${1} }"),
        Step => term("step { TANKS }", "Another word for `wave`.").snippet("step { ${1} }"),
        When => term("when EVENT { ACTIONS }", "Runs the actions the first time that the event happens.")
            .snippet("when ${1:start} { ${2} }"),
        Every => term("every TIME { ACTIONS }", "Runs the actions again and again, until the goals open the exit.")
            .snippet("every ${1:10} { ${2} }"),
    }
}

pub(in crate::level::service) fn operator(symbol: &str) -> Option<Term> {
    match symbol {
        "|" => Some(term("|", "Ends a wave. The next one waits until this one is wiped out.")),
        "*" => Some(term("N * …", "Repeats a tank or a wave.")),
        _ => None,
    }
}

pub(super) fn in_wave() -> Vec<Term> {
    vec![
        keyword(Keyword::Tank),
        term("interval TIME", "The time from one tank of this wave to the next."),
        term("most N", "The next tank waits while this many of the wave are alive."),
    ]
}

pub(super) fn in_player() -> Vec<Term> {
    vec![
        term("weapons WEAPON…", "All that the player has. `paint` is the paint gun."),
        term("health N", "The player's health."),
    ]
}

#[rustfmt::skip]
pub(super) fn goal(goal: GoalWord) -> Term {
    use GoalWord::*;
    match goal {
        Clear => term("clear", "The exit opens when no enemy is left."),
        Paint => term("paint PERCENT", "The exit opens when no enemy is left and that much floor is the players'."),
        Cover => term("cover PERCENT", "The exit opens when that much floor is the players', even in mid-fight."),
        Reach => term("reach", "The exit is open from the start."),
        Survive => term("survive TIME", "The exit opens after that long."),
        Collect => term("collect N|all", "The exit opens when that many of the map's coins are picked up."),
        Destroy => term("destroy NAME", "The exit opens when every enemy of that name or kind has fallen."),
        Escort => term("escort NAME", "The exit opens when that ally ends its route. The level is lost with it."),
        On => term("on SWITCH", "The exit opens when the switch is on."),
    }
}

#[rustfmt::skip]
pub(super) fn event(event: EventWord) -> Term {
    use EventWord::*;
    match event {
        Start => term("start", "As play begins."),
        Time => term("time TIME", "That long into play."),
        Enter => term("enter AREA", "When a player drives into the area."),
        On => term("on SWITCH", "When the switch turns on."),
        Off => term("off SWITCH", "When the switch turns off. Being off at the start does not count."),
        Destroyed => term("destroyed NAME", "When the last tank of that name or kind has fallen."),
        Cleared => term("cleared N", "When that wave is wiped out."),
        Painted => term("painted PERCENT", "When that much of the floor is the players'."),
    }
}

#[rustfmt::skip]
pub(super) fn action(action: ActionWord) -> Term {
    use ActionWord::*;
    match action {
        Tank => Term { meaning: "Sends in an enemy that belongs to no wave.", ..keyword(Keyword::Tank) },
        Open => term("open SWITCH", "Turns the switch on."),
        Close => term("close SWITCH", "Turns the switch off, unless a plate, sockets or pumps hold it."),
        Say => term("say \"TEXT\"", "Shows a line while the game goes on.").snippet("say \"${1}\""),
        Wait => term("wait TIME", "Holds back the rest of this trigger."),
        Flood => term("flood SIDE AREA|all", "Sends a wave of that side's paint over the area."),
    }
}
