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
