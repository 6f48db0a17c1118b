use std::net::IpAddr;

use crate::referee::shares::{Share, Shares};

/// The address that a game counts against if a request leaves it with no person in it.
pub struct Sponsor {
    places: Shares<IpAddr>,
    address: IpAddr,
    place: Option<Share<IpAddr>>,
}

impl Sponsor {
    pub fn new(places: &Shares<IpAddr>, address: IpAddr) -> Self {
        Self { places: places.clone(), address, place: None }
    }

    /// Whether it has a place among the games between bots, or can take one now.
    pub(in crate::referee) fn finds_a_place(&mut self) -> bool {
        self.place = self.place.take().or_else(|| self.places.take(self.address, 1));
        self.place.is_some()
    }
}
