use super::helpers::*;
use crate::games::pontiac::scenario::Side;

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
    game.weaken("1_60th_1", 3).weaken("77th_1", 2).resolve_end_of_turn(&[]);
    assert_eq!((game.unit("1_60th_1").figures, game.state.companies.len()), (3, 40));
    assert_eq!(game.state.points[Side::British], 97, "a remnant is no garrison");
    game.order(march(&["77th_1"], "bedford"), &[6]).resolve_end_of_turn(&[]);
    assert_eq!((game.unit("77th_1").figures, game.state.companies.len()), (5, 41));
}
