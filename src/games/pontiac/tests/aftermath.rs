use serde_json::json;

use super::helpers::*;

const BATTALION: [&str; 5] = ["42nd_1", "42nd_2", "42nd_3", "42nd_4", "42nd_light"];

#[test]
fn a_column_that_loses_half_its_wagons_goes_back_without_a_roll() {
    for (companies, destroyed, ends_at, index) in [(5, 2, "bushy_run", 3), (5, 3, "ligonier", 5), (4, 2, "ligonier", 5)]
    {
        let mut game = ambush(at_war(4), &BATTALION[..companies]);
        game.settle(json!({"destroyed": destroyed}), &[]);
        assert_eq!((game.whereabouts("42nd_1"), game.indexes()[0], game.rolls().count()), (ends_at, index, 0));
    }
}

#[test]
fn a_convoy_that_loses_half_its_batteaux_goes_back_one_point_with_the_rest() {
    for (destroyed, ends_at) in [(1, "st_clair"), (2, "detroit")] {
        let mut game = at_war(4);
        game.order(row(&["80th_1", "80th_light", "rangers_1", "rangers_2"], "saginaw_bay"), &[1])
            .resolve_end_of_turn(&[]);
        let before = game.place("detroit").batteaux().total();
        game.settle(json!({"destroyed": destroyed}), &[]);
        let afloat = game.place("detroit").batteaux().total() + game.place("st_clair").batteaux().total();
        assert_eq!((game.whereabouts("80th_1"), before, afloat), (ends_at, 6, 10 - destroyed));
    }
    let mut game = at_war(4);
    game.order(row(&["80th_1"], "saginaw_bay"), &[4, 1]).resolve_end_of_turn(&[]).settle(json!({"destroyed": 1}), &[]);
    assert_eq!(game.whereabouts("80th_1"), "st_clair");
}

#[test]
fn a_ship_that_is_taken_is_lost_with_all_aboard() {
    for (taken, fate) in [(true, "lost"), (false, "detroit_river")] {
        let mut game = at_war(4);
        game.order(sail("huron", &["80th_1"], "schlosser"), &[2])
            .resolve_end_of_turn(&[])
            .settle(json!({"taken": taken}), &[]);
        assert_eq!([game.whereabouts("huron"), game.whereabouts("80th_1")], [fate, fate]);
    }
}
