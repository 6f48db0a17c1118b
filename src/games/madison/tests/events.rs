use super::helpers::*;
use crate::{
    engine::part::Victory,
    games::madison::scenario::{
        CardKind,
        Side::{British, Us},
    },
};

#[test]
fn every_event_becomes_playable_in_some_game() {
    let mut unplayable = None;
    for (scenario, seed) in ["1812", "1813"].into_iter().flat_map(|scenario| (0..3).map(move |seed| (scenario, seed))) {
        let mut game = Game::with(Game::new(scenario, Default::default()).rules, seed);
        let rules = game.rules.clone();
        let left = unplayable.get_or_insert_with(|| Vec::from_iter(rules.cards.values().cloned()));
        left.retain(|card| matches!(card.kind, CardKind::Event | CardKind::Winter));
        game.begin(&[]);
        while let Some((seat, command)) = game.choose(false) {
            let state = &game.play(seat, &command, &[]).state;
            left.retain(|card| {
                let players = card.side.map_or([Us, British], |side| [side; 2]);
                let works = |effect| players.iter().any(|&side| rules.can_change_something(state, side, effect));
                card.year != state.turn.year() || !card.effects.iter().any(works)
            });
        }
    }
    assert_eq!(Vec::from_iter(unplayable.unwrap().iter().map(|card| card.id)), []);
}

#[test]
fn an_event_that_would_change_nothing_is_refused() {
    let verdict =
        |stacks| scene(4, stacks).give(Us, "johnsons_mounted_rifles").verdicts("play_event johnsons_mounted_rifles");
    assert_eq!(verdict(""), "ok");
    assert_eq!(verdict("upper_sandusky: shawnee"), "events");
    assert_eq!(verdict("detroit: mounted_kentuckians"), "events");
}

#[test]
fn a_forced_march_adds_movement_points() {
    let game = scene(1, "urbana: hull us_4th").give(Us, "dash_to_amherstburg");
    let game = game.orders("play_event dash_to_amherstburg; activate_leader hull; pick_up us_4th");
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
