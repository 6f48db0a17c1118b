//! Placing the reinforcements that are due.

use crate::{
    engine::{Id, Resolution, Violation, require},
    games::montcalm::{
        model::{Command, Event, Location, State, Step},
        rulebook::{ARRIVALS, LIFELINE, RANGERS, REINFORCEMENT},
        scenario::{Montcalm, Piece, Place, Side, Site},
    },
};

/// A placement that the rules allow.
pub struct Placement {
    piece: Piece,
    at: Place,
    /// The Light unit that the Rangers replace.
    instead_of: Option<Piece>,
}

impl Montcalm {
    /// The first piece that is due and has somewhere to go. The others wait.
    pub(super) fn next_arrival(&self, state: &State) -> Option<Piece> {
        let due = self.roster.distinct(state.own(state.side, state.due));
        // Leaders come last, so that they can join the units.
        let (units, leaders) = (due & self.roster.units, due & self.roster.leaders);
        units
            .iter()
            .chain(leaders.iter())
            .find(|&piece| self.check_timing(state, piece).is_ok() && self.arrival_sites(state, piece).next().is_some())
    }

    fn arrival_sites(&self, state: &State, piece: Piece) -> impl Iterator<Item = Site> {
        let held = state.held[state.side].iter();
        held.filter(move |&site| self.check_arrival_site(state, piece, site).is_ok())
    }

    pub(super) fn list_placements(&self, state: &State, actions: &mut Vec<Command>) {
        let next = self.next_arrival(state).expect("a side is awaited only for a piece that can come");
        let can_replace_it = |&rangers: &Piece| self.replaced_by(state, rangers) == Some(next);
        let rangers = self.roster.rangers.iter().find(can_replace_it);
        for piece in rangers.into_iter().chain([next]) {
            for site in self.arrival_sites(state, piece) {
                let at = self.map.place_id_of(site);
                actions.push(Command::Place { piece: self.pieces.id(piece), at });
            }
        }
    }

    /// The next piece's placement, if it leaves its side nothing to choose.
    pub(super) fn sole_placement(&self, state: &State) -> Option<Placement> {
        let piece = self.next_arrival(state).filter(|_| self.revision.skips_idle_questions())?;
        let mut sites = self.arrival_sites(state, piece);
        let at = self.map.place_of(sites.next()?);
        let has_choice = sites.next().is_some() || self.can_take_rangers(state, state.side);
        (!has_choice).then_some(Placement { piece, at, instead_of: None })
    }

    /// Whether the side's lost Rangers may come instead of a Light unit that is due.
    pub fn can_take_rangers(&self, state: &State, side: Side) -> bool {
        state.rangers_offered
            && state.own(side, state.due).meets(self.roster.light_troops())
            && state.own(side, self.roster.rangers).iter().any(|unit| state.location(unit) == Location::Pool)
    }

    /// `RANGERS`: the Light unit that this piece would come instead of.
    pub fn replaced_by(&self, state: &State, piece: Piece) -> Option<Piece> {
        let is_on_offer = state.rangers_offered
            && state.own(state.side, self.roster.rangers).contains(piece)
            && state.location(piece) == Location::Pool;
        let light_units_due = state.own(state.side, state.due & self.roster.light_troops());
        if is_on_offer { light_units_due.first() } else { None }
    }

    pub fn check_placement(&self, state: &State, piece: Id, at: Id) -> Result<Placement, Violation> {
        let piece = self.pieces.find(piece)?;
        let at = self.map.find(at)?;
        let instead_of = self.replaced_by(state, piece);
        let are_rangers = self.options.reinforcements && self.roster.rangers.contains(piece);
        let rule = if are_rangers { &RANGERS } else { &REINFORCEMENT };
        require!(
            state.own(state.side, state.due).contains(piece) || instead_of.is_some(),
            rule,
            "{} is not among your reinforcements that are due.",
            self.name(piece)
        );
        self.check_timing(state, piece)?;
        let Some(site) = self.site_at(state, at) else {
            return Err(REINFORCEMENT.refuse(format_args!("Reinforcements arrive at a friendly site.")));
        };
        self.check_arrival_site(state, piece, site)?;
        Ok(Placement { piece, at, instead_of })
    }

    fn check_timing(&self, state: &State, piece: Piece) -> Result<(), Violation> {
        let is_regular = self.roster.regulars.contains(piece);
        // No new leader is called while the lifeline is lost, so one who is due has been exchanged.
        if is_regular || self.roster.leaders.contains(piece) && !self.revision.exchange_ignores_lifeline() {
            require!(
                !self.is_cut_off(state, state.side),
                LIFELINE,
                "No Regulars or leaders can arrive while the enemy holds your lifeline."
            );
        }
        if is_regular {
            let most = self.tables.reinforcements.regulars_per_turn;
            let has_room = state.this_step.regulars_landed < most;
            require!(
                state.step == Step::Reinforcement && has_room && !self.is_winter(state),
                REINFORCEMENT,
                "No more Regulars can land now. They come a few at a time, in your turns outside winter."
            );
        }
        Ok(())
    }

    fn check_arrival_site(&self, state: &State, piece: Piece, site: Site) -> Result<(), Violation> {
        require!(
            self.is_secure(state, site, state.side),
            REINFORCEMENT,
            "Reinforcements arrive at a friendly site that is free of the enemy."
        );
        let (spec, has_module) = (self.site(site), self.options.reinforcements);
        if has_module && self.roster.drilled_troops().contains(piece) {
            require!(spec.kind.has_harbour(), ARRIVALS, "Regular and Light units arrive only at a port or fortress.");
        }
        if has_module && self.roster.militia.contains(piece) {
            require!(!spec.remote, ARRIVALS, "That post is too remote for militia to arrive there.");
        }
        let can_go_abroad = !self.revision.reinforces_only_at_home() || self.roster.rangers.contains(piece);
        require!(
            can_go_abroad || spec.side == Some(state.side),
            REINFORCEMENT,
            "Only Rangers arrive at a site that was taken from the enemy."
        );
        Ok(())
    }

    /// `LIFELINE`
    pub fn is_cut_off(&self, state: &State, side: Side) -> bool {
        let mut enemy_held = state.held[side.enemy()].iter().map(|site| self.site(site));
        self.options.louisbourg && enemy_held.any(|spec| spec.lifeline && spec.side == Some(side))
    }

    pub fn resolve_placement(&self, placement: Placement, cx: &mut Resolution<Self>) {
        cx.emit(Event::PiecePlaced {
            piece: self.pieces.id(placement.piece),
            side: cx.state().side,
            place: self.map.id(placement.at),
            instead_of: placement.instead_of.map(|light_unit| self.pieces.id(light_unit)),
        });
    }
}
