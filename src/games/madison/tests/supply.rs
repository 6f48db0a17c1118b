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
fn a_supply_line_runs_three_spaces_past_the_last_garrison_and_two_since_revision_2() {
    let reach = |stacks| scenes(4, stacks).map(|game| ["chatham", "moraviantown"].map(|at| game.is_supplied(Us, at)));
    assert_eq!(reach("lake_erie: hms_hunter"), [[true, true], [true, false]]);
    assert_eq!(reach("lake_erie: hms_hunter; sandwich: us_4th"), [[true, true]; 2]);
}
