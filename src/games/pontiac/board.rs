//! The position, ready to draw.

use super::{
    Pontiac,
    components::{self, Means, UnitKind},
    seats::Role,
    state::FortStatus,
    view::{PlaceView, Stage, UnitStatus, UnitView, View},
};
use crate::engine::{
    Id,
    board::{Board, Layout, Link, LinkKind, Mark, Piece, PieceKind, Place, PlaceKind, Point, Terrain, Track},
};

impl Pontiac {
    pub(super) fn draw(&self, view: &View) -> Board {
        let links = self.map.links.iter().flat_map(|link| {
            link.by.iter().map(|means| {
                let kind = match means {
                    Means::Land => LinkKind::Road,
                    Means::Batteaux => LinkKind::Waterway,
                    Means::Ship => LinkKind::Sailing,
                };
                Link { from: link.from, to: link.to, kind }
            })
        });
        let units = view.units.iter().filter(|unit| unit.at.is_some()).map(draw_unit);
        Board {
            layout: Layout::Map,
            caption: match view.phase {
                Stage::Setup | Stage::Over => view.date.clone(),
                Stage::Movement => format!("{}: movement", view.date),
                Stage::Battles => format!("{}: battles", view.date),
            },
            areas: Vec::new(),
            places: self.map.places.iter().zip(&view.places).map(|(place, now)| draw_place(place, now, view)).collect(),
            links: links.collect(),
            pieces: units.chain(view.places.iter().filter_map(draw_batteaux)).collect(),
            tracks: tracks(view),
        }
    }
}

fn draw_place(place: &components::Place, now: &PlaceView, view: &View) -> Place {
    let fort = now.fort.as_ref();
    let status = fort.map(|fort| fort.status);
    let marks = [
        (status == Some(FortStatus::Besieged), Mark::Besieged),
        (status == Some(FortStatus::Lost), Mark::Ruined),
        (fort.is_some_and(|fort| fort.supply == Some(0)), Mark::Unsupplied),
        (view.battles.iter().any(|battle| battle.place == place.id), Mark::Battle),
        (place.port, Mark::Port),
    ];
    let (kind, terrain) = match place.kind {
        components::PlaceKind::Fort => (PlaceKind::Fort, Terrain::Clear),
        components::PlaceKind::City => (PlaceKind::City, Terrain::Clear),
        components::PlaceKind::Box => (PlaceKind::Point, Terrain::Clear),
        components::PlaceKind::Lake => (PlaceKind::Water, Terrain::Water),
    };
    Place {
        id: place.id,
        name: place.name.clone(),
        point: Point { x: place.longitude, y: place.latitude },
        kind,
        terrain,
        owner: match status {
            Some(FortStatus::Lost) => Some(Role::Native.id()),
            _ => matches!(kind, PlaceKind::Fort | PlaceKind::City).then(|| Role::British.id()),
        },
        value: fort.map(|fort| fort.value.into()),
        marks: Mark::those(marks),
    }
}

fn draw_unit(unit: &UnitView) -> Piece {
    let marks = [(unit.status != UnitStatus::Fit, Mark::Reduced), (unit.picked, Mark::Active)];
    Piece {
        id: unit.id,
        name: unit.name.clone(),
        seat: Role::British.id(),
        kind: match unit.kind {
            UnitKind::Centre | UnitKind::Light | UnitKind::Grenadier => PieceKind::Regulars,
            UnitKind::Rangers | UnitKind::Traders => PieceKind::Irregulars,
            UnitKind::Headquarters => PieceKind::Leader,
            UnitKind::Ship => PieceKind::Ship,
        },
        place: unit.at,
        point: Point::default(),
        strength: Some(unit.figures.into()),
        marks: Mark::those(marks),
    }
}

/// Batteaux have no ids of their own, so their piece is named after its place.
fn draw_batteaux(place: &PlaceView) -> Option<Piece> {
    Some(Piece {
        strength: Some(place.batteaux?.total().into()),
        id: Id::new(&format!("batteaux_{}", place.id)),
        name: "Batteaux".to_owned(),
        seat: Role::British.id(),
        kind: PieceKind::Boats,
        place: Some(place.id),
        point: Point::default(),
        marks: Vec::new(),
    })
}

fn tracks(view: &View) -> Vec<Track> {
    let track = |name: &str, value: String, side: Role| Track { name: name.to_owned(), value, seat: Some(side.id()) };
    let mut tracks = vec![
        track("British points", view.score.british.to_string(), Role::British),
        track("Native points", view.score.native.to_string(), Role::Native),
        track("Companies", view.companies.to_string(), Role::British),
    ];
    for area in &view.areas {
        let Some(index) = area.index else { continue };
        let stance = area.stance.words();
        tracks.push(track(&format!("{} index", area.name), format!("{index}, {stance}"), Role::Native));
    }
    tracks
}
