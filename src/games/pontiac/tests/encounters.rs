use serde_json::json;

use super::helpers::*;
use crate::games::pontiac::{
    model::{FortStatus, Stance},
    scenario::Options,
};

#[test]
fn a_roll_below_the_index_brings_the_difference_in_bands() {
    for (index, face, bands) in [(5, 2, Some(3)), (10, 1, Some(9)), (4, 3, Some(1)), (4, 4, None), (1, 1, None)] {
        let mut game = at_war(index);
        game.order(march(&["55th_3"], "bushy_run"), &[face]);
        assert_eq!(game.state.battles().next().map(|battle| battle.bands), bands);
    }
}

#[test]
fn only_boxes_and_lost_forts_in_an_area_at_war_are_rolled_for() {
    let rolls = |game: &mut Game, command| game.order(command, &[]).rolls().count();
    assert_eq!(rolls(&mut at_war(6), march(&["77th_1"], "bedford")), 0);
    assert_eq!(rolls(at_war(6).set_fort("bedford", FortStatus::Lost, 0), march(&["77th_1"], "bedford")), 1);
    assert_eq!(rolls(&mut at_war(6), march(&["42nd_1"], "trenton")), 0);
    let mut game = at_war(6);
    game.area_mut("frontier").stance = Stance::Quiet;
    assert_eq!(rolls(&mut game, march(&["55th_3"], "bushy_run")), 0);
}

#[test]
fn an_attack_ends_the_move_and_the_battle_waits_for_the_rest() {
    let mut game = at_war_with(4, Options::default(), &[]);
    game.order(row(&["55th_3"], "venango"), &[3]);
    assert_eq!((game.whereabouts("55th_3"), game.state.pending.len()), ("allegheny", 1));
    assert_eq!(game.order(row(&["55th_4"], "venango"), &[4]).whereabouts("55th_4"), "venango");
    assert_eq!(game.ruling(report(1, json!({}))), "pontiac.battles");
    assert_eq!(game.resolve_end_of_turn(&[]).state.pending, []);
}
