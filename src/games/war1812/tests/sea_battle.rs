use serde_json::json;

use super::helpers::*;
use crate::{
    engine::testing::ACCEPTED,
    games::war1812::{
        model::{Event, Post, ShipStatus, in_halves},
        scenario::{
            Month, Service,
            Side::{British, Us},
        },
    },
};

fn sortie(game: &mut Game, id: &str, faces: &[u32]) {
    let sortie = game.send(US, typed("sortie", json!({"waters": id})), &[]).state.navy.sorties[0];
    game.run(faces, |rules, cx| rules.resolve_sailing(sortie, cx));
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
fn breaking_the_blockade_earns_the_months_prizes_and_costs_a_ship_since_revision_2() {
    let results = at_both(|mut game| {
        float(&mut game, &[(Us, "delaware_bay", 300), (Us, "delaware_bay", 250)]);
        (game.state.navy.blockaded, game.state.navy.half_squadrons) = (game.rules.sets.coasts, 10);
        game.officer(Us, Service::Naval, Post::Waters(waters(&game, "the_capes")), 4);
        sortie(&mut game, "the_capes", &[1, 3, 3]);
        (game.points(), game.state.navy.ships[0].status, game.rules.warship_toll(&game.state.navy))
    });
    let four_blocks = in_halves(4 * 5);
    assert_eq!(results, [("90".into(), ShipStatus::Ready, 0), ("99".into(), ShipStatus::Lost, four_blocks)]);
}

#[test]
fn a_fleet_to_which_a_lake_is_closed_lies_in_harbour_since_revision_2() {
    let against = |guns| {
        at_both(|mut game| {
            float(&mut game, &[(Us, "lake_erie", 60), (British, "lake_erie", guns)]);
            game.officer(Us, Service::Naval, Post::Waters(waters(&game, "lake_erie")), 5);
            game.verdict(US, typed("sortie", json!({"waters": "lake_erie"})))
        })
    };
    assert_eq!([against(41), against(40)], [[ACCEPTED; 2], [ACCEPTED, "war1812.sortie"]]);
}
