use super::helpers::*;
use crate::{
    engine::Numbered,
    games::war1812::{
        model::{Post, Source},
        scenario::{
            Nation, Options, Service,
            Side::{British, Us},
            Troops::{Militia, Warriors},
        },
    },
};

#[test]
fn militia_and_warriors_roll_for_turnout_if_the_options_are_on() {
    for (place, on, faces, men) in [
        ("buffalo", true, &[2, 2][..], [700, 450]),
        ("fort_erie", true, &[2, 2], [100, 450]),
        ("buffalo", false, &[], [1_000, 450]),
    ] {
        let (mut game, ..) =
            facing(empty_with(Options { militia_turnout: on, native_turnout: on, ..tabletop() }), place, 800, 800);
        game.put(Us, Militia, 1_000, place);
        let british = game.put(British, Warriors, 450, place);
        game.force_mut(british).units[1].source = Source::Nation(Nation::numbered(0));
        game.officer(British, Service::Native, Post::Force(british), 4);
        fight(&mut game, faces);
        let turned_out = [0, 1].map(|side| sheet(&game)["sides"][side]["units"][1]["men"].as_u64().unwrap());
        assert_eq!(turned_out, [men[0], if on { men[1] * 80 / 100 } else { men[1] }]);
        assert!(game.state.has_britain_used_warriors);
    }
}
