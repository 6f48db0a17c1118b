use super::helpers::*;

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
    assert!(!first_round(march_on(game, "queenston", "br_13th", "burlington_canada")).contains("regulars"));
}

#[test]
fn a_fort_adds_strength_and_class_and_holds_against_a_nine() {
    let assault = |defender| attack(1, "lewiston", "us_5th", "fort_niagara", defender);
    assert_eq!(first_round(assault("br_41st")), "4 against 3; -1 the fort raises the defender's class");
    assert_eq!(first_round(assault("newfoundland")), "4 against 3; -1 class of the lead units");
    assert_eq!(fought(assault("br_41st"), &[5, 5]).whereabouts("us_5th br_41st"), "lewiston* fort_niagara*");
    assert_eq!(fought(assault("br_41st"), &[5, 6]).whereabouts("us_5th br_41st"), "fort_niagara fort_george*");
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
    assert!(first_round(march_on(cut_off, "sorel", "us_6th", "trois_rivieres")).starts_with("3 against 4"));
    let cut_off = scene(7, "utica: us_6th; rome: br_13th; lake_ontario: uss_sylph; lake_champlain: uss_eagle");
    assert!(first_round(march_on(cut_off, "utica", "us_6th", "rome")).starts_with("5 against 2"));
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
fn terrain_costs_no_more_than_1_since_revision_2() {
    let first_rounds = |from: &str, at: &str, defender: &str| {
        scenes(7, &format!("{from}: us_4th; {at}: {defender}; chateauguay: us_9th"))
            .map(|game| first_round(march_on(game, from, "us_4th", at)))
    };
    assert_eq!(
        first_rounds("malone", "potsdam", "caughnawaga"),
        ["3 against 3; -2 Native warriors hold the forest", "3 against 3; -1 Native warriors hold the forest"]
    );
    assert_eq!(
        first_rounds("beauharnois", "montreal", "glengarry"),
        [
            "3 against 3; -2 invasion route over a wide river; -1 class of the lead units",
            "3 against 5; -1 odds of 1:2; -1 invasion route; -1 class of the lead units"
        ]
    );
}
