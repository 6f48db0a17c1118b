//! What an umpire can change.

use crate::{
    engine::{Id, Resolution, Violation, common::UMPIRE, part, require},
    games::montcalm::{
        model::{Correction, Event, Loss, State, Step, Task},
        scenario::{Montcalm, Side, Site},
    },
};

impl part::Corrections for Montcalm {
    type Correction = Correction;
    /// No correction needs dice, so each is checked straight into its event.
    type CheckedCorrection<'correction> = Event;

    fn list_corrections(&self, state: &State, corrections: &mut Vec<Correction>) {
        let mut instances = vec![Correction::SetTrack { to: 0 }, Correction::SetActivations { count: 1 }];
        for side in Side::BOTH {
            self.list_corrections_to_side(state, side, &mut instances);
        }
        if let Some(settlement) = state.standing.iter().find(|&site| !self.site(site).kind.has_walls()) {
            let site = self.map.sites.id(settlement);
            instances.push(Correction::MarkSettlement { site, raided: false, burned: false });
        }
        if let Some(fort) = state.besieged.first() {
            instances.push(Correction::SetSiege { site: self.map.sites.id(fort), turns: 1 });
        }
        // With no siege under way, one can still be begun where an attack is about to be fought.
        let can_be_besieged = |&site: &Site| self.site(site).kind.has_walls() && self.is_contested(state, site);
        if state.besieged.is_empty()
            && let Some(fort) = state.standing.iter().find(can_be_besieged)
        {
            instances.push(Correction::SetSiege { site: self.map.sites.id(fort), turns: 0 });
        }
        instances.retain(|instance| self.check_correction(state, instance).is_ok());
        corrections.extend(instances);
    }

    fn check_correction(&self, state: &State, correction: &Correction) -> Result<Event, Violation> {
        require!(state.awaited().is_some(), UMPIRE, "The game is not in play.");
        require!(
            state.task == Task::None || matches!(correction, Correction::SetTrack { .. }),
            UMPIRE,
            "A move, battle or raid is under way. Make this correction when it has ended."
        );
        match *correction {
            Correction::PutPiece { piece, at, side } => self.check_put_piece(state, piece, at, side),
            Correction::RemovePiece { piece, captive } => self.check_remove_piece(piece, captive),
            Correction::SetHolder { site, side } => self.check_set_holder(state, site, side),
            Correction::MarkSettlement { site, raided, burned } => {
                let has_walls = self.site(self.check_standing(state, site)?).kind.has_walls();
                require!(!has_walls, UMPIRE, "Only a settlement or village can be raided.");
                Ok(Event::SettlementMarked { site, raided, burned })
            }
            Correction::SetSiege { site, turns } => {
                let fort = self.check_standing(state, site)?;
                require!(
                    self.site(fort).kind.has_walls() && self.is_contested(state, fort),
                    UMPIRE,
                    "A siege needs walls, and units of both sides in the hex."
                );
                Ok(Event::SiegePressed { site, turns })
            }
            Correction::SetTrack { to } => {
                let end = self.tables.politics.end;
                let is_on_track = (-end..=end).contains(&to);
                require!(is_on_track, UMPIRE, "The Political Track runs from -{end} to {end}.");
                Ok(Event::TrackMoved { to })
            }
            Correction::SetActivations { count } => {
                require!(
                    matches!(state.step, Step::Activation | Step::Interruption | Step::Alliance),
                    UMPIRE,
                    "No side is using activations now."
                );
                Ok(Event::ActivationsGranted { side: state.side, count })
            }
        }
    }

    fn resolve_correction(&self, event: Event, cx: &mut Resolution<Self>) {
        cx.emit(event);
        self.advance(cx);
    }
}

impl Montcalm {
    fn list_corrections_to_side(&self, state: &State, side: Side, instances: &mut Vec<Correction>) {
        let own = state.own(side, (self.roster.leaders | self.roster.units) - self.roster.natives);
        let (in_play, out_of_play) = ((own & state.on_map).first(), (own - state.on_map).first());
        if let Some(site) = state.held[side].iter().find(|&site| self.is_secure(state, site, side)) {
            let at = self.map.sites.id(site);
            for piece in in_play.into_iter().chain(out_of_play) {
                instances.push(Correction::PutPiece { piece: self.pieces.id(piece), at, side: None });
            }
        }
        if let Some(piece) = in_play {
            instances.push(Correction::RemovePiece { piece: self.pieces.id(piece), captive: false });
        }
        let is_empty = |&site: &Site| state.stack(self.map.place_of(site)).is_empty();
        if let Some(site) = state.held[side].iter().find(is_empty) {
            instances.push(Correction::SetHolder { site: self.map.sites.id(site), side: side.enemy() });
        }
    }

    fn check_put_piece(&self, state: &State, id: Id, at: Id, new_side: Option<Side>) -> Result<Event, Violation> {
        let piece = self.pieces.find(id)?;
        let place = self.map.find(at)?;
        let side = new_side.unwrap_or(state.side_of(piece));
        let is_leader = self.roster.leaders.contains(piece);
        require!(
            side == state.side_of(piece) || self.roster.iroquois.contains(piece),
            UMPIRE,
            "Only the Iroquois can change sides."
        );
        require!(self.map.places[place].terrain.is_land(), UMPIRE, "`{at}` is under water.");
        require!(
            !self.map.is_edge(place) || side == Side::French && is_leader,
            UMPIRE,
            "Only French leaders go off a map edge."
        );
        let is_alone = is_leader && self.units_at(state, place, side).is_empty();
        require!(
            !(is_alone && self.is_hostile(state, place, side)),
            UMPIRE,
            "A leader alone at `{at}` would be captured. Put a unit there first."
        );
        Ok(Event::PiecePlaced { piece: id, side, place: self.map.id(place), instead_of: None })
    }

    fn check_remove_piece(&self, piece: Id, as_captive: bool) -> Result<Event, Violation> {
        let is_leader = self.roster.leaders.contains(self.pieces.find(piece)?);
        require!(is_leader || !as_captive, UMPIRE, "Only a leader can be a captive.");
        let cause = if as_captive { Loss::Captured } else { Loss::Withdrawn };
        Ok(Event::PieceLost { piece, cause })
    }

    fn check_set_holder(&self, state: &State, id: Id, side: Side) -> Result<Event, Violation> {
        let site = self.check_standing(state, id)?;
        let is_enemys = state.holds(side.enemy(), site);
        require!(is_enemys, UMPIRE, "Only a site that the other side holds can change hands.");
        let defenders = self.units_at(state, self.map.place_of(site), side.enemy());
        require!(defenders.is_empty(), UMPIRE, "Move or remove its holder's units first.");
        Ok(Event::SiteTaken { site: id, side })
    }

    fn check_standing(&self, state: &State, id: Id) -> Result<Site, Violation> {
        let site = self.map.sites.find(id)?;
        require!(
            state.standing.contains(site),
            UMPIRE,
            "`{id}` has not been built, or belongs to a module that is not in use."
        );
        Ok(site)
    }
}
