//! The position, ready to draw.

use super::view_schema::{PlaceView, Stage, UnitStatus, UnitView, View};
use crate::{
    engine::{
        board::{self, Board, Layout, Link, LinkKind, Mark, Piece, PieceKind, Point, Terrain, Track},
        part,
    },
    games::pontiac::{
        model::FortStatus,
        scenario::{Means, Place, PlaceKind, Pontiac, Role, UnitKind},
    },
};

impl part::Board for Pontiac {
    fn board(&self, view: &View) -> Board {
        let places = self.map.places.indexes().zip(&view.places);
        let units = view.units.iter().filter(|unit| unit.at.is_some()).map(|unit| self.draw_unit(unit));
        Board {
            layout: Layout::Map,
            caption: match view.phase {
                Stage::Setup | Stage::Over => view.date.clone(),
                Stage::Movement => format!("{}: movement", view.date),
                Stage::Battles => format!("{}: battles", view.date),
            },
            areas: Vec::new(),
            places: places.map(|(place, now)| self.draw_place(place, now, view)).collect(),
            links: self.draw_links(),
            pieces: units.chain(self.draw_batteaux(view)).collect(),
            overlays: self.draw_overlays(view),
            tracks: draw_tracks(view),
        }
    }
}

impl Pontiac {
    fn draw_place(&self, place: Place, now: &PlaceView, view: &View) -> board::Place {
        let entry = &self.map.places[place];
        let fort = now.fort.as_ref();
        let status = fort.map(|fort| fort.status);
        let owner = match entry.kind {
            PlaceKind::Fort if status == Some(FortStatus::Lost) => Some(Role::Native),
            PlaceKind::Fort | PlaceKind::City => Some(Role::British),
            PlaceKind::Box | PlaceKind::Lake => None,
        };
        board::Place {
            id: entry.id,
            name: entry.name.clone(),
            point: Point { x: entry.longitude, y: entry.latitude },
            kind: match entry.kind {
                PlaceKind::Fort => board::PlaceKind::Fort,
                PlaceKind::City => board::PlaceKind::City,
                PlaceKind::Box => board::PlaceKind::Point,
                PlaceKind::Lake => board::PlaceKind::Water,
            },
            terrain: if entry.kind == PlaceKind::Lake { Terrain::Water } else { Terrain::Clear },
            owner: owner.map(Role::id),
            value: fort.map(|fort| fort.value.into()),
            facts: self.place_facts(place, now, view),
            marks: Mark::those([
                (status == Some(FortStatus::Besieged), Mark::Besieged),
                (status == Some(FortStatus::Lost), Mark::Ruined),
                (fort.is_some_and(|fort| fort.supply == Some(0)), Mark::Unsupplied),
                (view.battles.iter().any(|battle| battle.place == entry.id), Mark::Battle),
                (entry.port, Mark::Port),
            ]),
        }
    }

    fn draw_links(&self) -> Vec<Link> {
        let mut drawn = Vec::new();
        for link in &self.map.links {
            for means in &link.by {
                let kind = match means {
                    Means::Land => LinkKind::Road,
                    Means::Batteaux => LinkKind::Waterway,
                    Means::Ship => LinkKind::Sailing,
                };
                drawn.push(Link { from: link.from, to: link.to, kind });
            }
        }
        drawn
    }

    fn draw_unit(&self, unit: &UnitView) -> Piece {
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
            facts: self.unit_facts(unit),
            marks: Mark::those(marks),
        }
    }
}

fn draw_tracks(view: &View) -> Vec<Track> {
    let mut tracks = vec![
        draw_track("British points", view.score.british, Role::British),
        draw_track("Native points", view.score.native, Role::Native),
        draw_track("Companies", view.companies, Role::British),
    ];
    for area in &view.areas {
        let Some(index) = area.index else { continue };
        let value = format!("{index}, {}", area.stance.words());
        tracks.push(draw_track(&format!("{} index", area.name), value, Role::Native));
    }
    tracks
}

fn draw_track(name: &str, value: impl ToString, side: Role) -> Track {
    Track { name: name.to_owned(), value: value.to_string(), seat: Some(side.id()) }
}
