//! The pieces as the rules use them: leaders, then units, then tribes.

use super::{
    atlas::Atlas,
    components::{Components, SiteKind, UnitKind},
    terms::{Piece, Pieces, Place, Side},
};
use crate::engine::{Id, Index, Numbered, Problems, Violation};

pub struct Roster {
    pub counters: Vec<Counter>,
    pub ids: Index,
    pub leaders: Pieces,
    pub units: Pieces,
    /// The pieces that are always British. Tribes are not among them.
    pub british: Pieces,
    /// The tribes that live in villages.
    pub iroquois: Pieces,
    by_kind: [Pieces; 6],
    /// From the highest rating to the lowest.
    kinds_by_rating: [UnitKind; 6],
}

pub struct Counter {
    pub id: Id,
    pub name: String,
    /// `None` for a leader.
    pub kind: Option<UnitKind>,
    pub rating: i32,
    /// In half points.
    pub movement: u8,
    /// The units that one activation of this piece moves: a leader's command, or its own kind together.
    pub leads: u32,
    /// A tribe's village or map edge.
    pub home: Option<Place>,
}

impl Roster {
    pub fn get(&self, piece: Piece) -> &Counter {
        &self.counters[piece.position()]
    }

    pub fn piece(&self, id: Id) -> Option<Piece> {
        self.ids.get(id).map(Piece::numbered)
    }

    pub fn find(&self, id: Id) -> Result<Piece, Violation> {
        self.ids.find(id).map(Piece::numbered)
    }

    pub fn pieces(&self, ids: &[Id]) -> Pieces {
        ids.iter().filter_map(|&id| self.piece(id)).collect()
    }

    pub fn ids(&self, pieces: Pieces) -> Vec<Id> {
        pieces.iter().map(|piece| self.get(piece).id).collect()
    }

    pub fn of(&self, kind: UnitKind) -> Pieces {
        self.by_kind[kind as usize]
    }

    pub fn natives(&self) -> Pieces {
        self.of(UnitKind::Native)
    }

    pub fn best_first(&self, pieces: Pieces) -> impl Iterator<Item = Piece> {
        self.kinds_by_rating.iter().flat_map(move |&kind| (pieces & self.of(kind)).iter())
    }

    pub fn weakest(&self, pieces: Pieces) -> Option<Piece> {
        self.kinds_by_rating.iter().rev().find_map(|&kind| (pieces & self.of(kind)).first())
    }

    /// The pieces that make for different choices: each leader and tribe, and one unit of each other kind.
    pub fn distinct(&self, pieces: Pieces) -> Pieces {
        let samples = self.by_kind.iter().filter_map(|&kind| (pieces & kind).first());
        pieces & (self.leaders | self.natives()) | samples.collect()
    }

    /// `None` if there are too many pieces to number.
    pub fn new(components: &Components, atlas: &Atlas, problems: &mut Problems) -> Option<Self> {
        let counters = list_counters(components, atlas, problems);
        let ids = Index::new("piece", counters.iter().map(|counter| counter.id));
        let lists = [
            ("leaders", components.leaders.len()),
            ("units", components.units.len()),
            ("tribes", components.tribes.len()),
        ];
        let pointers = lists.into_iter().flat_map(|(list, length)| (0..length).map(move |position| (list, position)));
        for (number, (counter, (list, position))) in counters.iter().zip(pointers).enumerate() {
            if ids.get(counter.id) != Some(number) {
                let detail = format_args!("The id `{}` is already used by another piece.", counter.id);
                problems.add(format_args!("/{list}/{position}/id"), detail);
            }
        }
        if counters.len() > Pieces::CAPACITY {
            let detail = format_args!(
                "Leaders, units and tribes come to {}, but {} is the most.",
                counters.len(),
                Pieces::CAPACITY
            );
            problems.add("/units", detail);
            return None;
        }
        let such_that = |test: &dyn Fn(&Counter) -> bool| -> Pieces {
            counters
                .iter()
                .zip((0..).map(Piece::numbered))
                .filter(|(counter, _)| test(counter))
                .map(|(_, piece)| piece)
                .collect()
        };
        let sides =
            components.leaders.iter().map(|leader| leader.side).chain(components.units.iter().map(|unit| unit.side));
        let mut kinds_by_rating = UnitKind::ALL;
        kinds_by_rating.sort_by_key(|&kind| {
            components.unit_kinds.iter().find(|values| values.kind == kind).map(|values| u8::MAX - values.rating)
        });
        Some(Self {
            leaders: such_that(&|counter| counter.kind.is_none()),
            units: such_that(&|counter| counter.kind.is_some()),
            british: sides
                .zip((0..).map(Piece::numbered))
                .filter(|&(side, _)| side == Side::British)
                .map(|(_, piece)| piece)
                .collect(),
            iroquois: such_that(&|counter| counter.home.is_some_and(|home| !atlas.get(home).is_box)),
            by_kind: UnitKind::ALL.map(|kind| such_that(&|counter| counter.kind == Some(kind))),
            kinds_by_rating,
            counters,
            ids,
        })
    }
}

fn list_counters(components: &Components, atlas: &Atlas, problems: &mut Problems) -> Vec<Counter> {
    let values_of = |kind| components.unit_kinds.iter().find(|values| values.kind == kind);
    for kind in UnitKind::ALL.into_iter().filter(|&kind| values_of(kind).is_none()) {
        problems.add("/unit_kinds", format_args!("The values of {kind:?} units are missing."));
    }
    let unit = |id, name: &String, kind, home| {
        let values = values_of(kind);
        Counter {
            id,
            name: name.clone(),
            kind: Some(kind),
            rating: values.map_or(1, |values| values.rating.into()),
            movement: values.map_or(2, |values| values.movement * 2),
            leads: values.map_or(1, |values| values.together.into()),
            home,
        }
    };
    let mut counters = Vec::new();
    for leader in &components.leaders {
        let (id, name, movement) = (leader.id, leader.name.clone(), components.movement.leader_movement * 2);
        counters.push(Counter { id, name, kind: None, rating: 0, movement, leads: leader.command.into(), home: None });
    }
    for (position, spec) in components.units.iter().enumerate() {
        if spec.kind == UnitKind::Native {
            problems.add(format_args!("/units/{position}/kind"), "A Native unit belongs under `tribes`.");
        }
        counters.push(unit(spec.id, &spec.name, spec.kind, None));
    }
    for (position, tribe) in components.tribes.iter().enumerate() {
        let pointer = format!("/tribes/{position}/home");
        let home = atlas.locate(&pointer, tribe.home, problems);
        if let Some(ground) = home.map(|home| atlas.get(home)) {
            let is_village =
                ground.site.is_some_and(|site| components.sites[site.position()].kind == SiteKind::Village);
            // A nation whose home belongs to a module that is off simply takes no part.
            let is_left_out = !ground.in_play || ground.site.is_none() && atlas.site_ids.get(tribe.home).is_some();
            if is_left_out {
                counters.push(unit(tribe.id, &tribe.name, UnitKind::Native, None));
                continue;
            }
            if !is_village && !ground.is_edge() {
                problems.add(pointer, "A tribe's home is a village, or a box with entry hexes.");
            }
        }
        counters.push(unit(tribe.id, &tribe.name, UnitKind::Native, home));
    }
    counters
}
