use super::helpers::*;
use crate::{
    engine::Id,
    games::montcalm::{
        model::{Event, Loss},
        scenario::{
            Options,
            Side::{British, French},
        },
    },
};

/// The faces that remove a unit in each of a siege's first eleven turns.
fn siege_losses(options: Options, at: &str, unit: &str) -> Vec<Vec<u32>> {
    let mut game = scene(options, British);
    let side = game.state.side_of(game.piece(unit));
    game.give(at, side).put(at, if side == British { "french_regular*3" } else { "british_regular*3" }).put(at, unit);
    // A Native unit needs company to stay inside.
    if game.rules.roster.natives.contains(game.piece(unit)) {
        game.put(at, "french_militia");
    }
    let is_lost = |turns, face| {
        let mut game = game.clone();
        game.on_turn(JULY).lay_siege(at, turns);
        let dice = game.clone().supply(side, &[]).rolls().filter(|roll| roll.purpose.contains("under siege")).count();
        let loss = Event::PieceLost { piece: Id::new(unit), cause: Loss::Siege };
        game.supply(side, &vec![face; dice]).events().any(|event| *event == loss)
    };
    (0..11).map(|turns| faces_where(|face| is_lost(turns, face))).collect()
}

#[test]
fn every_cell_of_the_siege_table() {
    let militia = [9, 8, 6, 5, 4, 3, 2, 1, 1, 1, 1].map(from);
    let others = [11, 10, 8, 7, 6, 5, 4, 3, 2, 1, 1].map(from);
    assert_eq!(siege_losses(all(), "niagara", "french_militia_1"), militia);
    assert_eq!(siege_losses(all(), "niagara", "huron"), militia);
    for unit in ["french_regular_1", "french_irregular_1", "british_light_1", "rangers"] {
        assert_eq!(siege_losses(all(), "oswego", unit), others, "{unit}");
    }
    assert_eq!(siege_losses(none(), "niagara", "french_regular_1"), [9, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7].map(from));
}

#[test]
fn only_the_british_in_their_own_port_escape_a_long_sieges_penalty() {
    assert_eq!(siege_losses(all(), "boston", "british_regular_1")[2..], vec![from(8); 9]);
    assert_eq!(siege_losses(all(), "boston", "british_militia_1")[2..], vec![from(6); 9]);
    assert_eq!(siege_losses(all(), "montreal", "british_regular_1")[3], from(7));
    assert_eq!(siege_losses(all(), "montreal", "french_regular_1")[3], from(7));
}

#[test]
fn natives_and_units_at_an_unburned_friendly_site_need_no_forage() {
    let mut game = scene(all(), French);
    game.put(WILDERNESS, "huron illini").put("sorel", "french_regular*3");
    assert_eq!(game.supply(French, &[]).rolls().count(), 0);
    game.run(&[], |_, cx| cx.emit(Event::SettlementMarked { site: Id::new("sorel"), raided: true, burned: true }));
    assert_eq!(game.supply(French, &[]).rolls().count(), 3);
}
