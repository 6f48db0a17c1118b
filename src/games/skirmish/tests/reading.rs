use super::helpers::*;
use crate::{
    engine::{
        Seats,
        part::Labels,
        sheet::Sheet,
        story::{Importance, group_keys},
    },
    games::skirmish::model::Order,
};

fn sheet(game: &Game, viewer: Seats, id: &str) -> Sheet {
    game.sheets(viewer).into_iter().find(|sheet| sheet.id == id).expect(id)
}

#[test]
fn a_label_says_what_a_move_makes_for_and_what_it_must_roll_for() {
    let game = scene(Order::Move, &[("finch", 450, 100), ("uncas", 450, 0)]);
    let label = |action| game.rules.label(&game.state, COLONIAL, action).text;
    let actions = game.actions(COLONIAL);
    let labels: Vec<String> = actions.iter().map(label).collect();
    assert!(labels[0].contains(", toward the enclosure"), "{labels:#?}");
    assert_eq!(labels[1], "Pte Finch moves 8 inches south, toward Uncas, ending 2 inches west of the Rapahonka");
    let eastward =
        "Pte Finch moves 10 inches east, ending 6 inches east of the Rapahonka, rolling to enter the Rapahonka";
    assert!(labels.iter().any(|label| label == eastward), "{labels:#?}");
}

#[test]
fn a_written_order_shows_only_on_its_own_sides_sheet() {
    let mut game = opening(0);
    game.send(COLONIAL, write("hambone", "fire"), &[]);
    let first_row = |seat| sheet(&game, Seats::only(seat), "orders_colonial").rows[0].cells.clone();
    assert_eq!([first_row(COLONIAL), first_row(NATIVE)], [["Lt Hambone", "FIRE"], ["Lt Hambone", "Secret"]]);
}

#[test]
fn the_score_says_who_keeps_a_colonial_from_the_captives() {
    let game = scene(Order::Move, &[("finch", 300, 600), ("tomo", 300, 620), ("pial", 300, 574)]);
    assert_eq!(sheet(&game, Seats::NONE, "score").rows[1].cells, ["Pte Finch, in the enclosure", "Held off by Tomo"]);
}

#[test]
fn a_reconstructed_table_says_so() {
    let says_so = |id| sheet(&opening(0), Seats::NONE, id).text.unwrap().contains("reconstructed");
    assert_eq!(["damage", "melee", "action_deck", "rally"].map(says_so), [true, true, true, false]);
}

#[test]
fn in_revision_1_a_man_who_drowns_is_not_said_to_stop_short() {
    let mut game = scene_at(1, Order::Move, &[("finch", 450, 100), ("oakes", 300, 0), ("uncas", 40, 920)]);
    game.man("finch").boxes = 1;
    let story = game.send(COLONIAL, walk("finch", &[(525, 100)]), &[1, 1]).story(None, Seats::NONE);
    let told = story.iter().filter(|line| line.importance > Importance::Detail).map(|line| &line.text);
    assert_eq!(
        Vec::from_iter(told),
        [
            "Pte Finch moves 1.9 inches east, and his move ends at the Rapahonka.",
            "Pte Finch of the colonials drowns in the river."
        ]
    );
}

#[test]
fn a_shot_and_all_that_comes_of_it_are_one_group() {
    let mut game =
        scene(Order::Fire, &[("finch", 300, 800), ("oakes", 310, 800), ("tomo", 300, 900), ("pial", 310, 900)]);
    let keys = group_keys(&game.send(COLONIAL, fire("finch", "tomo"), &[1, 1, 100]).story(None, Seats::NONE));
    assert!(keys.len() == 6 && keys.iter().all(|key| key.is_some() && *key == keys[0]), "{keys:?}");
}

#[test]
fn a_finished_games_caption_says_how_it_ended() {
    let mut game = scene(Order::Move, &[("finch", 300, 600)]).on_last_card();
    assert_eq!(game.send(COLONIAL, pass(), &[]).board(Seats::NONE).caption, "Turn 1 of 12: the captives are free");
}
