//! What a player should know of a command that he sends with nothing under way.

use super::ACCEPTED;
use crate::{
    engine::{
        Id, Likelihood, Preview, bands,
        wording::{capitalised, counted, listed},
    },
    games::montcalm::{
        model::{Command, State, Step},
        play::points,
        scenario::{CommandResult, Montcalm, Piece, Season},
        show::{chance_of, itemised},
    },
};

impl Montcalm {
    pub(super) fn preview_step_command(&self, state: &State, command: &Command) -> Preview {
        let warn = |sentences: Vec<String>| Preview::default().warning(sentences);
        match *command {
            Command::Roll {} => warn(self.command_chances()),
            Command::TakeActivation {} => warn(vec![self.chances_forgone()]),
            Command::Activate { piece, ref with } => self.preview_activation(state, piece, with.as_deref()),
            Command::Ship { piece, to } => {
                let shipment = self.check_shipment(state, piece, to).expect(ACCEPTED);
                let (from, to) = (state.place_of(self.pieces.known(piece)).expect(ACCEPTED), self.map.known(to));
                let after = self.forecast(state, |cx| self.resolve_shipment(shipment, cx)).state;
                let bars_convoy = self.options.louisbourg && self.roster.british.contains(self.pieces.known(piece));
                Preview::along(self.map.places.ids([from, to]))
                    .warning([format!("{} cannot then be activated in this turn.", self.piece_name(piece))])
                    .warning(bars_convoy.then(|| "No convoy can then sail in this turn.".into()))
                    .warning(self.left_behind(state, &after, from, state.side))
                    .warning(self.risks_of_staying(&after, to, state.side))
            }
            Command::Ally { tribe, .. } => self.preview_alliance(state, self.pieces.known(tribe)),
            Command::Place { piece, at } => {
                let placement = self.check_placement(state, piece, at).expect(ACCEPTED);
                let after = self.forecast(state, |cx| self.resolve_placement(placement, cx)).state;
                warn(self.risks_of_staying(&after, self.map.known(at), state.side))
            }
            Command::Pass {} => warn(self.left_undone(state)),
            _ => unreachable!("{ACCEPTED}"),
        }
    }

    fn chance_of_command(&self, passes: impl Fn(CommandResult) -> bool) -> Likelihood {
        chance_of(&[], |face| passes(*bands::by_face(&self.tables.command.faces, face)))
    }

    fn command_chances(&self) -> Vec<String> {
        let chances = |enemy| {
            let mut counts = Vec::from_iter(
                self.tables.command.faces.iter().filter(|face| face.enemy == enemy).map(|face| face.activations),
            );
            counts.sort_unstable();
            counts.dedup();
            listed(counts.into_iter().map(|count| {
                let chance = self.chance_of_command(|result| (result.enemy, result.activations) == (enemy, count));
                format!("{chance} of {}", counted(count, "activation"))
            }))
        };
        let mut sentences = vec![format!("Your chances are {}.", chances(false))];
        let enemys = chances(true);
        sentences.extend(
            (!enemys.is_empty())
                .then(|| format!("The enemy's chance is {enemys}, used at once before you roll again.")),
        );
        sentences
    }

    fn chances_forgone(&self) -> String {
        let sure = self.tables.command.sure;
        format!(
            "A roll would have a chance of {} to give more, {} to give fewer, and {} to let the enemy act first.",
            self.chance_of_command(|result| !result.enemy && result.activations > sure),
            self.chance_of_command(|result| !result.enemy && result.activations < sure),
            self.chance_of_command(|result| result.enemy),
        )
    }

    fn preview_activation(&self, state: &State, lead: Id, with: Option<&[Id]>) -> Preview {
        let force = self.check_activation(state, lead, with).expect(ACCEPTED);
        let place = state.place_of(force.lead).expect(ACCEPTED);
        let slowest = force.pieces.iter().map(|piece| self.pieces[piece].movement).min().expect("it has its lead");
        let mobility = match state.inside.contains(force.lead) {
            true => "The force is besieged, so it can only sally.".into(),
            false if force.pieces.meets(self.scouts()) => {
                format!("The force has {}, and scouts to speed it through woods and mountains.", points(slowest))
            }
            false => format!("The force has {}.", points(slowest)),
        };
        let staying = state.present(place, state.side) - force.pieces;
        let garrison = match self.source_at(state, place, state.side) {
            _ if staying.any() => Some(format!("It leaves {} behind.", self.names(staying.iter()))),
            Some(site) => Some(format!("If it moves, nobody will be left at {}.", self.site(site).name)),
            None => None,
        };
        let ends_shipping = self.revision.skips_idle_questions() && state.activations == 1 && self.can_ship(state);
        let preview = Preview::default().warning([mobility]).warning(garrison);
        match state.step {
            Step::Reserve => {
                preview.warning(["A reserve cannot attack, but may join a hex that the enemy has just entered.".into()])
            }
            _ => preview
                .warning(ends_shipping.then(|| "This is your last activation, so ship any piece before it.".into()))
                .costing(1, format_args!("1 of {}", counted(state.activations, "activation"))),
        }
    }

    fn preview_alliance(&self, state: &State, tribe: Piece) -> Preview {
        let terms = self.alliance_terms(state, tribe);
        let (chance, modifiers) =
            (chance_of(&terms.modifiers, |total| total >= terms.needs), itemised(terms.modifiers));
        let odds = format!(
            "The chance that the {} join is {chance}: they need {} or more{modifiers}.",
            self.name(tribe),
            terms.needs
        );
        let calendar = &self.tables.calendar;
        let is_late = calendar.season(state.turn + 1) == Season::Winter;
        let preview = Preview::default()
            .warning([odds])
            .warning(is_late.then(|| "Winter comes next turn, and they will go home.".into()));
        match self.is_attempt_free(state) {
            true => preview,
            false => preview.costing(1, format_args!("1 of {}", counted(state.activations, "activation"))),
        }
    }

    /// What a pass gives up, and what it leads to.
    fn left_undone(&self, state: &State) -> Vec<String> {
        let (ready, activations) = (self.ready_pieces(state), counted(state.activations, "activation"));
        let mut sentences = Vec::new();
        match state.step {
            Step::Reserve => {
                return vec![format!("The chance to move {} out of reserve is lost.", self.names(ready.iter()))];
            }
            Step::Alliance if self.is_attempt_free(state) => return vec!["Your free attempt goes unused.".into()],
            Step::Alliance => return vec![format!("You give up {activations}.")],
            _ if state.activations == 0 => {}
            Step::Activation if self.options.natives_and_raiding && !self.is_winter(state) => {
                sentences.push(format!("You keep {activations}, but only for attempts at alliance in this turn."));
            }
            _ => sentences.push(format!("You give up {activations}.")),
        }
        let idle = ready & self.roster.leaders;
        sentences.extend(idle.any().then(|| format!("You have not activated {}.", self.names(idle.iter()))));
        sentences.extend(self.can_ship(state).then(|| "Your free shipping goes unused.".into()));

        let then = self.at_next_supply_check(state, state.side);
        for (place, units) in state.stacks_of(state.own(state.side, state.on_map) & self.roster.units) {
            let there = self.at_place(state, place);
            if self.has_to_fight(state, place, units) {
                sentences.push(format!("A battle follows {there}."));
            } else if let Some(then) = then.as_ref().filter(|_| self.site_to_take(state, place).is_none()) {
                let risks = self.risks(then, place, state.side);
                sentences.extend(
                    risks.iter().map(|risk| format!("{}, {}.", capitalised(&there), self.risk_clause(then, risk))),
                );
            }
        }
        sentences
    }
}
