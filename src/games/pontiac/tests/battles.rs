use super::*;

const BATTALION: [&str; 5] = ["42nd_1", "42nd_2", "42nd_3", "42nd_4", "42nd_light"];

/// A column from Ligonier, attacked at Bushy Run by three bands.
fn ambush(mut game: Game, units: &[&str]) -> Game {
    game.post(units, "ligonier").order(march(units, "bushy_run"), &[1]).end_turn(&[]);
    game
}

fn losing(unit: &str, casualties: u8, officer: bool) -> Value {
    json!({"losses": [{"unit": unit, "casualties": casualties, "officer": officer}]})
}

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
        game.order(row(&["80th_1", "80th_light", "rangers_1", "rangers_2"], "saginaw_bay"), &[1]).end_turn(&[]);
        let before = game.place("detroit").batteaux().total();
        game.settle(json!({"destroyed": destroyed}), &[]);
        let afloat = game.place("detroit").batteaux().total() + game.place("st_clair").batteaux().total();
        assert_eq!((game.whereabouts("80th_1"), before, afloat), (ends_at, 6, 10 - destroyed));
    }
    let mut game = at_war(4);
    game.order(row(&["80th_1"], "saginaw_bay"), &[4, 1]).end_turn(&[]).settle(json!({"destroyed": 1}), &[]);
    assert_eq!(game.whereabouts("80th_1"), "st_clair");
}

#[test]
fn a_ship_that_is_taken_is_lost_with_all_aboard() {
    for (taken, fate) in [(true, "lost"), (false, "detroit_river")] {
        let mut game = at_war(4);
        game.order(sail("huron", &["80th_1"], "schlosser"), &[2]).end_turn(&[]).settle(json!({"taken": taken}), &[]);
        assert_eq!([game.whereabouts("huron"), game.whereabouts("80th_1")], [fate, fate]);
    }
}

#[test]
fn half_the_casualties_come_back_rounded_down() {
    for (casualties, left) in [(1, 7), (5, 5), (7, 4)] {
        let mut game = ambush(at_war(4), &["42nd_1"]);
        game.settle(losing("42nd_1", casualties, false), &[]);
        assert_eq!((game.unit("42nd_1").figures, game.state.companies.len()), (left, 42));
    }
}

#[test]
fn a_fallen_officer_has_the_same_chance_as_his_men() {
    for (face, companies) in [(2, 42), (3, 41)] {
        let mut game = ambush(at_war(4), &["42nd_1"]);
        game.settle(losing("42nd_1", 5, true), &[face]);
        assert_eq!((game.rolls().next().unwrap().sides, game.state.companies.len()), (5, companies));
    }
}

#[test]
fn a_broken_company_fills_up_its_own_regiment_first() {
    let mut game = at_war(4);
    game.weaken("42nd_1", 4).weaken("42nd_2", 6).weaken("30th_1", 5);
    let mut game = ambush(game, &["42nd_1", "42nd_2", "30th_1"]);
    game.settle(losing("42nd_1", 2, false), &[]);
    assert_eq!(["42nd_1", "42nd_2", "30th_1"].map(|id| game.unit(id).figures), [0, 8, 6]);
    assert_eq!(game.whereabouts("42nd_1"), "lost");
}

#[test]
fn a_remnant_is_no_company_until_it_finds_men_to_join() {
    let mut game = at_war(4);
    game.weaken("1_60th_1", 3).weaken("77th_1", 2).end_turn(&[]);
    assert_eq!((game.unit("1_60th_1").figures, game.state.companies.len()), (3, 40));
    assert_eq!(game.state.british_points, 97, "a remnant is no garrison");
    game.order(march(&["77th_1"], "bedford"), &[]).end_turn(&[]);
    assert_eq!((game.unit("77th_1").figures, game.state.companies.len()), (5, 41));
}

#[test]
fn the_dice_of_a_battle_are_itemised() {
    let mut game = at_war_with(4, Options::default(), &[]);
    game.order(march(&["1_60th_hq", "1_60th_light", "55th_3"], "bushy_run"), &[1]);
    game.end_turn(&[4, 4, 4, 6, 5, 6, 3, 1]);
    let rolls: Vec<_> = game.rolls().collect();
    let items: Vec<(i32, &str)> = rolls[0].modifiers.iter().map(|item| (item.value, item.reason.as_str())).collect();
    assert_eq!(items, [(2, "British strength"), (-3, "bands of warriors"), (1, "light troops"), (1, "headquarters")]);
    assert_eq!(rolls.iter().map(|roll| roll.outcome.as_str()).collect::<Vec<_>>(), ["hard fight", "6 hits", "6 hits"]);
    assert_eq!(["1_60th_light", "55th_3", "1_60th_hq"].map(|id| game.unit(id).figures), [6, 6, 3]);
}

#[test]
fn the_battle_table_divides_victory_from_defeat() {
    for (faces, ends_at) in [([5, 4], "bushy_run"), ([4, 4], "pitt")] {
        let mut game = at_war_with(2, Options::default(), &[]);
        game.order(march(&["55th_3"], "bushy_run"), &[1]).end_turn(&faces);
        assert_eq!(game.whereabouts("55th_3"), ends_at);
    }
}
