//! What a command wins or puts at risk: towns, lakes, units, supply and winter quarters.

use super::foresight::Foresight;
use crate::{
    engine::wording::counted,
    games::madison::{
        model::{Command, Decision, Event, Placement, State},
        scenario::{Madison, Place, Places, Season, Side},
        show::phrases::people,
    },
};

impl Madison {
    pub(super) fn stakes(&self, state: &State, side: Side, command: &Command, foresight: &Foresight) -> Vec<String> {
        let after = &foresight.after;
        let mut warnings = self.holdings_warnings(state, side, after);
        let is_event = matches!(command, Command::PlayEvent { .. });
        warnings.extend(foresight.events.iter().filter_map(|event| self.consequence(event, is_event)));
        let stop = self.resting_place(state, command).filter(|&at| after.garrisoned[side].contains(at));
        if let Some(space) = stop.filter(|_| after.battle.is_none()) {
            warnings.extend(self.space_warnings(after, side, space));
        }
        let is_card_play = state.awaited.is_some_and(|awaited| awaited.decision == Decision::Card);
        if is_card_play && !after.can_play(side) {
            warnings.extend(self.winter_warnings(after, side, after.garrisoned[side]));
        }
        warnings
    }

    fn holdings_warnings(&self, before: &State, side: Side, after: &State) -> Vec<String> {
        let mut warnings = Vec::new();
        for holder in [side, side.enemy()] {
            let (old, new) = (self.holdings(before, holder), self.holdings(after, holder));
            let who = if holder == side { "You".into() } else { holder.to_string() };
            for (places, verb) in [(old - new, "give up"), (new - old, "gain")] {
                let sites = places.iter().map(|place| &self.places[place]);
                warnings.extend(
                    sites.map(|site| format!("{who} {verb} {}, worth {}.", site.name, counted(site.value, "point"))),
                );
            }
        }
        warnings
    }

    /// The towns and lakes that score for a side. The markers lag behind during a battle, so it goes by the units, but
    /// for the place that is being fought over.
    fn holdings(&self, state: &State, side: Side) -> Places {
        let sallied_from = state.battle.filter(|battle| self.is_in_port(battle)).map(|battle| battle.from);
        let field = Places::from_iter(state.battle.map(|battle| battle.at).into_iter().chain(sallied_from));
        let marked = (state.occupied & self.map.homes[side.enemy()]) | state.lakes_held[side];
        let is_held = |lake| {
            let has_marker = (state.lake_markers & state.lakes_held[side]).contains(lake);
            has_marker || self.has_lake_control(state, side, lake)
        };
        ((self.towns_occupied_by(state, side) | self.map.lakes.filter(is_held)) - field) | (marked & field)
    }

    /// An event card's own warnings already name the units that it takes.
    fn consequence(&self, event: &Event, is_event: bool) -> Option<String> {
        Some(match *event {
            Event::UnitsLost { ref units } if !is_event => {
                let side = self.units[self.units.known(units[0])].side;
                format!("{side} lose {}.", self.unit_names(units))
            }
            Event::UnitsPlaced { ref units, to, cause: Placement::Escape } => {
                format!("Left alone, {} will escape to {}.", self.unit_names(units), self.place_name(to))
            }
            Event::ConfederacyChanged { dissolved: true } => "The Native confederacy dissolves.".into(),
            Event::GameEnded { winner, .. } => format!("This ends the game, and {} win.", people(winner)),
            _ => return None,
        })
    }

    /// Where the command leaves units standing, if it moves or halts any.
    fn resting_place(&self, state: &State, command: &Command) -> Option<Place> {
        match *command {
            Command::March { to, .. } | Command::Retreat { to } => Some(self.places.known(to)),
            Command::Land {} | Command::DropOff { .. } | Command::Finish {} => state.force.map(|force| force.at),
            _ => None,
        }
    }

    fn space_warnings(&self, state: &State, side: Side, space: Place) -> Vec<String> {
        let (site, mut warnings) = (&self.places[space], Vec::new());
        let prizes = self.map.valuable & self.map.homes[side.enemy()];
        if (prizes - self.towns_occupied_by(state, side)).contains(space) {
            let strength = self.total_strength(state, self.troops_at(state, side, space));
            warnings.push(format!(
                "{} scores only with a strength of {} there, and you have {strength}.",
                site.name, site.value
            ));
        }
        if !self.supplied_places(state, side).contains(space) {
            warnings.push(format!("At {} your troops are out of supply, and fight at half strength.", site.name));
        }
        warnings.extend(self.winter_warnings(state, side, Places::only(space)));
        warnings
    }

    /// From the autumn on, if the game lasts into the winter.
    fn winter_warnings(&self, state: &State, side: Side, spaces: Places) -> Vec<String> {
        let is_near =
            state.turn.is_winter() || (state.turn.season() == Season::Autumn && state.turn < self.opening.last_turn);
        let chance = self.chance_of_attrition();
        if !is_near || !chance.is_possible() || state.result.is_some() {
            return Vec::new();
        }
        let supplied = self.supplied_places(state, side);
        let warning = |space| {
            let outside = self.unquartered(state, side, space, supplied);
            let (place, each) = (&self.places[space].name, if outside.len() > 1 { "each" } else { "it" });
            let names = self.a_few_names(outside.iter().copied().collect());
            (!outside.is_empty()).then(|| {
                format!(
                    "Wintering at {place} leaves {names} without quarters: {each} loses a step {chance} of the time."
                )
            })
        };
        spaces.iter().filter_map(warning).collect()
    }
}
