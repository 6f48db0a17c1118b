use super::helpers::*;
use crate::{
    engine::testing::ACCEPTED,
    games::pontiac::scenario::{Options, Side},
};

/// The Michigan, with a company aboard, after a night on Lake Erie with these dice.
fn after_weather(options: Options, faces: &[u32]) -> Game {
    let mut game = at_war_with(1, options, &[]);
    game.order(sail("michigan", &["80th_1"], "erie_west"), &[1]).resolve_end_of_turn(faces);
    game
}

fn is_at_full_speed(game: &Game) -> bool {
    !game.state.is_slowed(game.unit_index("michigan"))
}

#[test]
fn passengers_on_a_lake_stay_with_their_ship() {
    let mut game = after_weather(TABLETOP, &[5]);
    assert_eq!(game.ruling(row(&["80th_1"], "sandusky")), "pontiac.ships");
    assert_eq!(game.order(sail("michigan", &[], "sandusky"), &[]).whereabouts("80th_1"), "sandusky");
}

#[test]
fn a_squall_follows_its_table() {
    let mild = Options { mild_squalls: true, ..TABLETOP };
    let cases: [(Options, &[u32], bool); 6] = [
        (TABLETOP, &[5], true),
        (TABLETOP, &[6, 2], true),
        (TABLETOP, &[6, 3], false),
        (TABLETOP, &[6, 4], false),
        (mild, &[6, 3], true),
        (mild, &[6, 4], false),
    ];
    for (options, faces, is_unharmed) in cases {
        assert_eq!(is_at_full_speed(&after_weather(options, faces)), is_unharmed, "{faces:?}");
    }
    let sunk = after_weather(mild, &[6, 6]);
    assert_eq!([sunk.whereabouts("michigan"), sunk.whereabouts("80th_1")], ["lost", "lost"]);
    assert_eq!(sunk.state.points[Side::British], 96);
}

#[test]
fn damaged_rigging_halves_her_speed_for_one_turn() {
    let mut game = after_weather(TABLETOP, &[6, 3]);
    assert_eq!(game.ruling(sail("michigan", &[], "detroit")), ACCEPTED);
    assert_eq!(game.ruling(sail("michigan", &[], "st_clair")), "pontiac.squall");
    assert_eq!(game.resolve_end_of_turn(&[1]).ruling(sail("michigan", &[], "st_clair")), ACCEPTED);
}

#[test]
fn repairs_take_a_whole_turn_at_a_british_port() {
    let mut game = after_weather(TABLETOP, &[6, 5]);
    let mut elsewhere = game.clone();
    assert!(!is_at_full_speed(
        elsewhere.order(sail("michigan", &[], "sandusky"), &[]).resolve_end_of_turn(&[]).resolve_end_of_turn(&[])
    ));

    assert!(!is_at_full_speed(game.order(sail("michigan", &[], "schlosser"), &[]).resolve_end_of_turn(&[])));
    assert!(!is_at_full_speed(game.clone().order(at_fort("evacuate", "schlosser"), &[]).resolve_end_of_turn(&[])));
    assert!(is_at_full_speed(game.resolve_end_of_turn(&[])));
}
