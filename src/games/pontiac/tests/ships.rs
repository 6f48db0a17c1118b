use super::helpers::*;
use crate::engine::testing::ACCEPTED;

#[test]
fn a_ship_carries_her_load_with_a_headquarters_as_half() {
    let game = at_war(1);
    let ruling = |ship, units| game.ruling(sail(ship, units, "schlosser"));
    assert_eq!(ruling("michigan", &["80th_1", "80th_hq", "rangers_hq"]), ACCEPTED);
    assert_eq!(ruling("michigan", &["80th_1", "rangers_1"]), ACCEPTED);
    assert_eq!(ruling("michigan", &["80th_1", "rangers_1", "80th_hq"]), "pontiac.ships");
    assert_eq!(ruling("huron", &["80th_1"]), ACCEPTED);
    assert_eq!(ruling("huron", &["80th_1", "80th_hq"]), "pontiac.ships");
    assert_eq!(ruling("michigan", &["huron"]), "pontiac.ships");
    assert_eq!(ruling("80th_1", &[]), "pontiac.ships");
    assert_eq!(ruling("michigan", &["55th_3"]), "pontiac.one_move");
}

#[test]
fn a_ship_sails_four_links_and_rolls_only_for_boxes() {
    let mut game = at_war(1);
    assert_eq!(game.ruling(sail("huron", &[], "michigan_north")), "pontiac.ships");
    assert_eq!(game.order(sail("huron", &["80th_1"], "michilimackinac"), &[1]).rolls().count(), 1);
    assert_eq!(game.resolve_end_of_turn(&[]).rolls().count(), 0, "there is no squall in port");
    assert_eq!(game.ruling(march(&["80th_1"], "arbre_croche")), ACCEPTED);
}
