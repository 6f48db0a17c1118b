//! The table, ready to draw.

use super::{
    Skirmish,
    components::{Feature, FeatureKind, Outline, Troops},
    state::{Side, Status},
    view::{ManView, PhaseName, View},
};
#[allow(unused_imports)] // BRIDGE
use crate::engine::part::{
    Board as _, Bot as _, Corrections as _, Dispatch as _, Invariants as _, Labels as _, Model as _, Scenario as _,
    Secrets as _, Sequence as _, Story as _, Victory as _, View as _,
};
use crate::engine::{
    Ruleset,
    board::{Area, Board, Layout, Mark, Piece, PieceKind, Point, Shape, Terrain, Track},
    wording::capitalised,
};

impl Skirmish {
    pub(super) fn draw(&self, view: &View) -> Board {
        let Point { x, y } = self.table.high;
        let corners = [(0, 0), (x, 0), (x, y), (0, y)].map(|(x, y)| Point { x, y });
        let table =
            Area { id: None, name: None, terrain: Terrain::Clear, shape: Shape::Polygon { points: corners.into() } };
        let captives = Piece {
            id: self.components.mission.enclosure,
            name: "Captives".to_owned(),
            seat: seat_id(Side::Colonial),
            kind: PieceKind::Civilians,
            place: None,
            point: self.enclosure.middle,
            strength: Some(view.captives.into()),
            marks: Vec::new(),
        };
        let men = view.men.iter().enumerate().filter_map(|(man, record)| self.piece(view, man, record));
        Board {
            layout: Layout::Table,
            caption: caption(view),
            areas: [table].into_iter().chain(self.components.features.iter().map(area)).collect(),
            places: Vec::new(),
            links: Vec::new(),
            pieces: [captives].into_iter().chain(men).collect(),
            tracks: tracks(view),
        }
    }

    fn piece(&self, view: &View, man: usize, record: &ManView) -> Option<Piece> {
        let is_active = view.acting == Some(record.side) && record.order == view.card && !record.done;
        let marks = [(!record.loaded, Mark::Unloaded), (is_active, Mark::Active)];
        Some(Piece {
            id: record.id,
            name: record.name.clone(),
            seat: seat_id(record.side),
            kind: match self.section(man).troops {
                _ if self.components.sections.iter().any(|section| section.leader == record.id) => PieceKind::Leader,
                Troops::Soldiers => PieceKind::Regulars,
                Troops::Woodsmen => PieceKind::Irregulars,
                Troops::Warriors => PieceKind::Warriors,
            },
            place: None,
            point: record.at?,
            strength: Some(record.boxes.into()),
            marks: Mark::those(marks),
        })
    }
}

fn seat_id(side: Side) -> &'static str {
    Skirmish::INFO.seat_id(side.seat())
}

fn area(feature: &Feature) -> Area {
    Area {
        id: Some(feature.id),
        name: Some(feature.name.strip_prefix("the ").map_or_else(|| feature.name.clone(), capitalised)),
        terrain: match feature.kind {
            FeatureKind::Woods => Terrain::Woods,
            FeatureKind::Hill => Terrain::Hill,
            FeatureKind::Rough => Terrain::Swamp,
            FeatureKind::River => Terrain::Water,
            FeatureKind::Camp => Terrain::Clear,
            FeatureKind::Enclosure => Terrain::Enclosure,
        },
        shape: match feature.shape.clone() {
            Outline::Circle { centre, radius } => Shape::Circle { centre, radius },
            Outline::Band { points, width } => Shape::Band { points, width },
            Outline::Polygon { points } => Shape::Polygon { points },
        },
    }
}

fn caption(view: &View) -> String {
    let moment = match (view.phase, view.card) {
        (PhaseName::SetUp, _) => return "Before the first turn".to_owned(),
        (_, Some(card)) => card.to_string(),
        _ => "writing orders".to_owned(),
    };
    format!("Turn {} of {}: {moment}", view.turn, view.last_turn)
}

fn tracks(view: &View) -> Vec<Track> {
    let mut tracks = Vec::new();
    for side in Side::BOTH {
        let count = |status| view.men.iter().filter(|man| man.side == side && man.status == status).count();
        let value = format!(
            "{} on the table, {} fled, {} dead",
            count(Status::OnTable),
            count(Status::Fled),
            count(Status::Dead)
        );
        tracks.push(Track { name: capitalised(&side.to_string()), value, seat: Some(seat_id(side)) });
    }
    if let Some(deck) = &view.action_deck {
        tracks.push(Track {
            name: "Men left on the Action card".to_owned(),
            value: deck.men_left.to_string(),
            seat: view.acting.map(seat_id),
        });
    }
    tracks
}
