use super::helpers::*;
use crate::games::war1812::{
    model::{Event, Halt, Task},
    scenario::{
        Side::{British, Us},
        Troops::Regulars,
    },
};

#[test]
fn a_force_with_no_open_way_stops() {
    for (is_led, objective, boats, is_stuck) in
        [(false, "amherstburg", false, true), (true, "amherstburg", false, false), (true, "bermuda", true, true)]
    {
        let mut game = empty();
        let force = if is_led { game.army(Us, 800, "detroit", 4) } else { game.put(Us, Regulars, 800, "detroit") };
        game.aim(force, Task::March, objective, boats).week(Us, 0, &[]);
        assert_eq!(game.events().any(|event| *event == Event::Halted { force, why: Halt::NoRoute }), is_stuck);
        assert_eq!(game.state.holder(game.place("amherstburg")), Some(British), "marching takes nothing");
    }
}
