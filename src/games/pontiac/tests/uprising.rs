use super::helpers::*;
use crate::games::pontiac::model::{FortStatus, Stance};

/// How many faces of the die take the fort.
fn surprise_number(game: &Game, fort: &str) -> usize {
    let falls = |&face: &u32| {
        let (mut game, index) = (game.clone(), game.place_index(fort));
        game.run(&[face], |rules, cx| rules.resolve_surprise(index, cx));
        game.place(fort).fort == Some(FortStatus::Lost)
    };
    (1..=6).filter(falls).count()
}

#[test]
fn an_area_goes_to_war_on_its_index_or_less() {
    let mut game = quiet(1, [4, 4, 4]);
    roll_outbreaks(&mut game, &[5, 5, 4]);
    let stances: Vec<Stance> = game.state.areas.values().map(|area| area.stance).collect();
    assert_eq!(stances, [Stance::Quiet, Stance::Quiet, Stance::Quiet, Stance::War]);
    assert_eq!(game.rolls().filter(|roll| roll.rule.id == "pontiac.surprise").count(), 3);

    roll_outbreaks(&mut game, &[5, 5]);
    assert_eq!(game.rolls().count(), 2, "an area at war rolls no more, and its forts are not surprised again");
}

#[test]
fn the_published_example_falls_on_two_or_less() {
    let mut game = quiet(1, [1, 1, 5]);
    assert_eq!(surprise_number(&game, "michilimackinac"), 1);
    assert_eq!(surprise_number(game.post(&["2_60th_hq"], "albany"), "michilimackinac"), 2);
}

#[test]
fn size_garrison_and_warning_all_count_against_surprise() {
    let mut game = quiet(3, [8, 6, 10]);
    assert_eq!(surprise_number(&game, "pitt"), 1);
    assert_eq!(surprise_number(game.post(&["42nd_hq"], "pitt"), "pitt"), 1, "a second headquarters adds nothing");
    assert_eq!(surprise_number(&game, "st_joseph"), 6);
    assert_eq!(surprise_number(&game, "miami"), 5);
    game.state.first_outbreak = Some(1);
    assert_eq!(surprise_number(&game, "miami"), 3);
    assert_eq!(surprise_number(quiet(1, [4, 1, 1]).post(&["55th_hq"], "albany"), "niagara"), 0);
}

#[test]
fn a_surprised_fort_loses_everything_but_its_ships() {
    let mut game = at_war(10);
    let detroit = game.place_index("detroit");
    game.state.first_outbreak = Some(3);
    game.run(&[1], |rules, cx| rules.resolve_surprise(detroit, cx));
    let fates = ["80th_1", "rangers_hq", "detroit_traders", "huron"].map(|unit| game.whereabouts(unit));
    assert_eq!(fates, ["lost", "lost", "lost", "detroit_river"]);
    assert_eq!((game.place("detroit").batteaux().total(), game.place("detroit").has_guns), (0, false));
}

#[test]
fn a_fort_that_holds_is_besieged_with_a_die_plus_one_of_supply() {
    let mut game = at_war(2);
    let pitt = game.place_index("pitt");
    game.run(&[1, 4], |rules, cx| rules.resolve_surprise(pitt, cx));
    assert_eq!((game.place("pitt").fort, game.place("pitt").supply), (Some(FortStatus::Besieged), 5));
}

#[test]
fn the_rangers_officer_helps_against_surprise_only_in_revision_1() {
    for (revision, number) in [(1, 3), (2, 4)] {
        let mut game = make_quiet(at_war_in(revision, 1), 1, [5, 1, 1]);
        assert_eq!(surprise_number(game.post(&["rangers_hq"], "bedford"), "bedford"), number);
    }
}
