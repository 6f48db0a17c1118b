use super::helpers::*;
use crate::{
    engine::Id,
    games::war1812::{
        model::Event,
        scenario::{
            Month, Options,
            Side::{self, British, Us},
            Troops::Regulars,
        },
    },
};

fn court(game: &mut Game, nation: &str, side: Side, faces: &[u32]) -> Option<Side> {
    let nation = game.rules.nations.known(Id::new(nation));
    game.run(faces, |rules, cx| rules.resolve_alliance(nation, side, cx));
    game.state.allies[nation]
}

#[test]
fn a_nation_joins_on_its_number_and_leaves_in_winter() {
    let mut game = empty();
    assert_eq!(court(&mut game, "potawatomi", British, &[2]), None);
    assert_eq!(court(&mut game, "potawatomi", British, &[3, 6]), Some(British));
    assert_eq!((game.state.forces[0].men(), game.whereabouts(game.state.forces[0].number).0), (450, "amherstburg"));
    game.emit(Event::MonthBegan { month: Month(12) }).run(&[], |rules, cx| rules.resolve_winter(cx));
    assert!(game.state.forces.is_empty() && game.state.allies.values().all(Option::is_none));
    game.put(Us, Regulars, 800, "prophetstown");
    assert_eq!((court(&mut game, "potawatomi", British, &[]), game.rolls().count()), (None, 0));
}

#[test]
fn one_nations_choice_sways_another_if_the_option_is_on() {
    for (native_influence, ally) in [(true, Some(Us)), (false, None)] {
        let mut game = empty_with(Options { native_influence, ..Options::default() });
        court(&mut game, "red_stick_muscogee", British, &[6]);
        assert_eq!(court(&mut game, "lower_muscogee", Us, &[2]), ally);
    }
}
