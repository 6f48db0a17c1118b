//! Placing the reinforcements that are due.

use super::{
    Cx, Montcalm,
    command::Command,
    components::UnitKind,
    event::Event,
    rules,
    state::{Location, State, Step},
    terms::{Piece, Pieces, Place, Side, Site},
};
use crate::engine::{Violation, require};

impl Montcalm {
    /// The first piece that is due and has somewhere to go. The others wait.
    pub(super) fn next_arrival(&self, state: &State) -> Option<Piece> {
        let due = self.roster.distinct(state.own(state.side, state.due));
        // Leaders come last, so that they can join the units.
        let mut in_order = (due & self.roster.units).iter().chain((due & self.roster.leaders).iter());
        in_order
            .find(|&piece| self.check_timing(state, piece).is_ok() && self.arrival_sites(state, piece).next().is_some())
    }

    fn arrival_sites(&self, state: &State, piece: Piece) -> impl Iterator<Item = Site> {
        state.held[state.side].iter().filter(move |&site| self.check_arrival_site(state, piece, site).is_ok())
    }

    pub(super) fn list_placements(&self, state: &State, actions: &mut Vec<Command>) {
        let Some(next) = self.next_arrival(state) else { return };
        let rangers =
            self.roster.of(UnitKind::Ranger).iter().find(|&rangers| self.replaced_by(state, rangers) == Some(next));
        for piece in rangers.into_iter().chain([next]) {
            let at = |site| self.atlas.get(self.place_of(site)).id;
            actions.extend(
                self.arrival_sites(state, piece).map(|site| Command::Place { piece: self.id_of(piece), at: at(site) }),
            );
        }
    }

    /// The Light unit that this piece would come instead of, under montcalm.rangers.
    fn replaced_by(&self, state: &State, piece: Piece) -> Option<Piece> {
        let is_on_offer = state.rangers_offered
            && state.own(state.side, self.roster.of(UnitKind::Ranger)).contains(piece)
            && state.location(piece) == Location::Pool;
        state.own(state.side, state.due & self.light_troops()).first().filter(|_| is_on_offer)
    }

    pub(super) fn check_placement(&self, state: &State, piece: Piece, at: Place) -> Result<(), Violation> {
        let is_due = state.own(state.side, state.due).contains(piece) || self.replaced_by(state, piece).is_some();
        let are_rangers = self.options.reinforcements && self.roster.of(UnitKind::Ranger).contains(piece);
        let rule = if are_rangers { &rules::RANGERS } else { &rules::REINFORCEMENT };
        require!(is_due, rule, "{} is not among your reinforcements that are due.", self.name_of(piece));
        self.check_timing(state, piece)?;
        let site = self.site_at(state, at);
        let site =
            site.ok_or_else(|| rules::REINFORCEMENT.refuse(format_args!("Reinforcements arrive at a friendly site.")))?;
        self.check_arrival_site(state, piece, site)
    }

    fn check_timing(&self, state: &State, piece: Piece) -> Result<(), Violation> {
        let regulars = self.roster.of(UnitKind::Regular);
        require!(
            (Pieces::only(piece) & (regulars | self.roster.leaders)).is_empty() || !self.is_cut_off(state, state.side),
            rules::LIFELINE,
            "No Regulars or leaders can arrive while the enemy holds your lifeline."
        );
        let has_room = state.this_step.regulars_landed < self.components.reinforcements.regulars_per_turn;
        require!(
            !regulars.contains(piece) || state.step == Step::Reinforcement && has_room && !self.is_winter(state),
            rules::REINFORCEMENT,
            "No more Regulars can land now. They come a few at a time, in your turns outside winter."
        );
        Ok(())
    }

    fn check_arrival_site(&self, state: &State, piece: Piece, site: Site) -> Result<(), Violation> {
        require!(
            self.is_secure(state, site, state.side),
            rules::REINFORCEMENT,
            "Reinforcements arrive at a friendly site that is free of the enemy."
        );
        let spec = self.site(site);
        match self.roster.get(piece).kind.filter(|_| self.options.reinforcements) {
            Some(UnitKind::Regular | UnitKind::Light) => {
                require!(
                    spec.kind.has_harbour(),
                    rules::ARRIVALS,
                    "Regular and Light units arrive only at a port or fortress."
                );
            }
            Some(UnitKind::Militia) => {
                require!(!spec.remote, rules::ARRIVALS, "That post is too remote for militia to arrive there.");
            }
            _ => {}
        }
        Ok(())
    }

    /// montcalm.lifeline
    pub(super) fn is_cut_off(&self, state: &State, side: Side) -> bool {
        let mut lost = state.held[side.enemy()].iter().map(|site| self.site(site));
        self.options.louisbourg && lost.any(|spec| spec.lifeline && spec.side == Some(side))
    }

    pub(super) fn place(&self, piece: Piece, at: Place, cx: &mut Cx<'_>) {
        let instead_of = self.replaced_by(cx.state(), piece).map(|light| self.id_of(light));
        cx.emit(Event::PiecePlaced {
            piece: self.id_of(piece),
            side: cx.state().side,
            place: self.atlas.get(at).id,
            instead_of,
        });
    }
}
