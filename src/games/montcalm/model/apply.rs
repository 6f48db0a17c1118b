//! How each event changes the position. The longer cases are in `apply_pieces` and `apply_combat`.

use smallvec::SmallVec;

use super::{
    command::Command,
    event::Event,
    state::{Location, Sailings, State, Step, StepRecord},
    task::Task,
};
use crate::{
    engine::part,
    games::montcalm::scenario::{Montcalm, Pieces, Side, Sites},
};

impl part::Model for Montcalm {
    type State = State;
    type Command = Command;
    type Event = Event;

    fn initial(&self) -> State {
        let standing = self.map.sites_in_play.filter(|site| self.site(site).built.is_none());
        let held_by = |side| standing.filter(|site| self.site(site).side == Some(side));
        let mut state = State {
            turn: 1,
            step: Step::Setup,
            side: Side::British,
            task: Task::None,
            activations: 0,
            track: self.tables.politics.start,
            ascendant: None,
            battles: 0,
            locations: [Location::Pool; Pieces::CAPACITY],
            stacks: self.map.places.map(|_| Pieces::NONE),
            on_map: Pieces::NONE,
            due: Pieces::NONE,
            british: self.roster.british,
            activated: Pieces::NONE,
            came_from: [None; Pieces::CAPACITY],
            reserve: Pieces::NONE,
            afloat: Pieces::NONE,
            disordered: Pieces::NONE,
            inside: Pieces::NONE,
            standing,
            held: Side::BOTH.map(held_by),
            raided: Sites::NONE,
            burned: Sites::NONE,
            besieged: Sites::NONE,
            siege_turns: [0; Sites::CAPACITY],
            attacks: Sites::NONE,
            landings: SmallVec::new(),
            sailings: [Sailings::default(); 2],
            this_step: StepRecord::default(),
            rangers_offered: false,
        };
        for (piece, &start) in self.setup.iter() {
            if let Some(place) = start {
                state.relocate(piece, Location::At(place));
            }
        }
        state
    }

    fn apply(&self, state: &mut State, event: &Event) {
        let (pieces, sites) = (&self.pieces, &self.map.sites);
        match *event {
            Event::TurnBegan { turn } => {
                state.turn = turn;
                if self.revision.activates_once_a_turn() {
                    state.activated = Pieces::NONE;
                }
                state.disordered = Pieces::NONE;
                state.sailings = [Sailings::default(); 2];
            }
            Event::StepBegan { step, side } => self.apply_step(state, step, side),
            Event::ActivationsGranted { count, .. } => state.activations = count,

            Event::ForceFormed { lead, ref with, purpose } => {
                self.apply_force(state, pieces.known(lead), pieces.all_known(with), purpose);
            }
            Event::PieceDetached { piece } => state.force_mut().pieces.set(pieces.known(piece), false),
            Event::ForceMoved { ref path, cost, afloat, guided, .. } => {
                let force = state.force_mut();
                force.spent += cost;
                force.is_guided |= guided;
                self.apply_path(state, path, afloat);
            }
            Event::ForceHalted { reserve, .. } => self.apply_halt(state, reserve),
            Event::Disembarked { pieces: ref landed, disordered } => {
                let landed = pieces.all_known(landed);
                state.afloat -= landed;
                if disordered {
                    state.disordered |= landed & self.roster.units;
                }
            }
            Event::Sailed { pieces: ref aboard, from, to, voyage } => {
                self.apply_voyage(state, aboard, sites.known(from), sites.known(to), voyage);
            }
            Event::LandingFailed { site } => {
                let site = sites.known(site);
                state.landings.retain(|landing| landing.on != site);
            }

            Event::AttackOrdered { site } => state.attacks.set(sites.known(site), true),
            Event::AlarmRaised { .. } => {}
            Event::BattleBegan { place, attacker, attackers, defenders, natives } => {
                let engaged = Side::BOTH.map(|side| if side == attacker { attackers } else { defenders });
                self.apply_battle(state, self.map.known(place), engaged, natives);
            }
            Event::BattlePaused { stage } => state.battle_mut().stage = stage,
            Event::WallsManned { garrison, .. } => {
                let battle = state.battle_mut();
                battle.is_at_walls = true;
                battle.garrison_hits = garrison;
            }
            Event::GarrisonSallied { units } => {
                let side = state.besieged_side(state.battle().place);
                let battle = state.battle_mut();
                battle.has_sortie = true;
                battle.engaged[side] += units;
            }
            Event::RoundBegan { round, .. } => {
                let battle = state.battle_mut();
                battle.rounds = round;
                battle.has_stormed = battle.is_at_walls;
            }
            Event::HitTaken { unit: Some(unit) } => state.battle_mut().hit.set(pieces.known(unit), true),
            Event::HitTaken { unit: None } => state.battle_mut().garrison_hits -= 1,
            Event::PieceLost { piece, cause } => self.apply_loss(state, pieces.known(piece), cause),
            Event::Retreated { pieces: ref beaten, to } => {
                self.apply_retreat(state, pieces.all_known(beaten), self.map.known(to));
            }
            // With nobody counted as engaged, the same battle cannot give another.
            Event::MajorVictoryWon { .. } => state.battle_mut().engaged = [0; 2],
            Event::BattleEnded {} => state.task = Task::None,

            Event::SiegePressed { site, turns } => self.apply_siege(state, sites.known(site), turns),
            Event::SiegeLifted { site } => self.apply_end_of_siege(state, sites.known(site)),
            Event::SiteBuilt { site, side } | Event::SiteTaken { site, side } => {
                self.apply_new_holder(state, sites.known(site), side);
            }
            Event::VillageSettled { site } => state.standing.set(sites.known(site), true),
            Event::SettlementReached { site } => {
                let site = sites.known(site);
                state.this_step.settlements_visited.set(site, true);
                state.task = Task::Settlement(site);
            }
            Event::SettlementLeft {} => state.task = Task::None,
            Event::SettlementMarked { site, raided, burned } => {
                let site = sites.known(site);
                state.raided.set(site, raided);
                state.burned.set(site, burned);
            }
            Event::TrackMoved { to } => state.track = to,

            Event::AllianceSought { tribe, paid } => {
                state.this_step.tribes_tried.set(pieces.known(tribe), true);
                if paid {
                    state.spend_activation();
                }
            }
            Event::ReinforcementsCalled { pieces: ref called, rangers_offered } => {
                for &piece in called {
                    state.relocate(pieces.known(piece), Location::Due);
                }
                state.rangers_offered |= rangers_offered;
            }
            Event::PiecePlaced { piece, side, place, instead_of } => {
                self.apply_placement(state, pieces.known(piece), side, self.map.known(place));
                if let Some(light_unit) = instead_of {
                    state.relocate(pieces.known(light_unit), Location::Pool);
                    state.rangers_offered = false;
                }
            }
            Event::YearEnded { ascendant } => {
                state.ascendant = ascendant;
                state.rangers_offered = false;
                state.raided = Sites::NONE;
                state.burned = Sites::NONE;
                for tribe in (self.roster.natives - state.on_map).iter() {
                    state.relocate(tribe, Location::Pool);
                }
            }
            Event::GameEnded { winner, victory } => state.task = Task::Over { winner, victory },
        }
    }
}

impl Montcalm {
    fn apply_step(&self, state: &mut State, step: Step, side: Side) {
        state.step = step;
        state.side = side;
        state.this_step = StepRecord::default();
        match step {
            Step::Command | Step::Interruption | Step::Activation => {
                state.came_from.fill(None);
                if !self.revision.activates_once_a_turn() {
                    state.activated = Pieces::NONE;
                }
            }
            // The enemy's reserves have had their chance.
            Step::Combat => state.reserve = state.own(side, state.reserve),
            Step::Reinforcement => state.activations = 0,
            _ => {}
        }
    }
}
