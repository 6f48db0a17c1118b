//! The batteaux at each place, as one piece. They have no ids of their own, so it is named after the place.

use std::collections::BTreeSet;

use super::{board_facts::batteaux_facts, view_schema::View};
use crate::{
    engine::{
        Id,
        board::{Piece, PieceKind, Point},
    },
    games::pontiac::scenario::{Pontiac, Role},
};

impl Pontiac {
    pub(super) fn draw_batteaux(&self, view: &View) -> impl Iterator<Item = Piece> {
        view.places.iter().zip(self.batteaux_ids()).filter_map(|(place, id)| {
            let batteaux = place.batteaux?;
            Some(Piece {
                id,
                name: "Batteaux".to_owned(),
                seat: Role::British.id(),
                kind: PieceKind::Boats,
                place: Some(place.id),
                point: Point::default(),
                strength: Some(batteaux.total().into()),
                facts: batteaux_facts(batteaux, place.batteaux_moved),
                marks: Vec::new(),
            })
        })
    }

    /// For every place, so that none depends on the position. One that is taken gets a number.
    fn batteaux_ids(&self) -> impl Iterator<Item = Id> {
        let places = self.map.places.values().map(|place| place.id);
        let mut taken = BTreeSet::from_iter(self.army.units.values().map(|unit| unit.id).chain(places));
        self.map.places.values().map(move |place| {
            let (mut id, mut number) = (batteaux_id(place.id, ""), 1);
            while self.revision.keeps_batteaux_ids_apart() && !taken.insert(id) {
                number += 1;
                id = batteaux_id(place.id, &format!("_{number}"));
            }
            id
        })
    }
}

/// With as much of the place's id as fits.
fn batteaux_id(place: Id, ending: &str) -> Id {
    let mut id = format!("batteaux_{place}");
    id.truncate(Id::LONGEST - ending.len());
    Id::new(&(id + ending))
}
