//! Builds the atlas from the document, reporting what is wrong with its geography.

use std::collections::BTreeMap;

use smallvec::SmallVec;

use super::{
    atlas::{Atlas, Ground, Link},
    components::{Components, SiteKind, Terrain},
    options::Options,
    terms::{Place, Site, Sites},
};
use crate::engine::{Id, Index, Numbered, Problems};

impl Atlas {
    pub fn new(components: &Components, options: Options, problems: &mut Problems) -> Self {
        let places = lay_out(components, options, problems);
        let mut atlas = Self {
            place_ids: Index::new("place", places.iter().map(|ground| ground.id)),
            site_ids: problems.index("/sites", "site", components.sites.iter().map(|site| site.id)),
            places,
            site_places: vec![Place(0); components.sites.len()],
            in_play: Sites::NONE,
            harbours: Sites::NONE,
            sea_positions: vec![0; components.sites.len()],
        };
        let neighbours = atlas.join_hexes();
        atlas.found_sites(components, options, problems);
        atlas.flood(components, options, problems);
        atlas.find_channels(&neighbours);
        atlas.pave(components, options, problems);
        atlas.require_connected(components.map.hexes.len(), problems);
        atlas.join_boxes(components, problems);
        atlas.chart_sea_chain(components, problems);
        atlas
    }

    /// Links the land, and returns each place's neighbours, wet or dry.
    fn join_hexes(&mut self) -> Vec<SmallVec<[Place; 6]>> {
        let hexes = (0..).map(Place).zip(&self.places).filter(|(_, ground)| !ground.is_box);
        let grid: BTreeMap<_, _> = hexes.map(|(place, ground)| ((ground.row, ground.across()), place)).collect();
        let around = |ground: &Ground| {
            let steps = [(1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2), (1, -1)];
            let found = steps.iter().filter_map(|(up, east)| grid.get(&(ground.row + up, ground.across() + east)));
            found.copied().filter(|_| !ground.is_box).collect()
        };
        let neighbours: Vec<SmallVec<[Place; 6]>> = self.places.iter().map(around).collect();
        for (from, around) in neighbours.iter().enumerate() {
            let dry =
                around.iter().filter(|&&to| self.places[from].terrain.is_land() && self.get(to).terrain.is_land());
            self.places[from].links = dry.map(|&to| Link::plain(to)).collect();
        }
        neighbours
    }

    fn found_sites(&mut self, components: &Components, options: Options, problems: &mut Problems) {
        for (site, spec) in (0..).map(Site::numbered).zip(&components.sites) {
            let at = format!("/sites/{}", site.position());
            let mut locate = |field: &str, id| {
                let place = problems.find_in_index(format_args!("{at}/{field}"), &self.place_ids, id)?;
                self.locate(&format!("{at}/{field}"), self.places[place].id, problems)
            };
            let first = locate("place", spec.place);
            let moved = spec.moved.and_then(|moved| locate("moved/to", moved.to).filter(|_| options.uses(moved.by)));
            if spec.side.is_none() != (spec.kind == SiteKind::Village) {
                problems.add(format_args!("{at}/side"), "A village has no side, and every other site has one.");
            }
            let Some(place) = moved.or(first) else { continue };
            self.site_places[site.position()] = place;
            if self.place(spec.id) != Some(place) {
                problems.add(format_args!("{at}/id"), format_args!("`{}` already names another place.", spec.id));
            }
            // montcalm.louisbourg, montcalm.great_carry and montcalm.frontier are all in the data.
            if !options.includes(spec.with, None) {
                continue;
            }
            let ground = &mut self.places[place.position()];
            if ground.site.replace(site).is_some() {
                problems.add(format_args!("{at}/place"), format_args!("`{}` already has a site.", ground.id));
            }
            if ground.is_box && !(ground.in_play && spec.kind.has_harbour()) {
                problems.add(format_args!("{at}/place"), "A box can hold only a port or fortress of its own module.");
            }
            ground.name.clone_from(&spec.name);
            self.in_play.set(site, true);
            self.harbours.set(site, spec.kind.has_harbour());
        }
    }

    fn flood(&mut self, components: &Components, options: Options, problems: &mut Problems) {
        for (number, waterway) in components.waterways.iter().enumerate() {
            for (position, hexside) in waterway.hexsides.iter().enumerate() {
                let pointer = format!("/waterways/{number}/hexsides/{position}");
                let ids = hexside.split_once('/').and_then(|(one, other)| one.parse().ok().zip(other.parse().ok()));
                let Some((one, other)) = ids else {
                    problems.add(pointer, "A hexside is two hex numbers, such as `1703/1802`.");
                    continue;
                };
                let ends = self.neighbouring(&pointer, one, other, problems);
                if let Some(ends) = ends.filter(|_| options.includes(waterway.with, waterway.without)) {
                    self.alter(ends, |link| link.water = Some(waterway.kind));
                }
            }
        }
    }

    /// Batteaux cross a water hexside, and pass between two hexes that both have water toward a third.
    fn find_channels(&mut self, neighbours: &[SmallVec<[Place; 6]>]) {
        for (from, around) in (0..).map(Place).zip(neighbours) {
            let has_water = |bank: Place, toward: Place| {
                self.get(toward).terrain == Terrain::Lake
                    || self.get(bank).links.iter().any(|link| link.to == toward && link.water.is_some())
            };
            let mut links = self.get(from).links.clone();
            for link in &mut links {
                let mut thirds = around.iter().filter(|third| neighbours[link.to.position()].contains(third));
                link.navigable =
                    link.water.is_some() || thirds.any(|&third| has_water(from, third) && has_water(link.to, third));
            }
            let ground = &mut self.places[from.position()];
            ground.on_waterway = links.iter().any(|link| link.navigable);
            ground.links = links;
        }
    }

    fn pave(&mut self, components: &Components, options: Options, problems: &mut Problems) {
        for (number, road) in components.roads.iter().enumerate() {
            let mut previous = None;
            for (position, &id) in road.hexes.iter().enumerate() {
                let pointer = format!("/roads/{number}/hexes/{position}");
                let here = self.locate(&pointer, id, problems).filter(|&place| self.get(place).terrain.is_land());
                let ends = previous
                    .filter(|_| here.is_some())
                    .and_then(|from| self.neighbouring(&pointer, from, id, problems));
                if let Some(ends) = ends.filter(|_| options.includes(road.with, None)) {
                    self.alter(ends, |link| link.road = true);
                    ends.iter().for_each(|end| self.places[end.position()].on_road = true);
                }
                previous = here.map(|_| id);
            }
        }
    }

    fn neighbouring(&self, pointer: &str, one: Id, other: Id, problems: &mut Problems) -> Option<[Place; 2]> {
        let ends = [self.locate(pointer, one, problems), self.locate(pointer, other, problems)];
        let ends = [ends[0]?, ends[1]?];
        let touch = self.get(ends[0]).touches(self.get(ends[1]));
        if !touch {
            problems.add(pointer, format_args!("`{one}` and `{other}` are not neighbouring hexes."));
        }
        touch.then_some(ends)
    }

    fn alter(&mut self, [one, other]: [Place; 2], change: impl Fn(&mut Link)) {
        for (from, to) in [(one, other), (other, one)] {
            self.places[from.position()].links.iter_mut().filter(|link| link.to == to).for_each(&change);
        }
    }

    fn require_connected(&self, hexes: usize, problems: &mut Problems) {
        let hexes = &self.places[..hexes];
        let ids: Vec<Id> = hexes.iter().map(|ground| ground.id).collect();
        let by_land = hexes
            .iter()
            .enumerate()
            .flat_map(|(from, ground)| ground.links.iter().map(move |link| (from, link.to.position())));
        // Water need not be reachable, so it is counted with the best-connected land.
        let mainland = (0..hexes.len()).max_by_key(|&hex| hexes[hex].links.len()).unwrap_or(0);
        let water = (0..hexes.len()).filter(|&hex| !hexes[hex].terrain.is_land()).map(|hex| (hex, mainland));
        problems.require_connected("/map/hexes", &ids, by_land.chain(water));
    }

    fn join_boxes(&mut self, components: &Components, problems: &mut Problems) {
        for (number, spec) in components.boxes.iter().enumerate() {
            let place = Place((components.map.hexes.len() + number) as u16);
            for (position, &id) in spec.entries.iter().enumerate() {
                let pointer = format!("/boxes/{number}/entries/{position}");
                match self.locate(&pointer, id, problems) {
                    Some(entry)
                        if self.get(entry).is_box || self.get(place).links.iter().any(|link| link.to == entry) =>
                    {
                        problems.add(pointer, "An entry is a hex on the map, listed once.");
                    }
                    Some(entry) if self.get(place).in_play => {
                        self.places[place.position()].links.push(Link::plain(entry));
                        self.places[entry.position()].links.push(Link::plain(place));
                    }
                    _ => {}
                }
            }
            let ground = self.get(place);
            if !spec.terrain.is_land() || ground.in_play && spec.entries.is_empty() == ground.site.is_none() {
                problems.add(format_args!("/boxes/{number}"), "A box is land, and has either entry hexes or a port.");
            }
        }
    }

    fn chart_sea_chain(&mut self, components: &Components, problems: &mut Problems) {
        for (position, &id) in components.sea_chain.iter().enumerate() {
            let pointer = format!("/sea_chain/{position}");
            let Some(site) = problems.find_in_index(&pointer, &self.site_ids, id) else { continue };
            if !components.sites[site].kind.has_harbour() || self.sea_positions[site] != 0 {
                problems.add(pointer, "A link of the sea chain is a port or fortress, listed once.");
            }
            self.sea_positions[site] = position + 1;
        }
    }
}

impl Ground {
    fn new(id: Id, name: String, terrain: Terrain, (row, column): (i32, i32)) -> Self {
        let (site, links) = (None, SmallVec::new());
        Self {
            id,
            name,
            terrain,
            row,
            column,
            is_box: false,
            in_play: true,
            site,
            links,
            on_waterway: false,
            on_road: false,
        }
    }

    fn touches(&self, other: &Self) -> bool {
        let apart = ((self.row - other.row).abs(), (self.across() - other.across()).abs());
        !self.is_box && !other.is_box && matches!(apart, (0, 2) | (1, 1))
    }
}

impl Link {
    fn plain(to: Place) -> Self {
        Self { to, water: None, road: false, navigable: false }
    }
}

fn lay_out(components: &Components, options: Options, problems: &mut Problems) -> Vec<Ground> {
    let hex_ids = problems.index("/map/hexes", "hex", components.map.hexes.iter().map(|hex| hex.id));
    problems.index("/boxes", "box", components.boxes.iter().map(|spec| spec.id));
    let mut places = Vec::new();
    for (position, hex) in components.map.hexes.iter().enumerate() {
        let number = hex.id.as_str().parse::<i32>().ok().filter(|_| hex.id.as_str().len() == 4);
        if number.is_none() {
            problems
                .add(format_args!("/map/hexes/{position}/id"), "A hex id is four digits: the row, then the column.");
        }
        let number = number.unwrap_or(0);
        places.push(Ground::new(hex.id, format!("hex {}", hex.id), hex.terrain, (number / 100, number % 100)));
    }
    for (position, spec) in components.boxes.iter().enumerate() {
        if hex_ids.get(spec.id).is_some() {
            problems.add(format_args!("/boxes/{position}/id"), format_args!("`{}` is already a hex.", spec.id));
        }
        let ground = Ground::new(spec.id, spec.name.clone(), spec.terrain, (spec.row, spec.column));
        places.push(Ground { is_box: true, in_play: options.includes(spec.with, None), ..ground });
    }
    places
}
