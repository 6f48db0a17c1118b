use serde_json::json;

use super::helpers::*;
use crate::engine::testing::ACCEPTED;

#[test]
fn a_column_marches_one_link_or_two_within_the_east() {
    let game = at_war(1);
    assert_eq!(game.ruling(march(&["55th_3"], "bushy_run")), ACCEPTED);
    assert_eq!(game.ruling(march(&["55th_3"], "ligonier")), "pontiac.march");
    assert_eq!(game.ruling(march(&["42nd_1"], "carlisle")), ACCEPTED);
    assert_eq!(game.ruling(march(&["30th_1"], "lancaster")), "pontiac.march");
    assert_eq!(game.ruling(march(&["77th_1"], "bedford")), ACCEPTED);
    assert_eq!(game.ruling(march(&["77th_3"], "bedford")), "pontiac.march", "the link out of the East is a whole one");
}

#[test]
fn each_means_keeps_to_its_own_links() {
    let game = at_war(1);
    assert_eq!(game.ruling(march(&["55th_2"], "long_point")), "pontiac.routes");
    assert_eq!(game.ruling(row(&["55th_2"], "long_point")), ACCEPTED);
    assert_eq!(game.ruling(row(&["55th_2"], "erie_east")), "pontiac.routes");
    assert_eq!(game.ruling(row(&["55th_3"], "bushy_run")), "pontiac.batteaux");
    assert_eq!(game.ruling(march(&["huron"], "sauk_trail")), "pontiac.ships");
    assert_eq!(game.ruling(march(&["55th_3"], "pitt")), "pontiac.routes");
}

#[test]
fn a_route_can_be_spelled_out() {
    let mut game = at_war(1);
    let by = |via: &[&str]| with(row(&["80th_2"], "detroit_river"), "via", json!(via));
    assert_eq!(game.ruling(by(&["cuyahoga"])), "pontiac.routes");
    assert_eq!(game.ruling(by(&["cuyahoga", "sandusky"])), "pontiac.batteaux");
    assert_eq!(game.order(by(&["maumee_rapids"]), &[1, 1]).rolls().count(), 2);
}

#[test]
fn batteaux_go_two_links_or_four_within_the_east() {
    let game = at_war(1);
    assert_eq!(game.ruling(row(&["55th_3"], "venango")), ACCEPTED);
    assert_eq!(game.ruling(row(&["55th_3"], "le_boeuf")), "pontiac.batteaux");
    assert_eq!(game.ruling(row(&["30th_1"], "oswego")), ACCEPTED);
    assert_eq!(game.ruling(row(&["17th_1"], "irondequoit")), "pontiac.batteaux");
}

#[test]
fn eastern_batteaux_stop_at_the_first_fort_and_leave_play() {
    let mut game = at_war(1);
    game.post(&["17th_1"], "oswego").order(row(&["17th_1"], "irondequoit"), &[1]).resolve_end_of_turn(&[]);
    assert_eq!(game.ruling(row(&["17th_1"], "devils_hole")), "pontiac.eastern_batteaux");
    game.order(row(&["17th_1"], "niagara"), &[]).resolve_end_of_turn(&[]);
    assert_eq!(game.place("niagara").batteaux().total(), 8);
    assert_eq!(game.ruling(row(&["17th_1"], "schlosser")), ACCEPTED);
}

#[test]
fn traders_move_only_from_an_evacuated_fort_to_the_next() {
    let mut game = at_war(1);
    assert_eq!(game.ruling(row(&["pitt_traders"], "allegheny")), "pontiac.traders");
    game.order(at_fort("evacuate", "pitt"), &[])
        .order(row(&["pitt_traders"], "allegheny"), &[1])
        .resolve_end_of_turn(&[]);
    assert_eq!(game.place("allegheny").batteaux().total(), 1);
    assert_eq!(game.ruling(row(&["pitt_traders"], "le_boeuf")), "pontiac.traders");
    game.order(row(&["pitt_traders"], "venango"), &[]).resolve_end_of_turn(&[]);
    assert_eq!(game.ruling(row(&["pitt_traders"], "le_boeuf")), "pontiac.traders");
}

#[test]
fn a_route_may_loop_only_in_revision_1() {
    for (revision, verdict) in [(1, ACCEPTED), (2, "pontiac.routes")] {
        for via in [["st_clair", "detroit"], ["detroit_river", "erie_west"]] {
            let voyage = with(sail("huron", &[], "detroit_river"), "via", json!(via));
            assert_eq!(at_war_in(revision, 1).ruling(voyage), verdict);
        }
    }
}

#[test]
fn a_convoy_left_with_no_boat_can_follow_the_shore_since_revision_2() {
    for (revision, verdict) in [(1, "pontiac.routes"), (2, ACCEPTED)] {
        let mut game = at_war_in(revision, 4);
        game.post(&["42nd_1"], "schlosser").order(row(&["42nd_1"], "point_pelee"), &[6, 1]).resolve_end_of_turn(&[]);
        assert_eq!(game.settle(json!({"destroyed": 1}), &[]).whereabouts("42nd_1"), "long_point");
        let home = march(&["42nd_1"], "schlosser");
        assert_eq!(game.ruling(home.clone()), verdict);
        assert_eq!(game.actions(BRITISH).contains(&Game::command(home)), verdict == ACCEPTED);
        assert_ne!(game.ruling(march(&["42nd_1"], "detroit_river")), ACCEPTED);
    }
}
