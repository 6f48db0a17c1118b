use super::helpers::*;
use crate::{
    engine::part::Victory,
    games::madison::scenario::{
        Effect,
        Side::{British, Us},
    },
};

#[test]
fn an_event_that_would_change_nothing_is_refused() {
    let verdict = |stacks| {
        scene(4, &format!("urbana: harrison; {stacks}"))
            .give(Us, "johnsons_mounted_rifles")
            .verdicts("play_event johnsons_mounted_rifles")
    };
    assert_eq!(verdict(""), "ok");
    assert_eq!(verdict("upper_sandusky: shawnee"), "events");
    assert_eq!(verdict("detroit: mounted_kentuckians"), "events");
}

#[test]
fn a_forced_march_adds_movement_points() {
    let game = scene(1, "york: brock br_41st").british_to_play().give(British, "dash_to_amherstburg");
    let game = game.orders("play_event dash_to_amherstburg; activate_leader brock; pick_up br_41st");
    assert_eq!(game.public_view()["force"]["movement_left"], 9);
}

#[test]
fn the_treaty_waits_for_autumn_and_a_small_hand() {
    let spring = scene(7, "");
    assert!(!spring.rules.draw_pile(&spring.state).meets(spring.rules.deck.treaty));
    let four = scene(8, "").give(Us, "treaty_of_ghent");
    assert_eq!(four.verdicts("play_event treaty_of_ghent; play_operations treaty_of_ghent"), "ok treaty");
    assert_eq!(four.give(Us, "mud_at_lacolle_mill").verdicts("play_event treaty_of_ghent"), "treaty");
}

#[test]
fn new_orleans_scores_after_the_treaty_only_from_the_american_hand() {
    let peace = |us, british| {
        let game = scene(8, "").holding(us, british).british_to_play().orders("play_event treaty_of_ghent");
        game.rules.outcome(&game.state).unwrap().reason
    };
    assert_eq!(
        peace("battle_of_new_orleans", "treaty_of_ghent"),
        "American moral victory at the peace, with a lead of 2."
    );
    assert_eq!(
        peace("", "treaty_of_ghent battle_of_new_orleans"),
        "British marginal victory at the peace, with a lead of 0."
    );
}

#[test]
fn the_treaty_settles_control_since_revision_2() {
    let scores = REVISIONS.map(|revision| {
        let game = edited_scene_at(revision, 8, "plattsburg: br_13th", |components, _| {
            let late = components.cards.iter_mut().find(|card| card.after_treaty).unwrap();
            late.effects = vec![Effect::Wear { steps: 1, troops: None, at: None }];
        });
        game.holding("battle_of_new_orleans treaty_of_ghent", "").orders("play_event treaty_of_ghent").state.score
    });
    assert_eq!(scores, [0, 3]);
}
