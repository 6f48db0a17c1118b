use serde_json::json;

use super::helpers::*;
use crate::games::pontiac::{
    model::{FortStatus, Stance},
    scenario::Side,
};

fn indexes_after_evacuating(indexes: [u8; 3], forts: &[&str]) -> [u8; 3] {
    let mut game = at_war(1);
    game.set_indexes(indexes);
    for fort in forts {
        game.order(at_fort("evacuate", fort), &[]);
    }
    game.resolve_end_of_turn(&[]).indexes()
}

#[test]
fn lost_forts_raise_the_index_up_to_ten_and_its_neighbours_by_one() {
    assert_eq!(indexes_after_evacuating([3, 7, 4], &["miami", "sandusky"]), [4, 9, 5]);
    assert_eq!(indexes_after_evacuating([2, 9, 2], &["miami", "sandusky", "ouiatenon"]), [3, 10, 3]);
    assert_eq!(indexes_after_evacuating([3, 3, 3], &["venango"]), [4, 4, 3], "a change does not spread twice");
}

#[test]
fn a_rise_on_one_side_and_a_fall_on_the_other_cancel() {
    let mut game = at_war(1);
    game.set_indexes([5, 6, 4]).order(at_fort("evacuate", "st_joseph"), &[]);
    game.order(march(&["55th_3"], "bushy_run"), &[1])
        .resolve_end_of_turn(&[])
        .settle(json!({"warriors_lost": 17}), &[]);
    assert_eq!(game.indexes(), [3, 6, 5]);
}

#[test]
fn an_areas_casualties_are_totalled_before_dividing_by_sixteen() {
    for (first, second, expected) in [(9, 8, 5), (8, 7, 6), (16, 16, 4)] {
        let mut game = at_war(6);
        game.order(march(&["55th_3"], "bushy_run"), &[1])
            .order(march(&["55th_4"], "allegheny"), &[1])
            .resolve_end_of_turn(&[]);
        game.settle(json!({"warriors_lost": first}), &[]).settle(json!({"warriors_lost": second, "destroyed": 1}), &[]);
        assert_eq!(game.indexes()[0], expected);
    }
}

#[test]
fn an_index_of_zero_is_peace_for_good_in_that_area_alone() {
    let mut game = at_war(1);
    game.set_indexes([3, 1, 2]).set_fort("miami", FortStatus::Besieged, 4);
    game.order(march(&["55th_3"], "bushy_run"), &[1]).resolve_end_of_turn(&[]).settle(json!({}), &[]);
    assert_eq!((game.indexes(), game.area("lower_lakes").stance), ([2, 0, 2], Stance::Peace));
    assert_eq!(game.place("miami").fort, Some(FortStatus::Held));
    assert_eq!(game.state.points[Side::Native], 25 + 15);

    game.order(at_fort("evacuate", "venango"), &[])
        .order(at_fort("evacuate", "sandusky"), &[])
        .resolve_end_of_turn(&[]);
    assert_eq!(game.indexes(), [3, 0, 2]);
}
