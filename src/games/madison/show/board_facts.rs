//! What the printed map and counters would show, and what has befallen them.

use super::{
    phrases::people,
    phrases_units::role_in_words,
    view_schema::{LakeView, SpaceView, Status, UnitView, View},
};
use crate::{
    engine::{
        board::Fact,
        text,
        wording::{counted, listed},
    },
    games::madison::scenario::{Lake, LinkKind, Madison, Place, Role, Space, Terrain, Unit},
};

impl Madison {
    pub(super) fn space_facts(&self, space: &Space, now: &SpaceView, view: &View) -> Vec<Fact> {
        let (enemy, works) = (people(space.home.enemy()), now.works);
        let supplied = view.supply.iter().filter(|supply| supply.places.contains(&space.id));
        let supplied = listed(supplied.map(|supply| people(supply.id)));
        let value = format!("{} to {enemy}, while they have that much strength here", counted(space.value, "point"));
        let prize = format!("{enemy} win by occupying it, in supply, at the end of {}", self.time_of_conquest());
        let river = self.tables.modifiers.wide_river;
        let facts = [
            Some(Fact::new("Territory", space.home.adjective())),
            Some(Fact::new("Terrain", if space.terrain == Terrain::Forest { "forest" } else { "clear" })),
            (space.value > 0).then(|| Fact::new("Value", value)),
            now.occupier.map(|side| Fact::new("Occupied by", people(side))),
            space.decisive.then(|| Fact::new("Decisive", prize)),
            (works.fort > 0).then(|| Fact::new("Fort", text!("adds {} to the defence", works.fort))),
            works.destroyed.then(|| Fact::new("Town", "destroyed")),
            works.depot.then(|| Fact::new("Depot", "counted in its winter quarters")),
            space.wide_river.then(|| Fact::new("Wide river", text!("{river:+} to an attack by an invasion route"))),
            space.lake.map(|lake| Fact::new("Port on", self.place_name(lake))),
            Some(Fact::new("Winter quarters", counted(now.quarters, "unit"))),
            space.supply_source.then(|| Fact::new("Supply source for", people(space.home))),
            Some(Fact::new("In supply for", if supplied.is_empty() { "neither side" } else { &supplied })),
        ];
        facts.into_iter().flatten().chain(self.route_facts(self.places.known(space.id))).collect()
    }

    fn route_facts(&self, space: Place) -> impl Iterator<Item = Fact> {
        let kinds = [(LinkKind::Road, "Road"), (LinkKind::Trail, "Trail"), (LinkKind::InvasionRoute, "Invasion route")];
        kinds.into_iter().filter_map(move |(kind, name)| {
            let exits = Vec::from_iter(self.map.routes.exits(space).iter().filter(|exit| exit.link.kind == kind));
            let cost = counted(exits.first()?.link.cost, "movement point");
            let ends = listed(exits.iter().map(|exit| self.places[exit.to].name.as_str()));
            Some(Fact::new(text!("{name} to"), format!("{ends} ({cost})")))
        })
    }

    pub(super) fn lake_facts(&self, lake: &Lake, now: &LakeView) -> Vec<Fact> {
        let place = self.places.known(lake.id);
        let control = match now.holder {
            None => "nobody".into(),
            Some(side) if now.marker && self.revision.lifts_lake_markers() => {
                format!("{}, by a marker that blocks nothing and is lifted after the spring", people(side))
            }
            Some(side) if now.marker => format!("{}, by a marker that blocks nothing", people(side)),
            Some(side) => format!("{}, whose vessels block enemy transport and supply", people(side)),
        };
        let (ports, joined) = (self.map.shore(place), self.map.waters[place] & self.map.lakes);
        let facts = [
            Some(Fact::new("Value", format!("{} to whoever holds it", counted(lake.value, "point")))),
            Some(Fact::new("Held by", control)),
            ports.any().then(|| Fact::new("Ports", listed(self.place_names(ports)))),
            joined.any().then(|| Fact::new("Joins", listed(self.place_names(joined)))),
        ];
        facts.into_iter().flatten().collect()
    }

    pub(super) fn unit_facts(&self, now: &UnitView, view: &View) -> Vec<Fact> {
        let unit = self.units.known(now.id);
        let mut facts = vec![Fact::new("Type", role_in_words(self.units[unit].role))];
        facts.extend(now.strength.map(|strength| Fact::new("Strength", strength)));
        facts.extend(now.class.map(|class| Fact::new("Class", text!("{class:?}"))));
        facts.extend(self.role_facts(unit, now.reduced));
        let is_moving = view.force.as_ref().is_some_and(|force| force.units.contains(&now.id));
        let spent = if is_moving { format!(", with {} used", now.spent) } else { String::new() };
        facts.push(Fact::new("Movement", format!("{}{spent}", counted(self.allowance(unit), "point"))));
        facts.extend(self.condition(unit, now.reduced).map(|condition| Fact::new("Condition", condition)));
        let supply = |is_supplied| if is_supplied { "in supply" } else { "out of supply: it fights at half strength" };
        facts.extend(now.supplied.map(|is_supplied| Fact::new("Supply", supply(is_supplied))));
        facts.extend(matches!(now.status, Status::Aboard).then(|| Fact::new("Aboard", "it must land this move")));
        if let Some(alliance) = self.roster.alliance.filter(|alliance| alliance.units().contains(unit)) {
            facts.push(Fact::new(
                "Confederacy",
                if unit == alliance.heart { "its loss dissolves it" } else { "a member" },
            ));
        }
        facts
    }

    fn role_facts(&self, unit: Unit, is_reduced: bool) -> Vec<Fact> {
        let counter = &self.units[unit];
        let leader = |leads: String| {
            vec![
                Fact::new(
                    "Activation",
                    format!("a card of {} or more", counted(counter.activation, "operations point")),
                ),
                Fact::new("Combat", format!("{} in his side's favour", counter.combat)),
                Fact::new("Rank", counted(counter.stars, "star")),
                Fact::new("Leads", leads),
            ]
        };
        match (counter.role, counter.reduced_strength) {
            (Role::Troops(_), _) if is_reduced => {
                vec![Fact::new(
                    "Steps",
                    format!("1, and cannot attack until restored to strength {}", counter.strength),
                )]
            }
            (Role::Troops(_), Some(reduced)) => {
                vec![Fact::new("Steps", format!("2, with strength {reduced} after a loss"))]
            }
            (Role::Troops(_), None) => vec![Fact::new("Steps", 1)],
            (Role::LandLeader, _) => leader(format!("{} of troops", counted(self.most_troops_led_by(unit), "unit"))),
            (Role::NavalLeader, _) => leader("any number of vessels".into()),
            (Role::Vessel(rig), _) => Vec::from_iter(self.hold_in_words(rig).map(|hold| Fact::new("Carries", hold))),
        }
    }
}
