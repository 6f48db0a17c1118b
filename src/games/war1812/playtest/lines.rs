//! Ways to play with one idea. None should win more often than the quick bot.

use super::tactics::{
    break_the_blockade, buy_an_army, farm_raids, hold, lift_before_sorties, rush, split, stack, with_staff,
};
use crate::{
    engine::simple_line::{Idea, SimpleLine},
    games::war1812::scenario::{Side, War1812},
};

macro_rules! line {
    ($id:literal, $side:ident, $text:literal, $tactic:expr) => {
        SimpleLine {
            idea: Idea { id: $id, side: Side::$side.seat(), text: $text },
            choose: |rules, state, actions| with_staff(rules, state, Side::$side, actions, $tactic),
        }
    };
}

pub const ALL: &[SimpleLine<War1812>] = &[
    line!("us_sit_still", Us, "Raid commerce, and never give a land order", hold),
    line!("us_rush", Us, "Send every commander at the richest place that he could take", rush),
    line!("us_farm_raids", Us, "Raid the nearest places over and over", farm_raids),
    line!("us_split", Us, "Split every force into single units, and attack what is nearest", split),
    line!("us_stack", Us, "Gather one army, and send it at the richest place", stack),
    line!(
        "us_break_blockade",
        Us,
        "Build ships of the line, sortie every month, and give no land order",
        break_the_blockade
    ),
    line!("british_sit_still", British, "Blockade, run convoys, and never give a land order", hold),
    line!("british_rush", British, "Send every commander at the richest place that he could take", rush),
    line!("british_farm_raids", British, "Raid the nearest places over and over", farm_raids),
    line!("british_split", British, "Split every force into single units, and attack what is nearest", split),
    line!("british_stack", British, "Gather one army, and send it at the richest place", stack),
    line!("british_buy_army", British, "Spend half the points on regiments at once, and rush", buy_an_army),
    line!(
        "british_dodge",
        British,
        "Lift the blockade wherever a sortie could win, and give no land order",
        lift_before_sorties
    ),
];
