//! What each action says on its button.

use super::phrases::{lead_in_words, people, works_in_words};
use crate::{
    engine::{
        Id, Label, Seat, part,
        wording::{counted, listed},
    },
    games::madison::{
        model::{Command, Correction, Decision, State},
        play::{EMBARKING_COST, LEG_COST, landing_cost},
        scenario::{Madison, Place, Side, Units},
    },
};

impl part::Labels for Madison {
    fn label_correction(&self, state: &State, correction: &Correction) -> Label {
        let place = |id| self.place_name(id);
        match *correction {
            Correction::SetScore { score } => Label::new(format!("Set the score so that {}", lead_in_words(score))),
            Correction::PlaceUnit { unit: id, at, reduced } => {
                let unit = self.units.known(id);
                let condition = self.condition(unit, reduced).map_or(String::new(), |words| format!(", {words}"));
                let text = format!("Put {} at {}{condition}", self.unit_name(id), place(at));
                Label::new(text).on(self.pieces(state, Units::only(unit))).on([at])
            }
            Correction::RemoveUnit { unit } => {
                Label::new(format!("Take {} off the map", self.unit_name(unit))).on([unit])
            }
            Correction::SetWorks { at, works } => {
                Label::new(format!("Rule that {} has {}", place(at), works_in_words(works))).on([at])
            }
            Correction::SetLakeMarker { lake, holder: Some(side) } => {
                Label::new(format!("Give the marker of {} to {}", place(lake), people(side))).on([lake])
            }
            Correction::SetLakeMarker { lake, holder: None } => {
                Label::new(format!("Leave {} with no marker", place(lake))).on([lake])
            }
            Correction::ReviveConfederacy {} => Label::new("Revive the Native confederacy"),
        }
    }

    fn prompt(&self, state: &State, _: Seat) -> String {
        let awaited = state.awaited.expect("only an awaited seat is prompted");
        self.question(state, awaited.decision)
    }

    fn label(&self, state: &State, seat: Seat, command: &Command) -> Label {
        let card_in_words = |id| self.card_in_words(self.cards.known(id), Side::from(seat));
        let (place, unit) = (|id| self.place_name(id), |id| self.unit_name(id));
        let on = |id: Id, text: String| Label::new(text).on([id]);
        match *command {
            Command::PlayOperations { card } => {
                let card = &self.cards[self.cards.known(card)];
                let points = counted(card.operations, "operations point");
                Label::new(format!("Spend {} for {points}", card.name))
            }
            Command::PlayEvent { card, alternative, at } => {
                let effects = self.play_in_words(self.known_play(card, alternative, at), Side::from(seat));
                Label::new(format!("Play {}: {effects}", self.card_name(card))).on(at)
            }
            Command::PlayBattleCard { card } => Label::new(format!("Play {}", card_in_words(card))),
            Command::KeepForWinter {} => Label::new("Keep the rest of the hand for winter"),
            Command::Pass {} => Label::new(pass_in_words(state)),
            Command::ActivateLeader { leader } => {
                let at = state.place_of(self.units.known(leader));
                let at = &self.places[at.expect("only a leader on the map is activated")].name;
                on(leader, format!("Activate {} at {at}", unit(leader)))
            }
            Command::ActivateUnits { at } => on(at, format!("Activate units at {} without a leader", place(at))),
            Command::Build { vessel } => on(vessel, format!("Make {} ready to sail", unit(vessel))),
            Command::Restore { unit: id } => on(id, format!("Restore {} to full strength", unit(id))),
            Command::React { card, at } => {
                let card = card_in_words(card);
                on(at, format!("Against the force at {}, play {card}", place(at)))
            }
            Command::LeadOff { at } => on(at, format!("Move the force at {} first", place(at))),
            Command::PickUp { ref units } => self.group_label("Pick up", units),
            Command::DropOff { ref units } => self.group_label("Drop off", units),
            Command::Embark { ref units } => costing(EMBARKING_COST, self.embarkation_label(state, units)),
            Command::March { to, ref via } => self.march_label(state, to, via),
            Command::Sail { to } => costing(LEG_COST, self.move_label(state, "Sail", self.places.known(to), "")),
            Command::Land {} => {
                let force = state.force();
                let town = &self.places[force.at];
                let text = format!(
                    "Land {} at {}{}",
                    self.a_few_names(force.aboard),
                    town.name,
                    self.opposition(state, force.at)
                );
                costing(landing_cost(state, force, force.at), on(town.id, text))
            }
            Command::Finish {} => Label::new(finish_in_words(state)),
            Command::Fight {} => {
                let field = &self.places[state.battle().at];
                on(field.id, format!("Fight at {}", field.name))
            }
            Command::Retreat { to } => {
                let verb = if state.battle.is_some() { "Retreat to" } else { "Put in at" };
                on(to, format!("{verb} {}", place(to)))
            }
            Command::LeadWith { unit: id } => {
                let rating = self.rating(state, self.units.known(id));
                on(id, format!("Lead with {}: {rating}", unit(id)))
            }
            Command::SetStandingPass { reactions, battle_cards } => {
                let wish = |passes| if passes { "always pass" } else { "ask me" };
                let (reactions, battle_cards) = (wish(reactions), wish(battle_cards));
                Label::new(format!("Reactions: {reactions}. Battle cards: {battle_cards}"))
            }
            Command::SetStandingOrders { ref orders } if **orders == Default::default() => {
                Label::new("Have no standing orders")
            }
            Command::SetStandingOrders { .. } => Label::new("Give standing orders for the enemy's turn"),
        }
    }
}

impl Madison {
    fn group_label(&self, verb: &str, units: &[Id]) -> Label {
        Label::new(format!("{verb} {}", self.unit_names(units)))
            .on(units.iter().copied())
            .varying("`units` may be any others that fit")
    }

    /// A land leader boards unnamed, and whoever does not board leaves the force.
    fn embarkation_label(&self, state: &State, units: &[Id]) -> Label {
        let embarkation = self.check_embark(state, state.force(), self.units.all_known(units));
        let embarkation = embarkation.expect("only an accepted command is labelled");
        let mut text = format!("Embark {}", self.names(embarkation.boarders.iter()));
        if embarkation.left_ashore.any() {
            text += &format!(", leaving {} ashore", self.names(embarkation.left_ashore.iter()));
        }
        Label { text, ..self.group_label("Embark", units) }
    }

    fn march_label(&self, state: &State, to: Id, via: &[Id]) -> Label {
        let march = self.check_march(state, state.force(), to, via).expect("only an accepted command is labelled");
        let (&to, via) = march.path.split_last().expect("a path leads somewhere");
        let names = listed(via.iter().map(|&space| self.places[space].name.as_str()));
        let way = if via.is_empty() { String::new() } else { format!(" by way of {names}") };
        let label = costing(march.cost, self.move_label(state, "March", to, &way));
        if self.revision.has_whole_marches() { label.varying("`to` and `via` may give any other path") } else { label }
    }

    fn move_label(&self, state: &State, verb: &str, to: Place, way: &str) -> Label {
        let (force, site) = (state.force(), &self.places[to]);
        let actor = force.leader.or(force.members.first()).expect("a force that moves has a unit");
        let text = format!("{verb} {} to {}{way}{}", self.force_name(force), site.name, self.opposition(state, to));
        Label::new(text).on([self.units.id(actor), site.id])
    }

    /// A warning, if the moving force would meet the enemy there.
    fn opposition(&self, state: &State, place: Place) -> String {
        let enemy = state.force().side.enemy();
        let troops = self.troops_at(state, enemy, place);
        let vessels = self.vessels_at(state, enemy, place);
        if troops.any() {
            format!(", against enemy strength {}", self.total_strength(state, troops))
        } else if vessels.any() && self.map.lakes.contains(place) {
            format!(", against {}", counted(vessels.len(), "enemy vessel"))
        } else {
            String::new()
        }
    }
}

fn costing(movement_points: u8, label: Label) -> Label {
    Label { cost: Some(movement_points.into()), ..label }
}

fn pass_in_words(state: &State) -> &'static str {
    match state.awaited.map(|awaited| awaited.decision) {
        Some(Decision::Reaction) => "Pass: play no reaction",
        Some(Decision::BattleCard) => "Pass: play no battle card",
        _ if state.turn.is_winter() => "Pass for the rest of the winter",
        _ => "Pass, and keep your cards",
    }
}

fn finish_in_words(state: &State) -> &'static str {
    if state.force.is_some() {
        "Finish the move"
    } else if state.has_named_force() {
        "Go on with one force"
    } else {
        "Use no more of the card"
    }
}
