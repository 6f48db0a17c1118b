//! Divides something scarce among callers, so that none can take it all.

use std::{collections::HashMap, hash::Hash, sync::Arc};

use parking_lot::Mutex;

pub struct Shares<K> {
    most_each: usize,
    most_in_all: usize,
    ledger: Arc<Mutex<Ledger<K>>>,
}

struct Ledger<K> {
    held: HashMap<K, usize>,
    in_all: usize,
}

/// What a caller holds, until it is dropped.
pub struct Share<K: Eq + Hash> {
    ledger: Arc<Mutex<Ledger<K>>>,
    holder: K,
    amount: usize,
}

impl<K: Clone + Eq + Hash> Shares<K> {
    pub fn new(most_each: usize, most_in_all: usize) -> Self {
        Self { most_each, most_in_all, ledger: Arc::new(Mutex::new(Ledger { held: HashMap::new(), in_all: 0 })) }
    }

    pub fn in_all(&self) -> usize {
        self.ledger.lock().in_all
    }

    pub fn has_room_for(&self, holder: &K) -> bool {
        self.admits(&self.ledger.lock(), holder)
    }

    /// Any amount is given while neither limit has been reached, so that even one larger than a limit gets its turn.
    pub fn take(&self, holder: K, amount: usize) -> Option<Share<K>> {
        let mut ledger = self.ledger.lock();
        self.admits(&ledger, &holder).then(|| {
            ledger.in_all += amount;
            *ledger.held.entry(holder.clone()).or_default() += amount;
            Share { ledger: Arc::clone(&self.ledger), holder, amount }
        })
    }

    fn admits(&self, ledger: &Ledger<K>, holder: &K) -> bool {
        ledger.in_all < self.most_in_all && ledger.held.get(holder).is_none_or(|&held| held < self.most_each)
    }
}

impl<K: Eq + Hash> Share<K> {
    /// Joins another of the same caller's to it.
    pub fn absorb(&mut self, mut other: Self) {
        self.amount += std::mem::take(&mut other.amount);
    }
}

impl<K: Eq + Hash> Drop for Share<K> {
    fn drop(&mut self) {
        let mut ledger = self.ledger.lock();
        ledger.in_all -= self.amount;
        if let Some((holder, held)) = ledger.held.remove_entry(&self.holder).filter(|&(_, held)| held > self.amount) {
            ledger.held.insert(holder, held - self.amount);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_caller_is_refused_at_his_own_limit_or_at_that_of_all_until_something_is_given_back() {
        let shares = Shares::new(4, 10);
        let (first, _second) = (shares.take('a', 3).unwrap(), shares.take('a', 3).unwrap());
        assert!(shares.take('a', 1).is_none());
        let _large = shares.take('b', 5).unwrap();
        assert!(shares.take('c', 1).is_none());
        drop(first);
        assert_eq!((shares.in_all(), shares.has_room_for(&'a'), shares.has_room_for(&'b')), (8, true, false));
    }
}
