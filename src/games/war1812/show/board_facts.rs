//! What the map says of each place, and a counter of each force.

use super::{
    phrases::{figure, men},
    view::View,
    view_forces::{ForceView, LineView},
};
use crate::{
    engine::{
        Numbered,
        board::Fact,
        wording::{counted, listed},
    },
    games::war1812::{
        play::{HEAVIEST_LOAD, initiative_under},
        scenario::{Country, LinkKind, Place, Side, War1812, Way},
    },
};

impl War1812 {
    pub(super) fn place_facts(&self, view: &View, place: Place) -> Vec<Fact> {
        let (site, shown) = (&self.places[place], &view.places[place.position()]);
        let country = match site.country {
            Country::Developed => "developed",
            Country::Open => "open",
            Country::Wilderness => "wilderness",
        };
        let to_take = self.men_to_overawe(shown.side.map_or(Side::Us, Side::enemy), place);
        let nations = self.nations.values().filter(|nation| nation.home == site.id);
        let nations = listed(nations.map(|nation| nation.name.as_str()));
        let routes = Vec::from_iter(self.map.ways_from(place).map(|way| self.route_words(way, place)));
        let facts = [
            Some(Fact::new("Held by", shown.side.map_or_else(|| "nobody".to_owned(), |side| side.to_string()))),
            (site.points > 0).then(|| Fact::new("Victory points", site.points)),
            (to_take > 0).then(|| Fact::new("To take or raid", men(to_take))),
            Some(Fact::new("Country", country)),
            site.fortified
                .then(|| Fact::new("Works", format_args!("{:+} to its holder in defence", self.combat.works))),
            site.supply.then(|| Fact::new("Supply", "lines start here")),
            site.side.filter(|_| site.headquarters).map(|side| Fact::new("Headquarters", Side::adjective(side))),
            site.landing.then(|| Fact::new("Landing", "for British reinforcements")),
            self.yard_of[place].map(|waters| Fact::new("Shipyard", &self.waters[waters].name)),
            self.region_of[place].map(|region| Fact::new("Recruiting region", &self.regions[region].name)),
            (!nations.is_empty()).then(|| Fact::new("Home of", nations)),
            shown.raided.then(|| Fact::new("Raided", "this season")),
            (!routes.is_empty()).then(|| Fact::new("Routes", routes.join("; "))),
        ];
        facts.into_iter().flatten().collect()
    }

    fn route_words(&self, way: &Way, from: Place) -> String {
        let going = match way.kind {
            LinkKind::Road => "by road",
            LinkKind::Open => "over open country",
            LinkKind::Wilderness => "through wilderness",
            LinkKind::River if way.from == from => "downstream",
            LinkKind::River => "upstream",
            LinkKind::Lake => "by lake",
            LinkKind::Coast => "by the coast",
            LinkKind::Ocean => "by ocean",
        };
        let (to, obstacle) =
            (&self.places[way.other_end(from)].name, if way.has_obstacle { ", with an obstacle" } else { "" });
        format!("{to}, {} miles {going}{obstacle}", figure(way.miles.into()))
    }

    pub(super) fn force_facts(&self, view: &View, force: &ForceView) -> Vec<Fact> {
        let leader = view.commanders.iter().find(|commander| Some(commander.id) == force.commander);
        let initiative = leader.map_or(initiative_under(None), |leader| leader.initiative.into());
        let mut facts = vec![
            Fact::new("Strength", men(force.men)),
            Fact::new("Commander", leader.map_or("none, so it cannot attack", |leader| &leader.title)),
            Fact::new("Initiative", initiative),
            Fact::new("Order", self.standing_order_words(force)),
            Fact::new("Supply", self.supply_words(force)),
            Fact::new("A new order takes", counted(force.courier_days, "day")),
        ];
        facts.extend(force.march.as_ref().map(|_| Fact::new("Position", self.march_words(force))));
        facts.extend(force.boats.map(|ready| match ready > view.month.first_day() {
            true => Fact::new("Boats", format_args!("ready on {ready}")),
            false => Fact::new("Boats", "gathered"),
        }));
        facts.extend(
            force.units.iter().map(|unit| {
                Fact::new(&unit.title, format_args!("{} {}, {}", figure(unit.men), unit.kind, unit.quality))
            }),
        );
        facts
    }

    pub(super) fn standing_order_words(&self, force: &ForceView) -> String {
        self.order_words_for(force.order, force.march.is_none() && force.place == force.order.objective)
    }

    /// "Detroit", or "12 miles short of Detroit".
    pub(super) fn march_words(&self, force: &ForceView) -> String {
        let Some(march) = &force.march else { return self.name(force.place).to_owned() };
        let to_go =
            if march.toward == force.place { march.miles } else { self.map.ways[march.link].miles - march.miles };
        format!("{} short of {}", counted(to_go, "mile"), self.name(march.toward))
    }

    pub(super) fn supply_words(&self, force: &ForceView) -> String {
        let source = |line: &LineView| self.name(line.places[0]);
        let (feeds, line) = match force.line.as_ref().map(|line| (source(line), line.load)) {
            None => (false, "it has no line".to_owned()),
            Some((source, None)) => (false, format!("its line from {source} is cut")),
            Some((source, Some(load))) if load > HEAVIEST_LOAD => {
                (false, format!("its line from {source} is too long"))
            }
            Some((source, Some(0))) => (true, format!("from {source}")),
            Some((source, Some(load))) => {
                (true, format!("from {source}, at {}% of the line's reach", 100 * load / HEAVIEST_LOAD))
            }
        };
        let words = match (feeds, force.supplied, force.hungry_weeks) {
            (true, ..) => line,
            (false, true, _) => format!("by foraging: {line}"),
            (false, false, 0) => format!("none: {line}"),
            (false, false, weeks) => format!("none for {}: {line}", counted(weeks, "week")),
        };
        let new_line = force
            .new_line
            .as_ref()
            .and_then(|line| Some(format!("; a new line from {} is ready on {}", source(line), line.ready?)));
        words + &new_line.unwrap_or_default()
    }
}
