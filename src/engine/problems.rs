use std::fmt::Display;

use petgraph::unionfind::UnionFind;
use serde::Serialize;
use utoipa::ToSchema;

use super::{catalogue::Catalogue, id::Id, numbered::Numbered, rule::text};

/// Everything that is wrong with a document, so that its author can mend it in one go.
#[derive(Debug, Default)]
pub struct Problems(Vec<Problem>);

/// One fault in a document.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = game::DocumentProblem)]
pub struct Problem {
    /// The JSON pointer of the faulty value.
    pub pointer: String,
    /// What is wrong with it.
    pub detail: String,
    #[serde(skip)]
    pub fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A text or list is past its stated limit.
    TooLong,
    Invalid,
}

impl Problem {
    pub fn new(pointer: impl Display, detail: impl Display) -> Self {
        Self { pointer: pointer.to_string(), detail: detail.to_string(), fault: Fault::Invalid }
    }
}

impl Problems {
    /// Past this many, a document is not a near miss, and listing more would only cost time.
    pub const MOST: usize = 1_000;

    pub fn add(&mut self, pointer: impl Display, detail: impl Display) {
        self.add_as(Fault::Invalid, pointer, detail);
    }

    pub(super) fn add_as(&mut self, fault: Fault, pointer: impl Display, detail: impl Display) {
        if !self.is_full() {
            self.0.push(Problem { fault, ..Problem::new(pointer, detail) });
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.0.len() >= Self::MOST
    }

    pub fn into_vec(self) -> Vec<Problem> {
        self.0
    }

    /// Reports a problem unless something holds.
    pub fn require(&mut self, holds: bool, pointer: impl Display, detail: impl Display) {
        if !holds {
            self.add(pointer, detail);
        }
    }

    /// Catalogues the list at `pointer`, reporting each repeated `id`.
    pub fn catalogue<I: Numbered, T>(
        &mut self,
        pointer: &str,
        noun: &'static str,
        items: impl IntoIterator<Item = T>,
        id_of: impl Fn(&T) -> Id,
    ) -> Catalogue<I, T> {
        let catalogue = Catalogue::<I, T>::new(noun, items, id_of);
        for index in catalogue.indexes() {
            let id = catalogue.id(index);
            let (position, first) = (index.position(), catalogue.known(id).position());
            let detail = text!("The {noun} id `{id}` is already used at {pointer}/{first}.");
            self.require(position == first, text!("{pointer}/{position}/id"), detail);
        }
        catalogue
    }

    /// Looks up the id at `pointer`, reporting it with the nearest name if it is unknown.
    pub fn find<I: Numbered, T>(&mut self, pointer: impl Display, among: &Catalogue<I, T>, id: Id) -> Option<I> {
        if self.is_full() {
            return among.get(id);
        }
        among.find(id).map_err(|unknown| self.add(pointer, unknown.detail)).ok()
    }

    /// The same for the list of ids at `pointer`. It gives those that are known.
    pub fn find_all<I: Numbered, T, Found: FromIterator<I>>(
        &mut self,
        pointer: impl Display,
        among: &Catalogue<I, T>,
        ids: &[Id],
    ) -> Found {
        let find = |(position, &id)| self.find(format_args!("{pointer}/{position}"), among, id);
        ids.iter().enumerate().filter_map(find).collect()
    }

    /// Looks up the `from` and `to` of the link at `pointer`.
    pub fn find_ends<I: Numbered, T>(
        &mut self,
        pointer: impl Display,
        places: &Catalogue<I, T>,
        from: Id,
        to: Id,
    ) -> Option<(I, I)> {
        let from = self.find(format_args!("{pointer}/from"), places, from);
        from.zip(self.find(format_args!("{pointer}/to"), places, to))
    }

    /// Reports each row of the table at `pointer` whose `field` is no higher than in the row before.
    pub fn require_rising<Value: PartialOrd>(
        &mut self,
        pointer: impl Display,
        field: &str,
        values: impl IntoIterator<Item = Value>,
        detail: &str,
    ) {
        for (row, pair) in (1..).zip(Vec::from_iter(values).windows(2)) {
            self.require(pair[0] < pair[1], format_args!("{pointer}/{row}/{field}"), detail);
        }
    }

    /// Reports each place of the list at `pointer` that the links do not join to the bulk of the map.
    pub fn require_connected<I: Numbered>(
        &mut self,
        pointer: &str,
        places: &[Id],
        links: impl IntoIterator<Item = (I, I)>,
    ) {
        let mut joined = UnionFind::new(places.len());
        for (from, to) in links {
            joined.union(from.position(), to.position());
        }
        let groups = joined.into_labeling();
        let mut sizes = vec![0; places.len()];
        groups.iter().for_each(|&group| sizes[group] += 1);
        let bulk = (0..places.len()).rev().max_by_key(|&group| sizes[group]);
        for (position, id) in places.iter().enumerate().filter(|&(position, _)| Some(groups[position]) != bulk) {
            self.add(
                format_args!("{pointer}/{position}"),
                format_args!("`{id}` cannot be reached from the rest of the map."),
            );
        }
    }
}
