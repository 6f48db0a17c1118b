//! Forage, winter attrition and demobilisation.

use super::*;

const WILDERNESS: &str = "1809";

/// The faces that cost a stack its first unit.
fn losses(options: Options, turn: u8, at: &str, pieces: &str) -> Vec<u32> {
    let mut game = scene(options, British);
    game.on_turn(turn).put(at, pieces);
    let unit = (game.state.on_map & game.rules.roster.units).first().unwrap();
    let side = game.state.side_of(unit);
    faces_where(|face| !game.clone().supply(side, &[face]).state.on_map.contains(unit))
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
fn militia_gain_from_a_fort_that_was_theirs_at_the_outset() {
    let french = |at| losses(all(), EARLY_WINTER, at, "french_militia");
    assert_eq!(["sorel", "niagara", "louisbourg", "quebec"].map(french), [4, 5, 5, 6].map(from));
    for site in ["william_henry", "quebec"] {
        let mut game = scene(all(), British);
        game.on_turn(EARLY_WINTER).give(site, British).put(site, "british_militia");
        assert_eq!(faces_where(|face| game.clone().supply(British, &[face]).state.on_map.is_empty()), from(4));
    }
}

#[test]
fn the_forage_table_and_each_modifier() {
    let in_may = |at, pieces| losses(all(), 1, at, pieces);
    assert_eq!(in_may(WILDERNESS, "british_regular*2"), from(8));
    assert_eq!(in_may(WILDERNESS, "british_regular"), from(11));
    assert_eq!([in_may(WILDERNESS, "british_regular*5"), in_may(WILDERNESS, "british_regular*6")], [from(8), from(7)]);
    assert_eq!(in_may(WILDERNESS, "british_light*2"), from(10));
    assert_eq!([in_may("1714", "british_regular*2"), in_may("1208", "british_regular*2")], [from(10), from(10)]);
    assert_eq!(losses(all(), EARLY_WINTER, "1714", "british_regular*2"), from(6));
}

#[test]
fn the_module_eases_forage_from_july_to_september() {
    let by_month =
        |options| [2, JULY, 4, SEPTEMBER].map(|turn| losses(options, turn, WILDERNESS, "british_regular*2")[0]);
    assert_eq!([by_month(only(Module::SupplyAndAttrition)), by_month(none())], [[8, 9, 9, 9], [8; 4]]);
}

#[test]
fn natives_and_units_at_an_unburned_friendly_site_need_no_forage() {
    let mut game = scene(all(), French);
    game.put(WILDERNESS, "huron illini").put("sorel", "french_regular*3");
    assert_eq!(game.supply(French, &[]).rolls().count(), 0);
    game.run(&[], |_, cx| cx.emit(Event::SettlementMarked { site: Id::new("sorel"), raided: true, burned: true }));
    assert_eq!(game.supply(French, &[]).rolls().count(), 3);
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
