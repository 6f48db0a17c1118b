//! Hands each command to its chapter.

use super::{
    activation::Activation, alliance::Attempt, battle_choices::BattleChoice, expedition::Expedition, movement::Move,
    reinforcements::Placement, shipping::Shipment,
};
use crate::{
    engine::{Resolution, Seat, Violation, part},
    games::montcalm::{
        model::{Battle, Command, Force, MoveOrder, Stage, State, Step, Task},
        rulebook::SEQUENCE,
        scenario::{Montcalm, Piece, Site},
    },
};

pub enum Checked {
    CommandRoll,
    SureActivation,
    Activation(Activation),
    Shipment(Shipment),
    Alliance(Attempt),
    Placement(Placement),
    EndOfStep,

    Move(Move),
    Expedition(Expedition),
    Detachment(Piece),
    Disembarking(Force),
    SiegeAttack(Force, Site),
    Reserve(Force),
    Halt(Force),

    BattleChoice(BattleChoice),

    Raid(Site),
    Seizure(Site),
    Departure,
}

impl part::Dispatch for Montcalm {
    type Checked<'command> = Checked;

    const PASSES: &'static [&'static str] = &["montcalm.pass"];

    fn list_actions(&self, state: &State, _: Seat, actions: &mut Vec<Command>) {
        match state.task {
            Task::None => self.list_step_commands(state, actions),
            Task::Moving(force) => {
                self.list_moves(state, force, actions);
                self.list_expeditions(state, force, actions);
                self.list_other_orders(state, force, actions);
            }
            Task::Battle(battle) => self.list_battle_choices(state, battle, actions),
            Task::Settlement(site) => self.list_settlement_choices(state, site, actions),
            Task::Over { .. } => {}
        }
    }

    fn check(&self, state: &State, _: Seat, command: &Command) -> Result<Checked, Violation> {
        match state.task {
            Task::None => self.check_step_command(state, command),
            Task::Moving(force) => self.check_force_command(state, force, command),
            Task::Battle(battle) => self.check_battle_command(state, battle, command).map(Checked::BattleChoice),
            Task::Settlement(site) => self.check_settlement_command(state, site, command),
            Task::Over { .. } => Err(self.out_of_sequence(state)),
        }
    }

    fn resolve(&self, _: Seat, checked: Checked, cx: &mut Resolution<Self>) {
        match checked {
            Checked::CommandRoll => self.resolve_command_step(cx),
            Checked::SureActivation => {
                self.resolve_sure_activation(cx);
                self.resolve_end_of_step(cx);
            }
            Checked::Activation(activation) => self.resolve_activation(activation, cx),
            Checked::Shipment(shipment) => self.resolve_shipment(shipment, cx),
            Checked::Alliance(attempt) => self.resolve_alliance(attempt, cx),
            Checked::Placement(placement) => self.resolve_placement(placement, cx),
            Checked::EndOfStep => self.resolve_end_of_step(cx),

            Checked::Move(route) => self.resolve_move(route, cx),
            Checked::Expedition(expedition) => self.resolve_expedition(expedition, cx),
            Checked::Detachment(piece) => self.resolve_detachment(piece, cx),
            Checked::Disembarking(force) => self.resolve_disembarking(force.pieces, cx),
            Checked::SiegeAttack(force, site) => self.resolve_siege_attack(force, site, cx),
            Checked::Reserve(force) => self.resolve_reserve(force, cx),
            Checked::Halt(force) => self.resolve_halt(force, cx),

            Checked::BattleChoice(choice) => self.resolve_battle_choice(choice, cx),

            Checked::Raid(site) => self.resolve_raid(site, cx),
            Checked::Seizure(site) => self.resolve_seizure(site, cx),
            Checked::Departure => self.resolve_departure(cx),
        }
        self.advance(cx);
    }
}

impl Montcalm {
    fn list_step_commands(&self, state: &State, actions: &mut Vec<Command>) {
        match state.step {
            Step::Command => actions.extend([Command::Roll {}, Command::TakeActivation {}]),
            Step::Reinforcement | Step::Interphase => self.list_placements(state, actions),
            _ => {
                self.list_activations(state, actions);
                self.list_shipments(state, actions);
                self.list_alliances(state, actions);
                actions.push(Command::Pass {});
            }
        }
    }

    fn check_step_command(&self, state: &State, command: &Command) -> Result<Checked, Violation> {
        use Step::{Activation, Alliance, Interphase, Interruption, Reinforcement, Reserve};
        match (state.step, command) {
            (Step::Command, Command::Roll {}) => Ok(Checked::CommandRoll),
            (Step::Command, Command::TakeActivation {}) => Ok(Checked::SureActivation),
            (Activation | Interruption | Reserve, Command::Activate { piece, with }) => {
                self.check_activation(state, *piece, with.as_deref()).map(Checked::Activation)
            }
            (Activation, &Command::Ship { piece, to }) => self.check_shipment(state, piece, to).map(Checked::Shipment),
            (Alliance | Interruption, &Command::Ally { tribe, at }) => {
                self.check_alliance(state, tribe, at).map(Checked::Alliance)
            }
            (Reinforcement | Interphase, &Command::Place { piece, at }) => {
                self.check_placement(state, piece, at).map(Checked::Placement)
            }
            (Activation | Interruption | Reserve | Alliance, Command::Pass {}) => Ok(Checked::EndOfStep),
            _ => Err(self.out_of_sequence(state)),
        }
    }

    fn check_force_command(&self, state: &State, force: Force, command: &Command) -> Result<Checked, Violation> {
        Ok(match *command {
            Command::Move { .. } => Checked::Move(self.check_move(state, force, MoveOrder::of(command))?),
            Command::Sail { to } => {
                let to = self.check_harbour(to)?;
                Checked::Expedition(self.check_sailing(state, force, to)?)
            }
            Command::Invade { to } => {
                let to = self.check_harbour(to)?;
                Checked::Expedition(self.check_assault(state, force, to)?)
            }
            Command::Detach { piece } => {
                let piece = self.pieces.find(piece)?;
                Checked::Detachment(self.check_detachment(force, piece)?)
            }
            Command::Disembark {} => Checked::Disembarking(self.check_disembarking(state, force)?),
            Command::Attack {} => Checked::SiegeAttack(force, self.check_siege_attack(state, force)?),
            Command::Reserve {} => Checked::Reserve(self.check_reserve(state, force)?),
            Command::Halt {} => Checked::Halt(force),
            _ => return Err(self.out_of_sequence(state)),
        })
    }

    fn check_battle_command(
        &self,
        state: &State,
        battle: Battle,
        command: &Command,
    ) -> Result<BattleChoice, Violation> {
        match (battle.stage, command) {
            (Stage::Stand, Command::Defend { inside: true }) => self.check_manning(state, battle),
            (Stage::Stand, Command::Defend { inside: false }) => Ok(BattleChoice::DefendOutside),
            (Stage::Sortie, Command::Sortie { join: true }) => Ok(BattleChoice::Sortie),
            (Stage::Sortie, Command::Sortie { join: false }) => Ok(BattleChoice::StayInside),
            (Stage::Stand | Stage::Sortie, _) => Err(self.out_of_sequence(state)),
            (_, Command::Fight {}) => self.check_fighting(state, battle).map(|()| BattleChoice::Fight),
            (_, Command::Besiege {}) => self.check_besieging(state, battle).map(BattleChoice::Besiege),
            (_, &Command::Retreat { to }) => self.check_retreat(state, battle, to).map(BattleChoice::Retreat),
            _ => Err(self.out_of_sequence(state)),
        }
    }

    fn check_settlement_command(&self, state: &State, site: Site, command: &Command) -> Result<Checked, Violation> {
        match command {
            Command::Raid {} => self.check_raid(state, site).map(Checked::Raid),
            Command::Capture {} => self.check_seizure(state, site).map(Checked::Seizure),
            Command::Pass {} => Ok(Checked::Departure),
            _ => Err(self.out_of_sequence(state)),
        }
    }

    fn out_of_sequence(&self, state: &State) -> Violation {
        let (date, question) = (self.tables.calendar.date(state.turn), self.question(state));
        SEQUENCE.refuse(format_args!("That is not what the game is waiting for. {date}: {question}."))
    }
}
