//! Battles on land and on the lakes.

use super::{
    Decision, Game,
    Side::{British, Us},
    scene, scene_with,
};

/// The Americans march from one space on the next, and the British are asked whether they stand.
fn attack(turn: u8, from: &str, attackers: &str, at: &str, defenders: &str) -> Game {
    advance(scene(turn, &format!("{from}: {attackers}; {at}: {defenders}")), from, attackers, at)
}

fn advance(game: Game, from: &str, attackers: &str, at: &str) -> Game {
    game.orders(&format!("spend 3; activate_units {from}; pick_up {}; march {at}", attackers.replace('*', "")))
}

/// Stands, leading with the first unit offered, and rolls.
fn fought(mut game: Game, faces: &[u32]) -> Game {
    loop {
        let (side, _) = game.state.awaited.unwrap();
        let command = game.actions(side.seat()).remove(0);
        let rolls = game.clone().play(side.seat(), &command, &[]).rolls().next().is_some();
        game.play(side.seat(), &command, if rolls { faces } else { &[] });
        if rolls {
            return game;
        }
    }
}

fn first_round(game: Game) -> String {
    fought(game, &[1, 1]).reckoning()
}

#[test]
fn odds_round_down() {
    let odds = |attackers, defenders| first_round(attack(7, "schlosser", attackers, "lewiston", defenders));
    assert_eq!(odds("us_4th us_5th", "br_13th"), "7 against 4");
    assert_eq!(odds("us_5th us_13th", "br_13th"), "8 against 4; +1 odds of 2:1");
    assert_eq!(odds("us_5th us_13th us_14th", "br_13th"), "12 against 4; +2 odds of 3:1");
    assert_eq!(odds("us_6th", "br_41st_detachment_1"), "5 against 1; +3 odds of 4:1");
    assert_eq!(odds("us_4th", "br_13th"), "3 against 4; -1 odds of 1:2");
    assert_eq!(odds("us_1st_detachment us_5th*", "br_13th"), "1 against 4; -2 odds of 1:3");
}

#[test]
fn one_terrain_modifier_applies() {
    assert_eq!(first_round(attack(7, "malone", "us_5th", "potsdam", "br_13th")), "4 against 4; -1 forest");
    assert_eq!(
        first_round(attack(7, "hamiltons", "us_5th", "long_sault", "br_13th")),
        "4 against 4; -1 invasion route"
    );
    assert_eq!(
        first_round(attack(7, "beauharnois", "us_5th", "montreal", "br_13th")),
        "4 against 4; -2 invasion route over a wide river"
    );
    assert_eq!(
        first_round(attack(7, "malone", "us_4th", "potsdam", "caughnawaga")),
        "3 against 3; -2 Native warriors hold the forest"
    );
    assert_eq!(
        first_round(attack(7, "malone", "seneca", "potsdam", "br_41st")),
        "2 against 2; +1 Native warriors attack in forest"
    );
    assert_eq!(first_round(attack(7, "malone", "seneca", "potsdam", "mohawk")), "2 against 2; -1 forest");
}

#[test]
fn british_regulars_are_steady_in_the_clear_until_1814() {
    let against = |turn, defenders| first_round(attack(turn, "schlosser", "us_5th", "lewiston", defenders));
    assert_eq!(against(5, "br_13th"), "4 against 4; -1 regulars defend in the clear");
    assert_eq!(against(7, "br_13th"), "4 against 4");
    assert_eq!(against(5, "caughnawaga"), "4 against 3");
    let game = scene(1, "queenston: br_13th; fort_george: br_41st; burlington_canada: us_5th").british_to_play();
    assert!(!first_round(advance(game, "queenston", "br_13th", "burlington_canada")).contains("regulars"));
}

#[test]
fn a_fort_adds_strength_and_class_and_holds_against_a_nine() {
    let assault = |defender| attack(1, "queenston", "us_5th", "fort_george", defender);
    assert_eq!(first_round(assault("br_41st")), "4 against 4; -1 the fort raises the defender's class");
    assert_eq!(first_round(assault("newfoundland")), "4 against 4; -1 class of the lead units");
    let assault = || attack(1, "lewiston", "us_5th", "fort_niagara", "br_41st");
    assert_eq!(fought(assault(), &[5, 5]).whereabouts("us_5th br_41st"), "lewiston* fort_niagara*");
    assert_eq!(fought(assault(), &[5, 6]).whereabouts("us_5th br_41st"), "fort_niagara fort_george*");
}

#[test]
fn the_senior_land_leader_counts() {
    let game = scene(7, "schlosser: scott us_5th; lewiston: br_13th drummond tecumseh yeo");
    let game = game.orders("spend 1; activate_leader scott; pick_up us_5th; march lewiston");
    assert_eq!(first_round(game), "4 against 4; +2 Scott; -1 Drummond");
    let game = attack(7, "schlosser", "us_5th", "lewiston", "br_13th drummond prevost");
    assert_eq!(first_round(game), "4 against 4");
}

#[test]
fn troops_out_of_supply_fight_at_half_strength() {
    let cut_off = scene(7, "sorel: us_6th; trois_rivieres: br_13th; lake_champlain: hms_chubb");
    assert!(first_round(advance(cut_off, "sorel", "us_6th", "trois_rivieres")).starts_with("3 against 4"));
    let cut_off = scene(7, "rome: us_6th; utica: br_13th; lake_ontario: uss_sylph; lake_champlain: uss_eagle");
    assert!(first_round(advance(cut_off, "rome", "us_6th", "utica")).starts_with("5 against 2"));
}

#[test]
fn each_line_of_the_land_table() {
    let after = |faces: [u32; 2]| {
        let game = scene(
            7,
            "grand_river: hull us_5th; burlington_canada: br_13th sheaffe; york: us_4th; queenston: us_9th; buffalo: us_6th; port_dover: us_10th; kingston: br_49th",
        );
        let game = game.orders("spend 2; activate_leader hull; pick_up us_5th; march burlington_canada");
        game.rolling("fight", &faces).whereabouts("us_5th hull br_13th sheaffe").replace("burlington_canada", "field")
    };
    assert_eq!(after([1, 1]), "lost lost field field");
    assert_eq!(after([1, 2]), "grand_river* grand_river field field");
    assert_eq!(after([2, 2]), "grand_river* grand_river field field");
    assert_eq!(after([2, 3]), "grand_river grand_river field field");
    assert_eq!(after([3, 4]), "grand_river* grand_river field* field");
    assert_eq!(after([4, 5]), "field field beaverdams beaverdams");
    assert_eq!(after([5, 6]), "field field beaverdams* beaverdams");
    assert_eq!(after([6, 6]), "field field lost lost");
}

#[test]
fn a_defender_with_no_retreat_must_fight_and_is_lost() {
    let game =
        scene(7, "detroit: us_6th; st_clair_river: br_41st").orders("spend 1; activate_units detroit; pick_up us_6th");
    assert_eq!(game.rolling("march st_clair_river", &[4, 5]).whereabouts("br_41st us_6th"), "lost st_clair_river");
}

#[test]
fn a_battle_card_lasts_one_round_unless_it_says_otherwise() {
    let game = scene(1, "schlosser: us_5th us_13th; lewiston: caughnawaga wyandot_miami");
    let game = game.give(Us, "tactical_maneuver brocks_bluff").give(British, "improved_defense");
    let game = advance(game, "schlosser", "us_5th us_13th", "lewiston").orders("fight");
    assert_eq!(
        game.verdicts("play_battle_card brocks_bluff; play_battle_card essex_and_alert"),
        "battle_cards battle_cards"
    );
    let game = game.orders("play_battle_card tactical_maneuver; play_battle_card improved_defense");
    assert_eq!(game.verdicts("lead_with caughnawaga; lead_with us_4th"), "lead_units lead_units");
    let game = game.orders("lead_with us_5th").rolling("lead_with caughnawaga", &[3, 3]);
    assert_eq!(game.reckoning(), "8 against 6; +2 Tactical Maneuver; -1 Improved Defense");
    assert_eq!(game.orders("lead_with caughnawaga").reckoning(), "4 against 4; -1 Improved Defense");
}

#[test]
fn the_option_lets_the_attacker_break_off() {
    let after_an_exchange = |break_off| {
        let game = scene_with(7, "schlosser: us_5th us_13th; lewiston: br_13th br_70th", |_, options| {
            options.break_off = break_off
        });
        fought(advance(game, "schlosser", "us_5th us_13th", "lewiston"), &[3, 4])
    };
    assert!(after_an_exchange(false).asks(British, Decision::LeadUnit));
    let game = after_an_exchange(true);
    assert_eq!(game.verdicts("fight; retreat genesee"), "ok retreat");
    let game = game.orders("retreat schlosser");
    assert_eq!(game.whereabouts("us_5th us_13th"), "schlosser* schlosser");
    assert!(game.asks(British, Decision::Card));
}

#[test]
fn a_failed_landing_returns_to_its_port() {
    let game = scene(7, "oswego: chauncey uss_oneida us_5th; burlington_canada: br_13th");
    let game = game
        .orders("spend 2; activate_leader chauncey; pick_up uss_oneida; embark us_5th; sail burlington_canada; land");
    let game = game.rolling("fight", &[3, 3]);
    assert_eq!(game.reckoning(), "4 against 4; -1 amphibious attack");
    assert_eq!(game.whereabouts("chauncey uss_oneida us_5th"), "oswego oswego oswego");
}

fn engage(ours: &str, theirs: &str, face: u32) -> Game {
    let game = scene(7, &format!("burlington_vermont: {ours}; lake_champlain: {theirs}; st_jean: us_4th"));
    fought_at_sea(game.orders(&format!("spend 3; activate_units burlington_vermont; pick_up {ours}")), face)
}

fn fought_at_sea(game: Game, face: u32) -> Game {
    let trial = game.clone().orders("sail lake_champlain");
    if trial.rolls().next().is_some() { game.rolling("sail lake_champlain", &[face]) } else { fought(trial, &[face]) }
}

#[test]
fn naval_modifiers_count_hulls_rigs_classes_and_leaders() {
    let sums = |ours, theirs| engage(ours, theirs, 3).reckoning();
    assert_eq!(sums("uss_eagle uss_growler uss_preble", "hms_chubb hms_finch"), "3 against 2; +1 number of vessels");
    assert_eq!(sums("uss_eagle", "hms_chubb hms_finch"), "1 against 2; -2 number of vessels");
    assert_eq!(sums("uss_oneida", "hms_confiance"), "1 against 1; -1 frigates on one side only");
    assert_eq!(sums("uss_adams", "hms_chubb"), "1 against 1; +1 only small craft on one side");
    assert_eq!(sums("uss_lawrence", "hms_hunter yeo"), "1 against 1; -1 Yeo; +2 class of the lead units");
}

#[test]
fn each_line_of_the_naval_table() {
    let after = |face| engage("uss_eagle uss_growler", "hms_chubb hms_finch", face);
    let fleets = "uss_eagle uss_growler hms_chubb hms_finch";
    assert_eq!(after(1).whereabouts(fleets), "lost lost lake_champlain lake_champlain");
    assert_eq!(
        after(2).orders("retreat plattsburg").whereabouts(fleets),
        "lost plattsburg* lake_champlain lake_champlain"
    );
    assert_eq!(after(4).rolls().nth(1).unwrap().purpose, "Round 2 at Lake Champlain, 1 against 1");
    assert_eq!(after(5).whereabouts(fleets), "lake_champlain lake_champlain lost isle_aux_noix*");
    assert_eq!(after(6).whereabouts(fleets), "lake_champlain lake_champlain lost lost");
    assert_eq!((after(1).state.score, after(6).state.score), (0, 4));
}
