use serde_json::json;

use super::helpers::*;
use crate::games::war1812::{
    model::Line,
    scenario::{Side::Us, Troops::Regulars},
};

#[test]
fn a_new_line_grows_five_miles_a_day_on_land_and_twenty_five_on_water() {
    let mut game = empty();
    let days = |from, to, water| {
        game.rules
            .laying_days(&Line { source: game.place(from), path: [link(&game, from, to, water)].into_iter().collect() })
    };
    assert_eq!([days("montreal", "st_jean", false), days("rome", "oswego", true)], [5, 3]);

    let force = game.put(Us, Regulars, 2_000, "benedict");
    game.force_mut(force).line = None;
    let lay = |source| typed("lay_line", json!({"force": force, "source": source}));
    assert_eq!(game.verdict(US, lay("quebec")), "war1812.supply_line");
    assert_eq!(game.send(US, lay("washington"), &[]).verdict(US, lay("washington")), "war1812.supply_line");
    assert!(!game.week(Us, 0, &[]).force(force).is_supplied, "40 miles take 8 days");
    assert!(game.week(Us, 1, &[]).force(force).is_supplied);
}
