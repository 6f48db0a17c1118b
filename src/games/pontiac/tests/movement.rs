use super::*;
use crate::engine::board::PieceKind;

const SEVEN_COMPANIES: [&str; 7] = ["42nd_1", "42nd_2", "42nd_3", "42nd_4", "42nd_light", "30th_1", "30th_2"];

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
fn a_column_holds_six_companies_and_two_headquarters() {
    let mut game = at_war(1);
    game.post(&["30th_1", "30th_2", "30th_hq", "17th_hq"], "philadelphia");
    let full = [&SEVEN_COMPANIES[..6], &["42nd_hq", "30th_hq"]].concat();
    assert_eq!(game.ruling(march(&full, "lancaster")), ACCEPTED);
    assert_eq!(game.ruling(march(&SEVEN_COMPANIES, "lancaster")), "pontiac.stacking");
    assert_eq!(game.ruling(march(&["42nd_hq", "30th_hq", "17th_hq"], "lancaster")), "pontiac.stacking");
    assert_eq!(game.post(&SEVEN_COMPANIES, "albany").ruling(row(&SEVEN_COMPANIES, "oswego")), ACCEPTED);
}

#[test]
fn a_unit_moves_once_a_turn_with_others_from_its_place() {
    let mut game = at_war(1);
    assert_eq!(game.ruling(march(&["42nd_1", "30th_1"], "trenton")), "pontiac.one_move");
    assert_eq!(game.ruling(march(&[], "trenton")), "pontiac.one_move");
    game.order(march(&["30th_1"], "albany"), &[]);
    assert_eq!(game.ruling(row(&["30th_1"], "oswego")), "pontiac.one_move");
    assert_eq!(game.end_turn(&[]).ruling(row(&["30th_1"], "oswego")), ACCEPTED);
    assert_eq!(game.weaken("30th_1", 0).ruling(row(&["30th_1"], "oswego")), "pontiac.forces");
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
fn batteaux_are_counted_and_move_once_a_turn() {
    let mut game = at_war(1);
    game.post(&["42nd_1", "42nd_2", "42nd_hq", "30th_hq"], "schlosser");
    assert_eq!(game.ruling(row(&["42nd_1", "42nd_2", "42nd_hq"], "niagara")), "pontiac.batteaux");
    game.order(row(&["42nd_1", "42nd_hq", "30th_hq"], "presque_isle"), &[1]);
    assert_eq!(["schlosser", "presque_isle"].map(|id| game.place(id).batteaux().counted), [0, 4]);
    assert_eq!(game.ruling(row(&["42nd_2"], "niagara")), "pontiac.batteaux");

    let three = ["80th_4", "30th_1", "30th_2"];
    assert_eq!(game.post(&three, "presque_isle").ruling(row(&three, "cuyahoga")), "pontiac.batteaux");
    assert_eq!(game.end_turn(&[]).ruling(row(&three, "cuyahoga")), ACCEPTED);
}

#[test]
fn eastern_batteaux_stop_at_the_first_fort_and_leave_play() {
    let mut game = at_war(1);
    game.post(&["17th_1"], "oswego").order(row(&["17th_1"], "irondequoit"), &[1]).end_turn(&[]);
    assert_eq!(game.ruling(row(&["17th_1"], "devils_hole")), "pontiac.eastern_batteaux");
    game.order(row(&["17th_1"], "niagara"), &[]).end_turn(&[]);
    assert_eq!(game.place("niagara").batteaux().total(), 8);
    assert_eq!(game.ruling(row(&["17th_1"], "schlosser")), ACCEPTED);
}

#[test]
fn each_loaded_batteau_tows_one_and_unattended_ones_are_lost() {
    let mut game = at_war(1);
    let towing = |spare: u8| with(row(&["55th_3"], "allegheny"), "spare", json!(spare));
    assert_eq!(game.ruling(towing(2)), "pontiac.spare_batteaux");
    game.order(towing(1), &[1]).end_turn(&[]);
    assert_eq!(game.place("allegheny").batteaux().total(), 2);
    game.order(march(&["55th_3"], "pitt"), &[]).end_turn(&[]);
    assert_eq!(["allegheny", "pitt"].map(|id| game.place(id).batteaux().total()), [0, 8]);
}

#[test]
fn traders_move_only_from_an_evacuated_fort_to_the_next() {
    let mut game = at_war(1);
    assert_eq!(game.ruling(row(&["pitt_traders"], "allegheny")), "pontiac.traders");
    game.order(at_fort("evacuate", "pitt"), &[]).order(row(&["pitt_traders"], "allegheny"), &[1]).end_turn(&[]);
    assert_eq!(game.place("allegheny").batteaux().total(), 1);
    assert_eq!(game.ruling(row(&["pitt_traders"], "le_boeuf")), "pontiac.traders");
    game.order(row(&["pitt_traders"], "venango"), &[]).end_turn(&[]);
    assert_eq!(game.ruling(row(&["pitt_traders"], "le_boeuf")), "pontiac.traders");
}

#[test]
fn a_roll_below_the_index_brings_the_difference_in_bands() {
    for (index, face, bands) in [(5, 2, Some(3)), (10, 1, Some(9)), (4, 3, Some(1)), (4, 4, None), (1, 1, None)] {
        let mut game = at_war(index);
        game.order(march(&["55th_3"], "bushy_run"), &[face]);
        assert_eq!(game.state.battles.first().map(|battle| battle.bands), bands);
    }
}

#[test]
fn only_boxes_and_lost_forts_in_an_area_at_war_are_rolled_for() {
    let rolls = |game: &mut Game, command| game.order(command, &[]).rolls().count();
    assert_eq!(rolls(&mut at_war(6), march(&["77th_1"], "bedford")), 0);
    assert_eq!(rolls(at_war(6).set_fort("bedford", FortStatus::Lost, 0), march(&["77th_1"], "bedford")), 1);
    assert_eq!(rolls(&mut at_war(6), march(&["42nd_1"], "trenton")), 0);
    let mut game = at_war(6);
    game.state.areas[1].stance = Stance::Quiet;
    assert_eq!(rolls(&mut game, march(&["55th_3"], "bushy_run")), 0);
}

#[test]
fn an_attack_ends_the_move_and_the_battle_waits_for_the_rest() {
    let mut game = at_war_with(4, Options::default(), &[]);
    game.order(row(&["55th_3"], "venango"), &[3]);
    assert_eq!((game.whereabouts("55th_3"), game.state.battles.len()), ("allegheny", 1));
    assert_eq!(game.order(row(&["55th_4"], "venango"), &[4]).whereabouts("55th_4"), "venango");
    assert_eq!(game.ruling(report(1, json!({}))), "pontiac.battles");
    assert_eq!(game.end_turn(&[]).state.battles, []);
}

#[test]
fn a_label_names_the_force_the_route_and_the_risk() {
    let game = at_war(4);
    let label = |command| game.rules.label(&game.state, BRITISH, &Game::command(command)).text;
    assert_eq!(
        label(row(&["55th_2"], "point_pelee")),
        "Row 55th No. 2 Company from Fort Schlosser to Point Pelee \
         (75% risk of attack; leaves the fort with no garrison)"
    );
    assert_eq!(
        label(sail("huron", &[], "erie_west")),
        "Sail the Huron from Fort Detroit to Lake Erie West (50% risk of attack; risk of a squall)"
    );
    assert_eq!(
        label(march(&["77th_hq", "77th_1", "77th_2"], "bedford")),
        "March 2 companies and 1 headquarters (77th Foot) from Carlisle to Fort Bedford"
    );
}

#[test]
fn batteaux_are_drawn_wherever_they_lie() {
    let mut game = at_war(1);
    game.order(row(&["55th_3"], "allegheny"), &[1]);
    let board = game.rules.board(&game.rules.view(&game.state, Seats::NONE));
    let boats_at = |place| {
        let mut here = board.pieces.iter().filter(|piece| piece.place == Some(Id::new(place)));
        here.find(|piece| piece.kind == PieceKind::Boats).and_then(|piece| piece.strength)
    };
    assert_eq!(["pitt", "allegheny", "bushy_run"].map(boats_at), [Some(9), Some(1), None]);
}
