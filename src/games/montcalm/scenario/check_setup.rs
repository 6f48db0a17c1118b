//! Checks who starts where.

use super::{
    document::Components,
    document_options::Options,
    document_roster::UnitKind,
    indexes::{Piece, Place},
    map::Map,
    roster::{Counter, Role},
    side::Side,
};
use crate::engine::{Catalogue, Each, Problems};

type Setup = Each<Piece, Option<Place>>;

pub(super) fn check_setup(
    document: &Components,
    options: Options,
    map: &Map,
    pieces: &Catalogue<Piece, Counter>,
    problems: &mut Problems,
) -> Setup {
    let mut setup = pieces.map(|_| None);
    for (number, deployment) in document.setup.iter().enumerate() {
        let place = map.find_land(&format!("/setup/{number}/at"), deployment.at, problems);
        for (position, &id) in deployment.pieces.iter().enumerate() {
            let pointer = format!("/setup/{number}/pieces/{position}");
            if let Some(piece) = problems.find(&pointer, pieces, id)
                && let Some(place) = place
                && options.includes(deployment.with, deployment.without)
            {
                match check_deployment(piece, place, &setup, map, pieces) {
                    Ok(()) => setup[piece] = Some(place),
                    Err(fault) => problems.add(pointer, format_args!("`{id}` {fault}.")),
                }
            }
        }
    }
    setup
}

fn check_deployment(
    piece: Piece,
    place: Place,
    so_far: &Setup,
    map: &Map,
    pieces: &Catalogue<Piece, Counter>,
) -> Result<(), &'static str> {
    let Counter { role, side, .. } = pieces[piece];
    let Some(side) = side.filter(|_| role != Role::Unit(UnitKind::Native)) else {
        return Err("is a Native unit, which enters play only by alliance");
    };
    let enemy = Some(side.enemy());
    let is_french_leader = side == Side::French && matches!(role, Role::Leader(_));
    let has_enemy_pieces = so_far.iter().any(|(other, &at)| at == Some(place) && pieces[other].side == enemy);
    let site = map.site_in(place).map(|site| &map.sites[site]);
    let has_enemy_site = site.is_some_and(|site| site.built.is_none() && site.side == enemy);

    if so_far[piece].is_some() {
        Err("is set up twice")
    } else if !map.places[place].is_in_play {
        Err("is set up in the box of a module that is not in use")
    } else if map.is_edge(place) && !is_french_leader {
        Err("is set up off a map edge, where only French leaders go")
    } else if has_enemy_pieces || has_enemy_site {
        Err("is set up among enemy pieces or at an enemy site")
    } else {
        Ok(())
    }
}
