use super::helpers::*;
use crate::games::skirmish::model::{Order, Record, Status};

/// The `fled` men have RALLY and these boxes, and throw the `faces`.
fn rallied(present: &[(&str, i32, i32)], fled: &[(&str, u8)], faces: &[u32]) -> Game {
    let mut game = scene(Order::Move, present);
    for &(id, boxes) in fled {
        let man = game.man(id);
        *man =
            Record { status: Status::Fled, boxes, order: Some(Order::Rally), done: false, at: point(500, 800), ..*man };
    }
    game.run(faces, |rules, cx| rules.resolve_rally(cx));
    game
}

#[test]
fn five_boxes_rally_on_fifty_beside_the_leader() {
    let present = [("harrow", 300, 800), ("coombs", 490, 800)];
    let man = *rallied(&present, &[("franklin", 5)], &[50]).man("franklin");
    assert_eq!((man.status, man.boxes, man.at, man.done), (Status::OnTable, 5, point(300, 810), true));
    let man = *rallied(&present, &[("franklin", 5)], &[51]).man("franklin");
    assert_eq!((man.status, man.boxes), (Status::Fled, 4));
}

#[test]
fn failing_with_one_box_kills() {
    for (face, status) in [(10, Status::OnTable), (11, Status::Dead)] {
        assert_eq!(rallied(&[("harrow", 300, 800)], &[("franklin", 1)], &[face]).man("franklin").status, status);
    }
}

#[test]
fn without_his_leader_a_man_joins_a_mate_or_starts_again() {
    let mates = [("lyman", 100, 900), ("coombs", 400, 800), ("wick", 490, 800)];
    assert_eq!(rallied(&mates, &[("franklin", 5)], &[1]).man("franklin").at, point(400, 810));
    // His leader rallies at the same moment, and so is no help.
    let mut game = rallied(&[("wick", 490, 800)], &[("harrow", 5), ("franklin", 5)], &[1, 1]);
    assert_eq!(game.man("franklin").at, opening(0).man("franklin").at);
}

#[test]
fn a_man_who_fled_this_turn_does_not_test_until_the_next() {
    let mut game = scene(Order::Fire, &[("tomo", 100, 900), ("franklin", 100, 800), ("wick", 600, 0)]);
    game.man("wick").order = Some(Order::Delay);
    game.send(NATIVE, fire("tomo", "franklin"), &[1, 1, 100]);
    assert!(game.state.drawn.contains(&Order::Rally) || game.state.turn == 2);
    assert_eq!(game.rolls_for("skirmish.rally"), 0);
}

#[test]
fn the_chance_of_ever_rallying_follows_the_boxes() {
    let mut game = rallied(&[("harrow", 300, 800)], &[], &[]);
    for (boxes, in_thousand) in [(1, 100), (2, 280), (3, 496), (4, 698), (5, 849), (6, 940), (7, 982)] {
        let mut returns = |_: &u32| {
            *game.man("franklin") =
                Record { status: Status::Fled, boxes, order: Some(Order::Rally), ..*game.man("franklin") };
            while game.man("franklin").status == Status::Fled {
                game.man("franklin").done = false;
                game.run(&[], |rules, cx| rules.resolve_rally(cx));
            }
            game.man("franklin").is_on_table()
        };
        let returned = (0..1000).filter(&mut returns).count();
        assert!(returned.abs_diff(in_thousand) < 50, "{returned} with {boxes} boxes");
    }
}
