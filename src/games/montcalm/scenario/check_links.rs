//! Checks the waterways, roads and entry hexes, and links each place to its neighbours.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    document::Components,
    document_map::{Terrain, WaterKind},
    document_options::Options,
    indexes::Place,
    map::{Ground, Link, Map},
};
use crate::engine::{Each, Id, Numbered, PointMap, Problems};

/// The way to each neighbour, as rows to the north and half hexes to the east. It runs clockwise
/// from the north-east, which is the order in which retreats are listed and routes are tried.
const DIRECTIONS: [(i32, i32); 6] = [(1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2), (1, -1)];

/// The side that two hexes share.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Hexside {
    first: Place,
    last: Place,
}

impl Hexside {
    fn between(one: Place, other: Place) -> Self {
        Self { first: one.min(other), last: one.max(other) }
    }
}

pub(super) fn check_links(
    document: &Components,
    options: Options,
    map: &Map,
    problems: &mut Problems,
) -> PointMap<Place, Link> {
    let waters = check_waterways(document, options, map, problems);
    let roads = check_roads(document, options, map, problems);
    let neighbours = neighbours(map);
    let is_land = |hex| map.places[hex].terrain.is_land();
    let has_water = |bank, toward| {
        map.places[toward].terrain == Terrain::Lake || waters.contains_key(&Hexside::between(bank, toward))
    };

    let mut links = PointMap::new(map.places.len());
    for (from, around) in neighbours.iter().filter(|&(from, _)| is_land(from)) {
        for &to in around.iter().filter(|&&to| is_land(to)) {
            let hexside = Hexside::between(from, to);
            let water = waters.get(&hexside).copied();
            // Batteaux also pass between two hexes that both have water toward a third.
            let mut thirds = around.iter().filter(|third| neighbours[to].contains(third));
            let is_along_water = thirds.any(|&third| has_water(from, third) && has_water(to, third));
            let is_navigable = water.is_some() || is_along_water;
            links.lead(from, to, Link { water, is_road: roads.contains(&hexside), is_navigable });
        }
    }
    check_connected(map, &links, problems);
    check_boxes(document, map, &mut links, problems);
    links
}

/// The hexes around each hex, wet or dry. A box has none.
fn neighbours(map: &Map) -> Each<Place, Vec<Place>> {
    let hexes = map.places.iter().filter(|(_, ground)| !ground.is_box);
    let grid = BTreeMap::from_iter(hexes.map(|(hex, ground)| ((ground.row, ground.across), hex)));
    map.places.map(|ground| {
        if ground.is_box {
            return Vec::new();
        }
        let hex_toward = |(north, east)| grid.get(&(ground.row + north, ground.across + east));
        DIRECTIONS.into_iter().filter_map(hex_toward).copied().collect()
    })
}

fn check_waterways(
    document: &Components,
    options: Options,
    map: &Map,
    problems: &mut Problems,
) -> BTreeMap<Hexside, WaterKind> {
    let mut waters = BTreeMap::new();
    for (number, waterway) in document.waterways.iter().enumerate() {
        for (position, written) in waterway.hexsides.iter().enumerate() {
            let pointer = format!("/waterways/{number}/hexsides/{position}");
            let halves = written.split_once('/').map(|(one, other)| (one.parse(), other.parse()));
            let Some((Ok(one), Ok(other))) = halves else {
                problems.add(pointer, "A hexside is two hex numbers, such as `1703/1802`.");
                continue;
            };
            if let Some(hexside) = check_hexside(&pointer, one, other, map, problems)
                && options.includes(waterway.with, waterway.without)
            {
                waters.insert(hexside, waterway.kind);
            }
        }
    }
    waters
}

fn check_roads(document: &Components, options: Options, map: &Map, problems: &mut Problems) -> BTreeSet<Hexside> {
    let mut roads = BTreeSet::new();
    for (number, road) in document.roads.iter().enumerate() {
        let mut previous = None;
        for (position, &id) in road.hexes.iter().enumerate() {
            let pointer = format!("/roads/{number}/hexes/{position}");
            let hex = map.find_land(&pointer, id, problems);
            if !hex.is_some_and(|hex| map.places[hex].terrain.is_land()) {
                previous = None;
                continue;
            }
            if let Some(from) = previous
                && let Some(hexside) = check_hexside(&pointer, from, id, map, problems)
                && options.includes(road.with, None)
            {
                roads.insert(hexside);
            }
            previous = Some(id);
        }
    }
    roads
}

fn check_hexside(pointer: &str, one: Id, other: Id, map: &Map, problems: &mut Problems) -> Option<Hexside> {
    let from = map.find_land(pointer, one, problems);
    let (from, to) = from.zip(map.find_land(pointer, other, problems))?;
    if !is_beside(&map.places[from], &map.places[to]) {
        problems.add(pointer, format_args!("`{one}` and `{other}` are not neighbouring hexes."));
        return None;
    }
    Some(Hexside::between(from, to))
}

fn is_beside(one: &Ground, other: &Ground) -> bool {
    let direction = (other.row - one.row, other.across - one.across);
    !one.is_box && !other.is_box && DIRECTIONS.contains(&direction)
}

fn check_connected(map: &Map, links: &PointMap<Place, Link>, problems: &mut Problems) {
    let hexes: Vec<Place> = map.places.those(|ground| !ground.is_box);
    let by_land = links.links().map(|(from, exit)| (from, exit.to));
    // Water need not be reachable, so it is counted with the best-connected land.
    let mainland = hexes.iter().max_by_key(|&&hex| links.exits(hex).len());
    let mainland = *mainland.expect("the schema asks for at least one hex");
    let water = hexes.iter().filter(|&&hex| !map.places[hex].terrain.is_land());
    let ids = map.places.ids(hexes.iter().copied());
    problems.require_connected("/map/hexes", &ids, by_land.chain(water.map(|&hex| (hex, mainland))));
}

fn check_boxes(document: &Components, map: &Map, links: &mut PointMap<Place, Link>, problems: &mut Problems) {
    for (number, spec) in document.boxes.iter().enumerate() {
        let place = Place::numbered(document.map.hexes.len() + number);
        let is_in_play = map.places[place].is_in_play;
        for (position, &id) in spec.entries.iter().enumerate() {
            let pointer = format!("/boxes/{number}/entries/{position}");
            let Some(entry) = map.find_land(&pointer, id, problems) else { continue };
            if map.places[entry].is_box || links.between(place, entry).is_some() {
                problems.add(pointer, "An entry is a hex on the map, listed once.");
            } else if is_in_play {
                links.join(place, entry, Link::default());
            }
        }
        let has_entries = !spec.entries.is_empty();
        let has_port = map.site_in(place).is_some();
        problems.require(
            spec.terrain.is_land() && (!is_in_play || has_entries != has_port),
            format_args!("/boxes/{number}"),
            "A box is land, and has either entry hexes or a port.",
        );
    }
}
