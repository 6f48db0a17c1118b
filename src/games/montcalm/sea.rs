//! Free shipping, convoys and Amphibious Assaults.

use super::{
    Cx, Montcalm,
    command::Command,
    event::{Event, Voyage},
    rules,
    state::{Force, State, Step},
    terms::{Piece, Pieces, Side, Site, Sites},
};
use crate::engine::{Id, Numbered, Violation, require};

impl Montcalm {
    pub(super) fn harbour(&self, id: Id) -> Result<Site, Violation> {
        let ground = self.atlas.get(self.atlas.find(id)?);
        let harbour = ground.site.filter(|&site| self.atlas.harbours.contains(site));
        harbour.ok_or_else(|| {
            rules::SHIPPING.refuse(format_args!("Ships need a port or fortress, and {} has none.", ground.name))
        })
    }

    fn own_harbours(&self, state: &State) -> Sites {
        self.atlas.harbours & state.held[state.side]
    }

    /// The pieces that could be shipped for nothing from each port, with each port that they could reach.
    pub(super) fn shipments(&self, state: &State) -> impl Iterator<Item = (Pieces, Site)> {
        let harbours = if self.check_free_shipping(state).is_ok() { self.own_harbours(state) } else { Sites::NONE };
        let cargoes =
            harbours.iter().map(|from| (from, state.present(self.place_of(from), state.side) - state.activated));
        cargoes.filter(|(_, cargo)| cargo.any()).flat_map(move |(from, cargo)| {
            let cargo = self.roster.distinct(cargo);
            harbours.iter().filter(move |&to| self.check_passage(state, from, to).is_ok()).map(move |to| (cargo, to))
        })
    }

    pub(super) fn list_shipments(&self, state: &State, actions: &mut Vec<Command>) {
        for (cargo, to) in self.shipments(state) {
            let to = self.atlas.get(self.place_of(to)).id;
            actions.extend(cargo.iter().map(|piece| Command::Ship { piece: self.id_of(piece), to }));
        }
    }

    fn check_free_shipping(&self, state: &State) -> Result<(), Violation> {
        let sailings = state.sailings[state.side];
        require!(
            state.step == Step::Activation && sailings.free < self.components.movement.free_sailings,
            rules::SHIPPING,
            "You have no free shipping left this turn."
        );
        require!(!sailings.convoy, rules::CONVOY, "A convoy has sailed this turn, so there is no free shipping.");
        Ok(())
    }

    pub(super) fn check_shipment(&self, state: &State, piece: Id, to: Id) -> Result<[Site; 2], Violation> {
        let (piece, to) = (self.roster.find(piece)?, self.harbour(to)?);
        self.check_free_shipping(state)?;
        require!(
            state.side_of(piece) == state.side && !state.activated.contains(piece),
            rules::SHIPPING,
            "Only your own pieces that have not been activated can be shipped."
        );
        let from = self.port_of(state, piece)?;
        self.check_passage(state, from, to)?;
        Ok([from, to])
    }

    fn port_of(&self, state: &State, piece: Piece) -> Result<Site, Violation> {
        let site = state.place_of(piece).and_then(|place| self.site_at(state, place));
        let port = site.filter(|&site| self.atlas.harbours.contains(site));
        port.ok_or_else(|| rules::SHIPPING.refuse(format_args!("A voyage must start in a port or fortress.")))
    }

    /// A voyage between two friendly ports.
    pub(super) fn check_passage(&self, state: &State, from: Site, to: Site) -> Result<(), Violation> {
        let side = state.side;
        require!(
            from != to && self.is_secure(state, from, side) && self.is_secure(state, to, side),
            rules::SHIPPING,
            "A voyage joins two friendly ports that are free of the enemy."
        );
        self.check_ice(state, from, to)?;
        if self.options.louisbourg && side == Side::French {
            let [start, end] = [from, to].map(|site| self.atlas.sea_positions[site.position()]);
            let between = start.min(end) + 1..start.max(end);
            let mut passed =
                self.atlas.harbours.iter().filter(|site| between.contains(&self.atlas.sea_positions[site.position()]));
            require!(
                start.max(end) > 0 && passed.all(|site| state.holds(side, site)),
                rules::SEA_CHAIN,
                "French ships follow the sea chain, and pass only links that the French hold."
            );
        }
        Ok(())
    }

    pub(super) fn check_ice(&self, state: &State, from: Site, to: Site) -> Result<(), Violation> {
        require!(
            !((self.site(from).icebound || self.site(to).icebound) && self.is_frozen(state)),
            rules::WINTER_MOVEMENT,
            "Ice closes that passage in winter."
        );
        Ok(())
    }

    pub(super) fn list_voyages(&self, state: &State, force: Force, actions: &mut Vec<Command>) {
        if self.check_expedition(state, force).is_err() {
            return;
        }
        for site in (self.atlas.harbours & state.standing).iter() {
            let to = self.atlas.get(self.place_of(site)).id;
            if state.holds(state.side, site) {
                actions.extend(self.check_sailing(state, force, site).ok().map(|_| Command::Sail { to }));
            } else {
                actions.extend(self.check_invasion(state, force, site).ok().map(|_| Command::Invade { to }));
            }
        }
    }

    /// The port from which a force could put to sea.
    fn check_expedition(&self, state: &State, force: Force) -> Result<Site, Violation> {
        require!(
            state.side == Side::British && force.is_fresh(),
            rules::LANDING,
            "Only a newly activated British force that has not moved can put to sea."
        );
        self.port_of(state, force.lead)
    }

    pub(super) fn check_sailing(&self, state: &State, force: Force, to: Site) -> Result<(Site, Voyage), Violation> {
        let from = self.check_expedition(state, force)?;
        if let Some(landing) = state.landing_on(from) {
            require!(
                landing.from == to && self.is_secure(state, to, state.side),
                rules::LANDING,
                "A landing can go back only to the port that it came from, while that is free of the enemy."
            );
            return self.check_ice(state, from, to).map(|()| (from, Voyage::Return));
        }
        require!(self.options.louisbourg, rules::CONVOY, "Convoys need the Louisbourg module. Ship pieces one by one.");
        require!(self.roster.leaders.contains(force.lead), rules::CONVOY, "A convoy needs a leader.");
        let sailings = state.sailings[state.side];
        require!(
            sailings.free == 0 && !sailings.assault,
            rules::CONVOY,
            "No convoy can sail in a turn with free shipping or an Amphibious Assault."
        );
        self.check_passage(state, from, to).map(|()| (from, Voyage::Convoy))
    }

    pub(super) fn check_invasion(&self, state: &State, force: Force, to: Site) -> Result<Site, Violation> {
        let from = self.check_expedition(state, force)?;
        let (sailings, units) = (state.sailings[state.side], (force.pieces & self.roster.units).count());
        require!(
            self.is_secure(state, from, state.side) && state.holds(state.side.enemy(), to),
            rules::LANDING,
            "An Amphibious Assault goes from a friendly port, free of the enemy, against an enemy port."
        );
        require!(
            !sailings.assault && !self.is_winter(state),
            rules::LANDING,
            "There is one Amphibious Assault a turn, and none in winter."
        );
        require!(
            self.roster.leaders.contains(force.lead) && units > 0,
            rules::LANDING,
            "An Amphibious Assault needs a leader and units."
        );
        let most = self.components.movement.landing_units;
        require!(
            units <= most.into(),
            rules::LANDING,
            "An Amphibious Assault carries at most {most} units. Detach the rest."
        );
        require!(
            !self.is_war_party(force.pieces),
            rules::WAR_PARTIES,
            "Native units cannot attack a port without other units."
        );
        require!(!sailings.convoy, rules::CONVOY, "A convoy has sailed this turn, so there is no Amphibious Assault.");
        require!(
            !self.options.louisbourg || self.are_linked(from, to),
            rules::SEA_CHAIN,
            "An Amphibious Assault covers one link of the sea chain. Start from the port next to its target."
        );
        Ok(from)
    }

    pub(super) fn are_linked(&self, from: Site, to: Site) -> bool {
        let [start, end] = [from, to].map(|site| self.atlas.sea_positions[site.position()]);
        start.abs_diff(end) == 1 || start.max(end) == 0
    }

    pub(super) fn sail(&self, force: Force, from: Site, to: Site, voyage: Voyage, cx: &mut Cx<'_>) {
        let pieces = std::iter::once(force.lead).chain((force.pieces - Pieces::only(force.lead)).iter());
        let pieces = pieces.map(|piece| self.id_of(piece)).collect();
        self.halt(force, false, cx);
        cx.emit(Event::Sailed { pieces, from: self.site(from).id, to: self.site(to).id, voyage });
        self.catch_afloat(cx.state().present(self.place_of(to), Side::French), cx);
    }
}
