use serde_json::json;

use super::helpers::*;

const COLUMN: [&str; 4] = ["42nd_1", "42nd_2", "42nd_3", "42nd_4"];

fn figures_after(revision: usize, casualties: [u8; 4], faces: &[u32]) -> [u8; 4] {
    let mut game = ambush(at_war_in(revision, 4), &COLUMN);
    let losses = COLUMN.iter().zip(casualties).map(|(unit, down)| json!({"unit": unit, "casualties": down}));
    game.settle(json!({"losses": Vec::from_iter(losses)}), faces);
    assert_eq!(game.rolls_for("pontiac.recovery"), faces.len());
    COLUMN.map(|unit| game.unit(unit).figures)
}

#[test]
fn half_of_all_casualties_come_back_where_revision_1_rounds_each_unit_down() {
    assert_eq!(figures_after(2, [1, 1, 1, 1], &[]), [8, 8, 7, 7]);
    assert_eq!(figures_after(1, [1, 1, 1, 1], &[]), [7, 7, 7, 7]);
    assert_eq!(figures_after(1, [1, 5, 7, 0], &[]), [7, 5, 4, 8]);
}

#[test]
fn the_hardest_hit_round_up() {
    assert_eq!(figures_after(2, [1, 2, 5, 0], &[]), [7, 7, 6, 8]);
}

#[test]
fn an_odd_man_returns_on_four_or_more() {
    assert_eq!(figures_after(2, [3, 0, 0, 0], &[3]), [6, 8, 8, 8]);
    assert_eq!(figures_after(2, [3, 0, 0, 0], &[4]), [7, 8, 8, 8]);
}

#[test]
fn a_fallen_officer_has_the_same_chance_as_his_men() {
    for (casualties, faces, companies) in
        [(5, &[1, 2][..], 42), (5, &[1, 3], 41), (5, &[4, 3], 42), (1, &[4], 42), (1, &[3], 41)]
    {
        let mut game = ambush(at_war(4), &["42nd_1"]);
        game.settle(losing("42nd_1", casualties, true), faces);
        assert_eq!((game.rolls_for("pontiac.recovery"), game.state.companies.len()), (faces.len(), companies));
    }
}
