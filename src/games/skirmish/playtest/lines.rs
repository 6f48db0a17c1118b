//! Ways to play with one idea. None should win more often than the quick bot.

use super::drill::Drill;
use crate::{
    engine::simple_line::{Idea, SimpleLine},
    games::skirmish::{
        model::{Command, Order},
        scenario::{Side, Skirmish, toward},
    },
};

const TURNS_TO_STORM: u8 = 4;

macro_rules! simple_line {
    ($id:literal, $side:ident, $text:literal, |$drill:ident| $command:expr) => {
        SimpleLine {
            idea: Idea { id: $id, side: Side::$side.seat(), text: $text },
            choose: |rules, state, _| {
                let $drill = Drill { rules, state, side: Side::$side };
                $command
            },
        }
    };
}

pub const ALL: &[SimpleLine<Skirmish>] = &[
    simple_line!("colonial_rush", Colonial, "Run for the enclosure, and never fight", |drill| drill
        .follow(|_| Order::Move, |_| drill.enclosure())),
    simple_line!("colonial_sit_still", Colonial, "Stay on the southern edge", |drill| drill
        .follow(|_| Order::Move, |man| drill.at(man))),
    simple_line!("colonial_charge", Colonial, "March straight in, and charge with every man who can", |drill| drill
        .follow(|man| drill.charge_or_move(man), |_| drill.enclosure())),
    simple_line!(
        "colonial_shoot",
        Colonial,
        "Shoot from the edge of range until a gap opens, and then run for it",
        |drill| drill
            .follow(|man| if drill.has_gap() { Order::Move } else { drill.shoot_or_move(man) }, |_| drill.enclosure())
    ),
    simple_line!(
        "colonial_split",
        Colonial,
        "March straight in, and split the men evenly over the four ways to fight",
        |drill| drill.follow(|man| drill.in_rotation(man), |_| drill.enclosure())
    ),
    simple_line!(
        "colonial_stack",
        Colonial,
        "Gather out of range, and go in as one mass for the last four turns",
        |drill| gather_and_storm(drill)
    ),
    simple_line!("native_stack", Native, "Crowd into the middle of the enclosure, and never fight", |drill| drill
        .follow(|_| Order::Move, |man| drill.place_in_the_crowd(man))),
    simple_line!("native_sit_still", Native, "Stay where the game began, and shoot", |drill| drill
        .follow(|man| drill.shoot_or_move(man), |man| drill.at(man))),
    simple_line!("native_plug", Native, "Keep every part of the enclosure guarded, and never fight", |drill| drill
        .write(|_| Order::Move)),
    simple_line!("native_rush", Native, "Run at the nearest colonial, and charge him", |drill| drill
        .follow(|man| drill.charge_or_move(man), |man| drill.nearest_enemy(man))),
    simple_line!("native_shoot", Native, "Crowd into the middle of the enclosure, and only shoot", |drill| drill
        .follow(|man| drill.shoot_or_move(man), |man| drill.place_in_the_crowd(man))),
    simple_line!(
        "native_delay",
        Native,
        "Guard the enclosure, and keep every man on DELAY to have the last word",
        |drill| drill.write(|man| if drill.shoot_or_move(man) == Order::Move { Order::Move } else { Order::Delay })
    ),
    simple_line!("native_charge", Native, "Guard the enclosure, and charge with every man who can", |drill| drill
        .write(|man| drill.charge_or_move(man))),
    simple_line!(
        "native_split",
        Native,
        "Guard the enclosure, and split the men evenly over the four ways to fight",
        |drill| drill.write(|man| drill.in_rotation(man))
    ),
];

fn gather_and_storm(drill: Drill<'_>) -> Option<Command> {
    let Drill { rules, state, side } = drill;
    if state.turn + TURNS_TO_STORM > state.last_turn {
        return drill.follow(|man| drill.in_rotation(man), |_| drill.enclosure());
    }
    let last_man = rules.men_of_side[side].iter().last().expect("a side has men");
    let out_of_range = rules.fire.range + rules.movement.delayed_move;
    let muster = toward(drill.enclosure(), rules.men[last_man].figure.at, out_of_range);
    drill.follow(|_| Order::Move, |_| muster)
}
