use super::*;

fn quiet(turn: u8, indexes: [u8; 3]) -> Game {
    let mut game = at_war(1);
    (game.state.turn, game.state.first_outbreak) = (turn, None);
    game.state.areas.fill(AreaState::default());
    game.set_indexes(indexes);
    game
}

fn roll_outbreaks(game: &mut Game, faces: &[u32]) {
    game.run(faces, |rules, cx| rules.roll_outbreaks(cx));
}

/// How many faces of the die take the fort.
fn surprise_number(game: &Game, fort: &str) -> usize {
    let falls = |&face: &u32| {
        let (mut game, index) = (game.clone(), game.place_index(fort));
        game.run(&[face], |rules, cx| rules.attempt_surprise(index, cx));
        game.place(fort).fort == Some(FortStatus::Lost)
    };
    (1..=6).filter(falls).count()
}

#[test]
fn an_area_goes_to_war_on_its_index_or_less() {
    let mut game = quiet(1, [4, 4, 4]);
    roll_outbreaks(&mut game, &[5, 5, 4]);
    let stances: Vec<Stance> = game.state.areas.iter().map(|area| area.stance).collect();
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
    game.run(&[1], |rules, cx| rules.attempt_surprise(detroit, cx));
    let fates = ["80th_1", "rangers_hq", "detroit_traders", "huron"].map(|unit| game.whereabouts(unit));
    assert_eq!(fates, ["lost", "lost", "lost", "detroit_river"]);
    assert_eq!((game.place("detroit").batteaux().total(), game.place("detroit").has_guns), (0, false));
}

#[test]
fn a_fort_that_holds_is_besieged_with_a_die_plus_one_of_supply() {
    let mut game = at_war(2);
    let pitt = game.place_index("pitt");
    game.run(&[1, 4], |rules, cx| rules.attempt_surprise(pitt, cx));
    assert_eq!((game.place("pitt").fort, game.place("pitt").supply), (Some(FortStatus::Besieged), 5));
}

#[test]
fn news_takes_one_turn_to_a_neighbour_and_two_beyond() {
    for (faces, expected) in [([1, 6, 6], [3, 3, 3, 4]), ([6, 1, 6], [4, 3, 3, 3]), ([6, 6, 1], [4, 4, 3, 3])] {
        let mut game = quiet(2, [1, 1, 1]);
        roll_outbreaks(&mut game, &faces);
        assert_eq!(game.state.areas.iter().map(|area| area.released_on.unwrap()).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn nobody_moves_until_the_news_arrives_and_a_later_outbreak_holds_nobody() {
    let mut game = quiet(2, [1, 1, 1]);
    roll_outbreaks(&mut game, &[6, 1, 6]);
    assert_eq!(game.rules.waiting(&game.state), Seats::NONE);
    game.run(&[6, 6], |rules, cx| rules.run_to_next_decision(cx));
    assert_eq!(game.ruling(march(&["55th_3"], "bushy_run")), ACCEPTED);
    assert_eq!(game.ruling(march(&["77th_1"], "bedford")), "pontiac.release");
    game.end_turn(&[1, 6]);
    assert_eq!(game.state.areas[1].stance, Stance::War);
    assert_eq!(game.ruling(march(&["55th_3"], "bushy_run")), ACCEPTED);
    assert_eq!(game.ruling(march(&["77th_1"], "bedford")), ACCEPTED);
}

fn indexes_after_evacuating(indexes: [u8; 3], forts: &[&str]) -> [u8; 3] {
    let mut game = at_war(1);
    game.set_indexes(indexes);
    for fort in forts {
        game.order(at_fort("evacuate", fort), &[]);
    }
    game.end_turn(&[]).indexes()
}

#[test]
fn lost_forts_raise_the_index_up_to_ten_and_its_neighbours_by_one() {
    assert_eq!(indexes_after_evacuating([3, 7, 4], &["miami", "sandusky"]), [4, 9, 5]);
    assert_eq!(indexes_after_evacuating([2, 9, 2], &["miami", "sandusky", "ouiatenon"]), [3, 10, 3]);
    assert_eq!(indexes_after_evacuating([3, 3, 3], &["venango"]), [4, 4, 3], "a change does not spread twice");
}

#[test]
fn a_rise_on_one_side_and_a_fall_on_the_other_cancel() {
    let mut game = at_war(1);
    game.set_indexes([5, 6, 4]).order(at_fort("evacuate", "st_joseph"), &[]);
    game.order(march(&["55th_3"], "bushy_run"), &[1]).end_turn(&[]).settle(json!({"warriors_lost": 17}), &[]);
    assert_eq!(game.indexes(), [3, 6, 5]);
}

#[test]
fn an_areas_casualties_are_totalled_before_dividing_by_sixteen() {
    for (first, second, expected) in [(9, 8, 5), (8, 7, 6), (16, 16, 4)] {
        let mut game = at_war(6);
        game.order(march(&["55th_3"], "bushy_run"), &[1]).order(march(&["55th_4"], "allegheny"), &[1]).end_turn(&[]);
        game.settle(json!({"warriors_lost": first}), &[]).settle(json!({"warriors_lost": second, "destroyed": 1}), &[]);
        assert_eq!(game.indexes()[0], expected);
    }
}

#[test]
fn an_index_of_zero_is_peace_for_good_in_that_area_alone() {
    let mut game = at_war(1);
    game.set_indexes([3, 1, 2]).set_fort("miami", FortStatus::Besieged, 4);
    game.order(march(&["55th_3"], "bushy_run"), &[1]).end_turn(&[]).settle(json!({}), &[]);
    assert_eq!((game.indexes(), game.state.areas[2].stance), ([2, 0, 2], Stance::Peace));
    assert_eq!(game.place("miami").fort, Some(FortStatus::Held));
    assert_eq!(game.state.native_points, 25 + 15);

    game.order(at_fort("evacuate", "venango"), &[]).order(at_fort("evacuate", "sandusky"), &[]).end_turn(&[]);
    assert_eq!(game.indexes(), [3, 0, 2]);
}
