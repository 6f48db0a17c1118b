//! The games in which the service owes a move, and the places that bound those with no person in them.

use std::{
    collections::{HashMap, hash_map::Entry},
    net::{IpAddr, Ipv4Addr},
};

use parking_lot::Mutex;
use tokio::sync::mpsc::UnboundedSender;

use crate::referee::{
    limits::LIMITS,
    shares::{Share, Shares},
};

pub struct DueGames {
    known: Mutex<HashMap<String, DueGame>>,
    places: Shares<IpAddr>,
    bots: UnboundedSender<CallToBots>,
}

struct DueGame {
    sponsor: Option<Sponsor>,
    /// Since the bots last looked at it.
    has_changed: bool,
}

/// The address that a game counts against if a request leaves it with no person in it.
pub struct Sponsor {
    address: IpAddr,
    place: Option<Share<IpAddr>>,
}

/// Bots write, so they belong to a higher layer, and are reached only by message.
pub enum CallToBots {
    /// In the game with this id.
    MoveDue(String),
    Stop,
}

impl From<IpAddr> for Sponsor {
    fn from(address: IpAddr) -> Self {
        Self { address, place: None }
    }
}

/// No address is stored, so the games that a restart resumes all count against one.
impl Default for Sponsor {
    fn default() -> Self {
        IpAddr::from(Ipv4Addr::UNSPECIFIED).into()
    }
}

impl DueGames {
    pub fn new(bots: UnboundedSender<CallToBots>, places_for_one_address: usize) -> Self {
        Self { known: Mutex::default(), places: Shares::new(places_for_one_address, LIMITS.bot_games), bots }
    }

    /// Tells the bots that a game has a move due, unless they know.
    pub fn call_bots(&self, game: &str, sponsor: Option<Sponsor>) {
        match self.known.lock().entry(game.to_owned()) {
            Entry::Occupied(known) => {
                let known = known.into_mut();
                *known = DueGame { sponsor: known.sponsor.take().or(sponsor), has_changed: true };
            }
            Entry::Vacant(unknown) => {
                unknown.insert(DueGame { sponsor, has_changed: false });
                // Once they have stopped, the move stays due in the database until the next start.
                let _closing = self.bots.send(CallToBots::MoveDue(game.to_owned()));
            }
        }
    }

    /// Whether the sponsor has a place among the games between bots, or can take one now.
    pub fn find_place(&self, sponsor: &mut Sponsor) -> bool {
        sponsor.place = sponsor.place.take().or_else(|| self.places.take(sponsor.address, 1));
        sponsor.place.is_some()
    }

    pub fn find_place_for(&self, game: &str) -> bool {
        self.with(game, |due| self.find_place(due.sponsor.get_or_insert_default()))
    }

    /// For a change that may leave nothing due, or no game.
    pub fn note_change(&self, game: &str) {
        if let Some(due) = self.known.lock().get_mut(game) {
            due.has_changed = true;
        }
    }

    /// The game's gate must be held.
    pub fn note_seen(&self, game: &str) {
        self.with(game, |due| due.has_changed = false);
    }

    pub fn has_changed(&self, game: &str) -> bool {
        self.with(game, |due| due.has_changed)
    }

    pub fn stand_down(&self, game: &str) {
        self.known.lock().remove(game);
    }

    pub fn stop_bots(&self) {
        let _already_stopped = self.bots.send(CallToBots::Stop);
    }

    fn with<T>(&self, game: &str, look: impl FnOnce(&mut DueGame) -> T) -> T {
        look(self.known.lock().get_mut(game).expect("the bots ask only about a game that they were called to"))
    }
}
