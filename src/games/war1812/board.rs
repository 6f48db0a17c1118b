//! The view as a drawable map.

use super::{
    War1812,
    components::{self, Country},
    terms::{Points, Side, Troops},
    view::{ForceView, PlaceView, View},
};
use crate::engine::board::*;

impl War1812 {
    pub(super) fn draw_board(&self, view: &View) -> Board {
        let link = |link: &components::Link| {
            let kind = match link.kind {
                components::LinkKind::Road | components::LinkKind::Open if link.obstacle => LinkKind::Crossing,
                components::LinkKind::Road | components::LinkKind::Open => LinkKind::Road,
                components::LinkKind::Wilderness => LinkKind::Trail,
                components::LinkKind::River | components::LinkKind::Lake => LinkKind::Waterway,
                components::LinkKind::Coast | components::LinkKind::Ocean => LinkKind::Sailing,
            };
            Link { from: link.from, to: link.to, kind }
        };
        let is_at_war = view.stage.is_some() || view.battle.is_some();
        Board {
            layout: Layout::Map,
            caption: view.caption.clone(),
            areas: Vec::new(),
            places: (0..).zip(&view.places).map(|(at, shown)| self.board_place(view, at, shown)).collect(),
            links: self.parts.links.iter().map(link).collect(),
            pieces: view.forces.iter().map(|force| piece(force, is_at_war)).collect(),
            tracks: self.tracks(view),
        }
    }

    fn board_place(&self, view: &View, at: u8, shown: &PlaceView) -> Place {
        let place = self.place(at);
        let is_blockaded =
            self.map.exits(at).filter_map(|way| way.waters).any(|it| view.waters[usize::from(it)].blockaded);
        let marks = [
            (view.battle.as_ref().is_some_and(|battle| battle.near == Some(place.id)), Mark::Battle),
            (shown.raided, Mark::Raided),
            (is_blockaded && shown.side == Some(Side::Us), Mark::Blockaded),
            (place.yard.is_some(), Mark::Port),
        ];
        Place {
            id: place.id,
            name: place.name.clone(),
            point: Point { x: place.lon, y: place.lat },
            kind: match place.kind {
                components::PlaceKind::City => PlaceKind::City,
                components::PlaceKind::Town => PlaceKind::Town,
                components::PlaceKind::Fort => PlaceKind::Fort,
                components::PlaceKind::Village => PlaceKind::Village,
            },
            terrain: if place.country == Country::Wilderness { Terrain::Woods } else { Terrain::Clear },
            owner: shown.side.map(Side::id),
            value: (place.points > 0).then_some(place.points.into()),
            marks: Mark::those(marks),
        }
    }

    fn tracks(&self, view: &View) -> Vec<Track> {
        let british =
            |name: &str, value: String| Track { name: name.to_owned(), value, seat: Some(Side::British.id()) };
        let blockaded = view.waters.iter().filter(|waters| waters.blockaded).count();
        let mut tracks = vec![
            british("Victory points", Points(view.half_points).to_string()),
            british("Coasts blockaded", format!("{blockaded} of {}", self.sets.coasts.count())),
            british("Convoy squadrons", view.convoys.to_string()),
        ];
        for lake in self.sets.lakes.iter() {
            let shown = &view.waters[usize::from(lake)];
            let afloat = view.ships.iter().filter(|ship| ship.waters == shown.id && ship.ready.is_none());
            let [us, british] =
                Side::BOTH.map(|side| afloat.clone().filter(|it| it.side == side).map(|it| it.guns).sum::<u32>());
            let (name, value) = (self.waters(lake).name.clone(), format!("{us} American guns, {british} British"));
            tracks.push(Track { name, value, seat: shown.closed_to.first().map(|side| side.enemy().id()) });
        }
        tracks
    }
}

fn piece(force: &ForceView, is_at_war: bool) -> Piece {
    let kind = match force.units.iter().max_by_key(|unit| unit.men).map(|unit| unit.kind) {
        Some(Troops::Regulars | Troops::Light | Troops::Dragoons) => PieceKind::Regulars,
        Some(Troops::Warriors) => PieceKind::Warriors,
        Some(Troops::Artillery) => PieceKind::Artillery,
        _ => PieceKind::Irregulars,
    };
    let marks = [(!force.supplied, Mark::Unsupplied), (is_at_war && force.march.is_some(), Mark::Active)];
    Piece {
        id: force.id.piece(),
        name: force.name.clone(),
        seat: force.side.id(),
        kind,
        place: Some(force.place),
        point: Point::default(),
        strength: Some(force.men as i32),
        marks: Mark::those(marks),
    }
}
