use super::*;

#[test]
fn a_week_covers_the_printed_distances() {
    let cases = [
        (Regulars, "albany", "new_york", false, 70),
        (Regulars, "urbana", "fort_wayne", false, 35),
        (Light, "urbana", "fort_wayne", false, 70),
        (Regulars, "norfolk", "wilmington", true, 140),
        (Regulars, "pittsburgh", "cincinnati", true, 175),
        (Regulars, "cincinnati", "pittsburgh", true, 105),
    ];
    for (kind, from, to, boats, miles) in cases {
        let mut game = empty();
        let force = game.put(Us, kind, 800, from);
        game.force_mut(force).boats = boats.then_some(Day(0));
        assert_eq!(game.aim(force, Task::March, to, boats).week(Us, 0, &[1]).whereabouts(force), (from, miles));
    }
}

#[test]
fn a_force_sets_out_only_on_a_die_under_its_initiative() {
    for (initiative, face, miles) in [(Some(4), 3, 70), (Some(4), 4, 0), (Some(6), 6, 0), (None, 1, 70), (None, 2, 0)] {
        let mut game = empty();
        let force = match initiative {
            Some(initiative) => game.army(Us, 800, "albany", initiative),
            None => game.put(Us, Regulars, 800, "albany"),
        };
        assert_eq!(game.aim(force, Task::March, "new_york", false).week(Us, 0, &[face]).whereabouts(force).1, miles);
    }
}

#[test]
fn a_moving_force_rolls_again_only_at_an_obstacle() {
    let mut game = empty();
    let force = game.army(Us, 800, "albany", 4);
    game.aim(force, Task::March, "philadelphia", false).week(Us, 0, &[1]);
    assert_eq!(game.week(Us, 1, &[]).rolls().count(), 0);
    assert_eq!(game.clone().week(Us, 2, &[3]).whereabouts(force), ("new_york", 60));
    assert_eq!(game.week(Us, 2, &[4]).whereabouts(force), ("new_york", 0));
}

#[test]
fn moving_out_of_supply_calls_for_one_new_roll() {
    let mut game = empty();
    let force = game.army(Us, 2_000, "carlisle", 4);
    game.aim(force, Task::March, "pittsburgh", false).week(Us, 0, &[1]);
    assert_eq!(game.week(Us, 1, &[4]).whereabouts(force), ("carlisle", 70));
    assert_eq!(game.week(Us, 2, &[3]).week(Us, 3, &[]).rolls().count(), 0);
    assert_eq!(game.whereabouts(force), ("pittsburgh", 0));
}

#[test]
fn an_enemy_on_the_road_blocks_a_force_until_it_rolls_again() {
    let mut game = empty();
    let (us, british) = (game.army(Us, 800, "york", 4), game.army(British, 800, "kingston", 4));
    game.aim(us, Task::Attack, "kingston", false).week(Us, 0, &[1]).week(Us, 1, &[]);
    game.aim(british, Task::Attack, "york", false).week(British, 0, &[1]);
    assert_eq!((game.whereabouts(us), game.whereabouts(british)), (("york", 140), ("kingston", 19)));
    game.week(Us, 2, &[]);
    assert!(!game.force(british).moving && !game.force(us).moving);
    game.state.forces.retain(|force| force.side == British);
    assert_eq!(game.week(British, 1, &[4]).whereabouts(british).1, 19);
}

#[test]
fn boats_take_a_month_to_gather_and_are_left_behind_on_a_long_march() {
    let mut game = empty();
    let force = game.army(Us, 800, "albany", 4);
    game.aim(force, Task::March, "new_york", true);
    for week in 0..4 {
        assert_eq!(game.week(Us, week, &[]).whereabouts(force), ("albany", 0));
    }
    assert_eq!(game.week(Us, 4, &[1]).whereabouts(force), ("new_york", 0));
    assert!(game.force(force).boats.is_some());
    game.aim(force, Task::March, "hartford", false).week(Us, 5, &[1]).week(Us, 6, &[]);
    assert_eq!((game.whereabouts(force), game.force(force).boats), (("hartford", 0), None));
}

#[test]
fn a_force_with_no_open_way_stops() {
    for (is_led, objective, boats, is_stuck) in
        [(false, "amherstburg", false, true), (true, "amherstburg", false, false), (true, "bermuda", true, true)]
    {
        let mut game = empty();
        let force = if is_led { game.army(Us, 800, "detroit", 4) } else { game.put(Us, Regulars, 800, "detroit") };
        game.aim(force, Task::March, objective, boats).week(Us, 0, &[]);
        assert_eq!(game.events().any(|event| *event == Event::Halted { force, why: Halt::NoRoute }), is_stuck);
        assert_eq!(game.state.holder(game.ix("amherstburg")), Some(British), "marching takes nothing");
    }
}

#[test]
fn forces_split_and_merge_at_a_place_and_join_on_arrival() {
    let mut game = empty();
    let force = game.army(Us, 400, "hartford", 4);
    let (unit, away) =
        (game.state.next_unit, [game.put(Us, Militia, 300, "hartford"), game.put(Us, Militia, 300, "springfield")][1]);
    let all: Vec<UnitNo> = game.force(force).units.iter().map(|it| it.number).collect();
    assert_eq!(game.verdict(US, typed("detach", json!({"force": force, "units": all}))), "war1812.forces");
    assert_eq!(game.verdict(US, typed("merge", json!({"force": force, "into": away}))), "war1812.forces");
    let child = game.state.next_force;
    game.send(US, typed("detach", json!({"force": force, "units": [unit], "commander": 1})), &[]);
    assert_eq!((game.force(child).men(), game.state.commanders[0].post), (300, Post::Force(child)));
    game.send(US, typed("merge", json!({"force": child, "into": force})), &[]);
    game.aim(force, Task::March, "springfield", false).week(Us, 0, &[1]);
    assert_eq!(
        (game.state.forces.len(), game.force(away).men(), game.state.commanders[0].post),
        (1, 1_000, Post::Force(away))
    );
}

#[test]
fn a_side_with_sixty_forces_cannot_split_one() {
    let mut game = empty();
    let force = [300; 61].map(|men| game.put(Us, Militia, men, "hartford"))[0];
    let detach = |game: &Game| typed("detach", json!({"force": force, "units": [game.force(force).units[0].number]}));
    for _ in 1..60 {
        let command = detach(&game);
        game.send(US, command, &[]);
    }
    assert_eq!((game.state.forces.len(), game.verdict(US, detach(&game))), (60, "war1812.forces"));
}

#[test]
fn the_board_marks_a_force_on_the_march_until_the_peace() {
    let mut game = empty();
    let force = game.put(Us, Regulars, 800, "albany");
    let marks = |game: &Game| game.rules.board(&game.rules.view(&game.state, Seats::NONE)).pieces[0].marks.len();
    assert_eq!(marks(game.aim(force, Task::March, "new_york", false).week(Us, 0, &[1])), 1);
    assert_eq!(marks(game.emit(Event::Ended { winner: None })), 0);
}
