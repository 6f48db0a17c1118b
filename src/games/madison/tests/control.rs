use super::helpers::*;

#[test]
fn a_town_scores_while_enough_strength_stands_in_it() {
    let game = scene(1, "river_rouge: hull dragoons us_1st_detachment").orders("spend 2; activate_leader hull");
    assert_eq!(game.clone().orders("pick_up dragoons; march york").state.score, 0);
    let game = game.orders("pick_up dragoons us_1st_detachment; march york");
    assert_eq!(game.state.score, 3);
    assert_eq!(game.orders("drop_off dragoons; march river_rouge").state.score, 0);
}

#[test]
fn freeing_a_town_held_at_the_start_moves_the_marker() {
    let game = scene(4, "detroit: br_13th").british_to_play();
    assert_eq!(game.state.score, 0);
    assert_eq!(game.orders("spend 1; activate_units detroit; pick_up br_13th; march sandwich").state.score, 2);
}

#[test]
fn a_lone_leader_escapes_to_the_nearest_troops_or_is_lost() {
    let overrun = |others: &str| {
        let game = scene(1, &format!("lewiston: us_4th; queenston: brock; {others}"));
        game.orders("spend 1; activate_units lewiston; pick_up us_4th; march queenston").whereabouts("brock")
    };
    assert_eq!(overrun("kingston: br_49th; york: york_militia"), "york");
    assert_eq!(overrun(""), "lost");
}

#[test]
fn the_confederacy_breaks_with_the_shawnee_or_three_other_members() {
    let lose = |units: &str| {
        let mut game = scene(4, "fort_malden: tecumseh shawnee wyandot_miami northwest_nations potawatomi mohawk");
        let units = game.rules.units.all_known(&Vec::from_iter(units.split(' ').map(id)));
        game.run(&[], |rules, cx| {
            rules.resolve_loss(units, cx);
            rules.advance(cx);
        });
        (game.whereabouts("tecumseh mohawk"), game.state.score)
    };
    assert_eq!(lose("wyandot_miami potawatomi"), ("fort_malden fort_malden".into(), 0));
    assert_eq!(lose("wyandot_miami potawatomi northwest_nations"), ("lost fort_malden".into(), 2));
    assert_eq!(lose("shawnee"), ("lost fort_malden".into(), 2));
}
