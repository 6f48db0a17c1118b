//! Checks a scenario document, and indexes it for play.

use super::{
    Pontiac,
    army::{Army, Force},
    components::{Components, Means, Options, PlaceKind, Posting, UnitKind},
    map::Map,
    state::{SMALLEST_COMPANY, State},
    tables::Tables,
};
use crate::engine::{Problems, Seats, text, wording::counted};

pub fn prepare(components: Components, options: Options, seats: Seats, problems: &mut Problems) -> Option<Pontiac> {
    let Components {
        areas,
        places,
        links,
        regiments,
        units,
        turns,
        placement,
        fort_classes,
        squalls,
        battles,
        deployment,
    } = components;
    let area_index = problems.index("/areas", "area", areas.iter().map(|area| area.id));
    let place_index = problems.index("/places", "place", places.iter().map(|place| place.id));
    let unit_index = problems.index("/units", "unit", units.iter().map(|unit| unit.id));
    let map = Map::new(areas, places, links, area_index, place_index);
    let army = Army::new(regiments, units, unit_index, seats);
    let tables = Tables { turns, placement, fort_classes, squalls, battles };
    check_places(&map, problems);
    check_links(&map, problems);
    check_army(&army, &map, problems);
    check_tables(&tables, problems);

    let mut game = Pontiac { start: State::new(&map, &army), map, army, tables, options, seats };
    game.start = deploy(&game, &deployment, problems);
    problems.is_empty().then_some(game)
}

fn check_places(map: &Map, problems: &mut Problems) {
    for (at, area) in map.areas.iter().enumerate() {
        for (position, &other) in area.borders.iter().enumerate() {
            problems.find_in_index(text!("/areas/{at}/borders/{position}"), &map.area_index, other);
        }
    }
    if map.areas.iter().all(|area| area.uprising.is_none()) {
        problems.add("/areas", "No area has an `uprising`, so there could be no war.");
    }
    if map.forts.is_empty() {
        problems.add("/places", "The map needs at least one fort.");
    }
    for (at, place) in map.places.iter().enumerate() {
        let has_area = problems.find_in_index(text!("/places/{at}/area"), &map.area_index, place.area).is_some();
        let (is_fort, is_city) = (place.kind == PlaceKind::Fort, place.kind == PlaceKind::City);
        let faults = [
            (is_fort != (place.value > 0), "value", "A fort has a value of 1 or more, and no other place has one."),
            (!is_city && place.capacity > 0, "capacity", "Only a city has a capacity."),
            (!is_fort && place.port, "port", "Only a fort can be a port."),
            (has_area && is_city && !map.is_eastern(at), "area", "A city must be in an area with no uprising."),
        ];
        for (_, field, detail) in faults.into_iter().filter(|&(is_faulty, ..)| is_faulty) {
            problems.add(text!("/places/{at}/{field}"), detail);
        }
    }
}

fn check_links(map: &Map, problems: &mut Problems) {
    let mut joined = Vec::new();
    for (at, link) in map.links.iter().enumerate() {
        let from = problems.find_in_index(text!("/links/{at}/from"), &map.place_index, link.from);
        let to = problems.find_in_index(text!("/links/{at}/to"), &map.place_index, link.to);
        let Some((from, to)) = from.zip(to) else { continue };
        let ends = (from.min(to), from.max(to));
        if from == to {
            problems.add(text!("/links/{at}/to"), "A link must join two different places.");
        } else if joined.contains(&ends) {
            problems.add(text!("/links/{at}"), "These places are already linked. List every means in one link.");
        }
        let touches_lake = map.is(from, PlaceKind::Lake) || map.is(to, PlaceKind::Lake);
        if touches_lake && link.by.iter().any(|&means| means != Means::Ship) {
            problems.add(text!("/links/{at}/by"), "Only ships can use a link to a lake.");
        }
        joined.push(ends);
    }
    let ids: Vec<_> = map.places.iter().map(|place| place.id).collect();
    problems.require_connected("/places", &ids, joined);
}

fn check_army(army: &Army, map: &Map, problems: &mut Problems) {
    let regiments = problems.index("/regiments", "regiment", army.regiments.iter().map(|regiment| regiment.id));
    for (at, _) in army.members.iter().enumerate().filter(|(_, members)| !members.meets(army.infantry)) {
        problems.add(text!("/regiments/{at}"), "The regiment has no company.");
    }
    for (at, unit) in army.units.iter().enumerate() {
        if let Some(regiment) = unit.regiment {
            problems.find_in_index(text!("/units/{at}/regiment"), &regiments, regiment);
        }
        let is_company = unit.kind.is_company();
        let is_army = is_company || unit.kind == UnitKind::Headquarters;
        let is_ship = unit.kind == UnitKind::Ship;
        let faults = [
            (
                is_army != unit.regiment.is_some(),
                "regiment",
                "Companies and headquarters have a regiment; others don't.",
            ),
            (is_ship != unit.ship.is_some(), "ship", "A ship has this field, and no other unit does."),
            (is_company && unit.figures < SMALLEST_COMPANY, "figures", "A company needs at least 4 figures."),
            (map.place_index.get(unit.id).is_some(), "id", "A place has the same id."),
            (is_ship && !map.places.iter().any(|place| place.port), "kind", "A ship needs a port on the map."),
        ];
        for (_, field, detail) in faults.into_iter().filter(|&(is_faulty, ..)| is_faulty) {
            problems.add(text!("/units/{at}/{field}"), detail);
        }
    }
}

fn check_tables(tables: &Tables, problems: &mut Problems) {
    for (at, pair) in (1..).zip(tables.fort_classes.windows(2)) {
        if pair[0].value >= pair[1].value {
            problems.add(text!("/fort_classes/{at}/value"), "Each class must have a higher value than the last.");
        }
    }
    for (at, pair) in (1..).zip(tables.battles.results.windows(2)) {
        if pair[0].least_total >= pair[1].least_total {
            problems.add(text!("/battles/results/{at}/least_total"), "Each row must start higher than the last.");
        }
    }
    if tables.placement.fewest_in_forts > tables.placement.most_in_forts {
        problems.add("/placement/most_in_forts", "The most cannot be less than the fewest.");
    }
}

fn deploy(game: &Pontiac, deployment: &[Posting], problems: &mut Problems) -> State {
    let mut state = game.start.clone();
    for (at, posting) in deployment.iter().enumerate() {
        let place = problems.find_in_index(text!("/deployment/{at}/place"), &game.map.place_index, posting.place);
        for (position, &id) in posting.units.iter().enumerate() {
            let pointer = format!("/deployment/{at}/units/{position}");
            let Some((unit, place)) = problems.find_in_index(&pointer, &game.army.index, id).zip(place) else {
                continue;
            };
            match game.check_post(&state, Force::only(unit), place) {
                Ok(()) => state.put(Force::only(unit), Some(place)),
                Err(violation) => problems.add(pointer, violation.detail),
            }
        }
    }
    for unit in (game.army.traders & state.unplaced).iter() {
        problems.add(text!("/units/{unit}"), "Traders must be given a fort in `deployment`.");
    }
    for &fort in &game.map.forts {
        let due = game.tables.fort_class(game.map.places[fort].value).map_or(0, |class| usize::from(class.traders));
        let found = (state.at(fort) & game.army.traders).len();
        if found != due {
            let detail = text!("A fort of this value starts with {} of traders, not {found}.", counted(due, "band"));
            problems.add(text!("/places/{fort}/value"), detail);
        }
    }
    for fault in game.placement_faults(&state) {
        problems.add("/deployment", fault.detail);
    }
    state
}
