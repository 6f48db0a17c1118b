//! The view as a board to draw.

use super::{
    Madison,
    components::{self, Lake, Space},
    side::Side,
    state::Turn,
    story::lead_in_words,
    view::{LakeView, SpaceView, UnitView, View},
};
use crate::engine::{
    Id,
    board::{Board, Layout, Link, LinkKind, Mark, Piece, Place, PlaceKind, Point, Terrain, Track},
};

impl Madison {
    pub(super) fn draw_board(&self, view: &View) -> Board {
        let components = &self.components;
        let spaces = components.spaces.iter().zip(&view.spaces).map(|(space, now)| draw_space(space, now, view));
        let lakes = components.lakes.iter().zip(&view.lakes).map(|(lake, now)| draw_lake(lake, now, view));
        let routes = components.links.iter().map(|link| Link {
            from: link.from,
            to: link.to,
            kind: match link.kind {
                components::LinkKind::Road => LinkKind::Road,
                components::LinkKind::Trail => LinkKind::Trail,
                components::LinkKind::InvasionRoute => LinkKind::Crossing,
            },
        });
        let ports = components.spaces.iter().map(|space| (space.id, space.lake));
        let waters = ports.chain(components.lakes.iter().map(|lake| (lake.id, lake.joins)));
        let waters = waters.filter_map(|(from, to)| Some(Link { from, to: to?, kind: LinkKind::Sailing }));
        let score = Track { name: "Victory points".into(), value: lead_in_words(view.score), seat: None };
        let hands = view.hands.iter().map(|hand| Track {
            name: "Cards".into(),
            value: hand.size.to_string(),
            seat: Some(hand.id.id()),
        });
        Board {
            layout: Layout::Map,
            caption: format!("{}{}", Turn(view.turn), if view.at_war { "" } else { ": before the war" }),
            areas: Vec::new(),
            places: spaces.chain(lakes).collect(),
            links: routes.chain(waters).collect(),
            pieces: view.units.iter().filter(|unit| unit.at.is_some()).map(|unit| draw_unit(unit, view)).collect(),
            tracks: [score].into_iter().chain(hands).collect(),
        }
    }
}

fn battle_mark(id: Id, view: &View) -> (bool, Mark) {
    (view.battle.as_ref().is_some_and(|battle| battle.at == id), Mark::Battle)
}

fn draw_space(space: &Space, now: &SpaceView, view: &View) -> Place {
    Place {
        id: space.id,
        name: space.name.clone(),
        point: Point { x: space.longitude, y: space.latitude },
        kind: match (now.works.fort, space.value) {
            (1.., _) => PlaceKind::Fort,
            (0, 0) => PlaceKind::Point,
            (0, 1..=3) => PlaceKind::Town,
            (0, _) => PlaceKind::City,
        },
        terrain: if space.terrain == components::Terrain::Forest { Terrain::Woods } else { Terrain::Clear },
        owner: Some(now.occupier.unwrap_or(space.home).id()),
        value: (space.value > 0).then_some(space.value.into()),
        marks: Mark::those([
            (space.lake.is_some(), Mark::Port),
            (now.works.destroyed, Mark::Ruined),
            battle_mark(space.id, view),
        ]),
    }
}

fn draw_lake(lake: &Lake, now: &LakeView, view: &View) -> Place {
    Place {
        id: lake.id,
        name: lake.name.clone(),
        point: Point { x: lake.longitude, y: lake.latitude },
        kind: PlaceKind::Water,
        terrain: Terrain::Water,
        owner: now.holder.map(Side::id),
        value: Some(lake.value.into()),
        marks: Mark::those([battle_mark(lake.id, view)]),
    }
}

fn draw_unit(unit: &UnitView, view: &View) -> Piece {
    let is_active = view.force.as_ref().is_some_and(|force| force.units.contains(&unit.id));
    Piece {
        id: unit.id,
        name: unit.name.clone(),
        seat: unit.side.id(),
        kind: unit.kind,
        place: unit.at,
        point: Point::default(),
        strength: unit.strength,
        marks: Mark::those([
            (unit.reduced, Mark::Reduced),
            (unit.supplied == Some(false), Mark::Unsupplied),
            (is_active, Mark::Active),
        ]),
    }
}
