//! The view as a drawable map.

use super::{
    phrases::{piece_id, points},
    view::View,
    view_forces::ForceView,
    view_navy::WatersView,
};
use crate::{
    engine::{
        Numbered,
        board::{self, Board, Fact, Layout, Mark, Piece, PieceKind, Point, Terrain, Track},
        part,
    },
    games::war1812::scenario::{Country, LinkKind, Place, PlaceKind, Side, Troops, War1812, Waters, Way},
};

impl part::Board for War1812 {
    fn board(&self, view: &View) -> Board {
        let is_at_war = view.stage.is_some() || view.battle.is_some();
        Board {
            layout: Layout::Map,
            caption: view.caption.clone(),
            areas: Vec::new(),
            places: self.places.indexes().map(|place| self.draw_place(view, place)).collect(),
            links: self.map.ways.values().map(|way| self.draw_link(way)).collect(),
            pieces: view
                .forces
                .iter()
                .map(|force| draw_force(force, is_at_war, self.force_facts(view, force)))
                .collect(),
            overlays: self.draw_overlays(view),
            tracks: self.draw_tracks(view),
        }
    }
}

impl War1812 {
    fn draw_place(&self, view: &View, place: Place) -> board::Place {
        let (listed, shown) = (&self.places[place], &view.places[place.position()]);
        let mut shores = self.map.ways_from(place).filter_map(|way| way.waters);
        let is_blockaded = shores.any(|waters| shown_waters(view, waters).blockaded);
        let has_battle = view.battle.as_ref().is_some_and(|battle| battle.near == Some(listed.id));
        board::Place {
            id: listed.id,
            name: listed.name.clone(),
            point: Point { x: listed.lon, y: listed.lat },
            kind: match listed.kind {
                PlaceKind::City => board::PlaceKind::City,
                PlaceKind::Town => board::PlaceKind::Town,
                PlaceKind::Fort => board::PlaceKind::Fort,
                PlaceKind::Village => board::PlaceKind::Village,
            },
            terrain: match listed.country {
                Country::Wilderness => Terrain::Woods,
                Country::Developed | Country::Open => Terrain::Clear,
            },
            owner: shown.side.map(Side::id),
            value: (listed.points > 0).then_some(listed.points.into()),
            facts: self.place_facts(view, place),
            marks: Mark::those([
                (has_battle, Mark::Battle),
                (shown.raided, Mark::Raided),
                (is_blockaded && shown.side == Some(Side::Us), Mark::Blockaded),
                (listed.yard.is_some(), Mark::Port),
            ]),
        }
    }

    fn draw_link(&self, way: &Way) -> board::Link {
        let kind = match way.kind {
            LinkKind::Road | LinkKind::Open if way.has_obstacle => board::LinkKind::Crossing,
            LinkKind::Road | LinkKind::Open => board::LinkKind::Road,
            LinkKind::Wilderness => board::LinkKind::Trail,
            LinkKind::River | LinkKind::Lake => board::LinkKind::Waterway,
            LinkKind::Coast | LinkKind::Ocean => board::LinkKind::Sailing,
        };
        board::Link { from: self.places.id(way.from), to: self.places.id(way.to), kind }
    }

    fn draw_tracks(&self, view: &View) -> Vec<Track> {
        let seat = Some(Side::British.id());
        let british = |name: &str, value: String| Track { name: name.to_owned(), value, seat };
        let blockaded = view.waters.iter().filter(|waters| waters.blockaded).count();
        let mut tracks = vec![
            british("Britain's victory points", points(view.half_points)),
            british("Coasts blockaded", format!("{blockaded} of {}", self.sets.coasts.count())),
            british("Convoy squadrons", view.convoys.to_string()),
        ];
        tracks.extend(self.sets.lakes.iter().map(|lake| self.draw_lake_track(view, lake)));
        tracks
    }

    /// It belongs to the side that has closed the lake to the other.
    fn draw_lake_track(&self, view: &View, lake: Waters) -> Track {
        let shown = shown_waters(view, lake);
        let [us, british]: [u32; 2] = Side::BOTH.map(|side| {
            let own = view.ships.iter().filter(|ship| ship.side == side && ship.waters == shown.id);
            own.filter(|ship| ship.ready.is_none()).map(|ship| ship.guns).sum()
        });
        Track {
            name: self.waters[lake].name.clone(),
            value: format!("{us} American guns, {british} British"),
            seat: shown.closed_to.first().map(|side| side.enemy().id()),
        }
    }
}

/// A view lists the waters in the scenario's order.
fn shown_waters(view: &View, waters: Waters) -> &WatersView {
    &view.waters[waters.position()]
}

/// A force is drawn as its largest unit.
fn draw_force(force: &ForceView, is_at_war: bool, facts: Vec<Fact>) -> Piece {
    let largest = force.units.iter().max_by_key(|unit| unit.men).expect("a force has units");
    let is_on_the_march = is_at_war && force.march.is_some();
    Piece {
        id: piece_id(force.id),
        name: force.title.clone(),
        seat: force.side.id(),
        kind: match largest.kind {
            Troops::Regulars | Troops::Light | Troops::Dragoons => PieceKind::Regulars,
            Troops::Volunteers | Troops::MountedVolunteers | Troops::Militia => PieceKind::Irregulars,
            Troops::Warriors => PieceKind::Warriors,
            Troops::Artillery => PieceKind::Artillery,
        },
        place: Some(force.place),
        point: Point::default(),
        strength: Some(force.men as i32),
        facts,
        marks: Mark::those([(!force.supplied, Mark::Unsupplied), (is_on_the_march, Mark::Active)]),
    }
}
