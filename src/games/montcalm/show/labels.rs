//! What a side is asked, and how each of its actions reads.

use crate::{
    engine::{Id, Label, Seat, part, wording::counted},
    games::montcalm::{
        model::{Battle, Command, Force, Purpose, State, Step, Task},
        play::{Means, points},
        scenario::{D10, Montcalm, Piece, Site},
    },
};

const ACCEPTED: &str = "only a command that the rules accept is labelled";

impl part::Labels for Montcalm {
    fn label_correction(&self, _: &State, _: &Self::Correction) -> Label {
        Label::default()
    }

    fn prompt(&self, state: &State, _: Seat) -> String {
        format!("{}: {}.", self.tables.calendar.date(state.turn), self.question(state))
    }

    fn label(&self, state: &State, _: Seat, command: &Command) -> Label {
        match state.task {
            Task::None => self.step_label(state, command),
            Task::Moving(force) => self.force_label(state, force, command),
            Task::Battle(battle) => self.battle_label(battle, command),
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
                let from = self.whereabouts(state, self.pieces.known(piece));
                let (name, port) = (self.piece_name(piece), self.place_name(to));
                Label::new(format!("Ship {name} from {from} to {port}")).on([piece, to])
            }
            Command::Ally { tribe, at } => self.alliance_label(state, tribe, at),
            Command::Place { piece, at } => {
                let (name, place) = (self.piece_name(piece), self.place_name(at));
                Label::new(format!("Place {name} at {place}")).on([at])
            }
            Command::Pass {} => self.pass_label(state),
            _ => unreachable!("{ACCEPTED}"),
        }
    }

    fn activation_label(&self, state: &State, piece: Id, with: Option<&[Id]>) -> Label {
        let force = self.check_activation(state, piece, with).expect(ACCEPTED);
        let verb = if state.step == Step::Reserve { "Call out" } else { "Activate" };
        let name = self.force_name(force.lead, force.pieces);
        Label::new(format!("{verb} {name} at {}", self.whereabouts(state, force.lead)))
            .on([piece])
            .varying("`with` may list any other pieces in the hex that can go along")
    }

    fn alliance_label(&self, state: &State, tribe: Id, at: Id) -> Label {
        let chance = match self.alliance_terms(state, self.pieces.known(tribe)).least_face() {
            ..=1 => "which cannot fail".into(),
            face if face > D10 as i32 => "which cannot succeed".into(),
            face => format!("needing {face} or more"),
        };
        let (nation, place) = (self.piece_name(tribe), self.place_name(at));
        Label::new(format!("Seek alliance with the {nation} at {place}, {chance}")).on([at])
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
        let order = |text: &str| Label::new(text).on([self.pieces.id(force.lead)]);
        match *command {
            Command::Move { to, ref via, on_foot } => self.move_label(state, force, to, via.as_deref(), on_foot),
            Command::Detach { piece } => Label::new(format!("Leave {} here", self.piece_name(piece))).on([piece]),
            Command::Sail { to } => order(&format!("Sail to {}", self.place_name(to))).on([to]),
            Command::Invade { to } => {
                let port = self.place_name(to);
                order(&format!("Make an Amphibious Assault on {port}")).on([to])
            }
            Command::Attack {} if state.inside.contains(force.lead) => order("Sally against the besiegers"),
            Command::Attack {} => order("Order an attack in this siege"),
            Command::Disembark {} => order("Land from the batteaux"),
            Command::Reserve {} => order("Go into reserve"),
            Command::Halt {} => order("Halt here"),
            _ => unreachable!("{ACCEPTED}"),
        }
    }

    fn move_label(&self, state: &State, force: Force, to: Id, via: Option<&[Id]>, on_foot: bool) -> Label {
        let end = self.check_move(state, force, to, via, on_foot).expect(ACCEPTED).route.end;
        let joins_besiegers = self.is_besieged(state, end.place, state.side.enemy());
        let is_attack =
            force.purpose == Purpose::Activation && self.is_hostile(state, end.place, state.side) && !joins_besiegers;
        let verb = if is_attack { "Attack" } else { "Move to" };
        let is_unbuilt = self.map.site_in(end.place).is_some_and(|site| !state.standing.contains(site));
        let site_of = if is_unbuilt { "the site of " } else { "" };
        let means = match end.means {
            Means::Foot => "on foot",
            Means::Batteau => "by batteau",
        };
        let (place, cost) = (self.map.name(end.place), points(end.cost));
        let label = Label::new(format!("{verb} {site_of}{place} {means}, for {cost}"))
            .on([self.pieces.id(force.lead), to])
            .varying("`via` may give the whole path");
        Label { cost: Some(end.cost.into()), ..label }
    }

    fn battle_label(&self, battle: Battle, command: &Command) -> Label {
        let here = self.map.id(battle.place);
        let choice = |text: &str| Label::new(text).on([here]);
        match *command {
            Command::Defend { inside: true } => choice("Defend inside the walls"),
            Command::Defend { inside: false } => choice("Defend outside, in the field"),
            Command::Sortie { join: true } => choice("Bring the garrison out to join the battle"),
            Command::Sortie { join: false } => choice("Keep the garrison inside"),
            Command::Fight {} if battle.is_at_walls => choice("Storm the walls"),
            Command::Fight {} => choice("Fight another round"),
            Command::Besiege {} => choice("Lay siege"),
            Command::Retreat { to } if to == here => choice("Retreat inside the walls"),
            Command::Retreat { to } => choice(&format!("Retreat to {}", self.place_name(to))).on([to]),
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

    fn whereabouts(&self, state: &State, piece: Piece) -> &str {
        self.map.name(state.place_of(piece).expect("only a piece on the map takes orders"))
    }
}
