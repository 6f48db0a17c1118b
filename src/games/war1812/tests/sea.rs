use super::{
    super::state::{Ship, ShipStatus},
    *,
};

fn waters(game: &Game, id: &str) -> u8 {
    game.rules.waters_ix(Id::new(id)).unwrap()
}

/// Replaces every ship with these, each with a gun value equal to its guns.
fn float(game: &mut Game, ships: &[(Side, &str, u32)]) {
    let ship = |(number, &(side, id, guns)): (u32, &(Side, &str, u32))| Ship {
        number: ShipNo(number),
        side,
        waters: waters(game, id),
        guns,
        gun_value: guns,
        class: Some(0),
        status: ShipStatus::Ready,
    };
    game.state.navy.ships = (1..).zip(ships).map(ship).collect();
    game.state.navy.closed = game.rules.closed_waters(&game.state.navy);
}

/// What a season costs Britain, given the coasts that are shut in each month.
fn season_loss(mut game: Game, gun_value: u32, shut: [usize; 3], convoys: u32, face: u32) -> String {
    float(&mut game, &[(Us, "the_capes", gun_value)]);
    game.send(US, typed("assign_ships", json!({"raiding": true})), &[]).state.navy.convoys = convoys;
    for (month, shut) in (7..).zip(shut) {
        game.state.navy.blockaded = game.rules.sets.coasts.iter().take(shut).collect();
        game.at(1812, month, Stage::Orders).run(&[], |rules, cx| rules.raid_commerce(cx));
    }
    game.run(&[face], |rules, cx| rules.book_commerce(cx));
    Points(200 - game.state.half_points).to_string()
}

#[test]
fn the_war_on_commerce_adds_up() {
    let cases = [
        (130, [0; 3], 0, 4, "50"),
        (130, [9; 3], 0, 4, "50"),
        (130, [10; 3], 0, 4, "22"),
        (130, [10; 3], 2, 4, "12"),
        (130, [10, 9, 10], 0, 4, "38"),
        (59, [10; 3], 1, 1, "0"),
        (59, [10; 3], 0, 1, "2.5"),
        (60, [0; 3], 0, 1, "20"),
    ];
    for (gun_value, shut, convoys, face, loss) in cases {
        assert_eq!(season_loss(empty(), gun_value, shut, convoys, face), loss);
    }
    assert_eq!(
        season_loss(empty_with(Options { seasonal_warships: true, ..Options::default() }), 130, [0; 3], 0, 4),
        "30"
    );
}

#[test]
fn convoys_are_paid_for_again_each_winter() {
    let mut game = empty();
    let convoy = typed("buy", json!({"item": "convoy"}));
    for (year, month, points) in [(1812, 10, "90"), (1813, 1, "70"), (1813, 4, "60")] {
        game.at(year, month, Stage::Muster)
            .send(BRITISH, convoy.clone(), &[])
            .run(&[], |rules, cx| rules.keep_up_convoys(cx));
        assert_eq!(game.points(), points);
    }
}

#[test]
fn each_coast_takes_half_a_squadron_and_changes_who_can_sail_it() {
    let mut game = empty();
    game.state.navy.half_squadrons = 1;
    let (blockade, capes) = (|coast| typed("blockade", json!({"coast": coast})), waters(&game, "the_capes"));
    let closed = |game: &Game| game.state.navy.closed.map(|closed| closed.contains(capes));
    assert_eq!((closed(&game), game.verdict(BRITISH, blockade("lake_erie"))), ([false, true], "war1812.blockade"));
    assert_eq!(closed(game.send(BRITISH, blockade("the_capes"), &[])), [true, false]);
    assert_eq!(game.verdict(BRITISH, blockade("delaware_bay")), "war1812.blockade");
    game.send(BRITISH, typed("lift_blockade", json!({"coast": "the_capes"})), &[]);
    assert_eq!(game.verdict(BRITISH, blockade("delaware_bay")), ACCEPTED);
}

fn sortie(game: &mut Game, id: &str, faces: &[u32]) {
    game.send(US, typed("sortie", json!({"waters": id})), &[]).run(faces, |rules, cx| rules.take_up_sortie(cx));
}

fn lake_erie(mut game: Game) -> Game {
    float(&mut game, &[(Us, "lake_erie", 54), (British, "lake_erie", 43), (British, "lake_erie", 20)]);
    let lake = Post::Waters(waters(&game, "lake_erie"));
    assert_eq!(game.verdict(US, typed("sortie", json!({"waters": "lake_erie"}))), "war1812.sortie");
    game.officer(Us, Service::Naval, lake, 5);
    game.officer(British, Service::Naval, lake, 3);
    game
}

#[test]
fn an_abstract_battle_scores_guns_initiative_and_a_die() {
    let mut game = lake_erie(empty());
    sortie(&mut game, "lake_erie", &[4, 4, 4]);
    assert_eq!(game.rolls().map(|roll| roll.total).collect::<Vec<_>>(), [4, 14, 13]);
    assert_eq!((game.points().as_str(), game.state.navy.ships[1].status), ("97", ShipStatus::Lost));
    assert!(game.state.navy.closed[British].contains(waters(&game, "lake_erie")));
    for stalemate in [&[4, 4, 5][..], &[5]] {
        let mut game = lake_erie(empty());
        sortie(&mut game, "lake_erie", stalemate);
        assert_eq!((game.points().as_str(), game.rolls().count()), ("100", stalemate.len()));
    }
}

#[test]
fn a_naval_battle_can_be_fought_on_the_table() {
    let mut game = lake_erie(empty_with(tabletop()));
    sortie(&mut game, "lake_erie", &[1]);
    let report = |ships: &[u32]| typed("report", json!({"report": {"winner": "us", "ships_lost": ships}}));
    assert_eq!([report(&[1]), report(&[9])].map(|it| game.verdict(US, it)), ["war1812.report"; 2]);
    game.send(US, report(&[2, 3]), &[]).send(BRITISH, typed("confirm", json!({})), &[]);
    assert_eq!(game.rules.guns(&game.state, British, waters(&game, "lake_erie")), 0);
}

#[test]
fn a_win_over_blockaders_opens_the_coast_for_a_month() {
    for (presence, is_opened) in [(3, false), (4, true)] {
        let mut game = empty();
        float(&mut game, &[(Us, "delaware_bay", 470)]);
        (game.state.navy.blockaded, game.state.navy.half_squadrons) = (game.rules.sets.coasts, 10);
        let capes = Post::Waters(waters(&game, "the_capes"));
        game.officer(Us, Service::Naval, capes, 4);
        game.officer(British, Service::Naval, capes, 3);
        sortie(&mut game, "the_capes", &[1, presence, 3, 1]);
        assert_eq!(game.rules.is_blockade_whole(&game.state.navy), !is_opened);
        game.emit(Event::MonthBegan { month: Month(6) });
        assert!(game.rules.is_blockade_whole(&game.state.navy));
    }
}

#[test]
fn a_lake_is_closed_to_a_side_outgunned_three_to_two() {
    for (guns, is_closed) in [(59, false), (60, true)] {
        let mut game = empty();
        float(&mut game, &[(Us, "lake_erie", 40), (British, "lake_erie", guns)]);
        assert_eq!(
            game.state.navy.closed.map(|closed| closed.contains(waters(&game, "lake_erie"))),
            [is_closed, false]
        );
    }
}

#[test]
fn a_yard_builds_one_ship_at_a_time_and_can_be_burnt() {
    let mut game = empty();
    let build = |yard, class| typed("build", json!({"yard": yard, "class": class}));
    game.at(1812, 7, Stage::Muster).send(US, build("sackets_harbor", "frigate"), &[]);
    for (yard, class) in [("sackets_harbor", "brig"), ("erie", "frigate"), ("kingston", "brig"), ("albany", "brig")] {
        assert_eq!(game.verdict(US, build(yard, class)), "war1812.shipbuilding");
    }
    let (mut raided, yard) = (game.clone(), game.ix("sackets_harbor"));
    raided.run(&[], |rules, cx| rules.raid(British, yard, cx));
    assert_eq!(raided.state.navy.ships.last().unwrap().status, ShipStatus::Lost);
    for (year, month, guns) in [(1812, 10, 16), (1813, 1, 60)] {
        game.at(year, month, Stage::Muster).run(&[], |rules, cx| rules.launch_ships(cx));
        assert_eq!(game.rules.guns(&game.state, Us, waters(&game, "lake_ontario")), guns);
    }
}
