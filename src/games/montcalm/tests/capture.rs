use super::helpers::*;
use crate::{
    engine::{Id, testing::ACCEPTED},
    games::montcalm::{
        model::{Event, Step},
        scenario::{
            Options,
            Side::{British, French},
        },
    },
};

/// French units have just won a battle at Carlisle, or walked in.
fn at_carlisle(revision: u32, options: Options, captors: &str, has_fought: bool, faces: &[u32]) -> Game {
    let mut game = scene_at(revision, options, French);
    game.put("carlisle", captors);
    let carlisle = game.rules.map.sites.known(Id::new("carlisle"));
    game.state.this_step.fought_for.set(carlisle, has_fought);
    game.run(faces, |rules, cx| rules.resolve_capture(carlisle, French, cx));
    game
}

#[test]
fn every_cell_of_the_plunder_table() {
    let gains = |options, captors, has_fought| {
        Vec::from_iter((1..=10).map(|face| at_carlisle(2, options, captors, has_fought, &[face]).state.lead(French)))
    };
    let with_regulars = "huron french_regular";
    assert_eq!(gains(with_raiding(), with_regulars, true), [1, 1, 1, 1, 1, 1, 1, 0, 0, -1]);
    assert_eq!(gains(with_raiding(), with_regulars, false), [0, 0, 0, 0, 0, 0, 0, 0, 0, -1]);
    assert_eq!(gains(none(), "huron", true), [1, 1, 1, 1, 1, 1, 1, 1, -1, -1]);
    assert_eq!(at_carlisle(2, none(), with_regulars, true, &[]).rolls().count(), 0);
    assert_eq!(at_carlisle(2, with_raiding(), "french_regular", true, &[]).rolls().count(), 0);
}

#[test]
fn since_revision_2_a_settlement_gives_its_shift_only_after_a_battle() {
    let walk_in = |revision| at_carlisle(revision, all(), "french_regular", false, &[]).state.lead(French);
    assert_eq!(REVISIONS.map(walk_in), [1, 0]);
    let game = attack(all(), "carlisle", "french_regular*2", "british_militia", &[1, 1, 10]);
    assert_eq!((game.site_view("carlisle")["holder"].as_str(), game.state.lead(French)), (Some("french"), 1));
}

#[test]
fn nobody_is_made_to_risk_a_massacre_for_no_shift() {
    let mut game = scene(all(), French);
    game.run(&[], |_, cx| cx.emit(Event::SettlementMarked { site: Id::new("carlisle"), raided: true, burned: false }));
    game.put("carlisle", "huron french_regular").start(French, Step::Combat, &[]);
    assert_eq!(["raid", "capture", "pass"].map(|name| game.answer(plain(name))), ["raiding", ACCEPTED, ACCEPTED]);
}

#[test]
fn since_revision_2_a_second_battle_does_not_hide_the_natives_of_the_first() {
    let is_remembered = REVISIONS.map(|revision| {
        let mut game = scene_at(revision, all(), French);
        for natives in [true, false] {
            let place = Id::new("oswego");
            game.run(&[], |_, cx| {
                cx.emit(Event::BattleBegan { place, attacker: French, attackers: 1, defenders: 1, natives })
            });
        }
        game.rules.can_be_plundered(&game.state, game.rules.map.sites.known(Id::new("oswego")), French)
    });
    assert_eq!(is_remembered, [false, true]);
}

#[test]
fn plunder_counts_natives_who_began_the_combat_or_are_there_as_a_siege_ends() {
    let mut game = scene(with_raiding(), French);
    game.put("oswego", "huron french_regular").start(French, Step::Combat, &[1, 10, 1]);
    game.roll(plain("fight"), &[1, 10, 1, 10]);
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
    game.give("niagara", British).put("niagara", "french_regular*2");
    let is_wasted = |face| game.clone().start(French, Step::Combat, &[1, 1, 10, face]).state.track == 0;
    assert_eq!(faces_where(is_wasted), from(8));
    game.put("niagara", "huron").start(French, Step::Combat, &[1, 1, 10, 10, 10]);
    assert_eq!([game.rolls_for("montcalm.plunder"), game.rolls_for("montcalm.recapture")], [1, 0]);

    let mut game = scene(all(), French);
    game.give("sorel", British).put("sorel", "french_regular").start(French, Step::Combat, &[]);
    assert_eq!((game.site_view("sorel")["holder"].as_str(), game.rolls().count()), (Some("french"), 0));
}
