use super::helpers::*;
use crate::{
    engine::part::Labels,
    games::pontiac::{
        model::{FortStatus, Stance},
        scenario::Side,
    },
};

#[test]
fn a_fort_surrenders_the_turn_after_its_supply_runs_out() {
    let mut game = besieged("bedford", 2);
    assert_eq!(game.resolve_end_of_turn(&[]).place("bedford").supply, 1);
    assert_eq!(game.resolve_end_of_turn(&[]).place("bedford").fort, Some(FortStatus::Besieged));
    assert!(game.rules.prompt(&game.state, BRITISH).ends_with("Fort Bedford surrenders this turn unless helped."));
    assert_eq!(game.resolve_end_of_turn(&[]).place("bedford").fort, Some(FortStatus::Lost));
    assert_eq!((game.whereabouts("1_60th_1"), game.indexes()), ("lost", [5, 5, 4]));
}

#[test]
fn companies_that_arrive_bring_one_die_of_supply() {
    let mut game = besieged("bedford", 0);
    game.order(march(&["77th_1"], "bedford"), &[]).order(march(&["77th_2"], "bedford"), &[]).resolve_end_of_turn(&[4]);
    assert_eq!((game.rolls().count(), game.place("bedford").supply), (1, 3));
    assert_eq!(game.resolve_end_of_turn(&[]).place("bedford").supply, 2);
}

#[test]
fn a_headquarters_alone_is_no_help() {
    let mut game = besieged("bedford", 0);
    game.order(march(&["77th_hq"], "bedford"), &[]).resolve_end_of_turn(&[]);
    assert_eq!(game.place("bedford").fort, Some(FortStatus::Lost));
}

#[test]
fn a_besieged_fort_that_is_left_empty_falls() {
    let mut game = besieged("bedford", 5);
    game.order(march(&["1_60th_1"], "carlisle"), &[]).resolve_end_of_turn(&[]);
    assert_eq!((game.place("bedford").fort, game.indexes()), (Some(FortStatus::Lost), [5, 5, 4]));
}

#[test]
fn a_fort_left_empty_in_a_war_counts_as_evacuated_since_revision_2() {
    for (revision, stance, status, index) in [
        (1, Stance::War, FortStatus::Held, 4),
        (2, Stance::War, FortStatus::Lost, 5),
        (2, Stance::Quiet, FortStatus::Held, 4),
    ] {
        let mut game = at_war_in(revision, 4);
        game.area_mut("frontier").stance = stance;
        let stays_quiet: &[u32] = if stance == Stance::Quiet { &[6] } else { &[] };
        game.order(march(&["1_60th_3"], "le_boeuf"), &[]).resolve_end_of_turn(stays_quiet);
        assert_eq!((game.place("venango").fort, game.indexes()[0]), (Some(status), index));
        assert_eq!(game.state.points[Side::British], 98);
    }
}

#[test]
fn two_companies_can_do_a_turn_of_rebuilding_each_only_in_revision_1() {
    for (revision, status) in [(1, FortStatus::Held), (2, FortStatus::Lost)] {
        let mut game = at_war_in(revision, 1);
        game.set_fort("bedford", FortStatus::Lost, 0).resolve_end_of_turn(&[]);
        game.order(march(&["1_60th_1"], "carlisle"), &[]).order(march(&["77th_1"], "bedford"), &[6]);
        assert_eq!(game.resolve_end_of_turn(&[]).place("bedford").fort, Some(status));
        assert_eq!(game.resolve_end_of_turn(&[]).place("bedford").fort, Some(FortStatus::Held));
    }
}

#[test]
fn an_evacuated_fort_is_lost_with_its_guns_and_unmanned_batteaux() {
    let mut game = besieged("pitt", 0);
    game.order(at_fort("evacuate", "pitt"), &[]);
    assert_eq!(game.ruling(at_fort("evacuate", "pitt")), "pontiac.evacuation");
    assert_eq!(game.ruling(at_fort("evacuate", "albany")), "pontiac.evacuation");
    game.order(row(&["1_60th_hq", "1_60th_light", "55th_3", "55th_4", "pitt_traders"], "venango"), &[6])
        .resolve_end_of_turn(&[]);
    assert_eq!(["pitt", "venango"].map(|id| game.place(id).batteaux().total()), [0, 6]);
    assert_eq!(
        (game.place("pitt").has_guns, game.state.companies.len(), game.state.points[Side::Native]),
        (false, 42, 80)
    );
}

#[test]
fn a_company_rebuilds_a_fort_in_two_turns_running() {
    let mut game = at_war(1);
    game.order(at_fort("evacuate", "bedford"), &[])
        .resolve_end_of_turn(&[])
        .resolve_end_of_turn(&[])
        .resolve_end_of_turn(&[]);
    assert_eq!(game.place("bedford").fort, Some(FortStatus::Lost), "troops that never left do not rebuild");
    game.post(&["1_60th_1"], "carlisle").order(march(&["77th_1"], "bedford"), &[6]).resolve_end_of_turn(&[]);
    assert_eq!(game.place("bedford").fort, Some(FortStatus::Lost));

    let mut broken_off = game.clone();
    broken_off.order(march(&["77th_1"], "carlisle"), &[]).resolve_end_of_turn(&[]);
    broken_off.order(march(&["77th_1"], "bedford"), &[6]).resolve_end_of_turn(&[]);
    assert_eq!(broken_off.place("bedford").fort, Some(FortStatus::Lost));

    let (points, indexes) = (game.state.points[Side::British], game.indexes());
    assert_eq!(game.resolve_end_of_turn(&[]).place("bedford").fort, Some(FortStatus::Held));
    assert_eq!((game.state.points[Side::British] - points, game.indexes()), (100, indexes));
}

#[test]
fn an_empty_ship_does_not_reoccupy_an_evacuated_fort_but_a_company_does() {
    for (passengers, turns) in [(&[][..], 0), (&["80th_1"], 1)] {
        let mut game = at_war(1);
        game.order(at_fort("evacuate", "schlosser"), &[]).order(sail("huron", passengers, "schlosser"), &[1, 1]);
        assert_eq!(game.resolve_end_of_turn(&[]).place("schlosser").turns_rebuilding, turns);
    }
}
