//! Raids, captures, plunder, and what war parties cannot do.

use super::*;

fn amended() -> Options {
    only(Module::NativesAndRaiding)
}

fn arrive(options: Options, side: Side, at: &str, pieces: &str) -> Game {
    let mut game = scene(options, side);
    game.put(at, pieces);
    let newcomers = game.state.on_map;
    if side == British {
        game.state.british |= newcomers;
    }
    game.start(side, Step::Combat, &[]);
    game
}

fn can_raid(game: &Game) -> bool {
    game.answer(plain("raid")) == ACCEPTED
}

/// The French gain on the track for each face of a command's die.
fn gains(game: &Game, command: &str) -> Vec<i32> {
    (1..=10).map(|face| game.clone().roll(plain(command), &[face]).state.lead(French)).collect()
}

#[test]
fn every_cell_of_the_raid_table_and_the_leaders_bonus() {
    let game = arrive(amended(), French, "carlisle", "huron");
    assert_eq!(gains(&game, "raid"), [1, 1, 1, 0, 0, 0, 0, 0, 0, 0]);
    assert_eq!(faces_where(|face| game.clone().roll(plain("raid"), &[face]).state.burned.any()), [1]);
    assert_eq!(faces_where(|face| !game.clone().roll(plain("raid"), &[face]).is_on_map("huron")), [9, 10]);
    let successes = |options| gains(&arrive(options, French, "carlisle", "huron rigaud"), "raid").iter().sum::<i32>();
    assert_eq!([successes(amended()), successes(none())], [4, 3]);
}

#[test]
fn the_module_allows_one_raid_a_year_on_a_settlement() {
    let again = |options, face| {
        let mut game = arrive(options, French, "carlisle", "french_irregular huron");
        game.roll(plain("raid"), &[face]);
        let raiders = game.state.on_map;
        let can = |game: &Game| {
            game.rules.raiders(&game.state, French, game.rules.site_called(Id::new("carlisle")).unwrap(), raiders).any()
        };
        let this_year = can(&game);
        game.run(&[], |_, cx| cx.emit(Event::YearEnded { ascendant: None }));
        (this_year, can(&game))
    };
    assert_eq!([again(amended(), 5), again(none(), 5), again(none(), 1)], [(false, true), (true, true), (false, true)]);
}

#[test]
fn the_module_lets_rangers_and_british_iroquois_raid() {
    for raider in ["rangers", "mohawk"] {
        assert_eq!(
            [amended(), none()].map(|options| can_raid(&arrive(options, British, "sorel", raider))),
            [true, false]
        );
    }
    assert!(!can_raid(&arrive(amended(), British, "sorel", "british_light")));
}

#[test]
fn a_village_is_raided_only_while_allied_to_the_enemy_never_by_iroquois_and_never_taken() {
    let visit = |options, visitor, allied_to| {
        let mut game = scene(options, French);
        if let Some(side) = allied_to {
            let mohawk = game.piece("mohawk");
            game.put("albany", "mohawk").state.british.set(mohawk, side == British);
            game.give("albany", side);
        }
        game.put("mohawk_town", visitor).start(French, Step::Combat, &[]);
        game
    };
    let game = visit(amended(), "french_irregular", Some(British));
    assert_eq!((can_raid(&game), game.answer(plain("capture"))), (true, "raiding"));
    assert!(!can_raid(&visit(amended(), "huron", None)));
    assert!(!can_raid(&visit(amended(), "huron", Some(French))));
    assert!(!can_raid(&visit(amended(), "seneca", Some(British))));
    assert!(!can_raid(&visit(none(), "huron", Some(British))));
    assert_eq!(visit(amended(), "french_regular", Some(British)).site_view("mohawk_town")["holder"], Value::Null);
}

#[test]
fn every_cell_of_the_plunder_table() {
    let with_regulars = "huron french_regular";
    assert_eq!(
        gains(&arrive(amended(), French, "carlisle", with_regulars), "capture"),
        [1, 1, 1, 1, 1, 1, 1, 0, 0, -1]
    );
    assert_eq!(gains(&arrive(none(), French, "carlisle", "huron"), "capture"), [1, 1, 1, 1, 1, 1, 1, 1, -1, -1]);
    assert_eq!(arrive(none(), French, "carlisle", with_regulars).go(plain("capture")).rolls().count(), 0);
    assert_eq!(arrive(amended(), French, "carlisle", "french_regular").rolls().count(), 0);
}

#[test]
fn plunder_counts_natives_who_began_the_combat_or_are_there_as_a_siege_ends() {
    let mut game = scene(amended(), French);
    game.put("oswego", "huron french_regular").start(French, Step::Combat, &[]);
    game.roll(plain("fight"), &[1, 10, 1]).roll(plain("fight"), &[1, 10, 1, 10]);
    assert_eq!((game.is_on_map("huron"), game.state.lead(French)), (false, -1));

    let siege = |besiegers| {
        let mut game = scene(amended(), British);
        game.put("oswego", besiegers).put("oswego", "british_militia").lay_siege("oswego", 0).supply(British, &[10]);
        game.rolls_for("montcalm.plunder")
    };
    assert_eq!([siege("huron french_regular"), siege("french_regular*2")], [1, 0]);
}

#[test]
fn a_recapture_is_rolled_for_unless_natives_take_part() {
    let mut game = scene(amended(), French);
    game.give("sorel", British).put("sorel", "french_regular");
    assert_eq!(faces_where(|face| game.clone().start(French, Step::Combat, &[face]).state.track == 0), from(8));
    game.put("sorel", "huron").start(French, Step::Combat, &[]).go(plain("capture"));
    assert_eq!([game.rolls_for("montcalm.plunder"), game.rolls_for("montcalm.recapture")], [1, 0]);
}

#[test]
fn the_module_keeps_war_parties_from_taking_entering_or_manning_sites() {
    let answers = |options, party| {
        let capture = arrive(options, French, "carlisle", party).answer(plain("capture"));
        let mut game = scene(options, French);
        let entry = game.put("2110", "rigaud").put("2110", party).go(activate("rigaud")).answer(to("move", "oswego"));
        let mut game = scene(options, British);
        game.put("niagara", party).put("niagara", "british_regular").start(British, Step::Combat, &[]);
        (capture, entry, game.stage() == Some(Stage::Stand))
    };
    assert_eq!(answers(amended(), "huron"), ("war_parties", "war_parties", false));
    assert_eq!(answers(amended(), "huron french_militia"), (ACCEPTED, ACCEPTED, true));
    assert_eq!(answers(none(), "huron"), (ACCEPTED, ACCEPTED, true));
}

#[test]
fn a_war_party_left_alone_gives_up_a_siege_from_either_side() {
    let mut game = scene(all(), French);
    game.put("niagara", "huron french_militia british_regular*3").lay_siege("niagara", 0).supply(French, &[10, 1]);
    assert_eq!((game.is_on_map("huron"), game.state.track), (false, 1));
    let mut game = scene(all(), French);
    game.put("oswego", "huron french_militia british_regular").lay_siege("oswego", 0).supply(French, &[10]);
    assert!(game.state.besieged.is_empty());
}
