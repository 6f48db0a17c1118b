//! The position as a hex map to draw.

use super::{
    Montcalm,
    atlas::Ground,
    components::{SiteKind, Terrain, UnitKind, WaterKind},
    terms::{Place, Side},
    view::{Marker, PieceView, View},
    wording::{standing, step_name},
};
#[allow(unused_imports)] // BRIDGE
use crate::engine::part::{
    Board as _, Bot as _, Corrections as _, Dispatch as _, Invariants as _, Labels as _, Model as _, Scenario as _,
    Secrets as _, Sequence as _, Story as _, Victory as _, View as _,
};
use crate::engine::{
    Ruleset,
    board::{self, Board, Layout, Link, LinkKind, Mark, PieceKind, PlaceKind, Point, Track},
};

impl Montcalm {
    pub(super) fn draw(&self, view: &View) -> Board {
        let places = self.atlas.places.iter().filter(|ground| ground.in_play);
        let track = |name: &str, value: String, side: Option<Side>| Track {
            name: name.to_owned(),
            value,
            seat: side.map(seat_id),
        };
        let ahead = Side::BOTH.into_iter().find(|side| view.track * side.sign() > 0);
        Board {
            layout: Layout::PointedHexes,
            caption: format!("{}: {} {}", view.date, view.side.name(), step_name(view.step)),
            areas: Vec::new(),
            places: places.map(|ground| self.draw_place(view, ground)).collect(),
            links: self.draw_links(),
            pieces: view.pieces.iter().filter_map(|piece| self.draw_piece(view, piece)).collect(),
            tracks: vec![
                track("Political Track", standing(view.track), ahead),
                track("Activations", view.activations.to_string(), None),
            ],
        }
    }

    fn draw_place(&self, view: &View, ground: &Ground) -> board::Place {
        let spec = ground.site.map(|site| self.site(site));
        let site = spec.and_then(|spec| view.sites.iter().find(|site| site.id == spec.id));
        let marks = [
            (view.battle.as_ref().is_some_and(|battle| battle.place == ground.id), Mark::Battle),
            (site.is_some_and(|site| site.siege_turns.is_some()), Mark::Besieged),
            (site.is_some_and(|site| site.burned), Mark::Ruined),
            (site.is_some_and(|site| site.raided), Mark::Raided),
            (site.is_some_and(|site| site.kind.has_harbour()), Mark::Port),
        ];
        board::Place {
            id: ground.id,
            name: if site.is_some() || ground.is_box { ground.name.clone() } else { String::new() },
            point: centre(ground),
            kind: site.map_or(PlaceKind::Point, |site| match site.kind {
                SiteKind::Settlement => PlaceKind::Town,
                SiteKind::Village => PlaceKind::Village,
                SiteKind::Fort | SiteKind::Fortress => PlaceKind::Fort,
                SiteKind::Port => PlaceKind::City,
            }),
            terrain: match ground.terrain {
                Terrain::Clear => board::Terrain::Clear,
                Terrain::Woods => board::Terrain::Woods,
                Terrain::Mountain => board::Terrain::Mountain,
                Terrain::Lake | Terrain::Sea => board::Terrain::Water,
            },
            owner: site.and_then(|site| site.holder).map(seat_id),
            value: site.and_then(|site| site.holder).and(spec).map(|spec| spec.value.into()),
            marks: Mark::those(marks),
        }
    }

    fn draw_links(&self) -> Vec<Link> {
        let mut links = Vec::new();
        for (from, ground) in (0..).map(Place).zip(&self.atlas.places) {
            for link in ground.links.iter().filter(|link| link.to > from) {
                let other = self.atlas.get(link.to);
                let kinds = [
                    (LinkKind::RiverHexside, link.water == Some(WaterKind::River)),
                    (LinkKind::LakeHexside, link.water == Some(WaterKind::Lake)),
                    (LinkKind::Road, link.road),
                    (LinkKind::Trail, other.is_box),
                ];
                links.extend(kinds.into_iter().filter(|&(_, is_there)| is_there).map(|(kind, _)| Link {
                    from: ground.id,
                    to: other.id,
                    kind,
                }));
            }
        }
        if self.options.louisbourg {
            let chain = self.components.sea_chain.iter().filter_map(|&id| self.atlas.find(id).ok());
            let chain: Vec<&Ground> = chain.map(|place| self.atlas.get(place)).collect();
            // Between two hexes the river already shows the way.
            let open_sea = chain.windows(2).filter(|ends| ends[0].is_box || ends[1].is_box);
            links.extend(open_sea.map(|ends| Link { from: ends[0].id, to: ends[1].id, kind: LinkKind::Sailing }));
        }
        links
    }

    fn draw_piece(&self, view: &View, piece: &PieceView) -> Option<board::Piece> {
        let ground = self.atlas.get(self.atlas.place(piece.place?)?);
        let marks = [
            (view.force.as_ref().is_some_and(|force| force.pieces.contains(&piece.id)), Mark::Active),
            (piece.markers.contains(&Marker::Besieged), Mark::Besieged),
            (piece.markers.contains(&Marker::Hit), Mark::Reduced),
        ];
        Some(board::Piece {
            id: piece.id,
            name: piece.name.clone(),
            seat: seat_id(piece.side?),
            kind: match piece.kind {
                None => PieceKind::Leader,
                Some(UnitKind::Regular | UnitKind::Light) => PieceKind::Regulars,
                Some(UnitKind::Irregular | UnitKind::Militia | UnitKind::Ranger) => PieceKind::Irregulars,
                Some(UnitKind::Native) => PieceKind::Warriors,
            },
            place: piece.place,
            point: centre(ground),
            strength: piece.kind.and(self.roster.piece(piece.id)).map(|unit| self.roster.get(unit).rating),
            marks: Mark::those(marks),
        })
    }
}

fn centre(ground: &Ground) -> Point {
    Point { x: ground.across() * 50, y: ground.row * 87 }
}

fn seat_id(side: Side) -> &'static str {
    Montcalm::INFO.seat_id(side.seat())
}
