use super::helpers::*;
use crate::games::skirmish::model::Order;

#[test]
fn a_man_acts_once_on_his_own_card_for_his_own_side() {
    let mut game =
        scene(Order::Move, &[("finch", 300, 800), ("oakes", 300, 700), ("wick", 300, 900), ("tomo", 400, 800)]);
    game.man("wick").order = Some(Order::Fire);
    game.send(COLONIAL, walk("finch", &[(310, 810)]), &[]);
    assert_eq!(game.man("finch").at, point(310, 810));
    assert_eq!(game.verdict(COLONIAL, walk("finch", &[(300, 800)])), "skirmish.one_act");
    assert_eq!(game.verdict(COLONIAL, walk("tomo", &[(400, 810)])), "skirmish.one_act");
    assert_eq!(game.verdict(COLONIAL, walk("wick", &[(300, 910)])), "skirmish.order_deck");
    assert_eq!(game.verdict(COLONIAL, walk("mushe", &[(360, 10)])), "skirmish.death");
    assert_eq!(game.verdict(COLONIAL, walk("flinch", &[(360, 10)])), "game.names");
    assert_eq!(game.verdict(COLONIAL, fire("oakes", "tomo")), "skirmish.orders");
}
