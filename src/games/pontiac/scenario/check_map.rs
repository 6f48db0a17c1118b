//! Checks the areas, places and links, and joins them into a map.

use super::{
    document_map::{AreaEntry, Link, Means, PlaceEntry, PlaceKind},
    indexes::{Area, Areas, Place, Places},
    map::Map,
};
use crate::engine::{Catalogue, Each, Numbered, PointMap, Problems, text};

/// It gives a map even if there are problems, so that the checks after it can run.
pub(super) fn check_map(
    areas: Catalogue<Area, AreaEntry>,
    places: Catalogue<Place, PlaceEntry>,
    links: Vec<Link>,
    problems: &mut Problems,
) -> Map {
    let adjacent_areas = check_borders(&areas, problems);

    let can_have_war = areas.values().any(|area| area.uprising.is_some());
    problems.require(can_have_war, "/areas", "No area has an `uprising`, so there could be no war.");
    let forts: Places = places.those(|place| place.kind == PlaceKind::Fort);
    problems.require(forts.any(), "/places", "The map needs at least one fort.");

    let numbered_places = places.values().enumerate();
    let area_of = numbered_places.map(|(number, place)| check_place(number, place, &areas, problems));
    let area_of = area_of.collect();

    let ways = check_links(&links, &places, problems);
    Map { areas, places, links, area_of, adjacent_areas, forts, ways }
}

/// A border need be listed on one side only, and no area is its own neighbour.
fn check_borders(areas: &Catalogue<Area, AreaEntry>, problems: &mut Problems) -> Each<Area, Areas> {
    let mut adjacent = areas.map(|_| Areas::NONE);
    for (area, entry) in areas.iter() {
        let pointer = format!("/areas/{}/borders", area.position());
        let listed: Areas = problems.find_all(pointer, areas, &entry.borders);
        for other in listed.iter().filter(|&other| other != area) {
            adjacent[area].set(other, true);
            adjacent[other].set(area, true);
        }
    }
    adjacent
}

/// Gives the place's area. The first stands in for an unknown one, which is reported.
fn check_place(number: usize, place: &PlaceEntry, areas: &Catalogue<Area, AreaEntry>, problems: &mut Problems) -> Area {
    let area = problems.find(text!("/places/{number}/area"), areas, place.area);
    let is_fort = place.kind == PlaceKind::Fort;
    let is_city = place.kind == PlaceKind::City;
    let can_see_war = area.is_some_and(|area| areas[area].uprising.is_some());

    let mut require = |holds: bool, field: &str, detail: &str| {
        problems.require(holds, text!("/places/{number}/{field}"), detail);
    };
    require(is_fort == (place.value > 0), "value", "A fort has a value of 1 or more, and no other place has one.");
    require(is_city || place.capacity == 0, "capacity", "Only a city has a capacity.");
    require(is_fort || !place.port, "port", "Only a fort can be a port.");
    require(!(is_city && can_see_war), "area", "A city must be in an area with no uprising.");
    area.unwrap_or(Area::numbered(0))
}

fn check_links(
    links: &[Link],
    places: &Catalogue<Place, PlaceEntry>,
    problems: &mut Problems,
) -> PointMap<Place, Means> {
    let mut ways = PointMap::new(places.len());
    let mut joined = Vec::new();
    for (number, link) in links.iter().enumerate() {
        let pointer = format!("/links/{number}");
        let Some((from, to)) = problems.find_ends(&pointer, places, link.from, link.to) else {
            continue;
        };
        let ends = (from.min(to), from.max(to));
        if from == to {
            problems.add(format!("{pointer}/to"), "A link must join two different places.");
        } else if joined.contains(&ends) {
            problems.add(&pointer, "These places are already linked. List every means in one link.");
        }
        joined.push(ends);

        let touches_lake = [from, to].iter().any(|&end| places[end].kind == PlaceKind::Lake);
        if touches_lake && link.by.iter().any(|&means| means != Means::Ship) {
            problems.add(format!("{pointer}/by"), "Only ships can use a link to a lake.");
        }

        // A means that is listed twice still makes one way.
        for means in [Means::Land, Means::Batteaux, Means::Ship] {
            if link.by.contains(&means) {
                ways.join(from, to, means);
            }
        }
    }
    problems.require_connected("/places", &places.ids(places.indexes()), joined);
    ways
}
