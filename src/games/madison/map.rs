//! The map, checked and indexed.

use super::{
    components::{Components, LinkKind, Terrain},
    sets::{Place, Places},
    side::Side,
};
use crate::engine::{Id, Index, Numbered, Problems, Violation, distances};

pub struct Map {
    pub index: Index,
    /// The spaces, then the lakes.
    pub sites: Vec<Site>,
    pub spaces: Places,
    pub lakes: Places,
    pub homes: [Places; 2],
    pub sources: Places,
    pub valuable: Places,
    pub decisive: Places,
    /// Movement points between any two places, with nothing in the way and a lake as slow going.
    distances: Vec<Vec<u16>>,
}

pub struct Site {
    pub id: Id,
    pub name: String,
    pub value: u8,
    pub forest: bool,
    pub routes: Vec<Route>,
    /// Where the routes lead.
    pub neighbours: Places,
    /// The lake that it is on, or that it is.
    pub lake: Option<Place>,
    /// Where a vessel can go for one movement point.
    pub waters: Places,
    /// Where a supply line can go next: along a route, or between a town and its lake.
    pub supply_links: Places,
}

#[derive(Clone, Copy)]
pub struct Route {
    pub to: Place,
    pub kind: LinkKind,
    pub cost: u8,
}

/// Between a town and its lake, in the table of distances.
const CROSSING_DISTANCE: u16 = 8;

impl Map {
    pub fn new(components: &Components, problems: &mut Problems) -> Self {
        let Components { spaces, lakes, .. } = components;
        let space_index = problems.index("/spaces", "space", spaces.iter().map(|space| space.id));
        let lake_index = problems.index("/lakes", "lake", lakes.iter().map(|lake| lake.id));
        for (at, lake) in lakes.iter().enumerate().filter(|(_, lake)| space_index.get(lake.id).is_some()) {
            problems.add(format_args!("/lakes/{at}/id"), format_args!("`{}` is already the id of a space.", lake.id));
        }
        let on_land = spaces.iter().map(|it| Site::new(it.id, &it.name, it.value, it.terrain == Terrain::Forest));
        let sites: Vec<Site> =
            on_land.chain(lakes.iter().map(|it| Site::new(it.id, &it.name, it.value, false))).collect();
        let land = Places::first_few(spaces.len());
        let mut map = Self {
            index: Index::new("place", sites.iter().map(|site| site.id)),
            spaces: land,
            lakes: Places::first_few(sites.len()) - land,
            homes: Side::BOTH.map(|side| land.filter(|space| spaces[space].home == side)),
            sources: land.filter(|space| spaces[space].supply_source),
            valuable: land.filter(|space| spaces[space].value > 0),
            decisive: land.filter(|space| spaces[space].decisive),
            sites,
            distances: Vec::new(),
        };
        map.lay_routes(components, &space_index, problems);
        map.fill_lakes(components, &lake_index, problems);
        map.check_whole(problems);
        map.measure();
        map
    }

    pub fn get(&self, id: Id) -> Option<Place> {
        self.index.get(id).map(Place::numbered)
    }

    pub fn find(&self, id: Id) -> Result<Place, Violation> {
        self.index.find(id).map(Place::numbered)
    }

    pub fn id(&self, place: Place) -> Id {
        self.sites[place].id
    }

    /// The places' ids, for a refusal that says what would be accepted.
    pub fn spelt_out(&self, places: Places) -> String {
        Vec::from_iter(places.iter().map(|place| format!("`{}`", self.id(place)))).join(", ")
    }

    pub fn route(&self, from: Place, to: Place) -> Option<Route> {
        self.sites[from].routes.iter().copied().find(|route| route.to == to)
    }

    /// The lakeside towns of the lake that `place` is, or is on, other than itself.
    pub fn shore(&self, place: Place) -> Places {
        self.sites[place].waters & self.spaces
    }

    pub fn distance(&self, from: Place, to: Place) -> u16 {
        self.distances[from][to]
    }

    fn lay_routes(&mut self, components: &Components, spaces: &Index, problems: &mut Problems) {
        let costs = &components.tables.movement;
        for (at, link) in components.links.iter().enumerate() {
            let from = problems.find_in_index(format_args!("/links/{at}/from"), spaces, link.from).map(Place::numbered);
            let to = problems.find_in_index(format_args!("/links/{at}/to"), spaces, link.to).map(Place::numbered);
            let Some((from, to)) = from.zip(to) else { continue };
            if from == to || self.sites[from].neighbours.contains(to) {
                problems.add(format_args!("/links/{at}"), "A link joins two different spaces that have no other link.");
                continue;
            }
            let cost = match link.kind {
                LinkKind::Road => costs.road,
                LinkKind::Trail => costs.trail,
                LinkKind::InvasionRoute => costs.invasion_route,
            };
            for (here, to) in [(from, to), (to, from)] {
                let site = &mut self.sites[here];
                site.routes.push(Route { to, kind: link.kind, cost });
                site.neighbours.set(to, true);
                site.supply_links.set(to, true);
            }
        }
    }

    fn fill_lakes(&mut self, components: &Components, lakes: &Index, problems: &mut Problems) {
        let first_lake = components.spaces.len();
        let towns = components.spaces.iter().enumerate().map(|(at, it)| (at, it.lake, format!("/spaces/{at}/lake")));
        let channels = components.lakes.iter().enumerate();
        let channels = channels.map(|(at, it)| (first_lake + at, it.joins, format!("/lakes/{at}/joins")));
        for (position, lake, pointer) in towns.chain(channels) {
            let Some(lake) = lake.and_then(|lake| problems.find_in_index(&pointer, lakes, lake)) else { continue };
            let (place, lake) = (Place::numbered(position), Place::numbered(first_lake + lake));
            if place == lake {
                problems.add(pointer, "A lake cannot join itself.");
            }
            self.sites[place].lake = Some(lake);
            for (here, there) in [(place, lake), (lake, place)] {
                self.sites[here].waters.set(there, true);
                self.sites[here].supply_links.set(there, true);
            }
        }
        for lake in self.lakes.iter() {
            self.sites[lake].lake = Some(lake);
            let shore = self.shore(lake);
            shore.iter().for_each(|town| self.sites[town].waters |= shore - Places::only(town));
        }
    }

    fn check_whole(&self, problems: &mut Problems) {
        let first_port = |lake: Place| self.shore(lake).first();
        for (at, _) in self.lakes.iter().enumerate().filter(|&(_, lake)| first_port(lake).is_none()) {
            problems.add(format_args!("/lakes/{at}"), "No space is on this lake.");
        }
        // A lake stands for its first port, so that only spaces are reported.
        let as_space = |place| if self.lakes.contains(place) { first_port(place) } else { Some(place) };
        let joins = (self.spaces | self.lakes).iter().flat_map(|from| {
            let pair = move |to| Some((as_space(from)?.position(), as_space(to)?.position()));
            self.sites[from].supply_links.iter().filter_map(pair)
        });
        problems.require_connected("/spaces", &Vec::from_iter(self.spaces.iter().map(|it| self.id(it))), joins);
        for side in Side::BOTH.into_iter().filter(|&side| !self.sources.meets(self.homes[side])) {
            problems.add("/spaces", format_args!("No space is a supply source for `{}`.", side.id()));
        }
        for space in (self.decisive - self.valuable).iter() {
            problems.add(format_args!("/spaces/{}/value", space.position()), "A decisive space needs a value.");
        }
    }

    fn measure(&mut self) {
        let map = &*self;
        let steps = |here: Place| {
            let cost = move |next| map.route(here, next).map_or(CROSSING_DISTANCE, |route| route.cost.into());
            map.sites[here].supply_links.iter().map(move |next| (next, cost(next).into()))
        };
        let narrow = |cost: Option<u32>| cost.map_or(u16::MAX / 2, |cost| cost as u16);
        let from = |start| distances(map.sites.len(), start, steps).map(narrow).collect();
        self.distances = (self.spaces | self.lakes).iter().map(from).collect();
    }
}

impl Site {
    fn new(id: Id, name: &str, value: u8, forest: bool) -> Self {
        let (neighbours, waters, supply_links) = (Places::NONE, Places::NONE, Places::NONE);
        Self {
            id,
            name: name.to_owned(),
            value,
            forest,
            routes: Vec::new(),
            neighbours,
            lake: None,
            waters,
            supply_links,
        }
    }
}
