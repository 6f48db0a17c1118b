//! The route of a move, its risks, and what it leaves behind.

use crate::{
    engine::{
        Preview,
        wording::{counted, listed},
    },
    games::pontiac::{
        model::{BattleKind, State},
        play::{Move, Party, bands_for},
        scenario::{Force, Place, PlaceKind, Pontiac, Route, Squall, Unit},
        show::{Odds, link_words, links},
    },
};

impl Pontiac {
    /// The cost's amount is in the halves of a link that the rules count.
    pub(super) fn preview_move(&self, state: &State, Move { party, route }: &Move) -> Preview {
        let cost = format!("{} of {}", link_words(route.cost), links(party.allowance));
        Preview::along(self.map.places.ids([party.from].into_iter().chain(route.places())))
            .costing(route.cost as i32, cost)
            .warning(self.warn_of_ambush(state, party, route))
            .warning(self.warn_of_detour(party, route))
            .warning(self.warn_of_leaving(state, party))
            .warning(self.warn_of_arriving(state, party, route.to))
    }

    fn warn_of_ambush(&self, state: &State, party: &Party, route: &Route) -> Vec<String> {
        let index_at = |place| self.area_around(state, place).index;
        let most_bands = |place| bands_for(index_at(place), 1);
        let dangers = Vec::from_iter(route.places().filter(|&at| self.is_dangerous(state, at) && most_bands(at) > 0));
        let Some(most) = dangers.iter().map(|&place| most_bands(place)).max() else { return Vec::new() };

        let risk = self.risk_on(state, route).exactly();
        let each = |&at: &Place| format!("{} at {}", Odds::of_attack(index_at(at)), self.map.name(at));
        let mut warnings = vec![match dangers[..] {
            [only] => format!("The chance of an ambush at {} is {risk}.", self.map.name(only)),
            _ => format!("The chance of an ambush on the way is {risk}: {}.", listed(dangers.iter().map(each))),
        }];
        let kind = BattleKind::on_the_way(party.means);
        let defeat = if kind.can_fall_back() { "sends them back a step" } else { "loses the ship with all aboard" };
        let bands = if most > 1 { format!("up to {most} bands") } else { counted(most, "band").to_string() };
        warnings.push(format!("An ambush, by {bands}, ends the move there, and a defeat {defeat}."));

        let fewest = dangers.iter().map(|&place| index_at(place)).map(Odds::fewest_bands).min();
        let bands = fewest.expect("there is a danger")..=most;
        warnings.extend(self.warn_of_unknown_enemy(state, kind, party.force, bands));
        warnings
    }

    fn warn_of_detour(&self, party: &Party, route: &Route) -> Option<String> {
        let shortest = self.routes.best(party.means, party.from, route.to)?;
        (shortest.cost < route.cost).then(|| format!("There is a shorter way, of {}.", links(shortest.cost)))
    }

    fn warn_of_leaving(&self, state: &State, &Party { force, from, batteaux, .. }: &Party) -> Vec<String> {
        let (name, mut warnings) = (self.map.name(from), Vec::new());
        if self.is_emptied_by(state, from, force) {
            warnings.push(self.warn_of_empty_fort(state, from));
        }
        let newcomers = if self.revision.needs_builders_to_stay() { state.moved } else { Force::NONE };
        let builders = state.companies_at(from) - newcomers;
        if state.places[from].turns_rebuilding > 0 && builders.any() && builders.is_within(force) {
            warnings.push(format!("With its builders gone, the work of rebuilding {name} is lost."));
        }
        if (force - self.army.ships).any() {
            warnings.extend(self.warn_of_batteaux(state, from, force, batteaux.counted));
        }
        let is_in_port = self.map.places[from].port && state.is_british_fort(from);
        if is_in_port && force.iter().any(|unit| state.units[unit].needs_repairs) {
            warnings.push(format!("She would be repaired if she lay at {name} for this turn."));
        }
        warnings
    }

    fn warn_of_arriving(&self, state: &State, party: &Party, to: Place) -> Vec<String> {
        let (name, mut warnings) = (self.map.name(to), Vec::new());
        if self.map.is_kind(to, PlaceKind::Lake) {
            warnings.extend((party.force & self.army.ships).iter().map(|ship| self.warn_of_squall(ship)));
        }
        if state.is_awaiting_help(to) && state.has_supplies_for(party.force, to) {
            warnings.push(format!("If they reach {name}, it adds a die to its turns of supply."));
        } else if state.is_awaiting_help(to) && party.force.meets(state.companies) {
            warnings.push(format!("They have no supplies for {name}, since help must come from outside the siege."));
        } else if state.is_starving(to) {
            warnings.push(format!("Only a company brings supplies. Without one, {name} surrenders this turn."));
        }
        warnings
    }

    pub(super) fn warn_of_squall(&self, ship: Unit) -> String {
        let (name, squall) = (self.army.name(ship), Odds::of_squall());
        let sinking = self.odds_of_harm(Squall::Lost);
        format!(
            "Out on the lake, the {name} has a {squall} chance of a squall, and {sinking} of sinking with all aboard."
        )
    }
}
