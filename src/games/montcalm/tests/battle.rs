use super::helpers::*;
use crate::games::montcalm::{
    model::Step,
    scenario::Side::{British, French},
};

#[test]
fn a_major_victory_needs_four_units_a_side_a_leader_and_a_loss() {
    let shifts = |leader, french: usize, british: usize, second_shot| {
        let mut faces = vec![10; french + british];
        faces[..2].copy_from_slice(&[1, second_shot]);
        let armies = [format!("{leader}french_regular*{french}"), format!("british_regular*{british}")];
        let mut game = attack(all(), CLEAR, &armies[0], &armies[1], &faces);
        game.go(plain("fight")).go(to("retreat", "1109")).state.lead(French)
    };
    assert_eq!(shifts("rigaud ", 4, 4, 1), 2);
    assert_eq!([shifts("rigaud ", 4, 4, 10), shifts("", 4, 4, 1)], [0, 0]);
    assert_eq!([shifts("rigaud ", 3, 4, 1), shifts("rigaud ", 4, 3, 1)], [0, 0]);
}

#[test]
fn an_empty_fort_must_be_stormed() {
    let mut game = scene(all(), British);
    game.put("niagara", "british_regular*2").start(British, Step::Combat, &[1, 10, 1]);
    assert_eq!(game.answer(plain("besiege")), "walls");
    assert_eq!(game.site_view("niagara")["holder"], "french");
    game.roll(plain("fight"), &[1, 10, 10]);
    assert_eq!((game.site_view("niagara")["holder"].as_str(), game.state.track), (Some("british"), 1));
}

#[test]
fn since_revision_2_an_empty_fort_is_stormed_unasked_until_an_attacker_is_hit() {
    let rounds_unasked = |revision, faces: &[u32]| {
        let mut game = scene_at(revision, all(), British);
        game.put("niagara", "british_regular").start(British, Step::Combat, faces).state.battle().rounds
    };
    assert_eq!([rounds_unasked(1, &[]), rounds_unasked(2, &[10, 1]), rounds_unasked(2, &[10, 10, 10, 1])], [0, 1, 2]);
}
