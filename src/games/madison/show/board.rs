use super::{
    phrases::score_in_words,
    view_schema::{LakeView, SpaceView, UnitView, View},
};
use crate::{
    engine::{
        Id,
        board::{Board, Layout, Link, LinkKind, Mark, Piece, Place, PlaceKind, Point, Terrain, Track},
        part,
    },
    games::madison::scenario::{self, Lake, Madison, Side, Space, Turn},
};

/// A town that is worth this much is drawn as a city.
const LEAST_CITY_VALUE: u8 = 4;

impl part::Board for Madison {
    fn board(&self, view: &View) -> Board {
        let spaces = self.chart.spaces.iter().zip(&view.spaces);
        let spaces = spaces.map(|(space, now)| self.draw_space(space, now, view));
        let lakes = self.chart.lakes.iter().zip(&view.lakes);
        let lakes = lakes.map(|(lake, now)| self.draw_lake(lake, now, view));
        let in_play = view.units.iter().filter(|unit| unit.at.is_some());
        let phase = if view.at_war { "" } else { ": before the war" };
        Board {
            layout: Layout::Map,
            caption: format!("{}{phase}", Turn(view.turn)),
            areas: Vec::new(),
            places: spaces.chain(lakes).collect(),
            links: self.draw_routes().chain(self.draw_waters()).collect(),
            pieces: in_play.map(|unit| self.draw_unit(unit, view)).collect(),
            overlays: self.overlays(view),
            tracks: draw_tracks(view),
        }
    }
}

impl Madison {
    fn draw_routes(&self) -> impl Iterator<Item = Link> {
        self.chart.links.iter().map(|link| Link {
            from: link.from,
            to: link.to,
            kind: match link.kind {
                scenario::LinkKind::Road => LinkKind::Road,
                scenario::LinkKind::Trail => LinkKind::Trail,
                scenario::LinkKind::InvasionRoute => LinkKind::Crossing,
            },
        })
    }

    fn draw_waters(&self) -> impl Iterator<Item = Link> {
        let sailing = |from, to: Option<Id>| to.map(|to| Link { from, to, kind: LinkKind::Sailing });
        let ports = self.chart.spaces.iter().filter_map(move |space| sailing(space.id, space.lake));
        let channels = self.chart.lakes.iter().filter_map(move |lake| sailing(lake.id, lake.joins));
        ports.chain(channels)
    }

    fn draw_space(&self, space: &Space, now: &SpaceView, view: &View) -> Place {
        Place {
            id: space.id,
            name: space.name.clone(),
            point: Point { x: space.longitude, y: space.latitude },
            kind: match space.value {
                _ if now.works.fort > 0 => PlaceKind::Fort,
                0 => PlaceKind::Point,
                1..LEAST_CITY_VALUE => PlaceKind::Town,
                LEAST_CITY_VALUE.. => PlaceKind::City,
            },
            terrain: match space.terrain {
                scenario::Terrain::Clear => Terrain::Clear,
                scenario::Terrain::Forest => Terrain::Woods,
            },
            owner: Some(now.occupier.unwrap_or(space.home).id()),
            value: (space.value > 0).then_some(space.value.into()),
            facts: self.space_facts(space, now, view),
            marks: Mark::those([
                (space.lake.is_some(), Mark::Port),
                (now.works.destroyed, Mark::Ruined),
                (has_battle(space.id, view), Mark::Battle),
            ]),
        }
    }

    fn draw_lake(&self, lake: &Lake, now: &LakeView, view: &View) -> Place {
        Place {
            id: lake.id,
            name: lake.name.clone(),
            point: Point { x: lake.longitude, y: lake.latitude },
            kind: PlaceKind::Water,
            terrain: Terrain::Water,
            owner: now.holder.map(Side::id),
            value: Some(lake.value.into()),
            facts: self.lake_facts(lake, now),
            marks: Mark::those([(has_battle(lake.id, view), Mark::Battle)]),
        }
    }

    fn draw_unit(&self, unit: &UnitView, view: &View) -> Piece {
        let is_active = view.force.as_ref().is_some_and(|force| force.units.contains(&unit.id));
        Piece {
            id: unit.id,
            name: unit.name.clone(),
            seat: unit.side.id(),
            kind: unit.kind,
            place: unit.at,
            point: Point::default(),
            strength: unit.strength,
            facts: self.unit_facts(unit, view),
            marks: Mark::those([
                (unit.reduced, Mark::Reduced),
                (unit.supplied == Some(false), Mark::Unsupplied),
                (is_active, Mark::Active),
            ]),
        }
    }
}

fn has_battle(place: Id, view: &View) -> bool {
    view.battle.as_ref().is_some_and(|battle| battle.at == place)
}

fn draw_tracks(view: &View) -> Vec<Track> {
    let score = Track { name: "Victory points".into(), value: score_in_words(view.score), seat: None };
    let hands = view.hands.iter().map(|hand| Track {
        name: "Cards".into(),
        value: hand.size.to_string(),
        seat: Some(hand.id.id()),
    });
    [score].into_iter().chain(hands).collect()
}
