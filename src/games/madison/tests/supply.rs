use super::helpers::*;
use crate::games::madison::scenario::Side::{British, Us};

#[test]
fn supply_needs_an_open_road_or_an_open_lake() {
    let west = |stacks| scene(4, stacks).is_supplied(British, "fort_malden");
    assert!(west("burlington_canada: us_4th"), "by Lake Ontario, the Niagara and Lake Erie");
    assert!(west("lake_ontario: uss_sylph"), "by the road");
    assert!(!west("burlington_canada: us_4th; lake_ontario: uss_sylph"));
    assert!(west("burlington_canada: us_1st_detachment; lake_ontario: uss_sylph"), "too weak to block it");
}

#[test]
fn a_supply_line_runs_three_spaces_past_the_last_garrison() {
    let game = scene(4, "lake_champlain: hms_chubb");
    assert!(game.is_supplied(Us, "montreal") && !game.is_supplied(Us, "trois_rivieres"));
    assert!(
        scene(4, "lake_champlain: hms_chubb; lacolle: us_4th; la_prairie: us_5th").is_supplied(Us, "trois_rivieres")
    );
}
