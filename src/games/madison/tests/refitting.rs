use super::helpers::*;
use crate::games::madison::{model::Decision, scenario::Side::British};

#[test]
fn any_card_finishes_one_vessel() {
    let game = scene(4, "erie: perry uss_lawrence* uss_niagara* uss_ariel; york: hms_brock*");
    assert_eq!(game.clone().orders("spend 1; activate_leader perry").verdicts("pick_up uss_lawrence"), "building");
    assert_eq!(
        game.clone().orders("spend 1").verdicts("build uss_niagara; build uss_ariel; build hms_brock"),
        "ok building building"
    );
    let game = game.orders("spend 3; build uss_lawrence");
    assert_eq!(game.whereabouts("uss_lawrence uss_niagara"), "erie erie*");
    assert!(game.asks(British, Decision::Card));
}

#[test]
fn each_point_restores_one_supplied_unit() {
    let game = scene(4, "albany: us_4th* us_5th* us_6th* dearborn; quebec: us_9th*; erie: uss_ariel*")
        .orders("spend 2; restore us_4th");
    assert_eq!(
        game.verdicts("restore us_9th; restore us_4th; activate_units albany; build uss_ariel"),
        "restoring restoring restoring building"
    );
    let game = game.orders("restore us_5th");
    assert_eq!(game.whereabouts("us_4th us_5th us_6th"), "albany albany albany*");
    assert!(game.asks(British, Decision::Card));
}
