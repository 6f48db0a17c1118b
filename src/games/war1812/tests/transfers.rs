use serde_json::json;

use super::helpers::*;
use crate::games::war1812::scenario::{Side::Us, Troops::Regulars};

#[test]
fn a_commander_commands_nothing_while_he_travels() {
    let mut game = empty();
    let (old, new) = (game.army(Us, 800, "albany", 3), game.put(Us, Regulars, 800, "new_york"));
    let transfer = |force| typed("transfer", json!({"commander": 1, "force": force}));
    game.send(US, transfer(new), &[]).week(Us, 0, &[]);
    assert_eq!(game.verdict(US, transfer(old)), "war1812.transfer");
    assert!(game.state.forces.iter().all(|force| game.state.leader(force).is_none()));
    game.week(Us, 1, &[]);
    assert!(game.state.leader(game.force(new)).is_some());
}
