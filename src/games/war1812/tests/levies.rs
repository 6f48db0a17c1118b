use super::*;

const VIRGINIA: usize = 4;

fn raise(kind: &str, men: u32) -> Value {
    typed("raise", json!({"place": "richmond", "kind": kind, "men": men}))
}

fn muster(regulars: u32, militia: u32) -> Game {
    let mut game = empty();
    game.at(1813, 4, Stage::Muster).emit(Event::ManpowerChanged { region: Id::new("virginia"), regulars, militia });
    game
}

fn line(game: &mut Game, face: u32) -> String {
    game.run(&[face], |rules, cx| rules.draw(VIRGINIA, true, cx));
    game.rolls().next().unwrap().outcome[5..6].to_owned()
}

#[test]
fn the_line_roll_takes_its_modifiers() {
    let mut game = empty();
    assert_eq!([line(&mut game, 1), line(&mut game, 2), line(&mut game, 3)], ["B", "B", "C"]);
    assert_eq!(line(game.at(1813, 4, Stage::Muster), 3), "B");
    game.state.british_used_warriors = true;
    assert_eq!(line(&mut game, 3), "C");
    game.state.british_used_warriors = false;
    game.at(1814, 4, Stage::Muster).emit(Event::Raided { place: Id::new("norfolk"), side: British });
    assert_eq!(line(&mut game, 2), "B");
    game.state.regions[VIRGINIA].ever_raided = false;
    game.emit(Event::Captured { place: Id::new("norfolk"), side: British });
    assert_eq!([line(&mut game, 3), line(&mut game, 4)], ["A", "B"]);
    for city in ["baltimore", "washington", "richmond"] {
        game.emit(Event::Captured { place: Id::new(city), side: British });
    }
    assert_eq!([line(&mut game, 2), line(&mut game, 4), line(&mut game, 5)], ["A", "A", "B"]);
}

#[test]
fn the_first_year_rolls_twice_and_a_thousand_recruits_bring_a_battery() {
    assert_eq!(begun().pass_both(&[]).rolls_for("war1812.manpower"), 9 * 2 * 2);
    for (face, men, batteries) in [(2, 600, 0), (3, 1_000, 1)] {
        let mut game = empty();
        game.run(&[face], |rules, cx| rules.draw(VIRGINIA, false, cx));
        assert_eq!((game.state.regions[VIRGINIA].regulars, game.state.units().count()), (men, batteries));
    }
}

#[test]
fn manpower_splits_only_into_legal_regiments() {
    let mut game = muster(1_500, 0);
    for (kind, men) in [("regulars", 700), ("regulars", 900), ("volunteers", 200), ("artillery", 300)] {
        assert_eq!(game.verdict(US, raise(kind, men)), "war1812.regiments");
    }
    for place in ["benedict", "quebec"] {
        assert_eq!(
            game.verdict(US, typed("raise", json!({"place": place, "kind": "regulars", "men": 800}))),
            "war1812.regiments"
        );
    }
    assert_eq!(game.verdict(US, raise("militia", 300)), "war1812.manpower");
    assert_eq!(game.send(US, raise("regulars", 800), &[]).verdict(US, raise("volunteers", 800)), "war1812.manpower");
    assert_eq!(game.send(US, raise("volunteers", 700), &[]).state.forces[0].men(), 1_500);
    assert_eq!(muster(800, 0).at(1813, 10, Stage::Muster).verdict(US, raise("regulars", 800)), "war1812.season");
}

#[test]
fn one_volunteer_regiment_in_twelve_is_mounted() {
    let mut game = muster(10_000, 0);
    for _ in 0..11 {
        assert_eq!(game.verdict(US, raise("mounted_volunteers", 400)), "war1812.mounted");
        game.send(US, raise("volunteers", 300), &[]);
    }
    assert_eq!(game.verdict(US, raise("mounted_volunteers", 500)), "war1812.mounted");
    game.send(US, raise("mounted_volunteers", 400), &[]);
    assert_eq!(game.verdict(US, raise("mounted_volunteers", 300)), "war1812.mounted");
}

#[test]
fn every_regiment_rolls_its_quality() {
    for (kind, faces, quality) in [
        ("regulars", [5, 5], "green and keen"),
        ("regulars", [5, 6], "veteran and steady"),
        ("militia", [3, 3], "green and shaky"),
    ] {
        assert_eq!(
            muster(800, 800).send(US, raise(kind, 800), &faces).state.forces[0].units[0].quality.to_string(),
            quality
        );
    }
}

#[test]
fn training_takes_two_seasons_and_moves_the_roll_either_way() {
    for (training, total) in [("add", 9), ("subtract", 5)] {
        let mut game = muster(800, 0);
        game.send(
            US,
            typed("raise", json!({"place": "richmond", "kind": "regulars", "men": 800, "training": training})),
            &[],
        );
        game.at(1813, 7, Stage::Muster).run(&[], |rules, cx| rules.finish_training(cx));
        assert!(game.state.forces.is_empty());
        game.at(1813, 10, Stage::Muster).run(&[3, 4], |rules, cx| rules.finish_training(cx));
        assert_eq!(
            (game.rolls().next().unwrap().total, game.whereabouts(game.state.forces[0].number).0),
            (total, "richmond")
        );
    }
}

#[test]
fn militia_do_not_train_and_recruits_are_lost_with_the_last_city() {
    let train = |kind| typed("raise", json!({"place": "richmond", "kind": kind, "men": 800, "training": "add"}));
    let mut game = muster(800, 800);
    assert_eq!(game.verdict(US, train("militia")), "war1812.training");
    game.send(US, train("regulars"), &[]).at(1813, 10, Stage::Muster);
    for (cities, forces) in [(&["richmond", "baltimore", "washington"][..], 1), (&["norfolk"], 0)] {
        for city in cities {
            game.emit(Event::Captured { place: Id::new(city), side: British });
        }
        let mut game = game.clone();
        game.run(&[], |rules, cx| rules.finish_training(cx));
        assert_eq!((game.state.forces.len(), game.state.recruits.len()), (forces, 0));
    }
}

#[test]
fn volunteers_go_home_after_nine_months() {
    let mut game = muster(800, 0);
    game.send(US, raise("volunteers", 800), &[]);
    for (year, month, forces) in [(1813, 10, 1), (1814, 1, 0)] {
        game.at(year, month, Stage::Muster).run(&[], |rules, cx| rules.discharge_volunteers(cx));
        assert_eq!(game.state.forces.len(), forces);
    }
}

#[test]
fn an_invasion_calls_out_militia_who_may_form_anywhere_in_the_region() {
    let mut game = empty();
    let militia = typed("raise", json!({"place": "fort_wayne", "kind": "militia", "men": 800}));
    assert_eq!(game.verdict(US, militia.clone()), "war1812.season");
    let force = game.army(British, 1_000, "amherstburg", 4);
    assert_eq!(
        game.aim(force, Task::Attack, "fort_meigs", false).week(British, 0, &[1, 6, 6]).rolls_for("war1812.manpower"),
        2
    );
    assert_eq!(game.verdict(US, militia), ACCEPTED);
    assert_eq!(game.week(British, 1, &[]).week(British, 2, &[]).rolls_for("war1812.manpower"), 0);
}

#[test]
fn regulars_are_topped_up_in_spring() {
    let mut game = muster(500, 0);
    let force = game.put(Us, Regulars, 700, "albany");
    let top_up = typed("top_up", json!({"unit": game.force(force).units[0].number, "region": "virginia"}));
    assert_eq!(game.clone().at(1813, 7, Stage::Muster).verdict(US, top_up.clone()), "war1812.top_up");
    let starved = Event::SupplyChanged { force, supplied: false, weeks: 1 };
    assert_eq!(game.clone().emit(starved).verdict(US, top_up.clone()), "war1812.top_up");
    game.send(US, top_up.clone(), &[]);
    assert_eq!((game.force(force).men(), game.state.regions[VIRGINIA].regulars), (1_000, 200));
    assert_eq!(game.verdict(US, top_up), "war1812.top_up");
}

#[test]
fn only_a_regiment_under_two_hundred_is_joined_to_another() {
    let mut game = empty();
    let force = [800, 200, 199].map(|men| game.put(Us, Regulars, men, "albany"))[0];
    let units: Vec<UnitNo> = game.force(force).units.iter().map(|unit| unit.number).collect();
    let join = |at: usize| typed("consolidate", json!({"unit": units[at], "into": units[0]}));
    assert_eq!(game.verdict(US, join(1)), "war1812.consolidate");
    assert_eq!(game.send(US, join(2), &[]).force(force).units.iter().map(|it| it.men).collect::<Vec<_>>(), [999, 200]);
}

fn court(game: &mut Game, nation: &str, side: Side, faces: &[u32]) -> Option<Side> {
    let nation = game.rules.index.nations.get(Id::new(nation)).unwrap();
    game.run(faces, |rules, cx| rules.court(nation, side, cx));
    game.state.allies[nation]
}

#[test]
fn a_nation_joins_on_its_number_and_leaves_in_winter() {
    let mut game = empty();
    assert_eq!(court(&mut game, "potawatomi", British, &[2]), None);
    assert_eq!(court(&mut game, "potawatomi", British, &[3, 6]), Some(British));
    assert_eq!((game.state.forces[0].men(), game.whereabouts(game.state.forces[0].number).0), (450, "amherstburg"));
    game.emit(Event::MonthBegan { month: Month(12) }).run(&[], |rules, cx| rules.winter(cx));
    assert!(game.state.forces.is_empty() && game.state.allies.iter().all(Option::is_none));
    game.put(Us, Regulars, 800, "prophetstown");
    assert_eq!((court(&mut game, "potawatomi", British, &[]), game.rolls().count()), (None, 0));
}

#[test]
fn one_nations_choice_sways_another_if_the_option_is_on() {
    for (native_influence, ally) in [(true, Some(Us)), (false, None)] {
        let mut game = empty_with(Options { native_influence, ..Options::default() });
        court(&mut game, "red_stick_muscogee", British, &[6]);
        assert_eq!(court(&mut game, "lower_muscogee", Us, &[2]), ally);
    }
}
