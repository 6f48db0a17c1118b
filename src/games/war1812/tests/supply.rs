use super::{
    super::force::{Leg, Line},
    *,
};

fn link(game: &Game, from: &str, to: &str, water: bool) -> u8 {
    let (from, to) = (game.ix(from), game.ix(to));
    game.rules.map.exits(from).find(|way| way.other_end(from) == to && way.is_water() == water).unwrap().link
}

fn is_supplied(game: &Game, force: ForceNo) -> bool {
    let force = game.force(force);
    game.rules.is_supplied(&game.state, force, &game.rules.barriers(&game.state, force.side))
}

/// An army too large to forage, some way along a land link.
fn on_the_way(game: &mut Game, side: Side, from: &str, to: &str, miles: u16) -> ForceNo {
    let (force, link) = (game.put(side, Regulars, 2_000, from), link(game, from, to, false));
    game.force_mut(force).position.leg = Some(Leg { link, miles, returning: false });
    force
}

#[test]
fn a_line_runs_fifty_miles_overland_or_twenty_in_wilderness() {
    for (from, to, miles, expected) in [
        ("carlisle", "pittsburgh", 50, true),
        ("carlisle", "pittsburgh", 51, false),
        ("urbana", "fort_wayne", 20, true),
        ("urbana", "fort_wayne", 21, false),
    ] {
        let mut game = empty();
        let force = on_the_way(&mut game, Us, from, to, miles);
        assert_eq!(is_supplied(&game, force), expected, "{miles} miles from {from}");
    }
}

#[test]
fn a_mixed_line_shares_the_limit_and_water_is_free() {
    // Montreal to St Jean is 25 miles by road. The line goes on by river and lake to Plattsburg.
    for (wilderness, expected) in [(10, true), (11, false)] {
        let mut game = empty();
        game.emit(Event::Captured { place: Id::new("plattsburg"), side: British });
        let force = on_the_way(&mut game, British, "plattsburg", "french_mills", wilderness);
        let legs =
            [("montreal", "st_jean", false), ("st_jean", "isle_aux_noix", true), ("isle_aux_noix", "plattsburg", true)];
        let path = legs.map(|(from, to, water)| link(&game, from, to, water)).into_iter().collect();
        game.force_mut(force).line = Some(Line { source: game.ix("montreal"), path });
        assert_eq!(is_supplied(&game, force), expected);
    }
}

#[test]
fn the_enemy_or_a_lost_lake_cuts_a_line_until_it_is_regained() {
    let mut game = empty();
    let force = game.put(Us, Regulars, 2_000, "cleveland");
    assert!(is_supplied(&game, force));
    let mut occupied = game.clone();
    occupied.put(British, Regulars, 100, "erie");
    assert!(!is_supplied(&occupied, force));
    assert!(!is_supplied(game.emit(Event::WatersWon { side: British, waters: Id::new("lake_erie") }), force));
    assert!(is_supplied(game.emit(Event::WatersWon { side: Us, waters: Id::new("lake_erie") }), force));
}

#[test]
fn a_new_line_grows_five_miles_a_day_on_land_and_twenty_five_on_water() {
    let mut game = empty();
    let days = |from, to, water| {
        game.rules
            .laying_days(&Line { source: game.ix(from), path: [link(&game, from, to, water)].into_iter().collect() })
    };
    assert_eq!([days("montreal", "st_jean", false), days("rome", "oswego", true)], [5, 3]);

    let force = game.put(Us, Regulars, 2_000, "benedict");
    game.force_mut(force).line = None;
    let lay = |source| typed("lay_line", json!({"force": force, "source": source}));
    assert_eq!(game.verdict(US, lay("quebec")), "war1812.supply_line");
    assert_eq!(game.send(US, lay("washington"), &[]).verdict(US, lay("washington")), "war1812.supply_line");
    assert!(!game.week(Us, 0, &[]).force(force).supplied, "40 miles take 8 days");
    assert!(game.week(Us, 1, &[]).force(force).supplied);
}

#[test]
fn only_a_small_force_forages_and_not_in_wilderness() {
    for (kind, men, place, expected) in [
        (Regulars, 1_000, "whitehall", true),
        (Regulars, 1_001, "whitehall", false),
        (Regulars, 300, "french_mills", false),
        (Warriors, 300, "saukenuk", true),
    ] {
        let mut game = empty();
        let force = game.put(Us, kind, men, place);
        game.force_mut(force).line = None;
        assert_eq!(is_supplied(&game, force), expected);
    }
}

#[test]
fn hunger_costs_five_percent_and_then_ten() {
    let mut game = empty();
    let force = game.put(Us, Regulars, 1_000, "choctaw_towns");
    assert_eq!([0, 1, 2, 3].map(|week| game.week(Us, week, &[]).force(force).men()), [950, 855, 770, 693]);
    game.emit(Event::Reached { force, place: Id::new("natchez"), link: None }).week(Us, 4, &[]);
    assert_eq!((game.force(force).men(), game.force(force).hungry_weeks), (693, 0));
}

#[test]
fn the_owner_chooses_who_bears_the_loss() {
    let mut game = empty();
    let force = [(Regulars, 900), (Militia, 100)].map(|(kind, men)| game.put(Us, kind, men, "choctaw_towns"))[0];
    let men = |game: &Game| game.force(force).units.iter().map(|unit| unit.men).collect::<Vec<_>>();
    assert_eq!(men(game.clone().week(Us, 0, &[])), [855, 95]);
    game.send(US, typed("bear_losses", json!({"unit": game.force(force).units[1].number, "first": true})), &[]);
    assert_eq!(men(game.week(Us, 0, &[])), [900, 50]);
    assert_eq!(men(game.week(Us, 1, &[])), [855]);
}

fn after_winter(side: Side, kind: Troops, men: u32, place: &str, faces: &[u32]) -> u32 {
    let mut game = empty();
    game.put(side, kind, men, place);
    game.run(faces, |rules, cx| rules.winter(cx));
    assert_eq!(game.rolls().count(), faces.len());
    game.state.forces.iter().map(Force::men).sum()
}

#[test]
fn winter_takes_americans_and_unsupplied_british() {
    assert_eq!([1, 4].map(|face| after_winter(Us, Regulars, 800, "albany", &[face])), [800, 560]);
    assert_eq!(after_winter(Us, Militia, 500, "choctaw_towns", &[6]), 0);
    assert_eq!(after_winter(British, Regulars, 800, "quebec", &[]), 800);
    assert_eq!(after_winter(British, Regulars, 800, "moraviantown", &[1]), 400);
}

#[test]
fn militia_down_to_a_fifth_go_home() {
    for (face, left) in [(4, Some(150)), (5, None)] {
        let mut game = empty();
        let (force, link) = (game.put(Us, Militia, 500, "erie"), link(&game, "erie", "pittsburgh", false));
        game.force_mut(force).position.leg = Some(Leg { link, miles: 10, returning: false });
        game.run(&[face], |rules, cx| rules.winter(cx));
        assert_eq!(game.state.force(force).map(Force::men), left);
    }
}

#[test]
fn an_edited_map_sets_the_days_and_loads() {
    let mut document = Game::document("campaign");
    for link in document["links"].as_array_mut().unwrap() {
        match (link["from"].as_str().unwrap(), link["to"].as_str().unwrap()) {
            ("montreal", "st_jean") => link["miles"] = 30.into(),
            ("washington", "richmond") => link["miles"] = 100.into(),
            ("st_jean", "isle_aux_noix") | ("isle_aux_noix", "st_jean") => link["kind"] = "wilderness".into(),
            _ => {}
        }
    }
    let mut game = emptied(Game::load(document, Options::default(), War1812::INFO.sides()).unwrap());
    let garrison = game.put(Us, Regulars, 800, "richmond");
    assert_eq!(game.rules.courier_days(&game.state, game.force(garrison)), 3);
    let path = [link(&game, "montreal", "st_jean", false)].into_iter().collect();
    let (line, army) = (Line { source: game.ix("montreal"), path }, game.put(British, Regulars, 2_000, "st_jean"));
    assert_eq!(game.rules.laying_days(&line), 6);
    let wilderness = Leg { link: link(&game, "st_jean", "isle_aux_noix", false), miles: 10, returning: false };
    game.force_mut(army).line = Some(line);
    assert!(is_supplied(&game, army));
    game.force_mut(army).position.leg = Some(wilderness);
    assert!(!is_supplied(&game, army), "30 miles overland leave room for only 8 in wilderness");
}
