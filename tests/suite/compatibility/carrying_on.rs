//! Plays on from where a release left off.

use serde_json::json;

use crate::harness::{Chooser, Game, Json};

/// Plays a little of each named game and ends it. With every seal then open, each must pass every check.
pub fn assert_can_be_carried_on(games: &[(String, Game)]) {
    for (name, game) in games {
        let before = game.summary();
        game.play(&mut Chooser::new(1), 2);
        assert!(game.seq() > before["seq"].number(), "{name} cannot be played: {before}");
        if game.summary()["status"] == "active" {
            game.resign(before["seats"][0]["seat"].text());
        }
    }
    // A branch's inherited rolls can be checked only once its parent has ended too.
    for (name, game) in games {
        let audit = game.get("/audit").ok();
        assert_eq!(audit["checks"], json!({"chain": "passed", "dice": "passed", "rules": "passed"}), "{name}: {audit}");
    }
}
