use super::view::View;
use crate::{
    engine::{
        Id,
        board::{self, Board, Fact, Layout, Link, LinkKind, Piece, PieceKind, PlaceKind, Point, Terrain},
        overlay::{Extent, Overlay, OverlayKind},
        part,
        wording::counted,
    },
    games::example::scenario::{Example, Ground, Place},
};

impl part::Board for Example {
    fn board(&self, view: &View) -> Board {
        let courier = piece("courier", "Courier", view.courier, Fact::new("Rides", "one trail a day"));
        let hunters = view.hunters.map(|place| piece("hunters", "Hunters", place, Fact::new("Strike", "once")));
        let goal =
            Overlay::new(OverlayKind::Objective, "the courier's goal", Extent::along([self.places.id(self.fort)]));
        Board {
            layout: Layout::Map,
            caption: format!("{} left", counted(view.days_left, "day")),
            areas: Vec::new(),
            places: self.places.indexes().map(|place| self.draw_place(view, place)).collect(),
            links: self.draw_trails(),
            pieces: [courier].into_iter().chain(hunters).collect(),
            tracks: Vec::new(),
            overlays: vec![goal.of_seat("courier").on([Id::new("courier")])],
        }
    }
}

impl Example {
    fn draw_place(&self, view: &View, place: Place) -> board::Place {
        let site = &self.places[place];
        let is_safe = [self.start, self.fort].contains(&place) || view.found_empty.contains(&site.id);
        board::Place {
            id: site.id,
            name: site.name.clone(),
            point: site.at,
            kind: if place == self.fort { PlaceKind::Fort } else { PlaceKind::Point },
            terrain: Terrain::Clear,
            owner: None,
            value: None,
            marks: Vec::new(),
            facts: vec![Fact::new("Ambush", if is_safe { "none" } else { "possible" })],
        }
    }

    fn draw_trails(&self) -> Vec<Link> {
        let each_once = self.map.links().filter(|(from, exit)| *from < exit.to);
        each_once
            .map(|(from, exit)| Link {
                from: self.places.id(from),
                to: self.places.id(exit.to),
                kind: match exit.link {
                    Ground::Dry => LinkKind::Trail,
                    Ground::Ford => LinkKind::Crossing,
                },
            })
            .collect()
    }
}

fn piece(seat: &'static str, name: &str, place: Id, fact: Fact) -> Piece {
    Piece {
        id: Id::new(seat),
        name: name.into(),
        seat,
        kind: PieceKind::Irregulars,
        place: Some(place),
        point: Point::default(),
        strength: None,
        marks: Vec::new(),
        facts: vec![fact],
    }
}
