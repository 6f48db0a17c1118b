//! Free shipping, and what any voyage between friendly ports needs.

use crate::{
    engine::{Id, Resolution, Violation, require},
    games::montcalm::{
        model::{Command, Event, State, Step, Voyage},
        rulebook::{CONVOY, SEA_CHAIN, SHIPPING, WINTER_MOVEMENT},
        scenario::{Montcalm, Piece, Pieces, Side, Site, Sites},
    },
};

/// A free voyage that the rules allow.
pub struct Shipment {
    piece: Piece,
    from: Site,
    to: Site,
}

/// The pieces in one port, any of which could be shipped to another.
struct Berths {
    pieces: Pieces,
    to: Site,
}

impl Montcalm {
    pub fn can_ship(&self, state: &State) -> bool {
        self.berths(state).next().is_some()
    }

    pub(super) fn list_shipments(&self, state: &State, actions: &mut Vec<Command>) {
        for Berths { pieces, to } in self.berths(state) {
            let to = self.map.place_id_of(to);
            actions.extend(pieces.iter().map(|piece| Command::Ship { piece: self.pieces.id(piece), to }));
        }
    }

    fn berths(&self, state: &State) -> impl Iterator<Item = Berths> {
        let ports = match self.check_free_shipping(state) {
            Ok(()) => self.map.harbours & state.held[state.side],
            Err(_) => Sites::NONE,
        };
        let waiting_at = move |port| state.present(self.map.place_of(port), state.side) - state.activated;
        ports.iter().filter(move |&from| waiting_at(from).any()).flat_map(move |from| {
            let pieces = self.roster.distinct(waiting_at(from));
            let in_reach = ports.iter().filter(move |&to| self.check_passage(state, from, to).is_ok());
            in_reach.map(move |to| Berths { pieces, to })
        })
    }

    pub fn check_shipment(&self, state: &State, piece: Id, to: Id) -> Result<Shipment, Violation> {
        let piece = self.pieces.find(piece)?;
        let to = self.check_harbour(to)?;
        self.check_free_shipping(state)?;
        require!(
            state.side_of(piece) == state.side && !state.activated.contains(piece),
            SHIPPING,
            "Only your own pieces that have not been activated can be shipped."
        );
        let from = self.check_in_port(state, piece)?;
        self.check_passage(state, from, to)?;
        Ok(Shipment { piece, from, to })
    }

    pub fn resolve_shipment(&self, Shipment { piece, from, to }: Shipment, cx: &mut Resolution<Self>) {
        cx.emit(Event::Sailed {
            pieces: vec![self.pieces.id(piece)],
            from: self.map.sites.id(from),
            to: self.map.sites.id(to),
            voyage: Voyage::Free,
        });
    }

    fn check_free_shipping(&self, state: &State) -> Result<(), Violation> {
        let sailings = state.sailings[state.side];
        require!(
            state.step == Step::Activation && sailings.free < self.tables.movement.free_sailings,
            SHIPPING,
            "You have no free shipping left this turn."
        );
        require!(!sailings.has_convoy, CONVOY, "A convoy has sailed this turn, so there is no free shipping.");
        Ok(())
    }

    /// The port or fortress at the place that a command names.
    pub(super) fn check_harbour(&self, id: Id) -> Result<Site, Violation> {
        let place = self.map.find(id)?;
        match self.map.site_in(place) {
            Some(site) if self.map.harbours.contains(site) => Ok(site),
            _ => {
                let name = self.map.name(place);
                Err(SHIPPING.refuse(format_args!("Ships need a port or fortress, and {name} has none.")))
            }
        }
    }

    pub(super) fn check_in_port(&self, state: &State, piece: Piece) -> Result<Site, Violation> {
        match state.place_of(piece).and_then(|place| self.site_at(state, place)) {
            Some(site) if self.map.harbours.contains(site) => Ok(site),
            _ => Err(SHIPPING.refuse(format_args!("A voyage must start in a port or fortress."))),
        }
    }

    /// A voyage between two friendly ports.
    pub fn check_passage(&self, state: &State, from: Site, to: Site) -> Result<(), Violation> {
        let side = state.side;
        require!(
            from != to && self.is_secure(state, from, side) && self.is_secure(state, to, side),
            SHIPPING,
            "A voyage joins two friendly ports that are free of the enemy."
        );
        self.check_waters(state, side, from, to)?;
        if self.options.louisbourg && side == Side::French {
            let follows_chain = self.map.is_on_sea_chain(from) || self.map.is_on_sea_chain(to);
            require!(
                follows_chain && self.map.harbours_between(from, to).is_within(state.held[side]),
                SEA_CHAIN,
                "French ships follow the sea chain, and pass only links that the French hold."
            );
        }
        Ok(())
    }

    /// What any voyage needs: no ice, and no enemy port on the way.
    pub(super) fn check_waters(&self, state: &State, side: Side, from: Site, to: Site) -> Result<(), Violation> {
        let can_freeze = self.site(from).icebound || self.site(to).icebound;
        let is_closed = can_freeze && self.is_frozen(state);
        require!(!is_closed, WINTER_MOVEMENT, "Ice closes that passage in winter.");
        let rule = if self.options.louisbourg { &SEA_CHAIN } else { &SHIPPING };
        require!(!self.is_barred(state, side, from, to), rule, "Ships cannot pass a port that the enemy holds.");
        Ok(())
    }

    pub(super) fn is_barred(&self, state: &State, side: Side, from: Site, to: Site) -> bool {
        self.revision.enemy_ports_bar_ships() && self.map.harbours_between(from, to).meets(state.held[side.enemy()])
    }
}
