use super::helpers::*;
use crate::games::montcalm::scenario::{Module, Side::British};

#[test]
fn the_forage_table_and_each_modifier() {
    let in_may = |at, pieces| supply_losses(all(), 1, at, pieces);
    assert_eq!(in_may(WILDERNESS, "british_regular*2"), from(8));
    assert_eq!(in_may(WILDERNESS, "british_regular"), from(11));
    assert_eq!([in_may(WILDERNESS, "british_regular*5"), in_may(WILDERNESS, "british_regular*6")], [from(8), from(7)]);
    assert_eq!(in_may(WILDERNESS, "british_light*2"), from(10));
    assert_eq!([in_may("1714", "british_regular*2"), in_may("1208", "british_regular*2")], [from(10), from(10)]);
    assert_eq!(supply_losses(all(), EARLY_WINTER, "1714", "british_regular*2"), from(6));
}

#[test]
fn the_module_eases_forage_from_july_to_september() {
    let by_month =
        |options| [2, JULY, 4, SEPTEMBER].map(|turn| supply_losses(options, turn, WILDERNESS, "british_regular*2")[0]);
    assert_eq!([by_month(only(Module::SupplyAndAttrition)), by_month(none())], [[8, 9, 9, 9], [8; 4]]);
}

#[test]
fn since_revision_2_a_forage_roll_names_no_hex_number() {
    let purposes = REVISIONS.map(|revision| {
        let mut game = scene_at(revision, all(), British);
        game.put("2110", "rangers").supply(British, &[1]).rolls().next().unwrap().purpose.clone()
    });
    assert_eq!(
        purposes,
        ["at hex 2110", "west of Fort Oswego"]
            .map(|there| format!("Rogers' Rangers forages {there}, lost on 8 or more"))
    );
}
