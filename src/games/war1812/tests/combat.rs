use super::helpers::*;
use crate::games::war1812::scenario::{
    Side::{British, Us},
    Troops::Regulars,
};

#[test]
fn the_loser_routs_on_a_margin_of_six_and_loses_at_most_sixty_percent() {
    let (mut game, ..) = facing(empty_with(tabletop()), "buffalo", 1_000, 1_000);
    fight(&mut game, &[3, 3]);
    for (margin, lost, routed) in [(5, 300, 0), (6, 340, 1), (12, 580, 1), (13, 600, 1)] {
        let report = game.rules.land_report(&game.state, Some(British), margin);
        assert_eq!((report.losses[0].men, report.routed.len(), report.took_colours.len()), (lost, routed, routed));
    }
}

#[test]
fn an_automatic_battle_itemises_its_rolls_and_the_loser_falls_back() {
    let (mut game, british, us) = facing(empty(), "fort_niagara", 2_000, 1_000);
    fight(&mut game, &[3, 3, 3, 3, 3, 3, 5, 5, 6, 5]);
    let modifiers = |at| {
        game.rolls()
            .nth(at)
            .unwrap()
            .modifiers
            .iter()
            .map(|it| format!("{} {}", it.reason, it.value))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (modifiers(2), modifiers(3)),
        (vec!["works 2".into()], vec!["odds 3".into(), "better commander 1".into()])
    );
    assert_eq!((game.force(us).men(), game.force(british).men()), (820, 1_900));
    assert_eq!((game.whereabouts(us), game.state.holder(game.place("fort_niagara"))), (("buffalo", 24), Some(British)));
    assert_eq!(game.points(), "110", "5 for the battle and 5 for the fort");
    assert!(game.state.commanders.iter().all(|it| !it.is_lost));
}

#[test]
fn a_defender_wins_a_tie_and_a_commander_falls_on_twelve() {
    let (mut game, ..) = facing(empty(), "buffalo", 800, 800);
    fight(&mut game, &[3, 3, 4, 3, 3, 3, 6, 5, 6, 5]);
    assert_eq!(game.points(), "96");
    assert_eq!(game.state.commanders.iter().map(|it| it.is_lost).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn the_units_shares_add_up_to_the_whole_loss_since_revision_2() {
    for (revision, lost) in [(1, 20), (2, 21)] {
        let (mut game, ..) = facing(empty_at(revision, tabletop()), "buffalo", 5, 109);
        game.put(Us, Regulars, 109, "buffalo");
        fight(&mut game, &[3, 3]);
        let report = game.rules.land_report(&game.state, Some(British), 0);
        assert_eq!(report.losses.iter().map(|loss| loss.men).sum::<u32>(), lost);
    }
}
