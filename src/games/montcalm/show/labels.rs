//! What a side is asked, and how each of its actions reads.

use super::phrases::means_of;
use crate::{
    engine::{
        Id, Label, Seat, part,
        wording::{counted, counted_as, listed},
    },
    games::montcalm::{
        model::{Battle, Command, Correction, Ending, Force, MoveOrder, Purpose, State, Step, Task},
        play::{Means, Route, points},
        scenario::{D10, Montcalm, Pieces, Place, Site},
    },
};

const ACCEPTED: &str = "only a command that the rules accept is labelled";

impl part::Labels for Montcalm {
    fn label_correction(&self, state: &State, correction: &Correction) -> Label {
        self.correction_label(state, correction)
    }

    fn prompt(&self, state: &State, _: Seat) -> String {
        format!("{}: {}.", self.tables.calendar.date(state.turn), self.question(state))
    }

    fn label(&self, state: &State, _: Seat, command: &Command) -> Label {
        match state.task {
            Task::None => self.step_label(state, command),
            Task::Moving(force) => self.force_label(state, force, command),
            Task::Battle(battle) => self.battle_label(state, battle, command),
            Task::Settlement(site) => self.settlement_label(site, command),
            Task::Over { .. } => unreachable!("{ACCEPTED}"),
        }
    }
}

impl Montcalm {
    fn step_label(&self, state: &State, command: &Command) -> Label {
        match *command {
            Command::Roll {} => Label::new("Roll on the Command Table"),
            Command::TakeActivation {} => {
                let activations = counted(self.tables.command.sure, "activation");
                Label::new(format!("Take {activations} without rolling"))
            }
            Command::Activate { piece, ref with } => self.activation_label(state, piece, with.as_deref()),
            Command::Ship { piece, to } => {
                let from = self.map.name(state.place_of(self.pieces.known(piece)).expect(ACCEPTED));
                let (name, port) = (self.piece_name(piece), self.name_at(state, to));
                Label::new(format!("Ship {name} from {from} to {port}")).on([piece, to])
            }
            Command::Ally { tribe, at } => self.alliance_label(state, tribe, at),
            Command::Place { piece, at } => {
                let (name, place) = (self.piece_name(piece), self.name_at(state, at));
                let replaced = self.replaced_by(state, self.pieces.known(piece));
                let instead = replaced.map(|unit| format!(", instead of {}", self.name(unit))).unwrap_or_default();
                Label::new(format!("Place {name} at {place}{instead}")).on([at])
            }
            Command::Pass {} => self.pass_label(state),
            _ => unreachable!("{ACCEPTED}"),
        }
    }

    fn activation_label(&self, state: &State, piece: Id, with: Option<&[Id]>) -> Label {
        let force = self.check_activation(state, piece, with).expect(ACCEPTED);
        let verb = if state.step == Step::Reserve { "Call out" } else { "Activate" };
        let company = match force.pieces - Pieces::only(force.lead) {
            others if others.any() => format!(", with {}", self.names(others.iter())),
            _ if self.roster.leaders.contains(force.lead) => ", alone".into(),
            _ => String::new(),
        };
        Label::new(format!("{verb} {} {}{company}", self.name(force.lead), self.whereabouts(state, force.lead)))
            .on([piece])
            .varying("`with` may list any other pieces in the hex that can go along")
    }

    fn alliance_label(&self, state: &State, tribe: Id, at: Id) -> Label {
        let chance = match self.alliance_terms(state, self.pieces.known(tribe)).least_face() {
            ..=1 => "which cannot fail".into(),
            face if face > D10 as i32 => "which cannot succeed".into(),
            face => format!("needing {face} or more"),
        };
        let (nation, there) = (self.piece_name(tribe), self.at_place(state, self.map.known(at)));
        Label::new(format!("Seek alliance with the {nation} {there}, {chance}")).on([at])
    }

    fn pass_label(&self, state: &State) -> Label {
        let can_save = state.activations > 0 && self.options.natives_and_raiding && !self.is_winter(state);
        Label::new(match state.step {
            Step::Activation if can_save => "End activations, keeping the rest for alliances",
            Step::Activation => "End activations",
            Step::Reserve => "Leave the reserves where they are",
            Step::Alliance => "Seek no more alliances this turn",
            Step::Interruption => "Let the activation go unused",
            _ => unreachable!("{ACCEPTED}"),
        })
    }

    fn force_label(&self, state: &State, force: Force, command: &Command) -> Label {
        let order = |text: String| Label::new(text).on([self.pieces.id(force.lead)]);
        let (name, here) = (self.force_name(force.lead, force.pieces), || self.at_place(state, force.place));
        let fort = self.map.name(force.place);
        match *command {
            Command::Move { .. } => self.move_label(state, force, MoveOrder::of(command)),
            Command::Detach { piece } => Label::new(format!("Leave {} {}", self.piece_name(piece), here())).on([piece]),
            Command::Sail { to } => order(format!("Send {name} by sea to {}", self.name_at(state, to))).on([to]),
            Command::Invade { to } => {
                order(format!("Send {name} in an Amphibious Assault on {}", self.name_at(state, to))).on([to])
            }
            Command::Attack {} if state.inside.contains(force.lead) => {
                order(format!("Sally against the besiegers of {fort}"))
            }
            Command::Attack {} => order(format!("Order an attack in the siege of {fort}")),
            Command::Disembark {} => order(format!("Land {name} from the batteaux")),
            Command::Reserve {} => order(format!("Put {name} in reserve")),
            Command::Halt {} => order(format!("Halt {name} {}", here())),
            _ => unreachable!("{ACCEPTED}"),
        }
    }

    fn move_label(&self, state: &State, force: Force, order: MoveOrder<'_>) -> Label {
        let route = self.check_move(state, force, order).expect(ACCEPTED).route;
        let end = route.end;
        let joins_besiegers = self.is_besieged(state, end.place, state.side.enemy());
        let is_attack =
            force.purpose == Purpose::Activation && self.is_hostile(state, end.place, state.side) && !joins_besiegers;
        let (name, place) = (self.force_name(force.lead, force.pieces), self.place_name(state, end.place));
        let deed = if is_attack { format!("Send {name} to attack {place}") } else { format!("Move {name} to {place}") };
        let course = if order.via.is_some() { self.course(force.place, &route) } else { String::new() };
        let (means, landmarks) = (means_of(&route), self.landmarks(state, &route));
        let ending = match order.then {
            Some(_) if is_attack => "",
            Some(Ending::Land) if end.means == Means::Batteau => ", then land and halt",
            Some(_) => ", and halt",
            None => "",
        };
        let label = Label::new(format!("{deed}{landmarks} {means}{course}, for {}{ending}", points(end.cost)))
            .on([self.pieces.id(force.lead), order.to])
            .varying("`via` may give the whole path");
        Label { cost: Some(end.cost.into()), ..label }
    }

    /// The sites that a route passes.
    fn landmarks(&self, state: &State, route: &Route) -> String {
        let passed = route.path.iter().rev().skip(1).rev().filter_map(|&place| self.site_at(state, place));
        let names = listed(passed.map(|site| self.site(site).name.as_str()));
        if names.is_empty() { names } else { format!(" through {names}") }
    }

    /// ", going 2 hexes north-east, then 1 hex east". It tells apart the paths to one place.
    fn course(&self, start: Place, route: &Route) -> String {
        let steps = [&start].into_iter().chain(&route.path).zip(&route.path);
        let headings = Vec::from_iter(steps.map(|(&from, &to)| self.map.heading(from, to)));
        let legs =
            headings.chunk_by(PartialEq::eq).map(|leg| format!("{} {}", counted_as(leg.len(), "hex", "hexes"), leg[0]));
        if headings.len() > 1 { format!(", going {}", Vec::from_iter(legs).join(", then ")) } else { String::new() }
    }

    fn battle_label(&self, state: &State, battle: Battle, command: &Command) -> Label {
        let here = self.map.id(battle.place);
        let choice = |text: &str| Label::new(text).on([here]);
        match *command {
            Command::Defend { inside: true } => choice("Defend inside the walls"),
            Command::Defend { inside: false } => choice("Defend outside, in the field"),
            Command::Sortie { join: true } => choice("Bring the garrison out to join the battle"),
            Command::Sortie { join: false } => choice("Keep the garrison inside"),
            Command::Fight {} if battle.is_at_walls => {
                choice(&format!("Storm the walls of {}", self.map.name(battle.place)))
            }
            Command::Fight {} => choice("Fight another round"),
            Command::Besiege {} => choice(&format!("Lay siege to {}", self.map.name(battle.place))),
            Command::Retreat { to } if to == here => choice("Retreat inside the walls"),
            Command::Retreat { to } => choice(&format!("Retreat to {}", self.name_at(state, to))).on([to]),
            _ => unreachable!("{ACCEPTED}"),
        }
    }

    fn settlement_label(&self, site: Site, command: &Command) -> Label {
        let name = &self.site(site).name;
        let text = match command {
            Command::Raid {} => format!("Raid {name}"),
            Command::Capture {} => format!("Take {name}"),
            Command::Pass {} => format!("Leave {name} alone"),
            _ => unreachable!("{ACCEPTED}"),
        };
        Label::new(text).on([self.map.place_id_of(site)])
    }
}
