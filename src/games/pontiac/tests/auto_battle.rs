use serde_json::json;

use super::helpers::*;
use crate::{dice::Stream, games::pontiac::scenario::Options};

#[test]
fn the_dice_of_a_battle_are_itemised() {
    let mut game = at_war_with(4, Options::default(), &[]);
    game.order(march(&["1_60th_hq", "1_60th_light", "55th_3"], "bushy_run"), &[1]);
    game.resolve_end_of_turn(&[4, 4, 4, 6, 5, 6, 3, 1]);
    let rolls: Vec<_> = game.rolls().collect();
    let items: Vec<(i32, &str)> = rolls[0].modifiers.iter().map(|item| (item.value, item.reason.as_str())).collect();
    assert_eq!(items, [(2, "British strength"), (-3, "bands of warriors"), (1, "light troops"), (1, "headquarters")]);
    assert_eq!(rolls.iter().map(|roll| roll.outcome.as_str()).collect::<Vec<_>>(), ["hard fight", "6 hits", "6 hits"]);
    assert_eq!(["1_60th_light", "55th_3", "1_60th_hq"].map(|id| game.unit(id).figures), [6, 7, 3]);
}

#[test]
fn the_battle_table_divides_victory_from_defeat() {
    for (faces, ends_at) in [([5, 4], "bushy_run"), ([4, 4], "pitt")] {
        let mut game = at_war_with(2, Options::default(), &[]);
        game.order(march(&["55th_3"], "bushy_run"), &[1]).resolve_end_of_turn(&faces);
        assert_eq!(game.whereabouts("55th_3"), ends_at);
    }
}

#[test]
fn a_result_from_the_dice_is_a_possible_report_with_the_same_aftermath() {
    for seed in 0..40 {
        let mut rolled = two_battles(&[]);
        let mut reported = rolled.clone();
        rolled.luck = Stream::throwaway("aftermath", seed);
        let battle = 1 + seed as u16 % 2;
        rolled.run(&[], |rules, cx| rules.resolve_auto_battle(cx.state().known_battle(battle).battle, cx));
        let result = json!(rolled.events().next().unwrap())["report"].clone();
        let recovery: Vec<u32> = rolled.rolls().skip(3).map(|roll| roll.faces[0]).collect();
        reported.send(NATIVE, report(battle, result), &[]).order(answer("confirm", battle), &recovery);
        assert_eq!(reported.state, rolled.state);
    }
}

#[test]
fn in_revision_1_a_force_that_is_sunk_before_its_battle_still_fires_one_die() {
    let move_huron = |to| json!({"type": "pontiac.move_unit", "unit": "huron", "to": to});
    let mut game = put_at_war(Game::at_revision(1, "deployed", Options::default()), 2);
    game.order(sail("huron", &["80th_1"], "erie_west"), &[6]).resolve_end_of_turn(&[1]).correct(move_huron("detroit"));
    game.send(BRITISH, march(&["80th_1"], "st_clair"), &[1]).correct(move_huron("st_clair"));
    game.send(BRITISH, sail("huron", &[], "huron_south"), &[]).resolve_end_of_turn(&[6, 6]);
    let fire = game.rolls().find(|roll| roll.purpose.starts_with("British fire")).unwrap();
    assert_eq!((game.whereabouts("80th_1"), fire.faces.len()), ("lost", 1));
}

#[test]
fn a_battles_roll_gives_its_number_only_in_revision_1() {
    for (revision, purpose) in [(1, "Battle 1 at Bushy Run"), (2, "The battle at Bushy Run")] {
        let game = put_at_war(Game::at_revision(revision, "deployed", Options::default()), 4);
        assert_eq!(ambush(game, &["42nd_1"]).rolls().next().unwrap().purpose, purpose);
    }
}
