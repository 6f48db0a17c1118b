//! What a side is asked, and how each of its actions reads.

use super::{
    Montcalm,
    command::Command,
    routes::Traveller,
    state::{Battle, Force, Purpose, Stage, State, Step, Task},
    terms::{Piece, Pieces},
    wording::points,
};
use crate::engine::{Id, Label, wording::counted};

impl Montcalm {
    pub(super) fn ask(&self, state: &State) -> String {
        let activations = counted(state.activations, "activation");
        let question = match (state.task, state.step) {
            (Task::Moving(force), _) => {
                let left = points(Traveller::new(self, state, force).budget);
                format!("give orders to {}, with {left} left", self.force_name(force.lead, force.pieces))
            }
            (Task::Battle(battle), _) => {
                let choice = match battle.stage {
                    Stage::Stand => "defend inside the walls or outside",
                    Stage::Sortie => "say whether the garrison joins the battle",
                    Stage::Approach if self.check_besieging(state, battle).is_ok() => {
                        "storm the walls, lay siege or retreat"
                    }
                    Stage::Approach => "storm the walls or retreat",
                    Stage::Press => "press the attack or break it off",
                    Stage::Hold => "stand for another round or retreat",
                };
                format!("at {}, {choice}", self.atlas.get(battle.place).name)
            }
            (Task::Settlement(site), _) => format!("decide what to do with {}", self.site(site).name),
            (Task::Over { .. }, _) => "the game is over".to_owned(),
            (_, Step::Command) => "roll on the Command Table, or take the sure activation".to_owned(),
            (_, Step::Interruption) => format!("use {activations} from the enemy's roll, or pass"),
            (_, Step::Activation) => match (self.ready(state).any(), self.shipments(state).next().is_some()) {
                (true, true) => format!("activate a force ({activations} left), ship a piece, or pass"),
                (true, false) => format!("activate a force ({activations} left), or pass"),
                (false, _) => "ship a piece, or pass".to_owned(),
            },
            (_, Step::Reserve) => "move a reserve, or pass".to_owned(),
            (_, Step::Alliance) if Self::is_attempt_free(state) => {
                "make your free alliance attempt, or pass".to_owned()
            }
            (_, Step::Alliance) => {
                format!("spend an activation on another alliance attempt ({activations} left), or pass")
            }
            _ => "place a reinforcement".to_owned(),
        };
        format!("{}: {question}.", self.date(state.turn))
    }

    pub(super) fn label(&self, state: &State, command: &Command) -> Label {
        match (state.task, command) {
            (Task::Moving(force), _) => self.label_force_order(state, force, command),
            (Task::Battle(battle), _) => self.label_battle_choice(battle, command),
            (Task::Settlement(site), _) => {
                let name = &self.site(site).name;
                let text = match command {
                    Command::Raid {} => format!("Raid {name}"),
                    Command::Capture {} => format!("Take {name}"),
                    _ => format!("Leave {name} alone"),
                };
                Label::new(text).on([self.atlas.get(self.place_of(site)).id])
            }
            (_, Command::Roll {}) => Label::new("Roll on the Command Table"),
            (_, Command::TakeActivation {}) => {
                Label::new(format!("Take {} without rolling", counted(self.components.command.sure, "activation")))
            }
            (_, Command::Activate { piece, with }) => self.label_activation(state, *piece, with.as_deref()),
            (_, &Command::Ship { piece, to }) => {
                let from = self.roster.piece(piece).map_or("", |piece| self.whereabouts(state, piece));
                Label::new(format!("Ship {} from {from} to {}", self.piece_name(piece), self.place_name(to)))
                    .on([piece, to])
            }
            (_, &Command::Ally { tribe, at }) => self.label_alliance(state, tribe, at),
            (_, &Command::Place { piece, at }) => {
                Label::new(format!("Place {} at {}", self.piece_name(piece), self.place_name(at))).on([at])
            }
            _ => Label::new(self.label_pass(state)),
        }
    }

    fn label_pass(&self, state: &State) -> &'static str {
        let can_save = state.activations > 0 && self.options.natives_and_raiding && !self.is_winter(state);
        match state.step {
            Step::Activation if can_save => "End activations, keeping the rest for alliances",
            Step::Activation => "End activations",
            Step::Reserve => "Leave the reserves where they are",
            Step::Alliance => "Seek no more alliances this turn",
            _ => "Let the activation go unused",
        }
    }

    fn label_alliance(&self, state: &State, tribe: Id, at: Id) -> Label {
        let terms = self.roster.piece(tribe).map(|tribe| self.alliance_terms(state, tribe));
        let needs = terms.map_or(0, |(needs, modifiers)| needs - modifiers.iter().map(|(value, _)| value).sum::<i32>());
        let chance = match needs {
            ..=1 => "which cannot fail".to_owned(),
            2..=10 => format!("needing {needs} or more"),
            _ => "which cannot succeed".to_owned(),
        };
        let (nation, place) = (self.piece_name(tribe), self.place_name(at));
        Label::new(format!("Seek alliance with the {nation} at {place}, {chance}")).on([at])
    }

    fn label_activation(&self, state: &State, piece: Id, with: Option<&[Id]>) -> Label {
        let Ok((lead, pieces)) = self.check_activation(state, piece, with) else {
            return Label::new("Activate a force");
        };
        let verb = if state.step == Step::Reserve { "Call out" } else { "Activate" };
        let label =
            Label::new(format!("{verb} {} at {}", self.force_name(lead, pieces), self.whereabouts(state, lead)));
        label.on([piece]).varying("`with` may list any other pieces in the hex that can go along")
    }

    fn label_force_order(&self, state: &State, force: Force, command: &Command) -> Label {
        let lead = self.id_of(force.lead);
        let (text, target) = match *command {
            Command::Move { to, ref via, on_foot } => {
                return self.label_move(state, force, to, via.as_deref(), on_foot);
            }
            Command::Detach { piece } => {
                return Label::new(format!("Leave {} here", self.piece_name(piece))).on([piece]);
            }
            Command::Sail { to } => (format!("Sail to {}", self.place_name(to)), Some(to)),
            Command::Invade { to } => (format!("Make an Amphibious Assault on {}", self.place_name(to)), Some(to)),
            Command::Attack {} if state.inside.contains(force.lead) => ("Sally against the besiegers".to_owned(), None),
            Command::Attack {} => ("Order an attack in this siege".to_owned(), None),
            Command::Disembark {} => ("Land from the batteaux".to_owned(), None),
            Command::Reserve {} => ("Go into reserve".to_owned(), None),
            _ => ("Halt here".to_owned(), None),
        };
        Label::new(text).on([lead]).on(target)
    }

    fn label_move(&self, state: &State, force: Force, to: Id, via: Option<&[Id]>, on_foot: bool) -> Label {
        let Ok(route) = self.route(state, force, to, via, on_foot) else { return Label::new("Move the force") };
        let end = route.end;
        let is_attack = force.purpose == Purpose::Activation
            && self.is_hostile(state, end.place, state.side)
            && self.siege_at(state, end.place).is_none_or(|site| state.holds(state.side, site));
        let (verb, means) =
            (if is_attack { "Attack" } else { "Move to" }, if end.afloat { "by batteau" } else { "on foot" });
        let ground = self.atlas.get(end.place);
        let is_unbuilt = ground.site.is_some() && self.site_at(state, end.place).is_none();
        let site_of = if is_unbuilt { "the site of " } else { "" };
        let label = Label::new(format!("{verb} {site_of}{} {means}, for {}", ground.name, points(end.cost)));
        Label {
            cost: Some(end.cost.into()),
            ..label.on([self.id_of(force.lead), to]).varying("`via` may give the whole path")
        }
    }

    fn label_battle_choice(&self, battle: Battle, command: &Command) -> Label {
        let here = self.atlas.get(battle.place).id;
        let text = match *command {
            Command::Retreat { to } if to != here => {
                return Label::new(format!("Retreat to {}", self.place_name(to))).on([here, to]);
            }
            Command::Retreat { .. } => "Retreat inside the walls",
            Command::Defend { inside: true } => "Defend inside the walls",
            Command::Defend { inside: false } => "Defend outside, in the field",
            Command::Sortie { join: true } => "Bring the garrison out to join the battle",
            Command::Sortie { join: false } => "Keep the garrison inside",
            Command::Besiege {} => "Lay siege",
            _ if battle.walls => "Storm the walls",
            _ => "Fight another round",
        };
        Label::new(text).on([here])
    }

    /// "Shirley and Johnson with 5 units"
    fn force_name(&self, lead: Piece, pieces: Pieces) -> String {
        let (leaders, units) = (pieces & self.roster.leaders, pieces & self.roster.units);
        if leaders.is_empty() {
            return self.piece_names(&self.roster.ids(units));
        }
        let ids = [vec![self.id_of(lead)], self.roster.ids(leaders - Pieces::only(lead))].concat();
        match units.count() {
            0 => format!("{} alone", self.piece_names(&ids)),
            count => format!("{} with {}", self.piece_names(&ids), counted(count, "unit")),
        }
    }

    fn whereabouts(&self, state: &State, piece: Piece) -> &str {
        state.place_of(piece).map_or("", |place| &self.atlas.get(place).name)
    }
}
