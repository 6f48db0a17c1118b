use super::*;

fn place(units: &[&str], at: &str) -> Value {
    json!({"type": "pontiac.place", "units": units, "at": at})
}

fn free_setup() -> Game {
    let mut game = Game::new("free_setup", Options::default());
    game.begin(&[]);
    game
}

/// The default deployment, with these units still to be placed.
fn all_placed_but(units: &[&str]) -> Game {
    let mut document = Game::document("deployed");
    for posting in document["deployment"].as_array_mut().unwrap() {
        posting["units"].as_array_mut().unwrap().retain(|unit| !units.contains(&unit.as_str().unwrap()));
    }
    let mut game = Game::load(document, Options::default(), Pontiac::INFO.sides()).unwrap();
    game.begin(&[]);
    game
}

#[test]
fn the_army_and_the_forts_have_the_published_totals() {
    let game = Game::new("deployed", Options::default());
    let (army, map) = (&game.rules.army, &game.rules.map);
    assert_eq!([army.infantry, army.headquarters, army.traders, army.ships].map(Force::len), [42, 9, 4, 2]);
    assert_eq!(game.state.figures(army.infantry), 42 * 8);
    assert_eq!(map.places.iter().map(|place| u32::from(place.value)).sum::<u32>(), 94);
    let batteaux =
        ["venango", "bedford", "michilimackinac", "niagara", "pitt"].map(|id| game.place(id).batteaux().total());
    assert_eq!(batteaux, [1, 2, 5, 8, 10]);
}

#[test]
fn guns_go_with_the_size_of_a_fort() {
    let game = Game::new("deployed", Options::default());
    let view = game.view(Seats::NONE);
    let guns = |fort: &str| view["places"][game.place_index(fort)]["fort"]["guns"].clone();
    assert_eq!(guns("ligonier"), Value::Null);
    assert_eq!(guns("michilimackinac"), json!({"three_pounders": 2, "six_pounders": 0, "gunners": 4, "officers": 0}));
    assert_eq!(guns("niagara"), json!({"three_pounders": 2, "six_pounders": 1, "gunners": 6, "officers": 1}));
    assert_eq!(guns("detroit"), json!({"three_pounders": 2, "six_pounders": 2, "gunners": 8, "officers": 1}));
}

#[test]
fn the_forts_take_at_most_24_companies() {
    let game = all_placed_but(&["42nd_1", "42nd_2", "42nd_3"]);
    assert_eq!(game.ruling(place(&["42nd_1", "42nd_2"], "pitt")), ACCEPTED);
    assert_eq!(game.ruling(place(&["42nd_1", "42nd_2", "42nd_3"], "pitt")), "pontiac.placement");
}

#[test]
fn the_forts_take_at_least_20_companies() {
    let mut game = all_placed_but(&["rangers_1", "rangers_2", "55th_3"]);
    game.order(place(&["rangers_1", "rangers_2"], "oswego"), &[]);
    assert_eq!(game.ruling(place(&["55th_3"], "oswego")), "pontiac.placement");
    assert_eq!(game.ruling(place(&["55th_3"], "pitt")), ACCEPTED);
}

#[test]
fn three_battalions_start_in_forts_with_their_headquarters() {
    let mut game = all_placed_but(&["55th_hq", "80th_hq", "rangers_hq"]);
    game.order(place(&["55th_hq"], "albany"), &[]);
    assert_eq!(game.ruling(place(&["80th_hq"], "albany")), "pontiac.placement", "the Rangers are no battalion");
    assert_eq!(game.ruling(place(&["80th_hq"], "miami")), ACCEPTED);
    assert_eq!(game.ruling(place(&["rangers_hq"], "albany")), ACCEPTED);
}

#[test]
fn every_fort_needs_a_company_even_if_it_has_traders() {
    let mut game = all_placed_but(&["2_60th_1", "2_60th_grenadier"]);
    game.order(place(&["2_60th_1"], "pitt"), &[]);
    assert_eq!(game.ruling(place(&["2_60th_grenadier"], "pitt")), "pontiac.placement");
    assert_eq!(game.actions(BRITISH), [Game::command(place(&["2_60th_grenadier"], "michilimackinac"))]);
}

#[test]
fn a_city_takes_companies_up_to_its_capacity() {
    let game = free_setup();
    assert_eq!(game.ruling(place(&["42nd_hq", "42nd_1", "42nd_2"], "lancaster")), ACCEPTED);
    assert_eq!(game.ruling(place(&["42nd_1", "42nd_2", "42nd_3"], "lancaster")), "pontiac.cities");
    assert_eq!(game.ruling(place(&["42nd_1"], "trenton")), "pontiac.cities");
}

#[test]
fn ships_start_at_a_port() {
    let game = free_setup();
    let rulings = ["detroit", "schlosser", "niagara"].map(|at| game.ruling(place(&["huron"], at)));
    assert_eq!(rulings, [ACCEPTED, ACCEPTED, "pontiac.placement"]);
}

#[test]
fn a_unit_is_placed_once_and_nothing_moves_meanwhile() {
    let mut game = free_setup();
    game.order(place(&["42nd_1"], "pitt"), &[]);
    assert_eq!(game.ruling(place(&["42nd_1"], "detroit")), "pontiac.placement");
    assert_eq!(game.ruling(place(&["42nd_2", "42nd_2"], "detroit")), "pontiac.forces");
    assert_eq!(game.ruling(march(&["42nd_1"], "bushy_run")), "pontiac.sequence");
    assert_eq!(at_war(3).ruling(place(&["42nd_1"], "pitt")), "pontiac.sequence");
}

#[test]
fn indexes_are_rolled_only_after_the_last_unit_is_placed() {
    for (face, expected) in [(1, [1, 3, 1]), (6, [6, 8, 6])] {
        let mut game = all_placed_but(&["huron", "michigan"]);
        assert_eq!(game.order(place(&["huron"], "detroit"), &[]).rolls().count(), 0);
        game.order(place(&["michigan"], "schlosser"), &[face; 3]);
        assert_eq!(game.rolls().take(3).map(|roll| roll.total).collect::<Vec<_>>(), expected);
    }
}
