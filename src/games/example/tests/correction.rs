use serde_json::json;

use super::helpers::*;
use crate::{engine::Seats, games::example::scenario::Options};

#[test]
fn an_umpire_can_give_up_to_30_days() {
    let set_days = |days| json!({ "type": "example.set_days", "days": days });
    let mut game = with_hunters_at("pines", Options::default());
    assert_eq!(game.try_correct(set_days(31)), "game.umpire");
    assert_eq!(game.correct(set_days(30)).view(Seats::NONE)["days_left"], 30);
}
