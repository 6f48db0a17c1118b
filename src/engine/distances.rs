use std::{cmp::Reverse, collections::BinaryHeap};

use super::Numbered;

/// The least cost from `start` to each of `places`, in their order. `steps` gives a place's exits and their costs.
pub fn distances<Place: Numbered, Steps: IntoIterator<Item = (Place, u32)>>(
    places: usize,
    start: Place,
    steps: impl Fn(Place) -> Steps,
) -> impl Iterator<Item = Option<u32>> {
    let mut costs = vec![None; places];
    let mut frontier = BinaryHeap::from([Reverse((0, start.position()))]);
    while let Some(Reverse((so_far, at))) = frontier.pop() {
        if let Some(unsettled @ None) = costs.get_mut(at) {
            *unsettled = Some(so_far);
            let onward = steps(Place::numbered(at)).into_iter();
            frontier.extend(onward.map(|(to, cost)| Reverse((so_far + cost, to.position()))));
        }
    }
    costs.into_iter()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_cheap_detour_beats_a_dear_link_and_an_island_is_out_of_reach() {
        let exits = [vec![(1, 9), (2, 1)], vec![], vec![(1, 2), (0, 1)], vec![(0, 1)]];
        let found = super::distances(4, 0, |at: usize| exits[at].clone());
        assert_eq!(Vec::from_iter(found), [Some(0), Some(3), Some(1), None]);
    }
}
