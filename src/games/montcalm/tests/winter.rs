use super::helpers::*;
use crate::games::montcalm::{
    model::{Location, Step},
    scenario::{
        Module,
        Side::{British, French},
    },
};

#[test]
fn natives_go_home_for_the_winter_and_the_fallen_wait_for_next_year() {
    let mut game = council(all(), French, 0);
    let fallen = game.piece("illini");
    game.put("2413", "huron").state.relocate(fallen, Location::Gone);
    assert_eq!(game.answer(ally("illini", "1701")), "homecoming");
    game.run(&[], |rules, cx| rules.resolve_start_of_turn(SEPTEMBER, cx));
    assert!(game.is_on_map("huron"));
    game.run(&[], |rules, cx| rules.resolve_start_of_turn(EARLY_WINTER, cx));
    assert_eq!(game.location("huron"), Location::Pool);
    assert_ne!(game.start(French, Step::Alliance, &[]).state.step, Step::Alliance);
    game.on_turn(LATE_WINTER).run(&[], |rules, cx| rules.resolve_end_of_year(cx));
    assert_eq!(game.location("illini"), Location::Pool);
}

#[test]
fn a_militia_unit_in_a_fort_with_a_leader_lasts_both_winter_turns_49_percent_of_the_time() {
    let percent = |options| {
        let mut ready = scene(options, British);
        ready.put("oswego", "shirley british_militia");
        let lasts = |&(first, second): &(u32, u32)| {
            let mut game = ready.clone();
            game.on_turn(EARLY_WINTER).supply(British, &[first]).is_on_map("british_militia_1")
                && game.on_turn(LATE_WINTER).supply(British, &[second]).is_on_map("british_militia_1")
        };
        (1..=10).flat_map(|first| (1..=10).map(move |second| (first, second))).filter(lasts).count()
    };
    assert_eq!([all(), only(Module::SupplyAndAttrition), none()].map(percent), [49, 49, 25]);
}

#[test]
fn militia_gain_from_their_own_forts_and_since_revision_2_from_any() {
    let french = |at| supply_losses(all(), EARLY_WINTER, at, "french_militia");
    assert_eq!(["sorel", "niagara", "louisbourg", "quebec"].map(french), [4, 5, 5, 6].map(from));
    for site in ["william_henry", "carillon", "quebec"] {
        let go_home = REVISIONS.map(|revision| {
            let mut game = scene_at(revision, all(), British);
            game.on_turn(EARLY_WINTER).give(site, British).put(site, "british_militia");
            faces_where(|face| game.clone().supply(British, &[face]).state.on_map.is_empty())
        });
        assert_eq!(go_home, [4, 5].map(from));
    }
}

#[test]
fn winter_quarters_shelter_only_so_many() {
    let exposed =
        |turn, at| scene(all(), French).on_turn(turn).put(at, "french_regular*4").supply(French, &[]).rolls().count();
    assert_eq!(["sorel", "niagara", "montreal", "quebec"].map(|at| exposed(LATE_WINTER, at)), [3, 2, 2, 1]);
    assert_eq!(exposed(SEPTEMBER, "sorel"), 0);
    let mut game = scene(all(), French);
    game.on_turn(LATE_WINTER).put("sorel", "french_regular*2");
    assert_eq!(faces_where(|face| !game.clone().supply(French, &[face]).is_on_map("french_regular_2")), [10]);
}
