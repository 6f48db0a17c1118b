//! Builds the map, reporting its faults.

use super::{
    document_map::{Lake, Link, LinkKind, Space},
    document_tables::Movement,
    indexes::{Place, Places},
    map::{Chart, Map, Route},
    prepared::Madison,
    side::Side,
};
use crate::engine::{Catalogue, Each, Id, Numbered, PointMap, Problems, numbered, text};

numbered! {
    /// A position in the document's list of lakes.
    ListedLake(u8)
}

type Spaces<'a> = Catalogue<Place, &'a Space>;
type Lakes<'a> = Catalogue<ListedLake, &'a Lake>;

/// From a town to its lake, or from lake to lake, in the table of distances.
const WATER_DISTANCE: u32 = 8;
/// Only a faulty map has two places with no way between them.
const NO_WAY: u32 = u32::MAX;

pub(super) fn check_map(chart: &Chart, costs: &Movement, problems: &mut Problems) -> Map {
    let spaces: Spaces = problems.catalogue("/spaces", "space", &chart.spaces, |space| space.id);
    let lakes: Lakes = problems.catalogue("/lakes", "lake", &chart.lakes, |lake| lake.id);
    for (number, &Lake { id, .. }) in chart.lakes.iter().enumerate() {
        let detail = text!("`{id}` is already the id of a space.");
        problems.require(spaces.get(id).is_none(), text!("/lakes/{number}/id"), detail);
    }
    let mut map = Map::unlinked(&spaces, &lakes);
    map.check_links(&chart.links, &spaces, costs, problems);
    map.check_waters(&spaces, &lakes, problems);
    map.check_reach(&spaces, problems);
    map.check_objectives(problems);
    Map { distances: map.all_distances(), ..map }
}

impl Map {
    fn unlinked(spaces: &Spaces, lakes: &Lakes) -> Self {
        let count = spaces.len() + lakes.len();
        let land = Places::first_few(spaces.len());
        let nowhere = || Each::from_fn(count, |_| Places::NONE);
        Self {
            spaces: land,
            lakes: Places::first_few(count) - land,
            homes: Side::BOTH.map(|side| spaces.those(|space| space.home == side)),
            supply_sources: spaces.those(|space| space.supply_source),
            valuable: spaces.those(|space| space.value > 0),
            decisive: spaces.those(|space| space.decisive),
            routes: PointMap::new(count),
            neighbours: nowhere(),
            lake_of: Each::from_fn(count, |_| None),
            waters: nowhere(),
            supply_links: nowhere(),
            distances: Each::default(),
        }
    }

    fn check_links(&mut self, links: &[Link], spaces: &Spaces, costs: &Movement, problems: &mut Problems) {
        for (number, link) in links.iter().enumerate() {
            let pointer = format!("/links/{number}");
            let Some((from, to)) = problems.find_ends(&pointer, spaces, link.from, link.to) else {
                continue;
            };
            if from == to || self.neighbours[from].contains(to) {
                problems.add(pointer, "A link joins two different spaces that have no other link.");
                continue;
            }
            let cost = match link.kind {
                LinkKind::Road => costs.road,
                LinkKind::Trail => costs.trail,
                LinkKind::InvasionRoute => costs.invasion_route,
            };
            self.routes.join(from, to, Route { kind: link.kind, cost });
            join(&mut self.neighbours, from, to);
            join(&mut self.supply_links, from, to);
        }
    }

    fn check_waters(&mut self, spaces: &Spaces, lakes: &Lakes, problems: &mut Problems) {
        let box_of = |lake: ListedLake| Place::numbered(spaces.len() + lake.position());
        for (town, space) in spaces.iter() {
            let pointer = format!("/spaces/{}/lake", town.position());
            if let Some(lake) = space.lake.and_then(|id| problems.find(pointer, lakes, id)) {
                self.lake_of[town] = Some(box_of(lake));
                self.join_by_water(town, box_of(lake));
            }
        }
        for (lake, printed) in lakes.iter() {
            self.lake_of[box_of(lake)] = Some(box_of(lake));
            let pointer = format!("/lakes/{}/joins", lake.position());
            if let Some(other) = printed.joins.and_then(|id| problems.find(&pointer, lakes, id)) {
                problems.require(lake != other, pointer, "A lake cannot join itself.");
                self.join_by_water(box_of(lake), box_of(other));
            }
        }
        // Vessels sail straight from town to town, but supply always goes by the box.
        for lake in self.lakes.iter() {
            let shore = self.shore(lake);
            for town in shore.iter() {
                self.waters[town] |= shore - Places::only(town);
            }
        }
    }

    fn join_by_water(&mut self, one: Place, other: Place) {
        join(&mut self.waters, one, other);
        join(&mut self.supply_links, one, other);
    }

    fn check_reach(&self, spaces: &Spaces, problems: &mut Problems) {
        for (number, lake) in self.lakes.iter().enumerate() {
            let has_town = self.shore(lake).any();
            problems.require(has_town, text!("/lakes/{number}"), "No space is on this lake.");
        }
        // A lake stands for its first town, so that only spaces are reported.
        let as_space = |place| {
            if self.lakes.contains(place) { self.shore(place).first() } else { Some(place) }
        };
        let links = self
            .supply_links
            .iter()
            .flat_map(|(from, onward)| onward.iter().filter_map(move |to| as_space(from).zip(as_space(to))));
        problems.require_connected("/spaces", &spaces.ids(spaces.indexes()), links);
    }

    fn check_objectives(&self, problems: &mut Problems) {
        for side in Side::BOTH {
            let detail = text!("No space is a supply source for `{}`.", side.id());
            problems.require(self.supply_sources.meets(self.homes[side]), "/spaces", detail);
        }
        for space in (self.decisive - self.valuable).iter() {
            let pointer = text!("/spaces/{}/value", space.position());
            problems.add(pointer, "A decisive space needs a value.");
        }
    }

    fn all_distances(&self) -> Each<Place, Each<Place, u32>> {
        let mut ways = PointMap::new(self.supply_links.len());
        for (from, onward) in self.supply_links.iter() {
            for to in onward.iter() {
                let route = self.routes.between(from, to);
                ways.lead(from, to, route.map_or(WATER_DISTANCE, |route| route.cost.into()));
            }
        }
        ways.all_costs(NO_WAY, |_, exit| Some(exit.link))
    }
}

fn join(links: &mut Each<Place, Places>, one: Place, other: Place) {
    links[one].set(other, true);
    links[other].set(one, true);
}

impl Madison {
    /// Looks up the id at `pointer`, reporting it unless it is a space.
    pub fn check_space(&self, pointer: &str, id: Id, problems: &mut Problems) -> Option<Place> {
        let place = problems.find(pointer, &self.places, id)?;
        let is_space = self.map.spaces.contains(place);
        problems.require(is_space, pointer, text!("`{id}` is a lake, and a space is needed here."));
        is_space.then_some(place)
    }

    /// The same for a lake.
    pub fn check_lake(&self, pointer: &str, id: Id, problems: &mut Problems) -> Option<Place> {
        let place = problems.find(pointer, &self.places, id)?;
        let is_lake = self.map.lakes.contains(place);
        problems.require(is_lake, pointer, text!("`{id}` is a space, and a lake is needed here."));
        is_lake.then_some(place)
    }
}
