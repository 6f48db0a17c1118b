use serde_json::json;

use super::helpers::*;
use crate::engine::testing::ACCEPTED;

#[test]
fn each_coast_takes_half_a_squadron_and_changes_who_can_sail_it() {
    let mut game = empty();
    game.state.navy.half_squadrons = 1;
    let (blockade, capes) = (|coast| typed("blockade", json!({"coast": coast})), waters(&game, "the_capes"));
    let closed = |game: &Game| game.state.navy.closed.map(|closed| closed.contains(capes));
    assert_eq!((closed(&game), game.verdict(BRITISH, blockade("lake_erie"))), ([false, true], "war1812.blockade"));
    assert_eq!(closed(game.send(BRITISH, blockade("the_capes"), &[])), [true, false]);
    assert_eq!(game.verdict(BRITISH, blockade("delaware_bay")), "war1812.blockade");
    game.send(BRITISH, typed("lift_blockade", json!({"coast": "the_capes"})), &[]);
    assert_eq!(game.verdict(BRITISH, blockade("delaware_bay")), ACCEPTED);
}
