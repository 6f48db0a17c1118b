use super::helpers::*;
use crate::games::madison::{model::Decision, scenario::Side::Us};

#[test]
fn a_captured_port_burns_its_unfinished_vessels_and_the_rest_flee() {
    let capture = |others: &str| {
        let game = scene(
            4,
            &format!("lacolle: us_4th; isle_aux_noix: barclay hms_chubb hms_linnet*; quebec: br_13th; {others}"),
        );
        game.orders("spend 1; activate_units lacolle; pick_up us_4th; march isle_aux_noix")
    };
    assert_eq!(capture("").whereabouts("hms_chubb barclay hms_linnet"), "st_jean st_jean lost");
    assert_eq!(capture("st_jean: us_5th").whereabouts("hms_chubb barclay"), "lost quebec");
    let game = capture("plattsburg: br_41st");
    assert_eq!(
        game.verdicts("retreat st_jean; retreat whitehall; retreat kingston"),
        "ok captured_ports captured_ports"
    );
    assert!(game.orders("retreat plattsburg").asks(Us, Decision::Movement));
}
