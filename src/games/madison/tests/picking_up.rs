use super::helpers::*;

#[test]
fn units_without_a_leader_cost_a_point_each_and_start_together() {
    let game =
        scene(1, "albany: us_5th us_6th us_9th dearborn; utica: us_13th").orders("spend 2; activate_units albany");
    assert_eq!(
        game.verdicts(
            "pick_up us_5th us_6th; pick_up us_5th us_6th us_9th; pick_up dearborn; pick_up us_13th; march utica"
        ),
        "ok unit_activation unit_activation picking_up picking_up"
    );
    assert_eq!(game.orders("pick_up us_5th; march utica").verdicts("pick_up us_13th"), "unit_activation");
}

#[test]
fn rank_limits_the_troops_and_leaders_taken() {
    let ten = "us_5th us_6th us_9th us_10th us_12th us_13th us_14th us_15th us_16th us_17th";
    let game = scene(4, &format!("albany: harrison brown dearborn perry us_4th {ten}"));
    let game = game.orders(&format!("spend 2; activate_leader harrison; pick_up {ten}"));
    assert_eq!(
        game.verdicts("pick_up us_4th; pick_up brown; pick_up dearborn; pick_up perry"),
        "command ok command command"
    );
}

#[test]
fn a_unit_dropped_off_waits_until_the_force_has_moved() {
    let game = scene(1, "albany: hull us_4th").orders("spend 2; activate_leader hull");
    assert_eq!(game.verdicts("pick_up us_4th us_4th; drop_off hull; march york"), "picking_up picking_up routes");
    let game = game.orders("pick_up us_4th; drop_off us_4th");
    assert_eq!(game.verdicts("pick_up us_4th"), "picking_up");
    assert_eq!(game.orders("march utica; march albany").verdicts("pick_up us_4th"), "ok");
}
