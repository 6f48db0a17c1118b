use serde_json::json;

use super::{Error, Game, Ruleset, ruleset, rulesets};

fn start(ruleset: Ruleset, seed: u64) -> Game {
    ruleset.scenario(ruleset.scenarios()[0], json!({})).unwrap().start(seed)
}

fn play_with_bots(mut game: Game, most: usize) -> Game {
    for _ in 0..most {
        let Some(&seat) = game.waiting().first() else { break };
        game.play(seat, &game.ask_bot(seat).unwrap().unwrap()).unwrap();
    }
    game
}

fn rule(error: Error) -> &'static str {
    match error {
        Error::Refused { rule, .. } => rule,
        other => panic!("{other}"),
    }
}

#[test]
fn a_seed_repeats_a_whole_game_and_another_seed_does_not() {
    for ruleset in rulesets() {
        let [one, same, other] = [1, 1, 2].map(|seed| play_with_bots(start(ruleset, seed), usize::MAX));
        assert!(one.outcome().is_some());
        assert_eq!((one.public_view(), one.outcome()), (same.public_view(), same.outcome()));
        assert_ne!(one.public_view(), other.public_view());
        for seat in ruleset.sides() {
            assert!(one.actions(seat).unwrap().is_empty() && one.ask_bot(seat).unwrap().is_none());
            assert_eq!(one.redeal(seat, 3).unwrap().public_view(), one.public_view());
        }
    }
}

#[test]
fn a_clone_plays_on_alike_and_leaves_the_original_alone() {
    for ruleset in rulesets() {
        let game = play_with_bots(start(ruleset, 1), 20);
        let before = game.public_view();
        let clone = play_with_bots(game.clone(), 60);
        assert_eq!(game.public_view(), before);
        assert_eq!(play_with_bots(game, 60).public_view(), clone.public_view());
    }
}

#[test]
fn a_redeal_changes_only_what_the_seat_cannot_see() {
    for ruleset in rulesets() {
        let sides = ruleset.sides();
        let mut game = start(ruleset, 1);
        let mut has_changed = false;
        for seed in 0..60 {
            game = play_with_bots(game, 1);
            for (seat, enemy) in [(sides[0], sides[1]), (sides[1], sides[0])] {
                let guess = game.redeal(seat, seed).unwrap();
                assert_eq!(guess.view(seat), game.view(seat));
                has_changed |= guess.view(enemy) != game.view(enemy);
            }
        }
        assert_eq!(has_changed, ruleset.has_secrets(), "{ruleset:?}");
    }
}

#[test]
fn every_action_has_a_label_and_reads_back_from_its_json() {
    for ruleset in rulesets() {
        let game = play_with_bots(start(ruleset, 1), 30);
        let seat = game.waiting()[0];
        for action in game.actions(seat).unwrap() {
            let again = game.command(action.to_json()).unwrap();
            assert_eq!(game.label(seat, &again).unwrap(), game.label(seat, &action).unwrap());
        }
    }
}

#[test]
fn a_refusal_cites_its_rule_and_changes_nothing() {
    let mut game = start(ruleset("pontiac").unwrap(), 1);
    let (before, seat) = (game.public_view(), game.waiting()[0]);
    let idle = ruleset("pontiac").unwrap().sides().into_iter().find(|&side| side != seat).unwrap();
    let action = game.actions(seat).unwrap().remove(0);
    let foreign = start(ruleset("skirmish").unwrap(), 1).actions("native").unwrap().remove(0);

    assert_eq!(rule(game.play(idle, &action).unwrap_err()), "game.turn");
    assert_eq!(rule(game.play(seat, &foreign).unwrap_err()), "game.names");
    assert_eq!(rule(game.label(seat, &foreign).unwrap_err()), "game.names");
    assert_eq!(game.public_view(), before);
}

#[test]
fn wrong_names_and_documents_are_explained() {
    let skirmish = ruleset("skirmish").unwrap();
    let game = start(skirmish, 1);
    let said = |error: Option<Error>| error.unwrap().to_string();
    assert_eq!(said(game.view("natives").err()), "There is no side `natives`. Did you mean `native`?");
    assert!(said(game.view("umpire").err()).starts_with("There is no side `umpire`."));
    assert!(said(skirmish.scenario("rapahonk", json!({})).err()).ends_with("Did you mean `rapahonka`?"));
    assert!(said(skirmish.scenario("rapahonka", json!({ "woodcraft": 3 })).err()).starts_with("/woodcraft: "));
    assert!(said(game.command(json!({ "type": "skirmish.fly" })).err()).starts_with("/type: "));
}
