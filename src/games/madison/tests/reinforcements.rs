use super::helpers::*;

#[test]
fn the_calendar_brings_every_unit_of_a_later_printed_set_up() {
    for (earlier, later) in [("1812", "1813"), ("1812", "1814"), ("1813", "1814")] {
        let [Game { rules, state, .. }, then] = [earlier, later].map(|it| Game::new(it, Default::default()));
        let turns = state.turn.next()..=then.state.turn;
        let due = rules.calendar.arrivals.iter().filter(|it| turns.contains(&it.turn));
        let missing = due.fold(then.state.on_map - state.on_map, |rest, it| rest - it.units);
        assert!(missing.is_empty(), "{:?} from {earlier} to {later}", rules.unit_ids(missing));
    }
}

#[test]
fn reinforcements_come_by_the_calendar_unless_the_enemy_is_there() {
    let game = next_turn(scene(1, ""), &[]);
    assert_eq!(game.whereabouts("chauncey uss_governor_tompkins yeo"), "sackets_harbour sackets_harbour* unarrived");
    let game = next_turn(scene(1, "sackets_harbour: br_13th"), &[]).holding("", "army_bills").british_to_play();
    assert_eq!(game.whereabouts("chauncey"), "unarrived");
    let game = game.orders("spend 3; activate_units sackets_harbour; pick_up br_13th; march alexandria; finish");
    assert_eq!(game.whereabouts("chauncey"), "sackets_harbour");
}

#[test]
fn the_brock_is_never_built_once_york_has_fallen() {
    let start = scene(2, "river_rouge: us_4th");
    assert_eq!(next_turn(start.clone(), &[]).whereabouts("hms_brock"), "york*");
    let raided =
        start.orders("spend 1; activate_units river_rouge; pick_up us_4th; march york; march river_rouge; finish");
    assert_eq!(next_turn(raided, &[]).whereabouts("hms_brock"), "lost");
}

#[test]
fn any_troops_at_york_prevent_the_brock_since_revision_2() {
    let raid = "spend 1; activate_units river_rouge; pick_up dragoons; march york; march river_rouge; finish";
    let games = scenes(2, "river_rouge: dragoons").map(|game| next_turn(game.orders(raid), &[]));
    assert_eq!(games.map(|game| game.whereabouts("hms_brock")), ["york*", "lost"]);
    let past = scene(2, "river_rouge: dragoons").orders("spend 1; activate_units river_rouge; march burlington_canada");
    assert_eq!(past.whereabouts("hms_brock"), "lost");
}

#[test]
fn sackets_harbour_is_fortified_whoever_holds_it_since_revision_2() {
    let forts = |stacks| {
        scenes(1, stacks).map(|it| next_turn(it, &[])).map(|it| it.state.works[it.place("sackets_harbour")].fort)
    };
    assert_eq!(forts(""), [3, 4]);
    assert_eq!(forts("sackets_harbour: br_13th"), [0, 4]);
}
