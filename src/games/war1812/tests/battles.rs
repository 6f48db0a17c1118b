use super::{
    super::{
        force::{Leg, Position},
        report::Report,
    },
    *,
};

/// The British, with initiative 5, stand ready to attack the Americans, with 3, at a place.
pub fn facing(mut game: Game, place: &str, british: u32, us: u32) -> (Game, ForceNo, ForceNo) {
    let (us, british) = (game.army(Us, us, place, 3), game.army(British, british, place, 5));
    game.aim(british, Task::Attack, place, false).at(1812, 7, Stage::Orders).emit(Event::StepBegan { step: 11 });
    (game, british, us)
}

/// The faces are for turnout, then initiative, combat and commanders, the American's first each time.
pub fn fight(game: &mut Game, faces: &[u32]) -> bool {
    game.run(faces, |rules, cx| rules.seek_battle(None, cx))
}

fn sheet(game: &Game) -> Value {
    game.view(Seats::NONE)["battle"].clone()
}

#[test]
fn a_battle_needs_a_commander_who_may_attack_and_wishes_to() {
    let (mut game, british, us) = facing(empty_with(tabletop()), "buffalo", 800, 800);
    assert!(!game.run(&[], |rules, cx| rules.seek_battle(Some(Us), cx)));
    assert!(!fight(game.clone().aim(british, Task::March, "buffalo", false), &[]));
    assert!(!fight(game.clone().emit(Event::CommanderLost { commander: CommanderNo(2) }), &[]));
    let mut meeting = game.clone();
    assert!(fight(meeting.aim(us, Task::Attack, "buffalo", false), &[3, 3]) && fight(&mut game, &[3, 3]));
    assert_eq!((&sheet(&game)["attacker"], &sheet(&meeting)["attacker"]), (&json!("british"), &Value::Null));
}

#[test]
fn forces_on_a_road_fight_within_five_miles() {
    for (miles, expected) in [(25, true), (26, false)] {
        let (mut game, british, us) = facing(empty(), "carlisle", 800, 800);
        let link = game.rules.map.exits(game.ix("carlisle")).next().unwrap().link;
        game.force_mut(british).position.leg = Some(Leg { link, miles: 20, returning: false });
        game.force_mut(us).position.leg = Some(Leg { link, miles, returning: false });
        assert_eq!(fight(&mut game, &[]), expected);
    }
}

fn outside(game: &mut Game, force: ForceNo, from: &str, place: &str, miles: u16) {
    let (from, place) = (game.ix(from), game.ix(place));
    let way = *game.rules.map.exits(from).find(|way| way.other_end(from) == place && !way.is_water()).unwrap();
    let leg = Leg { link: way.link, miles: way.miles - miles, returning: false };
    game.force_mut(force).position = Position { place: from, leg: Some(leg) };
}

#[test]
fn a_place_is_in_reach_from_five_miles_out_unless_an_obstacle_lies_between() {
    for (from, miles, expected) in [("buffalo", 5, true), ("buffalo", 6, false), ("fort_george", 1, false)] {
        for is_garrison_british in [false, true] {
            let (mut game, british, us) = facing(empty_with(tabletop()), "fort_niagara", 800, 800);
            outside(&mut game, if is_garrison_british { us } else { british }, from, "fort_niagara", miles);
            assert_eq!(fight(&mut game, if expected { &[3, 3] } else { &[] }), expected, "{miles} miles out");
            if expected {
                let sheet = sheet(&game);
                assert_eq!([&sheet["near"], &sheet["attacker"]], ["fort_niagara", "british"]);
                assert_eq!(sheet["sides"][0]["works"], !is_garrison_british);
            }
        }
    }
}

#[test]
fn a_garrison_does_not_retreat_through_the_victors() {
    let (mut game, british, us) = facing(empty(), "fort_niagara", 2_000, 1_000);
    outside(&mut game, british, "buffalo", "fort_niagara", 5);
    fight(&mut game, &[3, 3, 3, 3, 3, 3, 1, 1, 1, 1]);
    assert_eq!(game.whereabouts(us), ("canandaigua", 95));
}

#[test]
fn a_force_driven_from_its_supply_city_is_supplied_from_its_refuge() {
    let (mut game, _, us) = facing(empty(), "buffalo", 6_000, 2_000);
    fight(&mut game, &[3, 3, 3, 3, 3, 3, 1, 1, 1, 1]);
    let (refuge, barriers) = (game.force(us).position.place, game.rules.barriers(&game.state, Us));
    assert_eq!([game.ix("buffalo"), refuge].map(|place| game.state.holder(place)), [Some(British), Some(Us)]);
    assert!(game.rules.line_load(&game.state, game.force(us), &barriers).is_none());
    game.at(1812, 8, Stage::Orders).send(US, typed("lay_line", json!({"force": us})), &[]);
    game.emit(Event::LineFinished { force: us });
    assert!(game.rules.line_load(&game.state, game.force(us), &barriers).is_some());
}

#[test]
fn a_battle_scores_a_point_for_each_three_hundred_beaten_from_one_to_ten() {
    for (men, points) in [(299, "99"), (599, "99"), (600, "98"), (3_000, "90"), (3_300, "90")] {
        let (mut game, ..) = facing(empty_with(tabletop()), "buffalo", men, 800);
        fight(&mut game, &[3, 3]);
        game.run(&[], |rules, cx| rules.conclude(&Report { winner: Some(Us), ..Report::default() }, cx));
        assert_eq!(game.points(), points);
    }
}

#[test]
fn the_loser_routs_on_a_margin_of_six_and_loses_at_most_sixty_percent() {
    let (mut game, ..) = facing(empty_with(tabletop()), "buffalo", 1_000, 1_000);
    fight(&mut game, &[3, 3]);
    for (margin, lost, routed) in [(5, 300, 0), (6, 340, 1), (12, 580, 1), (13, 600, 1)] {
        let report = game.rules.usual_land_report(&game.state, game.state.battle().unwrap(), Some(British), margin);
        assert_eq!((report.losses[0].men, report.routed.len(), report.took_colours.len()), (lost, routed, routed));
    }
}

#[test]
fn doubling_the_other_total_earns_a_try_that_must_beat_his_initiative() {
    let (game, ..) = facing(empty_with(tabletop()), "buffalo", 800, 800);
    let attempt = typed("attempt", json!({"stratagem": "ambush"}));
    let mut short = game.clone();
    fight(&mut short, &[2, 4]);
    assert_eq!(short.verdict(BRITISH, attempt.clone()), "war1812.ambush");
    for (face, succeeds) in [(3, false), (4, true)] {
        let mut game = game.clone();
        fight(&mut game, &[2, 5]);
        assert_eq!(sheet(game.send(BRITISH, attempt.clone(), &[face]))["deployment"].is_object(), succeeds);
    }
}

#[test]
fn native_allies_add_one_to_the_defender() {
    let (mut game, ..) = facing(empty_with(tabletop()), "buffalo", 800, 800);
    game.put(Us, Warriors, 200, "buffalo");
    let mut doubled = game.clone();
    fight(&mut game, &[2, 5]);
    assert_eq!(sheet(&game)["advantage"], Value::Null);
    fight(&mut doubled, &[1, 5]);
    assert_eq!(
        sheet(doubled.send(BRITISH, typed("attempt", json!({"stratagem": "ambush"})), &[4]))["deployment"],
        Value::Null
    );
}

#[test]
fn the_sheet_gives_the_deployment() {
    for (stratagem, first, reserve) in [("ambush", 9, 1), ("surprise", 8, 2)] {
        let (mut game, ..) = facing(empty_with(tabletop()), "buffalo", 800, 800);
        for _ in 0..9 {
            game.put(Us, Volunteers, 300, "buffalo");
        }
        fight(&mut game, &[1, 6]);
        game.send(BRITISH, typed("attempt", json!({"stratagem": stratagem})), &[6]);
        let expected = json!({"by": "british", "stratagem": stratagem, "placed_first": first, "in_reserve": reserve});
        assert_eq!(sheet(&game)["deployment"], expected);
    }
}

#[test]
fn militia_and_warriors_roll_for_turnout_if_the_options_are_on() {
    for (place, on, faces, men) in [
        ("buffalo", true, &[2, 2][..], [700, 450]),
        ("fort_erie", true, &[2, 2], [100, 450]),
        ("buffalo", false, &[], [1_000, 450]),
    ] {
        let (mut game, ..) =
            facing(empty_with(Options { militia_turnout: on, native_turnout: on, ..tabletop() }), place, 800, 800);
        game.put(Us, Militia, 1_000, place);
        let british = game.put(British, Warriors, 450, place);
        game.force_mut(british).units[1].source = Source::Nation(0);
        game.officer(British, Service::Native, Post::Force(british), 4);
        fight(&mut game, faces);
        let turned_out = [0, 1].map(|side| sheet(&game)["sides"][side]["units"][1]["men"].as_u64().unwrap());
        assert_eq!(turned_out, [men[0], if on { men[1] * 80 / 100 } else { men[1] }]);
        assert!(game.state.british_used_warriors);
    }
}

#[test]
fn an_automatic_battle_itemises_its_rolls_and_the_loser_falls_back() {
    let (mut game, british, us) = facing(empty(), "fort_niagara", 2_000, 1_000);
    fight(&mut game, &[3, 3, 3, 3, 3, 3, 5, 5, 6, 5]);
    let modifiers = |at| {
        game.rolls()
            .nth(at)
            .unwrap()
            .modifiers
            .iter()
            .map(|it| format!("{} {}", it.reason, it.value))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (modifiers(2), modifiers(3)),
        (vec!["works 2".into()], vec!["odds 3".into(), "better commander 1".into()])
    );
    assert_eq!((game.force(us).men(), game.force(british).men()), (820, 1_900));
    assert_eq!((game.whereabouts(us), game.state.holder(game.ix("fort_niagara"))), (("buffalo", 24), Some(British)));
    assert_eq!(game.points(), "108", "3 for the battle and 5 for the fort");
    assert!(game.state.commanders.iter().all(|it| !it.lost));
}

#[test]
fn a_defender_wins_a_tie_and_a_commander_falls_on_twelve() {
    let (mut game, ..) = facing(empty(), "buffalo", 800, 800);
    fight(&mut game, &[3, 3, 4, 3, 3, 3, 6, 5, 6, 5]);
    assert_eq!(game.points(), "98");
    assert_eq!(game.state.commanders.iter().map(|it| it.lost).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn a_beaten_force_with_no_way_out_surrenders() {
    let (mut game, _, us) = facing(empty(), "mackinac", 2_000, 200);
    fight(&mut game, &[3, 3, 1, 1, 6, 6, 1, 1, 1, 1]);
    assert!(game.state.force(us).is_none() && game.state.commanders[0].lost);
}

#[test]
fn two_battles_without_routing_make_veterans_and_colours_raise_morale() {
    let (mut game, british, us) = facing(empty_with(tabletop()), "buffalo", 800, 800);
    let [ours, theirs] = [british, us].map(|force| game.force(force).units[0].number);
    for (report, expected) in [
        (json!({"routed": [theirs]}), ["green and steady"; 2]),
        (json!({"took_colours": [theirs]}), ["veteran and steady", "green and keen"]),
    ] {
        game.state.step += 1;
        fight(&mut game, &[3, 3]);
        game.run(&[], |rules, cx| rules.conclude(&serde_json::from_value(report).unwrap(), cx));
        assert_eq!([ours, theirs].map(|unit| game.state.find_unit(unit).unwrap().1.quality.to_string()), expected);
    }
}

#[test]
fn a_report_is_checked_and_takes_effect_only_when_confirmed() {
    let (mut game, _, us) = facing(empty_with(tabletop()), "buffalo", 800, 800);
    let unit = game.force(us).units[0].number;
    let report = |winner, unit, men| {
        typed("report", json!({"report": {"winner": winner, "losses": [{"unit": unit, "men": men}]}}))
    };
    fight(&mut game, &[3, 3]);
    for wrong in [report("british", unit, 801), report("british", UnitNo(999), 1), report("us", unit, 800)] {
        assert_eq!(game.verdict(BRITISH, wrong), "war1812.report");
    }
    assert_eq!(game.verdict(US, typed("confirm", json!({}))), "game.battle_report");
    assert_eq!(game.verdict(US, typed("pass", json!({}))), "war1812.planning");
    assert_eq!(game.send(BRITISH, report("british", unit, 800), &[]).force(us).men(), 800);
    assert_eq!(game.verdict(BRITISH, typed("confirm", json!({}))), "game.turn");
    game.send(US, typed("dispute", json!({})), &[]).send(US, report("british", unit, 100), &[]);
    assert_eq!(game.send(BRITISH, typed("confirm", json!({})), &[]).force(us).men(), 700);
    assert_eq!(game.state.stage(), Some(Stage::Orders));
}

#[test]
fn with_no_umpire_a_third_dispute_goes_to_the_dice() {
    let (mut game, ..) = facing(empty_with(tabletop()), "buffalo", 800, 800);
    fight(&mut game, &[3, 3]);
    for combat_rolls in [0, 0, 2] {
        game.send(US, typed("report", json!({"report": {}})), &[]).send(BRITISH, typed("dispute", json!({})), &[]);
        assert_eq!(game.rolls_for("war1812.combat"), combat_rolls);
    }
}
