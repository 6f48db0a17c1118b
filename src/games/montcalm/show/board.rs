//! The position as a hex map to draw.

use super::{
    phrases::{seat_id, standing},
    view_schema::{Marker, PieceView, View},
};
use crate::{
    engine::{
        Id,
        board::{self, Board, Layout, Link, LinkKind, Mark, PieceKind, PlaceKind, Point, Track},
        part,
    },
    games::montcalm::{
        model::Step,
        scenario::{Ground, Montcalm, Place, Side, SiteKind, Terrain, UnitKind, WaterKind},
    },
};

/// The spacing of a grid of pointed hexes that are 100 wide.
const HALF_HEX_WIDTH: i32 = 50;
const ROW_HEIGHT: i32 = 87;

impl part::Board for Montcalm {
    fn board(&self, view: &View) -> Board {
        let places = self.map.places.iter().filter(|(_, ground)| ground.is_in_play);
        let on_map = view.pieces.iter().filter_map(|piece| Some((piece, piece.place?)));
        let mut links = self.draw_land_links();
        if self.options.louisbourg {
            links.extend(self.draw_sea_chain());
        }
        Board {
            layout: Layout::PointedHexes,
            caption: format!("{}: {} {}", view.date, view.side.name(), step_name(view.step)),
            areas: Vec::new(),
            places: places.map(|(place, _)| self.draw_place(view, place)).collect(),
            links,
            pieces: on_map.map(|(piece, place)| self.draw_piece(view, piece, place)).collect(),
            overlays: self.draw_overlays(view),
            tracks: vec![
                Track {
                    name: "Political Track".into(),
                    value: standing(view.track),
                    seat: Side::favoured_at(view.track).map(seat_id),
                },
                Track { name: "Activations".into(), value: view.activations.to_string(), seat: None },
            ],
        }
    }
}

impl Montcalm {
    fn draw_place(&self, view: &View, place: Place) -> board::Place {
        let ground = &self.map.places[place];
        let spec = self.map.site_in(place).map(|site| self.site(site));
        // The view leaves out a site that has not been built.
        let site = spec.and_then(|spec| view.sites.iter().find(|site| site.id == spec.id));
        let holder = site.and_then(|site| site.holder);
        let is_named = site.is_some() || ground.is_box;
        let marks = [
            (view.battle.as_ref().is_some_and(|battle| battle.place == ground.id), Mark::Battle),
            (site.is_some_and(|site| site.siege_turns.is_some()), Mark::Besieged),
            (site.is_some_and(|site| site.burned), Mark::Ruined),
            (site.is_some_and(|site| site.raided), Mark::Raided),
            (site.is_some_and(|site| site.kind.has_harbour()), Mark::Port),
        ];
        board::Place {
            id: ground.id,
            name: if is_named { self.map.name(place).into() } else { String::new() },
            point: centre(ground),
            kind: match site.map(|site| site.kind) {
                None => PlaceKind::Point,
                Some(SiteKind::Settlement) => PlaceKind::Town,
                Some(SiteKind::Village) => PlaceKind::Village,
                Some(SiteKind::Fort | SiteKind::Fortress) => PlaceKind::Fort,
                Some(SiteKind::Port) => PlaceKind::City,
            },
            terrain: match ground.terrain {
                Terrain::Clear => board::Terrain::Clear,
                Terrain::Woods => board::Terrain::Woods,
                Terrain::Mountain => board::Terrain::Mountain,
                Terrain::Lake | Terrain::Sea => board::Terrain::Water,
            },
            owner: holder.map(seat_id),
            value: spec.filter(|_| holder.is_some()).map(|spec| spec.value.into()),
            facts: self.place_facts(place, site),
            marks: Mark::those(marks),
        }
    }

    fn draw_land_links(&self) -> Vec<Link> {
        let mut links = Vec::new();
        for (from, exit) in self.map.links.links().filter(|(from, exit)| *from < exit.to) {
            let mut draw = |kind| links.push(Link { from: self.map.id(from), to: self.map.id(exit.to), kind });
            match exit.link.water {
                Some(WaterKind::River) => draw(LinkKind::RiverHexside),
                Some(WaterKind::Lake) => draw(LinkKind::LakeHexside),
                None => {}
            }
            if exit.link.is_road {
                draw(LinkKind::Road);
            }
            if self.map.places[exit.to].is_box {
                draw(LinkKind::Trail);
            }
        }
        links
    }

    fn draw_sea_chain(&self) -> Vec<Link> {
        let ports = self.map.sea_chain.iter().map(|&port| &self.map.places[self.map.place_of(port)]);
        let ports = Vec::from_iter(ports.filter(|ground| ground.is_in_play));
        // Between two hexes the river already shows the way.
        let open_sea = ports.windows(2).filter(|ends| ends[0].is_box || ends[1].is_box);
        open_sea.map(|ends| Link { from: ends[0].id, to: ends[1].id, kind: LinkKind::Sailing }).collect()
    }

    fn draw_piece(&self, view: &View, piece: &PieceView, place: Id) -> board::Piece {
        let rating = self.pieces[self.pieces.known(piece.id)].rating;
        let is_moving = view.force.as_ref().is_some_and(|force| force.pieces.contains(&piece.id));
        let marks = [
            (is_moving, Mark::Active),
            (piece.markers.contains(&Marker::Besieged), Mark::Besieged),
            (piece.markers.contains(&Marker::Hit), Mark::Reduced),
        ];
        board::Piece {
            id: piece.id,
            name: piece.name.clone(),
            seat: seat_id(piece.side.expect("a piece on the map has a side")),
            kind: match piece.kind {
                None => PieceKind::Leader,
                Some(UnitKind::Regular | UnitKind::Light) => PieceKind::Regulars,
                Some(UnitKind::Irregular | UnitKind::Militia | UnitKind::Ranger) => PieceKind::Irregulars,
                Some(UnitKind::Native) => PieceKind::Warriors,
            },
            place: Some(place),
            point: centre(&self.map.places[self.map.known(place)]),
            strength: piece.kind.is_some().then_some(rating),
            facts: self.piece_facts(view, piece),
            marks: Mark::those(marks),
        }
    }
}

fn centre(ground: &Ground) -> Point {
    Point { x: ground.across * HALF_HEX_WIDTH, y: ground.row * ROW_HEIGHT }
}

fn step_name(step: Step) -> &'static str {
    match step {
        Step::Setup => "set-up",
        Step::Command => "command",
        Step::Interruption => "interruption",
        Step::Supply => "supply",
        Step::Activation => "activations",
        Step::Reserve => "reserves",
        Step::Combat | Step::InterruptionCombat => "combat",
        Step::Alliance => "alliances",
        Step::Reinforcement => "reinforcements",
        Step::Interphase => "Strategic Interphase",
    }
}
