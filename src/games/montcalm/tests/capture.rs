use super::helpers::*;
use crate::games::montcalm::{
    model::Step,
    scenario::Side::{British, French},
};

#[test]
fn every_cell_of_the_plunder_table() {
    let with_regulars = "huron french_regular";
    assert_eq!(
        gains(&arrive(with_raiding(), French, "carlisle", with_regulars), "capture"),
        [1, 1, 1, 1, 1, 1, 1, 0, 0, -1]
    );
    assert_eq!(gains(&arrive(none(), French, "carlisle", "huron"), "capture"), [1, 1, 1, 1, 1, 1, 1, 1, -1, -1]);
    assert_eq!(arrive(none(), French, "carlisle", with_regulars).go(plain("capture")).rolls().count(), 0);
    assert_eq!(arrive(with_raiding(), French, "carlisle", "french_regular").rolls().count(), 0);
}

#[test]
fn plunder_counts_natives_who_began_the_combat_or_are_there_as_a_siege_ends() {
    let mut game = scene(with_raiding(), French);
    game.put("oswego", "huron french_regular").start(French, Step::Combat, &[]);
    game.roll(plain("fight"), &[1, 10, 1]).roll(plain("fight"), &[1, 10, 1, 10]);
    assert_eq!((game.is_on_map("huron"), game.state.lead(French)), (false, -1));

    let siege = |besiegers| {
        let mut game = scene(with_raiding(), British);
        game.put("oswego", besiegers).put("oswego", "british_militia").lay_siege("oswego", 0).supply(British, &[10]);
        game.rolls_for("montcalm.plunder")
    };
    assert_eq!([siege("huron french_regular"), siege("french_regular*2")], [1, 0]);
}

#[test]
fn a_recapture_is_rolled_for_unless_natives_take_part() {
    let mut game = scene(with_raiding(), French);
    game.give("sorel", British).put("sorel", "french_regular");
    assert_eq!(faces_where(|face| game.clone().start(French, Step::Combat, &[face]).state.track == 0), from(8));
    game.put("sorel", "huron").start(French, Step::Combat, &[]).go(plain("capture"));
    assert_eq!([game.rolls_for("montcalm.plunder"), game.rolls_for("montcalm.recapture")], [1, 0]);
}
