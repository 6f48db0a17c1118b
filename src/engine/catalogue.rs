//! One kind of component, found by its id or by its typed position.

use std::ops::Deref;

use rustc_hash::FxHashMap;

use super::{
    id::{Id, nearest},
    numbered::{Each, Numbered},
    rule::{Violation, common},
};

/// The places, units or cards of a scenario. It reads as an [`Each`], in the document's order.
///
/// | An id from | Is looked up with | An unknown one |
/// |---|---|---|
/// | A command | [`find`](Self::find) | Is refused |
/// | A document | [`Problems::find`](super::Problems::find) | Is reported |
/// | An event, a view or a checked document | [`known`](Self::known) | Panics |
#[derive(Clone, Debug)]
pub struct Catalogue<I, T> {
    noun: &'static str,
    items: Each<I, T>,
    ids: Each<I, Id>,
    /// Never iterated, so that rules cannot see hash order.
    indexes: FxHashMap<Id, I>,
}

impl<I: Numbered, T> Catalogue<I, T> {
    /// Of a repeated id the first counts. [`Problems::catalogue`](super::Problems::catalogue) reports repeats.
    pub fn new(noun: &'static str, items: impl IntoIterator<Item = T>, id_of: impl Fn(&T) -> Id) -> Self {
        let items: Each<I, T> = items.into_iter().collect();
        let ids = items.map(id_of);
        let indexes = ids.iter().rev().map(|(index, &id)| (id, index)).collect();
        Self { noun, items, ids, indexes }
    }

    pub fn id(&self, index: I) -> Id {
        self.ids[index]
    }

    pub fn ids(&self, indexes: impl IntoIterator<Item = I>) -> Vec<Id> {
        indexes.into_iter().map(|index| self.id(index)).collect()
    }

    /// For asking whether an id is of this kind at all.
    pub fn get(&self, id: Id) -> Option<I> {
        self.indexes.get(&id).copied()
    }

    /// An unknown id is refused, with the nearest that exists.
    pub fn find(&self, id: Id) -> Result<I, Violation> {
        self.get(id).ok_or_else(|| {
            let mut known: Vec<&str> = self.ids.values().map(Id::as_str).collect();
            known.sort_unstable();
            known.dedup();
            let detail = format!("There is no {} `{id}`.{}", self.noun, nearest(id.as_str(), known));
            Violation { rule: &common::NAMES, detail: detail.into(), unknown: Some(id) }
        })
    }

    /// # Panics
    ///
    /// If there is no such id.
    #[track_caller]
    pub fn known(&self, id: Id) -> I {
        match self.get(id) {
            Some(index) => index,
            None => unreachable!("there is no {} `{id}`, though it was checked", self.noun),
        }
    }

    /// [`known`](Self::known) for a list, as a [`Set`](super::Set) or any other collection.
    pub fn all_known<Found: FromIterator<I>>(&self, ids: &[Id]) -> Found {
        ids.iter().map(|&id| self.known(id)).collect()
    }
}

impl<I, T> Deref for Catalogue<I, T> {
    type Target = Each<I, T>;

    fn deref(&self) -> &Each<I, T> {
        &self.items
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::numbered;

    numbered! { Fort(u8) }

    fn forts() -> Catalogue<Fort, &'static str> {
        Catalogue::new("fort", ["pitt", "detroit", "pitt"], |name| Id::new(name))
    }

    #[test]
    fn a_repeated_id_means_its_first_item() {
        assert_eq!(forts().find(Id::new("pitt")), Ok(Fort(0)));
        assert_eq!(forts().all_known::<Vec<_>>(&[Id::new("detroit"), Id::new("pitt")]), [Fort(1), Fort(0)]);
    }

    #[test]
    fn an_unknown_id_in_a_command_is_refused_with_the_nearest() {
        let refusal = forts().find(Id::new("detriot")).unwrap_err();
        assert_eq!(refusal.detail, "There is no fort `detriot`. Did you mean `detroit`?");
    }

    #[test]
    #[should_panic(expected = "there is no fort `niagara`")]
    fn an_unknown_id_in_an_event_is_loud() {
        forts().known(Id::new("niagara"));
    }
}
