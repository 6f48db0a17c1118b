use super::helpers::*;
use crate::games::war1812::{
    model::{Force, Leg},
    scenario::{
        Side::{self, British, Us},
        Troops::{self, Militia, Regulars},
    },
};

fn after_winter(side: Side, kind: Troops, men: u32, place: &str, faces: &[u32]) -> u32 {
    let mut game = empty();
    game.put(side, kind, men, place);
    game.run(faces, |rules, cx| rules.resolve_winter(cx));
    assert_eq!(game.rolls().count(), faces.len());
    game.state.forces.iter().map(Force::men).sum()
}

#[test]
fn winter_takes_americans_and_unsupplied_british() {
    assert_eq!([1, 4].map(|face| after_winter(Us, Regulars, 800, "albany", &[face])), [800, 560]);
    assert_eq!(after_winter(Us, Militia, 500, "choctaw_towns", &[6]), 0);
    assert_eq!(after_winter(British, Regulars, 800, "quebec", &[]), 800);
    assert_eq!(after_winter(British, Regulars, 800, "moraviantown", &[1]), 400);
}

#[test]
fn militia_down_to_a_fifth_go_home() {
    for (face, left) in [(4, Some(150)), (5, None)] {
        let mut game = empty();
        let (force, link) = (game.put(Us, Militia, 500, "erie"), link(&game, "erie", "pittsburgh", false));
        game.force_mut(force).position.leg = Some(Leg { link, miles: 10, is_returning: false });
        game.run(&[face], |rules, cx| rules.resolve_winter(cx));
        assert_eq!(game.state.get_force(force).map(Force::men), left);
    }
}
