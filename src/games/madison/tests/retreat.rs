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

#[test]
fn a_retreat_invades_nothing_since_revision_2() {
    let verdicts = |others: &str| {
        scenes(1, &format!("fort_erie: us_5th; queenston: lincoln_militia; {others}")).map(|game| {
            march_on(game, "fort_erie", "us_5th", "queenston").verdicts("retreat lewiston; retreat fort_george")
        })
    };
    assert_eq!(verdicts(""), ["ok ok", "retreat ok"]);
    assert_eq!(verdicts("lewiston: br_41st"), ["ok ok", "ok ok"]);
}

#[test]
fn an_invader_falls_back_on_a_town_only_toward_home() {
    let game = attack(1, "genesee", "us_5th", "canandaigua", "br_13th");
    assert_eq!(game.verdicts("retreat batavia; retreat onondaga"), "ok ok");
    assert_eq!(attack(1, "sackets_harbour", "us_5th", "rome", "br_13th").verdicts("retreat utica"), "retreat");
}
