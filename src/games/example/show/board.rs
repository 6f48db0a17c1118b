use super::view::View;
use crate::{
    engine::{
        Id,
        board::{self, Board, Layout, Link, LinkKind, Piece, PieceKind, PlaceKind, Point, Terrain},
        part,
        wording::counted,
    },
    games::example::scenario::{Example, Ground, Place},
};

impl part::Board for Example {
    fn board(&self, view: &View) -> Board {
        let courier = piece("courier", "Courier", view.courier);
        let hunters = view.hunters.map(|place| piece("hunters", "Hunters", place));
        Board {
            layout: Layout::Map,
            caption: format!("{} left", counted(view.days_left, "day")),
            areas: Vec::new(),
            places: self.places.indexes().map(|place| self.draw_place(place)).collect(),
            links: self.draw_trails(),
            pieces: [courier].into_iter().chain(hunters).collect(),
            tracks: Vec::new(),
        }
    }
}

impl Example {
    fn draw_place(&self, place: Place) -> board::Place {
        let site = &self.places[place];
        board::Place {
            id: site.id,
            name: site.name.clone(),
            point: site.at,
            kind: if place == self.fort { PlaceKind::Fort } else { PlaceKind::Point },
            terrain: Terrain::Clear,
            owner: None,
            value: None,
            marks: Vec::new(),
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

fn piece(seat: &'static str, name: &str, place: Id) -> Piece {
    Piece {
        id: Id::new(seat),
        name: name.into(),
        seat,
        kind: PieceKind::Irregulars,
        place: Some(place),
        point: Point::default(),
        strength: None,
        marks: Vec::new(),
    }
}
