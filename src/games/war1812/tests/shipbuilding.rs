use serde_json::json;

use super::helpers::*;
use crate::games::war1812::{
    model::{ShipStatus, Stage},
    scenario::Side::{British, Us},
};

#[test]
fn a_yard_builds_one_ship_at_a_time_and_can_be_burnt() {
    let mut game = empty();
    let build = |yard, class| typed("build", json!({"yard": yard, "class": class}));
    game.at(1812, 7, Stage::Muster).send(US, build("sackets_harbor", "frigate"), &[]);
    for (yard, class) in [("sackets_harbor", "brig"), ("erie", "frigate"), ("kingston", "brig"), ("albany", "brig")] {
        assert_eq!(game.verdict(US, build(yard, class)), "war1812.shipbuilding");
    }
    let (mut raided, yard) = (game.clone(), game.place("sackets_harbor"));
    raided.run(&[], |rules, cx| rules.resolve_raid(British, yard, cx));
    assert_eq!(raided.state.navy.ships.last().unwrap().status, ShipStatus::Lost);
    for (year, month, guns) in [(1812, 10, 16), (1813, 1, 60)] {
        game.at(year, month, Stage::Muster).run(&[], |rules, cx| rules.resolve_launches(cx));
        assert_eq!(game.rules.guns(&game.state, Us, waters(&game, "lake_ontario")), guns);
    }
}
