use super::helpers::*;
use crate::games::madison::scenario::Side::British;

#[test]
fn only_full_strength_troops_enter_an_enemy_space() {
    let game =
        scene(1, "lewiston: hull us_4th us_5th*; queenston: lincoln_militia").orders("spend 2; activate_leader hull");
    assert_eq!(game.verdicts("march queenston"), "contact");
    let game = game.orders("pick_up us_5th");
    assert_eq!(game.verdicts("march queenston"), "contact");
    let game = game.orders("pick_up us_4th; march queenston");
    assert_eq!(
        game.verdicts(
            "retreat fort_george; retreat burlington_canada; retreat beaverdams; retreat fort_erie; retreat york"
        ),
        "ok ok ok ok retreat"
    );
    assert_eq!(game.actions(British.seat()).len(), 5);
    assert_eq!(game.orders("retreat beaverdams").verdicts("march fort_george; march burlington_canada"), "ok ok");
}
