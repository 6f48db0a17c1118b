//! How a simple line turns its one idea into commands. Battles, alliances and placements are left to the quick bot.

use crate::games::montcalm::{
    model::{Command, Force, State, Step, Task},
    play::Traveller,
    scenario::{Montcalm, Pieces, Place, Site, Sites},
};

/// A force that could be given orders.
#[derive(Clone, Copy)]
pub(super) struct Column<'a> {
    pub rules: &'a Montcalm,
    pub state: &'a State,
    pub place: Place,
    pub pieces: Pieces,
}

/// Which forces are activated first.
#[derive(Clone, Copy)]
pub(super) enum Priority {
    Largest,
    /// Of single units, the nearest to its goal.
    Smallest,
}

impl Column<'_> {
    pub(super) fn units(self) -> i32 {
        (self.pieces & self.rules.roster.units).count() as i32
    }

    pub(super) fn is_army(self) -> bool {
        self.pieces.meets(self.rules.roster.leaders) && self.units() > 1
    }

    pub(super) fn enemy_sites(self) -> Sites {
        self.state.held[self.state.side.enemy()]
    }

    pub(super) fn enemies_at(self, site: Site) -> i32 {
        self.rules.units_at(self.state, self.rules.map.place_of(site), self.state.side.enemy()).count() as i32
    }

    pub(super) fn nearest(self, sites: Sites) -> Option<Site> {
        sites.iter().min_by_key(|&site| self.distance(self.place, site))
    }

    fn distance(self, from: Place, to: Site) -> i32 {
        self.rules.distances().between(from, to, self.pieces.meets(self.rules.scouts()))
    }

    /// By sea if the goal can be reached so, or lies off the map, and otherwise as near as one move can bring it.
    fn step_toward(self, goal: Site, force: Force, actions: &[Command]) -> Option<Command> {
        let Self { rules, state, .. } = self;
        let (map, target) = (&rules.map, rules.map.place_of(goal));
        let listed = |command: Command| actions.contains(&command).then_some(command);
        let staging_ports = (map.harbours & state.held[state.side])
            .filter(|port| map.harbours.contains(goal) && rules.is_in_landing_range(state, port, goal));
        let voyage = listed(Command::Invade { to: map.id(target) })
            .or_else(|| listed(Command::Sail { to: map.id(target) }))
            .or_else(|| staging_ports.iter().find_map(|port| listed(Command::Sail { to: map.place_id_of(port) })));
        if voyage.is_some() {
            return voyage;
        }
        let goal = if map.places[target].is_box { self.nearest(map.harbours & state.held[state.side])? } else { goal };
        let ways = Traveller::new(rules, state, force).ways_in_reach();
        let places = ways.iter().map(|way| way.stop.place);
        let open = places.filter(|&place| place == target || !rules.is_stopping_place(state, place));
        let best = open.min_by_key(|&place| self.distance(place, goal))?;
        (self.distance(best, goal) < self.distance(self.place, goal)).then(|| rules.usual_move(state, best).command())
    }
}

/// Sends each force toward the site that `goal` gives it. One that has none stays where it is.
pub(super) fn follow(
    rules: &Montcalm,
    state: &State,
    actions: &[Command],
    priority: Priority,
    goal: impl Fn(Column<'_>) -> Option<Site>,
) -> Option<Command> {
    let away = |column: Column<'_>| goal(column).filter(|&site| rules.map.place_of(site) != column.place);
    match state.task {
        Task::Moving(force) => {
            let column = Column { rules, state, place: force.place, pieces: force.pieces };
            away(column).and_then(|site| column.step_toward(site, force, actions)).or(Some(Command::Halt {}))
        }
        Task::None if matches!(state.step, Step::Activation | Step::Interruption) => {
            let ranked = actions.iter().filter_map(|action| {
                let Command::Activate { piece, with: None } = *action else { return None };
                let force = rules.check_activation(state, piece, None).ok()?;
                let place = state.place_of(force.lead).filter(|_| !state.inside.contains(force.lead))?;
                let column = Column { rules, state, place, pieces: force.pieces };
                let size = match priority {
                    Priority::Largest => -column.units(),
                    Priority::Smallest => column.units(),
                };
                Some(((size, column.distance(place, away(column)?)), action))
            });
            Some(ranked.min_by_key(|&(rank, _)| rank).map_or(Command::Pass {}, |(_, action)| action.clone()))
        }
        _ => None,
    }
}
