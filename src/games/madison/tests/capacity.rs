use super::helpers::*;

#[test]
fn each_passenger_needs_a_berth_of_its_size() {
    let game = scene(
        7,
        "oswego: chauncey scott uss_sylph uss_oneida uss_superior dragoons us_4th us_5th us_6th us_9th us_10th",
    );
    let game = game.orders("spend 2; activate_leader chauncey; pick_up uss_sylph");
    assert_eq!(game.verdicts("embark dragoons scott; embark us_4th; pick_up dragoons"), "ok capacity command");
    let game = game.orders("pick_up uss_oneida uss_superior");
    assert_eq!(
        game.verdicts("embark dragoons us_4th us_5th us_6th us_9th; embark us_4th us_5th us_6th us_9th us_10th"),
        "ok capacity"
    );
    let game = game.orders("embark us_4th us_5th us_6th us_9th");
    assert_eq!(game.verdicts("drop_off uss_sylph; drop_off uss_oneida; drop_off us_4th"), "ok capacity landing");
}
