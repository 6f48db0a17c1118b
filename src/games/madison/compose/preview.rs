//! A command's route and cost, and the warnings for activating and moving a force.

use super::foresight::Foresight;
use crate::{
    engine::{
        Preview,
        wording::{capitalised, counted},
    },
    games::madison::{
        model::{Command, Event, Force, Placement, State},
        scenario::{Madison, Side, Unit},
        show::phrases::hindrance_in_words,
    },
};

impl Madison {
    pub(super) fn preview_command(&self, state: &State, side: Side, command: &Command) -> Preview {
        match *command {
            Command::SetStandingPass { reactions, battle_cards } => {
                let warning = "A pass will be sent for you even when you hold a card that you could play.";
                Preview::default().warning((reactions || battle_cards).then(|| warning.into()))
            }
            Command::SetStandingOrders { ref orders } => {
                let warning =
                    "An opponent who watches the clock can tell a pass that came at once from one that you weighed.";
                Preview::default().warning(orders.passes.then(|| warning.into()))
            }
            Command::PlayEvent { card, .. } if self.deck.treaty.contains(self.cards.known(card)) => {
                Preview::default().warning(self.treaty_warnings(state, side))
            }
            _ => {
                let foresight = self.foresee(state, side, command);
                self.route_and_cost(state, &foresight)
                    .warning(self.own_warnings(state, side, command, &foresight.after))
                    .warning(self.battle_warnings(side, command, &foresight.after))
                    .warning(self.stakes(state, side, command, &foresight))
            }
        }
    }

    fn route_and_cost(&self, state: &State, Foresight { events, after }: &Foresight) -> Preview {
        let moving = |preview: Preview, cost: u8, had: u8| {
            let text = format!("{cost} of {}, leaving {}", counted(had, "movement point"), had - cost);
            preview.costing(cost.into(), text)
        };
        let points_in = |state: &State| self.points_left(state, state.force(), state.force().members);
        let legs = events.iter().filter_map(|event| match *event {
            Event::ForceMoved { to, cost, .. } => Some((to, cost)),
            _ => None,
        });
        let preview = events.iter().find_map(|event| match *event {
            Event::ForceMoved { from, .. } => {
                let route = Preview::along([from].into_iter().chain(legs.clone().map(|(to, _)| to)));
                Some(moving(route, legs.clone().map(|(_, cost)| cost).sum(), points_in(state)))
            }
            // Only those who sail count, and they are known once the rest have left the force.
            Event::Embarked { cost, .. } => Some(moving(Preview::default(), cost, points_in(after) + cost)),
            Event::Landed { cost, .. } => Some(moving(Preview::default(), cost, points_in(state).max(cost))),
            Event::PointSpent {} => {
                let had = counted(state.operations().points, "operations point");
                Some(Preview::default().costing(1, format!("1 of {had}")))
            }
            Event::UnitsPlaced { ref units, to, cause: Placement::Retreat | Placement::Harbour } => {
                let from = state.place_of(self.units.known(units[0]))?;
                Some(Preview::along([self.places.id(from), to]))
            }
            _ => None,
        });
        preview.unwrap_or_default()
    }

    /// Those that belong to the one type of command.
    fn own_warnings(&self, state: &State, side: Side, command: &Command, after: &State) -> Vec<String> {
        match *command {
            Command::PlayOperations { card } => self.operations_warnings(side, self.cards.known(card), after),
            Command::PlayEvent { card, alternative, at } => {
                self.event_warnings(state, side, self.known_play(card, alternative, at))
            }
            Command::KeepForWinter {} => self.keeping_warnings(state, side),
            Command::Pass {} if state.turn.is_winter() => {
                vec![format!(
                    "You hold {}, which will be discarded unplayed.",
                    counted(state.hands[side].len(), "card")
                )]
            }
            Command::ActivateLeader { leader } => vec![self.command_in_words(self.units.known(leader))],
            Command::ActivateUnits { .. } => {
                let most = counted(state.operations().points, "unit");
                vec![format!("Without a leader the force takes up to {most}, and can pick up nobody on the way.")]
            }
            Command::Build { .. } => vec!["This uses the whole card.".into()],
            Command::PickUp { .. } | Command::DropOff { .. } | Command::Embark { .. } => {
                Vec::from_iter(after.force.and_then(|force| self.muster(after, &force)))
            }
            Command::March { .. } | Command::Sail { .. } => {
                let limits =
                    after.force.filter(|force| force.has_moved).and_then(|force| hindrance_in_words(force.hindrance));
                let is_over = after.force.is_none_or(|force| !force.has_moved);
                let limits = limits.map(|limits| format!("After this the force {limits}."));
                limits.into_iter().chain(is_over.then(|| "This ends the force's move.".into())).collect()
            }
            Command::Land {} => vec!["Those who land can move no further with this card.".into()],
            Command::Finish {} => Vec::from_iter(self.what_goes_unused(state)),
            _ => Vec::new(),
        }
    }

    fn command_in_words(&self, leader: Unit) -> String {
        let name = &self.units[leader].name;
        let followers = match self.roster.land_leaders.contains(leader) {
            true => format!("as many as {} of troops", counted(self.most_troops_led_by(leader), "unit")),
            false => "any number of vessels".into(),
        };
        format!("{name} starts alone, and can pick up {followers}.")
    }

    /// What the force amounts to, if it has troops or vessels.
    fn muster(&self, state: &State, force: &Force) -> Option<String> {
        let (troops, vessels) = (force.members & self.roster.troops, force.members & self.roster.vessels);
        let [strength, attack] =
            [troops, self.fit_to_attack(state, troops)].map(|units| self.total_strength(state, units));
        let attack = if attack < strength { format!(" ({attack} in attack)") } else { String::new() };
        let parts = [
            troops.any().then(|| format!("a strength of {strength}{attack}")),
            vessels.any().then(|| counted(vessels.len(), "vessel").to_string()),
        ];
        let parts = Vec::from_iter(parts.into_iter().flatten()).join(" and ");
        let points = counted(self.points_left(state, force, force.members), "movement point");
        (!parts.is_empty()).then(|| format!("The force will have {parts}, with {points} left."))
    }

    fn what_goes_unused(&self, state: &State) -> Option<String> {
        match &state.force {
            Some(force) if !force.has_moved => Some("The force has not moved, and its activation is lost.".into()),
            Some(force) => {
                let (points, name) = (self.points_left(state, force, force.members), self.force_name(force));
                (points > 0)
                    .then(|| capitalised(&format!("{name} could still spend {}.", counted(points, "movement point"))))
            }
            None if state.has_named_force() => Some("The campaign's second force is given up.".into()),
            None => Some(format!("This gives up {}.", counted(state.operations().points, "operations point"))),
        }
    }
}
