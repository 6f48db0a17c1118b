use super::helpers::*;
use crate::games::skirmish::model::{Order, Record, Status};

/// The `fled` men have RALLY and these boxes, and throw the `faces`.
fn rallied(present: &[(&str, i32, i32)], fled: &[(&str, u8)], faces: &[u32]) -> Game {
    rallied_at(2, present, fled, faces)
}

fn rallied_at(revision: usize, present: &[(&str, i32, i32)], fled: &[(&str, u8)], faces: &[u32]) -> Game {
    let mut game = scene_at(revision, Order::Move, present);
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
    let present = [("steele", 300, 800), ("coombs", 490, 800)];
    let man = *rallied(&present, &[("franklin", 5)], &[50]).man("franklin");
    assert_eq!((man.status, man.boxes, man.at, man.done), (Status::OnTable, 5, point(300, 810), true));
    let man = *rallied(&present, &[("franklin", 5)], &[51]).man("franklin");
    assert_eq!((man.status, man.boxes), (Status::Fled, 4));
}

#[test]
fn failing_with_one_box_kills() {
    for (face, status) in [(10, Status::OnTable), (11, Status::Dead)] {
        assert_eq!(rallied(&[("steele", 300, 800)], &[("franklin", 1)], &[face]).man("franklin").status, status);
    }
}

#[test]
fn without_his_leader_a_man_joins_a_mate_or_starts_again() {
    let mates = [("lyman", 100, 900), ("coombs", 400, 800), ("wick", 490, 800)];
    assert_eq!(rallied(&mates, &[("franklin", 5)], &[1]).man("franklin").at, point(400, 810));
    // His leader rallies at the same moment, and so is no help.
    let mut game = rallied(&[("wick", 490, 800)], &[("franklin", 5), ("steele", 5)], &[1, 1]);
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
    let mut game = rallied(&[("steele", 300, 800)], &[], &[]);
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

#[test]
fn steele_leads_both_sections_of_woodsmen_since_revision_2() {
    for (revision, x) in [(1, 100), (2, 300)] {
        let mut game = rallied_at(revision, &[("harrow", 100, 800), ("steele", 300, 800)], &[("franklin", 5)], &[1]);
        assert_eq!(game.man("franklin").at, point(x, 810));
    }
}

#[test]
fn without_mushe_his_men_join_hambone_since_revision_2() {
    let present = [("hambone", 100, 800), ("tolley", 400, 800), ("mushe", 300, 800)];
    for (revision, present, x) in [(1, &present[..2], 400), (2, &present[..2], 100), (2, &present, 300)] {
        assert_eq!(rallied_at(revision, present, &[("wick", 5)], &[1]).man("wick").at, point(x, 810));
    }
}

#[test]
fn a_rallied_man_keeps_two_inches_from_the_enemy_since_revision_2() {
    let beset = [("hambone", 300, 800), ("tomo", 310, 800), ("pial", 290, 800)];
    for present in [&beset[..], &[("tomo", 240, 10), ("wick", 0, 900)]] {
        for revision in [1, 2] {
            let game = rallied_at(revision, present, &[("finch", 5)], &[1]);
            let is_too_near = game.rules.enemies_within(&game.state, game.index("finch"), 19).next().is_some();
            assert_eq!(is_too_near, revision == 1);
        }
    }
}

#[test]
fn a_colonial_rallies_into_the_enclosure_only_in_revision_1() {
    for revision in [1, 2] {
        let mut game = rallied_at(revision, &[("hambone", 300, 600)], &[("finch", 5)], &[1]);
        let at = game.man("finch").at;
        assert_eq!(game.rules.enclosure.contains(at), revision == 1);
    }
}
