use serde_json::json;

use super::helpers::*;
use crate::{
    engine::testing::ACCEPTED,
    games::pontiac::{model::FortStatus, scenario::Side},
};

#[test]
fn traders_alone_are_a_garrison_but_cannot_sortie() {
    let mut game = besieged("niagara", 5);
    game.post(&["55th_1", "55th_grenadier"], "albany");
    assert_eq!(game.ruling(at_fort("announce_sortie", "niagara")), "pontiac.sortie");
    assert_eq!(game.resolve_end_of_turn(&[]).state.points[Side::British], 100);
}

#[test]
fn a_sortie_that_meets_no_bands_ends_the_siege_and_leaves_the_index() {
    let mut game = besieged("pitt", 0);
    assert_eq!(game.ruling(at_fort("announce_sortie", "detroit")), "pontiac.sortie");
    game.order(at_fort("announce_sortie", "pitt"), &[4]).resolve_end_of_turn(&[]);
    assert_eq!((game.place("pitt").fort, game.indexes()), (Some(FortStatus::Held), [4, 4, 4]));
}

#[test]
fn a_sortie_is_announced_before_its_roll_and_answered_before_anything_else() {
    let mut game = besieged("pitt", 3);
    assert_eq!(game.ruling(sortie("pitt", &["55th_3"])), "pontiac.sortie");
    game.order(at_fort("announce_sortie", "pitt"), &[1]);
    assert_eq!(game.ruling(json!({"type": "pontiac.end_turn"})), "pontiac.sortie");
    assert_eq!(game.ruling(sortie("pitt", &["1_60th_hq"])), "pontiac.sortie");
    assert_eq!(game.ruling(sortie("pitt", &["55th_1"])), "pontiac.sortie");
    assert_eq!(game.ruling(sortie("pitt", &["55th_3", "pitt_traders"])), "pontiac.traders");
    game.order(sortie("pitt", &["55th_3"]), &[]);
    assert_eq!(game.ruling(march(&["55th_3"], "bushy_run")), "pontiac.one_move");
    assert_eq!(game.ruling(at_fort("call_off_sortie", "pitt")), "pontiac.sortie");
    assert_eq!(game.ruling(at_fort("evacuate", "pitt")), "pontiac.evacuation");
}

#[test]
fn taking_the_camp_ends_the_siege() {
    for (taken, status, index) in [(true, FortStatus::Held, 3), (false, FortStatus::Besieged, 5)] {
        let mut game = besieged("bedford", 3);
        game.order(march(&["77th_1"], "bedford"), &[]).order(at_fort("announce_sortie", "bedford"), &[3]);
        game.order(sortie("bedford", &["77th_1"]), &[]).resolve_end_of_turn(&[]).settle(json!({"taken": taken}), &[]);
        assert_eq!((game.place("bedford").fort, game.indexes()[0]), (Some(status), index));
        assert_eq!(game.whereabouts("77th_1"), "bedford");
    }
}

#[test]
fn calling_off_is_a_defeat_and_uses_the_turns_sortie() {
    let mut game = besieged("pitt", 3);
    game.order(at_fort("announce_sortie", "pitt"), &[1]).order(at_fort("call_off_sortie", "pitt"), &[]);
    assert_eq!(game.ruling(at_fort("announce_sortie", "pitt")), "pontiac.sortie");
    assert_eq!(game.resolve_end_of_turn(&[]).indexes(), [5, 5, 4]);
    assert_eq!(game.ruling(at_fort("announce_sortie", "pitt")), ACCEPTED);
}
