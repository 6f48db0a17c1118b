use super::{
    phrases::seat_id,
    view::{ManView, PhaseName, View},
};
use crate::{
    engine::{
        board::{Area, Board, Layout, Mark, Piece, PieceKind, Shape, Terrain, Track},
        part,
        wording::capitalised,
    },
    games::skirmish::{
        model::Status,
        scenario::{Feature, FeatureKind, Man, Outline, Side, Skirmish, Troops},
    },
};

impl part::Board for Skirmish {
    fn board(&self, view: &View) -> Board {
        let features = self.features.values().map(draw_feature);
        let men = view.men.iter().filter_map(|man| self.draw_man(view, man));
        let sides = Side::BOTH.into_iter().map(|side| draw_strength(view, side));
        Board {
            layout: Layout::Table,
            caption: caption(view),
            areas: [self.draw_table()].into_iter().chain(features).collect(),
            places: Vec::new(),
            links: Vec::new(),
            pieces: [self.draw_captives(view)].into_iter().chain(men).collect(),
            overlays: self.overlays(view),
            tracks: sides.chain(draw_action_card(view)).collect(),
        }
    }
}

impl Skirmish {
    fn draw_table(&self) -> Area {
        let points = self.table.corners();
        Area { id: None, name: None, terrain: Terrain::Clear, shape: Shape::Polygon { points } }
    }

    fn draw_captives(&self, view: &View) -> Piece {
        Piece {
            id: self.mission.enclosure,
            name: "Captives".into(),
            seat: seat_id(Side::Colonial),
            kind: PieceKind::Civilians,
            place: None,
            point: self.enclosure.middle,
            strength: Some(view.captives.into()),
            facts: self.facts_of_captives(view),
            marks: Vec::new(),
        }
    }

    /// A man who is off the table has no piece.
    fn draw_man(&self, view: &View, man: &ManView) -> Option<Piece> {
        let point = man.at?;
        Some(Piece {
            id: man.id,
            name: man.name.clone(),
            seat: seat_id(man.side),
            kind: self.piece_kind(self.men.known(man.id)),
            place: None,
            point,
            strength: Some(man.boxes.into()),
            facts: self.facts_of_man(view, man),
            marks: Mark::those([(!man.loaded, Mark::Unloaded), (view.can_act(man), Mark::Active)]),
        })
    }

    fn piece_kind(&self, man: Man) -> PieceKind {
        match self.section(man).troops {
            _ if self.is_leader(man) => PieceKind::Leader,
            Troops::Soldiers => PieceKind::Regulars,
            Troops::Woodsmen => PieceKind::Irregulars,
            Troops::Warriors => PieceKind::Warriors,
        }
    }
}

fn caption(view: &View) -> String {
    let moment = match (view.phase, view.card) {
        (PhaseName::SetUp, _) => return "Before the first turn".into(),
        (PhaseName::Over, _) if view.freed_by.is_some() => "the captives are free".into(),
        (PhaseName::Over, _) => "the rescue has failed".into(),
        (_, Some(card)) => card.to_string(),
        (_, None) => "writing orders".into(),
    };
    format!("Turn {} of {}: {moment}", view.turn, view.last_turn)
}

fn draw_feature(feature: &Feature) -> Area {
    Area {
        id: Some(feature.id),
        name: Some(match feature.name.strip_prefix("the ") {
            Some(bare) => capitalised(bare),
            None => feature.name.clone(),
        }),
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

fn draw_strength(view: &View, side: Side) -> Track {
    let men = || view.men.iter().filter(|man| man.side == side);
    let count = |status| men().filter(|man| man.status == status).count();
    let [standing, fled, dead] = [Status::OnTable, Status::Fled, Status::Dead].map(count);
    Track {
        name: capitalised(&side.to_string()),
        value: format!("{standing} on the table, {fled} fled, {dead} dead"),
        seat: Some(seat_id(side)),
    }
}

fn draw_action_card(view: &View) -> Option<Track> {
    view.action_deck.as_ref().map(|deck| Track {
        name: "Men left on the Action card".into(),
        value: deck.men_left.to_string(),
        seat: view.acting.map(seat_id),
    })
}
