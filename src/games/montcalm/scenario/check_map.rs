//! Checks the places, the sites and the sea chain, and builds the map from them.

use std::sync::OnceLock;

use super::{
    check_links::check_links,
    document::Components,
    document_map::{Hex, OffMapBox, SiteKind},
    document_options::Options,
    indexes::{Place, Site, Sites},
    map::{Ground, Map, OFF_THE_CHAIN},
};
use crate::engine::{Catalogue, Each, Numbered, PointMap, Problems};

/// A hex's id is two digits for its row, and two for its column.
const HEX_DIGITS: usize = 4;
const COLUMNS_IN_A_ROW: i32 = 100;

pub(super) fn check_map(document: &Components, options: Options, problems: &mut Problems) -> Map {
    let places = check_places(document, options, problems);
    let sites = problems.catalogue("/sites", "site", document.sites.clone(), |spec| spec.id);
    let mut map = Map {
        links: PointMap::new(places.len()),
        sites_in_play: Sites::NONE,
        harbours: Sites::NONE,
        sea_chain: Vec::new(),
        sea_positions: Each::from_fn(sites.len(), |_| OFF_THE_CHAIN),
        // A site whose place is unknown stays in the first hex, so that checking can go on.
        site_places: Each::from_fn(sites.len(), |_| Place::numbered(0)),
        place_sites: places.map(|_| None),
        forts_facing: places.map(|_| Sites::NONE),
        bearings: OnceLock::new(),
        places,
        sites,
    };
    for site in map.sites.indexes() {
        check_site(&mut map, site, options, problems);
    }
    map.links = check_links(document, options, &map, problems);
    map.forts_facing = Each::from_fn(map.places.len(), |place| forts_facing(&map, place));
    check_sea_chain(&mut map, document, problems);
    map
}

fn forts_facing(map: &Map, place: Place) -> Sites {
    let far_banks = map.links.exits(place).iter().filter(|exit| exit.link.water.is_some());
    far_banks.filter_map(|exit| map.site_in(exit.to)).filter(|&site| map.sites[site].kind.has_walls()).collect()
}

fn check_places(document: &Components, options: Options, problems: &mut Problems) -> Catalogue<Place, Ground> {
    let (hexes, boxes) = (&document.map.hexes, &document.boxes);
    let hex_ids = problems.catalogue::<Place, _>("/map/hexes", "hex", hexes, |hex| hex.id);
    problems.catalogue::<Place, _>("/boxes", "box", boxes, |spec| spec.id);

    let mut places = Vec::new();
    for (number, hex) in hexes.iter().enumerate() {
        places.push(check_hex(number, hex, problems));
    }
    for (number, spec) in boxes.iter().enumerate() {
        problems.require(
            hex_ids.get(spec.id).is_none(),
            format_args!("/boxes/{number}/id"),
            format_args!("`{}` is already a hex.", spec.id),
        );
        places.push(box_ground(spec, options));
    }
    Catalogue::new("place", places, |ground| ground.id)
}

fn check_hex(number: usize, hex: &Hex, problems: &mut Problems) -> Ground {
    let id = hex.id.as_str();
    let (row, column) = match id.parse::<i32>() {
        Ok(digits) if id.len() == HEX_DIGITS => (digits / COLUMNS_IN_A_ROW, digits % COLUMNS_IN_A_ROW),
        _ => {
            let detail = "A hex id is four digits: the row, then the column.";
            problems.add(format_args!("/map/hexes/{number}/id"), detail);
            (0, 0)
        }
    };
    Ground {
        id: hex.id,
        name: format!("hex {id}"),
        terrain: hex.terrain,
        row,
        across: half_hexes_across(row, column),
        is_box: false,
        is_in_play: true,
    }
}

fn box_ground(spec: &OffMapBox, options: Options) -> Ground {
    Ground {
        id: spec.id,
        name: spec.name.clone(),
        terrain: spec.terrain,
        row: spec.row,
        across: half_hexes_across(spec.row, spec.column),
        is_box: true,
        is_in_play: options.includes(spec.with, None),
    }
}

/// Even rows sit half a hex to the east.
fn half_hexes_across(row: i32, column: i32) -> i32 {
    if row % 2 == 0 { 2 * column + 1 } else { 2 * column }
}

/// The sites that `LOUISBOURG`, `GREAT_CARRY` and `FRONTIER` add or move are all in the data.
fn check_site(map: &mut Map, site: Site, options: Options, problems: &mut Problems) {
    let spec = &map.sites[site];
    let pointer = |field: &str| format!("/sites/{}/{field}", site.position());
    let mut find_place = |field, id| {
        // The id of another site will not do here.
        problems.find(pointer(field), &map.places, id)?;
        map.find_land(&pointer(field), id, problems)
    };
    let usual_place = find_place("place", spec.place);
    let moved_place = spec.moved.and_then(|moved| {
        let place = find_place("moved/to", moved.to)?;
        options.uses(moved.by).then_some(place)
    });
    problems.require(
        spec.side.is_none() == (spec.kind == SiteKind::Village),
        pointer("side"),
        "A village has no side, and every other site has one.",
    );

    let Some(place) = moved_place.or(usual_place) else { return };
    map.site_places[site] = place;
    problems.require(
        map.get(spec.id) == Some(place),
        pointer("id"),
        format_args!("`{}` already names another place.", spec.id),
    );
    if !options.includes(spec.with, None) {
        return;
    }

    let ground = &map.places[place];
    problems.require(
        map.site_in(place).is_none(),
        pointer("place"),
        format_args!("`{}` already has a site.", ground.id),
    );
    problems.require(
        !ground.is_box || ground.is_in_play && spec.kind.has_harbour(),
        pointer("place"),
        "A box can hold only a port or fortress of its own module.",
    );
    map.place_sites[place] = Some(site);
    map.sites_in_play.set(site, true);
    map.harbours.set(site, spec.kind.has_harbour());
}

fn check_sea_chain(map: &mut Map, document: &Components, problems: &mut Problems) {
    for (number, &id) in document.sea_chain.iter().enumerate() {
        let pointer = format!("/sea_chain/{number}");
        let Some(site) = problems.find(&pointer, &map.sites, id) else { continue };
        problems.require(
            map.sites[site].kind.has_harbour() && !map.is_on_sea_chain(site),
            pointer,
            "A link of the sea chain is a port or fortress, listed once.",
        );
        map.sea_chain.push(site);
        map.sea_positions[site] = map.sea_chain.len();
    }
}
