use super::{bytes::Bytes32, secret::Secret};

/// A game's hash chain, walked once and kept as every 64th link, so that any link costs few hashes.
pub struct Chain {
    links: u32,
    /// `waypoints[k]` is link `links - k * STRIDE`.
    waypoints: Vec<Bytes32>,
}

const STRIDE: u32 = 64;

impl Chain {
    pub fn new(secret: &Secret, links: u32) -> Self {
        let next = |link: &Bytes32| Some(walk_back(*link, STRIDE));
        let count = (links / STRIDE + 1) as usize;
        let waypoints = std::iter::successors(Some(secret.last_link()), next).take(count).collect();
        Self { links, waypoints }
    }

    pub fn anchor(&self) -> Bytes32 {
        self.link(0).expect("every chain has a link 0")
    }

    /// Link `n`, or `None` past the end of the chain.
    pub fn link(&self, n: u32) -> Option<Bytes32> {
        let distance = self.links.checked_sub(n)?;
        let waypoint = self.waypoints[(distance / STRIDE) as usize];
        Some(walk_back(waypoint, distance % STRIDE))
    }
}

fn walk_back(link: Bytes32, steps: u32) -> Bytes32 {
    (0..steps).fold(link, |link, _| Bytes32::sha256(&[&link.0]))
}
