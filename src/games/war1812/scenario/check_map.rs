//! Checks the places and the links between them.

use super::{
    document_map::{ListedLink, ListedPlace, ListedWaters},
    document_tables::ListedRegion,
    indexes::{Link, Place, Region, Waters},
    map::Way,
    side::Side,
};
use crate::engine::{Catalogue, Numbered, Problems, text};

pub(super) fn check_places(
    places: &Catalogue<Place, ListedPlace>,
    waters: &Catalogue<Waters, ListedWaters>,
    regions: &Catalogue<Region, ListedRegion>,
    problems: &mut Problems,
) {
    for (number, place) in places.values().enumerate() {
        if let Some(region) = place.region {
            problems.find(text!("/places/{number}/region"), regions, region);
        }
        if let Some(yard) = place.yard {
            problems.find(text!("/places/{number}/yard"), waters, yard);
        }
        let needs_side = place.points > 0 || place.supply || place.headquarters;
        problems.require(
            place.side.is_some() || !needs_side,
            text!("/places/{number}/side"),
            "A place with points, supply or headquarters needs a side.",
        );
    }

    let sources = || places.values().filter(|place| place.supply);
    for side in Side::BOTH {
        problems.require(
            sources().any(|place| place.side == Some(side) && place.headquarters),
            "/places",
            text!("`{}` needs a place with `headquarters` and `supply`.", side.id()),
        );
    }
    for (number, region) in regions.values().enumerate() {
        problems.require(
            sources().any(|place| place.region == Some(region.id)),
            text!("/regions/{number}"),
            "The region has no place with `supply` to raise its units in.",
        );
    }
}

/// Gives the links whose ends are known.
pub(super) fn check_links(
    links: &[ListedLink],
    places: &Catalogue<Place, ListedPlace>,
    waters: &Catalogue<Waters, ListedWaters>,
    problems: &mut Problems,
) -> Vec<Way> {
    let mut ways = Vec::new();
    for (number, link) in links.iter().enumerate() {
        let ends = problems.find_ends(text!("/links/{number}"), places, link.from, link.to);
        let find_waters = |id| problems.find(text!("/links/{number}/waters"), waters, id);
        let waters = link.waters.and_then(find_waters);
        let Some((from, to)) = ends else { continue };
        problems.require(from != to, text!("/links/{number}/to"), "A link joins two different places.");
        problems.require(
            waters.is_none() || link.kind.is_water(),
            text!("/links/{number}/waters"),
            "Only a link by water can lie on a lake or coast.",
        );
        let ListedLink { miles, kind, obstacle: has_obstacle, .. } = *link;
        ways.push(Way { link: Link::numbered(number), from, to, miles, kind, waters, has_obstacle });
    }
    let ends = ways.iter().map(|way| (way.from, way.to));
    problems.require_connected("/places", &places.ids(places.indexes()), ends);
    ways
}
