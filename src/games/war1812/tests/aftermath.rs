use serde_json::json;

use super::helpers::*;
use crate::games::war1812::{model::Report, scenario::Side::Us};

#[test]
fn a_battle_scores_a_point_for_each_two_hundred_beaten_from_one_to_ten() {
    for (men, points) in [(199, "99"), (399, "99"), (400, "98"), (2_000, "90"), (2_200, "90")] {
        let (mut game, ..) = facing(empty_with(tabletop()), "buffalo", men, 2_000);
        fight(&mut game, &[3, 3]);
        game.run(&[], |rules, cx| rules.resolve_aftermath(&Report { winner: Some(Us), ..Report::default() }, cx));
        assert_eq!(game.points(), points);
    }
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
        game.run(&[], |rules, cx| rules.resolve_aftermath(&serde_json::from_value(report).unwrap(), cx));
        assert_eq!([ours, theirs].map(|unit| game.state.unit(unit).1.quality.to_string()), expected);
    }
}

#[test]
fn no_more_losers_count_than_twice_the_winners_since_revision_2() {
    for (revision, winners, points) in [(1, 400, "90"), (2, 400, "96"), (2, 399, "97")] {
        let (mut game, ..) = facing(empty_at(revision, tabletop()), "buffalo", 3_000, winners);
        fight(&mut game, &[3, 3]);
        game.run(&[], |rules, cx| rules.resolve_aftermath(&Report { winner: Some(Us), ..Report::default() }, cx));
        assert_eq!(game.points(), points);
    }
}
