//! Folds events into the state.

use super::{
    Montcalm,
    components::UnitKind,
    event::{Event, Loss, Voyage},
    state::{Battle, Force, Landing, Location, Purpose, Sailings, Stage, State, Step, StepRecord, Task},
    terms::{Piece, Pieces, Place, Side, Site, Sites},
};
use crate::engine::{Id, Numbered};

impl Montcalm {
    /// `None` if the event names something unknown, or belongs to a task that is not under way.
    pub(super) fn fold(&self, state: &mut State, event: &Event) -> Option<()> {
        let piece = |id: Id| self.roster.piece(id);
        let site = |id: Id| self.site_called(id);
        match *event {
            Event::TurnBegan { turn } => {
                state.turn = turn.max(1);
                state.disordered = Pieces::NONE;
                state.sailings = [Sailings::default(); 2];
            }
            Event::StepBegan { step, side } => begin_step(state, step, side),
            Event::ActivationsGranted { count, .. } => state.activations = count,
            Event::ForceFormed { lead, ref with, purpose } => {
                let lead = piece(lead)?;
                let (pieces, place) = (self.roster.pieces(with) | Pieces::only(lead), state.place_of(lead)?);
                state.activations = state.activations.saturating_sub(u8::from(purpose == Purpose::Activation));
                state.task = Task::Moving(Force { lead, pieces, place, purpose, spent: 0, guided: false });
            }
            Event::PieceDetached { piece: id } => moving(state)?.pieces.set(piece(id)?, false),
            Event::ForceMoved { ref path, cost, afloat, guided, .. } => {
                self.fold_move(state, path, cost, afloat, guided)?
            }
            Event::ForceHalted { reserve, .. } => {
                let pieces = moving(state)?.pieces;
                state.activated |= pieces;
                state.reserve = if reserve { state.reserve | pieces } else { state.reserve - pieces };
                state.task = Task::None;
            }
            Event::Disembarked { ref pieces, disordered } => {
                let pieces = self.roster.pieces(pieces);
                state.afloat -= pieces;
                if disordered {
                    state.disordered |= pieces & self.roster.units;
                }
            }
            Event::Sailed { ref pieces, from, to, voyage } => {
                self.fold_voyage(state, pieces, site(from)?, site(to)?, voyage)?
            }
            Event::LandingFailed { site: id } => state.landings.retain(|landing| Some(landing.on) != site(id)),
            Event::AttackOrdered { site: id } => state.attacks.set(site(id)?, true),
            Event::BattleBegan { place, attacker, attackers, defenders, natives } => {
                let engaged = Side::BOTH.map(|side| if side == attacker { attackers } else { defenders });
                self.fold_battle(state, self.atlas.place(place)?, engaged, natives);
            }
            Event::BattlePaused { stage } => battle(state)?.stage = stage,
            Event::WallsManned { garrison, .. } => {
                let battle = battle(state)?;
                (battle.walls, battle.garrison) = (true, garrison);
            }
            Event::GarrisonSallied { units } => {
                let attacker = state.side as usize;
                let battle = battle(state)?;
                battle.sortie = true;
                battle.engaged[attacker] = battle.engaged[attacker].saturating_add(units);
            }
            Event::RoundBegan { round, .. } => {
                let battle = battle(state)?;
                (battle.rounds, battle.stormed) = (round, battle.walls);
            }
            Event::HitTaken { unit: Some(unit) } => battle(state)?.hit.set(piece(unit)?, true),
            Event::HitTaken { unit: None } => {
                battle(state).map(|battle| battle.garrison = battle.garrison.saturating_sub(1))?
            }
            Event::PieceLost { piece: id, cause } => self.fold_loss(state, piece(id)?, cause),
            Event::Retreated { ref pieces, to } => {
                let to = self.atlas.place(to)?;
                for piece in self.roster.pieces(pieces).iter() {
                    let stays = state.place_of(piece) == Some(to);
                    state.relocate(piece, Location::At(to));
                    state.inside.set(piece, stays);
                }
            }
            Event::MajorVictoryWon { .. } => battle(state)?.engaged = [0; 2],
            Event::BattleEnded {} | Event::SettlementLeft {} => state.task = Task::None,
            Event::SiegePressed { site: id, turns } => {
                let site = site(id)?;
                if !state.besieged.contains(site) {
                    state.inside |= state.present(self.place_of(site), state.holder(site)?);
                }
                state.besieged.set(site, true);
                state.siege_turns[site.position()] = turns;
            }
            Event::SiegeLifted { site: id } => self.end_siege(state, site(id)?),
            Event::SiteBuilt { site: id, side } | Event::SiteTaken { site: id, side } => {
                let site = site(id)?;
                self.end_siege(state, site);
                state.landings.retain(|landing| landing.on != site);
                state.standing.set(site, true);
                state.held[side].set(site, true);
                state.held[side.enemy()].set(site, false);
            }
            Event::SettlementReached { site: id } => {
                state.this_step.settlements_visited.set(site(id)?, true);
                state.task = Task::Settlement(site(id)?);
            }
            Event::SettlementMarked { site: id, raided, burned } => {
                state.raided.set(site(id)?, raided);
                state.burned.set(site(id)?, burned);
            }
            Event::TrackMoved { to } => state.track = to,
            Event::AllianceSought { tribe, paid } => {
                state.this_step.tribes_tried.set(piece(tribe)?, true);
                state.activations = state.activations.saturating_sub(u8::from(paid));
            }
            Event::ReinforcementsCalled { ref pieces, rangers_offered } => {
                self.roster.pieces(pieces).iter().for_each(|piece| state.relocate(piece, Location::Due));
                state.rangers_offered |= rangers_offered;
            }
            Event::PiecePlaced { piece: id, side, place, instead_of } => {
                self.fold_placement(state, piece(id)?, side, self.atlas.place(place)?);
                if let Some(light) = instead_of.and_then(piece) {
                    state.relocate(light, Location::Pool);
                    state.rangers_offered = false;
                }
            }
            Event::YearEnded { ascendant } => {
                (state.ascendant, state.rangers_offered) = (ascendant, false);
                (state.raided, state.burned) = (Sites::NONE, Sites::NONE);
                (self.roster.natives() - state.on_map).iter().for_each(|tribe| state.relocate(tribe, Location::Pool));
            }
            Event::GameEnded { winner, victory } => state.task = Task::Over { winner, victory },
        }
        Some(())
    }

    fn fold_move(&self, state: &mut State, path: &[Id], cost: u8, afloat: bool, guided: bool) -> Option<()> {
        let force = moving(state)?;
        let (&last, earlier) = path.split_last()?;
        let to = self.atlas.place(last)?;
        let from = earlier.last().map_or(Some(force.place), |&id| self.atlas.place(id));
        (force.place, force.spent, force.guided) = (to, force.spent.saturating_add(cost), force.guided || guided);
        let pieces = force.pieces;
        for piece in pieces.iter() {
            state.relocate(piece, Location::At(to));
            state.came_from[piece.position()] = from;
            state.afloat.set(piece, afloat);
        }
        state.activated |= pieces;
        state.reserve -= pieces;
        Some(())
    }

    fn fold_voyage(&self, state: &mut State, ids: &[Id], from: Site, to: Site, voyage: Voyage) -> Option<()> {
        let (first, pieces) = (self.roster.piece(*ids.first()?)?, self.roster.pieces(ids));
        pieces.iter().for_each(|piece| state.relocate(piece, Location::At(self.place_of(to))));
        state.activated |= pieces;
        let side = state.side_of(first);
        let sailings = &mut state.sailings[side];
        match voyage {
            Voyage::Free => sailings.free = sailings.free.saturating_add(1),
            Voyage::Convoy => sailings.convoy = true,
            Voyage::Assault => sailings.assault = true,
            Voyage::Return => {}
        }
        if voyage == Voyage::Assault && state.landing_on(to).is_none() {
            state.landings.push(Landing { commander: first, from, on: to });
        }
        Some(())
    }

    fn fold_battle(&self, state: &mut State, place: Place, engaged: [u32; 2], natives: bool) {
        let site = self.atlas.get(place).site;
        let ordered = site.is_some_and(|site| state.attacks.contains(site));
        if let Some(site) = site {
            state.attacks.set(site, false);
            state.this_step.native_attacks.set(site, natives && !state.holds(state.side, site));
        }
        state.task = Task::Battle(Battle {
            place,
            stage: Stage::Press,
            rounds: 0,
            hit: Pieces::NONE,
            walls: false,
            stormed: false,
            garrison: 0,
            sortie: false,
            ordered,
            engaged,
            has_lost: [false; 2],
        });
    }

    fn fold_loss(&self, state: &mut State, piece: Piece, cause: Loss) {
        let side = state.side_of(piece);
        if let Some(battle) = battle(state) {
            battle.hit.set(piece, false);
            battle.has_lost[side] |= cause == Loss::Combat;
        }
        let location = match cause {
            Loss::Captured => Location::Captive,
            Loss::Dismissed => Location::Gone,
            Loss::Combat | Loss::Siege if self.roster.natives().contains(piece) => Location::Gone,
            _ => Location::Pool,
        };
        state.relocate(piece, location);
    }

    fn fold_placement(&self, state: &mut State, piece: Piece, side: Side, place: Place) {
        if state.due.contains(piece) && self.roster.of(UnitKind::Regular).contains(piece) {
            state.this_step.regulars_landed = state.this_step.regulars_landed.saturating_add(1);
        }
        if self.roster.natives().contains(piece) {
            state.british.set(piece, side == Side::British);
            state.this_step.entries_used.push(place);
        }
        state.relocate(piece, Location::At(place));
        let site = self.atlas.get(place).site;
        state.inside.set(piece, site.is_some_and(|site| state.besieged.contains(site) && state.holds(side, site)));
    }

    fn end_siege(&self, state: &mut State, site: Site) {
        state.besieged.set(site, false);
        state.attacks.set(site, false);
        state.siege_turns[site.position()] = 0;
        state.inside -= state.stack(self.place_of(site));
    }
}

fn begin_step(state: &mut State, step: Step, side: Side) {
    (state.step, state.side, state.this_step) = (step, side, StepRecord::default());
    match step {
        Step::Command | Step::Interruption | Step::Activation => {
            state.activated.iter().for_each(|piece| state.came_from[piece.position()] = None);
            state.activated = Pieces::NONE;
        }
        // The enemy's reserves have had their chance.
        Step::Combat => state.reserve = state.own(side, state.reserve),
        Step::Reinforcement => state.activations = 0,
        _ => {}
    }
}

fn moving(state: &mut State) -> Option<&mut Force> {
    if let Task::Moving(force) = &mut state.task { Some(force) } else { None }
}

fn battle(state: &mut State) -> Option<&mut Battle> {
    if let Task::Battle(battle) = &mut state.task { Some(battle) } else { None }
}
