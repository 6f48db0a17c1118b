use super::helpers::*;

#[test]
fn a_defender_with_no_retreat_must_fight_and_is_lost() {
    let game =
        scene(7, "detroit: us_6th; st_clair_river: br_41st").orders("spend 1; activate_units detroit; pick_up us_6th");
    assert_eq!(game.rolling("march st_clair_river", &[4, 5]).whereabouts("br_41st us_6th"), "lost st_clair_river");
}

#[test]
fn a_failed_landing_returns_to_its_port() {
    let game = scene(7, "oswego: chauncey uss_oneida us_5th; burlington_canada: br_13th");
    let game = game
        .orders("spend 2; activate_leader chauncey; pick_up uss_oneida; embark us_5th; sail burlington_canada; land");
    let game = game.rolling("fight", &[3, 3]);
    assert_eq!(game.reckoning(), "4 against 4; -1 amphibious attack");
    assert_eq!(game.whereabouts("chauncey uss_oneida us_5th"), "oswego oswego oswego");
}
