use serde_json::Value;

use super::helpers::*;
use crate::{
    engine::{Id, testing::ACCEPTED},
    games::montcalm::{
        model::{Event, Stage, Step},
        scenario::Side::{British, French},
    },
};

fn can_raid(game: &Game) -> bool {
    game.answer(plain("raid")) == ACCEPTED
}

#[test]
fn every_cell_of_the_raid_table_and_the_leaders_bonus() {
    let game = arrive(with_raiding(), French, "carlisle", "huron");
    assert_eq!(gains(&game, "raid"), [1, 1, 0, 0, 0, 0, 0, 0, 0, 0]);
    let mut old = scene_at(1, with_raiding(), French);
    old.put("carlisle", "huron").start(French, Step::Combat, &[]);
    assert_eq!(gains(&old, "raid"), [1, 1, 1, 0, 0, 0, 0, 0, 0, 0]);
    assert_eq!(faces_where(|face| game.clone().roll(plain("raid"), &[face]).state.burned.any()), [1]);
    assert_eq!(faces_where(|face| !game.clone().roll(plain("raid"), &[face]).is_on_map("huron")), [9, 10]);
    let successes = |options| gains(&arrive(options, French, "carlisle", "huron rigaud"), "raid").iter().sum::<i32>();
    assert_eq!([successes(with_raiding()), successes(none())], [3, 2]);
}

#[test]
fn the_module_allows_one_raid_a_year_on_a_settlement() {
    let again = |options, face| {
        let mut game = arrive(options, French, "carlisle", "french_irregular huron");
        game.roll(plain("raid"), &[face]);
        let raiders = game.state.on_map;
        let can = |game: &Game| {
            game.rules.raiders(&game.state, French, game.rules.map.sites.known(Id::new("carlisle")), raiders).any()
        };
        let this_year = can(&game);
        game.run(&[], |_, cx| cx.emit(Event::YearEnded { ascendant: None }));
        (this_year, can(&game))
    };
    assert_eq!(
        [again(with_raiding(), 5), again(none(), 5), again(none(), 1)],
        [(false, true), (true, true), (false, true)]
    );
}

#[test]
fn the_module_lets_rangers_and_british_iroquois_raid() {
    for raider in ["rangers", "mohawk"] {
        assert_eq!(
            [with_raiding(), none()].map(|options| can_raid(&arrive(options, British, "sorel", raider))),
            [true, false]
        );
    }
    assert!(!can_raid(&arrive(with_raiding(), British, "sorel", "british_light")));
}

#[test]
fn a_village_is_raided_only_while_allied_to_the_enemy_never_by_iroquois_and_never_taken() {
    let visit = |options, visitor, allied_to| {
        let mut game = scene(options, French);
        if let Some(side) = allied_to {
            let mohawk = game.piece("mohawk");
            game.put("albany", "mohawk").state.british.set(mohawk, side == British);
            game.give("albany", side);
        }
        game.put("mohawk_town", visitor).start(French, Step::Combat, &[]);
        game
    };
    let game = visit(with_raiding(), "french_irregular", Some(British));
    assert_eq!((can_raid(&game), game.answer(plain("capture"))), (true, "raiding"));
    assert!(!can_raid(&visit(with_raiding(), "huron", None)));
    assert!(!can_raid(&visit(with_raiding(), "huron", Some(French))));
    assert!(!can_raid(&visit(with_raiding(), "seneca", Some(British))));
    assert!(!can_raid(&visit(none(), "huron", Some(British))));
    assert_eq!(visit(with_raiding(), "french_regular", Some(British)).site_view("mohawk_town")["holder"], Value::Null);
}

#[test]
fn the_module_keeps_war_parties_from_taking_entering_or_manning_sites() {
    let answers = |options, party| {
        let capture = arrive(options, French, "carlisle", party).answer(plain("capture"));
        let mut game = scene(options, French);
        let entry = game.put("2110", "rigaud").put("2110", party).go(activate("rigaud")).answer(to("move", "oswego"));
        let mut game = scene(options, British);
        game.put("niagara", party).put("niagara", "british_regular").start(British, Step::Combat, &[]);
        (capture, entry, game.stage() == Some(Stage::Stand))
    };
    assert_eq!(answers(with_raiding(), "huron"), ("war_parties", "war_parties", false));
    assert_eq!(answers(with_raiding(), "huron french_militia"), (ACCEPTED, ACCEPTED, true));
    assert_eq!(answers(none(), "huron"), (ACCEPTED, ACCEPTED, true));
}

#[test]
fn since_revision_2_no_side_raids_a_settlement_that_was_its_own() {
    let can_raid_sorel = REVISIONS.map(|revision| {
        let mut game = scene_at(revision, all(), French);
        can_raid(game.give("sorel", British).put("sorel", "french_irregular").start(French, Step::Combat, &[]))
    });
    assert_eq!(can_raid_sorel, [true, false]);
}
