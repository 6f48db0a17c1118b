use std::sync::Mutex;

use borsh::{BorshDeserialize, BorshSerialize};

use super::{bytes::Bytes32, secret::Secret};

/// A game's hash chain, walked once and kept as a few of its links, so that any link costs few hashes.
#[derive(BorshSerialize, BorshDeserialize)]
pub struct Chain {
    links: u32,
    /// `waypoints[k]` is link `links - k * LEG`.
    waypoints: Vec<Bytes32>,
    /// Links are asked for in order, so the leg in use is kept more closely.
    #[borsh(skip)]
    leg: Mutex<Option<Leg>>,
}

struct Leg {
    waypoint: usize,
    /// Every `STRIDE`th link from that waypoint on.
    steps: Vec<Bytes32>,
}

const LEG: u32 = 512;
const STRIDE: u32 = 32;

impl Chain {
    pub fn new(secret: &Secret, links: u32) -> Self {
        Self { links, waypoints: every(LEG, secret.last_link(), links / LEG), leg: Mutex::default() }
    }

    pub fn anchor(&self) -> Bytes32 {
        walk_back(self.waypoints[(self.links / LEG) as usize], self.links % LEG)
    }

    /// Link `n`, or `None` past the end of the chain.
    pub fn link(&self, n: u32) -> Option<Bytes32> {
        let distance = self.links.checked_sub(n)?;
        let (waypoint, within) = ((distance / LEG) as usize, distance % LEG);
        let mut leg = self.leg.lock().expect("walking a leg cannot panic");
        leg.take_if(|leg| leg.waypoint != waypoint);
        let walk = || Leg { waypoint, steps: every(STRIDE, self.waypoints[waypoint], LEG / STRIDE - 1) };
        Some(walk_back(leg.get_or_insert_with(walk).steps[(within / STRIDE) as usize], within % STRIDE))
    }
}

/// `first`, and `more` links after it, each `gap` hashes from the last.
fn every(gap: u32, first: Bytes32, more: u32) -> Vec<Bytes32> {
    let mut links = vec![first];
    (0..more as usize).for_each(|last| links.push(walk_back(links[last], gap)));
    links
}

fn walk_back(link: Bytes32, steps: u32) -> Bytes32 {
    (0..steps).fold(link, |link, _| Bytes32::sha256(&[&link.0]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_link_hashes_to_the_one_before_across_legs_and_after_being_saved() {
        let (secret, links) = (Secret::from_seed("legs"), 2 * LEG + 7);
        let chain: Chain = borsh::from_slice(&borsh::to_vec(&Chain::new(&secret, links)).unwrap()).unwrap();
        assert_eq!((chain.link(0), chain.link(links)), (Some(chain.anchor()), Some(secret.last_link())));
        assert_eq!(chain.link(links + 1), None);
        for n in 1..=links {
            assert_eq!(chain.link(n).map(|link| walk_back(link, 1)), chain.link(n - 1));
        }
    }
}
