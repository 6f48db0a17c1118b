use super::*;

fn buy(item: &str, place: Option<&str>) -> Value {
    typed("buy", json!({"item": item, "place": place}))
}

fn muster() -> Game {
    let mut game = empty();
    game.at(1812, 6, Stage::Muster);
    game
}

#[test]
fn purchases_cost_their_printed_prices() {
    let mut game = muster();
    let halves = game.state.navy.half_squadrons;
    for item in ["regiment", "regiment", "battery"] {
        game.send(BRITISH, buy(item, Some("quebec")), &[]);
    }
    game.send(BRITISH, buy("squadron", None), &[]);
    assert_eq!((game.points().as_str(), game.state.navy.half_squadrons), ("83", halves + 2));
    assert_eq!(game.state.forces[0].men(), 1_900);
    assert_eq!(game.rules.check_invariants(&game.state), Ok(()));
}

#[test]
fn britain_may_spend_down_to_nothing_and_no_further() {
    let mut game = muster();
    assert_eq!(game.set_half_points(6).verdict(BRITISH, buy("regiment", Some("quebec"))), ACCEPTED);
    assert_eq!(game.set_half_points(5).verdict(BRITISH, buy("regiment", Some("quebec"))), "war1812.points");
}

#[test]
fn purchases_need_the_right_side_port_and_season() {
    let mut game = muster();
    assert_eq!(game.verdict(US, buy("battery", Some("quebec"))), "war1812.purchase");
    assert_eq!(game.verdict(BRITISH, buy("battery", Some("york"))), "war1812.purchase");
    assert_eq!(game.at(1812, 10, Stage::Muster).verdict(BRITISH, buy("squadron", None)), "war1812.season");
    assert_eq!(game.verdict(BRITISH, buy("convoy", None)), ACCEPTED);
}

#[test]
fn an_early_regiment_costs_half_its_price_for_each_season() {
    let hasten = |seasons| typed("hasten", json!({"arrival": "2_89th_foot", "seasons": seasons}));
    assert_eq!(muster().send(BRITISH, hasten(1), &[]).points(), "98.5");
    assert_eq!(muster().verdict(BRITISH, hasten(3)), "war1812.hasten");
    let mut game = muster();
    game.send(BRITISH, hasten(2), &[]).pass_both(&[]);
    assert_eq!((game.points().as_str(), game.whereabouts(game.state.forces[0].number)), ("97", ("halifax", 0)));
}

#[test]
fn historical_arrivals_are_free_and_avoid_a_lost_port() {
    let mut game = empty();
    game.at(1812, 7, Stage::Muster).emit(Event::Captured { place: Id::new("quebec"), side: Us });
    game.run(&[], |rules, cx| rules.land_arrivals(cx));
    let force = &game.state.forces[0];
    assert_eq!((game.points().as_str(), force.units.len(), game.whereabouts(force.number).0), ("100", 2, "halifax"));
}

#[test]
fn variable_arrivals_shift_on_one_and_six() {
    let mut game = Game::new("campaign", Options { variable_arrivals: true, ..Options::default() });
    let due = game.begin(&[1, 2, 6]).state.due.iter().flatten().take(3).map(Date::to_string).collect::<Vec<_>>();
    assert_eq!(due, ["fall 1812", "summer 1812", "summer 1812"]);
    assert_eq!(begun().rolls().count(), 0);
}

#[test]
fn a_raid_scores_half_rounded_down_once_a_season() {
    let mut game = empty();
    for (side, place, points) in
        [(British, "detroit", "105"), (British, "plattsburg", "107"), (British, "detroit", "107"), (Us, "york", "105")]
    {
        let place = game.ix(place);
        game.run(&[], |rules, cx| rules.raid(side, place, cx));
        assert_eq!(game.points(), points);
    }
    assert_eq!(game.emit(Event::MonthBegan { month: Month(6) }).state.raided.count(), 0);
}

#[test]
fn raiders_leave_the_place_to_its_owner_and_turn_home() {
    let mut game = empty();
    let force = game.army(British, 1_000, "amherstburg", 4);
    game.aim(force, Task::Raid, "detroit", false).week(British, 0, &[1]);
    assert_eq!((game.points().as_str(), game.state.holder(game.ix("detroit"))), ("105", Some(Us)));
    assert_eq!(game.week(British, 1, &[1]).whereabouts(force), ("amherstburg", 0));
}

#[test]
fn a_place_needs_enough_men_and_pays_on_each_change_of_hands() {
    let attack = |men| {
        let mut game = empty();
        let force = game.army(British, men, "amherstburg", 4);
        game.aim(force, Task::Attack, "detroit", false).week(British, 0, &[1]);
        game
    };
    assert_eq!(attack(999).points(), "100");
    let mut game = attack(1_000);
    assert_eq!(game.points(), "110");
    let detroit = game.ix("detroit");
    game.run(&[], |rules, cx| rules.capture(Us, detroit, cx));
    assert_eq!(game.points(), "100");
}

#[test]
fn the_war_ends_below_zero_or_at_two_hundred() {
    for (half_points, winner) in [(-1, Some(US)), (0, None), (399, None), (400, Some(BRITISH))] {
        let mut game = muster();
        game.set_half_points(half_points).pass_both(&[]);
        assert_eq!(game.rules.outcome(&game.state).map(|outcome| outcome.winner), winner.map(Some));
    }
    assert_eq!(
        empty().at(1812, 7, Stage::Orders).set_half_points(-9).pass_both(&[]).state.stage(),
        Some(Stage::Orders)
    );
}
