use super::helpers::*;
use crate::games::skirmish::model::{Order, Status};

#[test]
fn a_hit_costs_four_to_six_boxes() {
    for (face, left) in [(1, 3), (2, 2), (6, 2), (7, 1), (10, 1)] {
        assert_eq!(duel(Order::Fire).send(COLONIAL, fire("finch", "tomo"), &[1, face]).man("tomo").boxes, left);
    }
}

#[test]
fn a_man_dies_with_his_last_box_and_takes_no_test() {
    for (boxes, status, tests) in [(4, Status::Dead, 0), (5, Status::OnTable, 1)] {
        let mut game = duel(Order::Fire);
        game.man("tomo").boxes = boxes;
        game.send(COLONIAL, fire("finch", "tomo"), &[1, 1, 1][..2 + tests]);
        assert_eq!((game.man("tomo").status, game.rolls_for("skirmish.morale")), (status, tests));
    }
}
