//! What each action says on its button.

use super::{
    Madison,
    command::Command,
    components::{Effect, TroopKind},
    sailing::{NAVAL_STEP, landing_cost},
    state::{Decision, State},
    story::listed,
};
use crate::engine::{Id, Label, wording::counted};

impl Madison {
    pub(super) fn label(&self, state: &State, command: &Command) -> Label {
        let (place, unit) = (|id| self.place_name(id), |id| self.unit_name(id));
        let on = |text: String, id: Id| Label::new(text).on([id]);
        let on_units = |verb: &str, units: &[Id]| {
            Label::new(format!("{verb} {}", listed(units, unit)))
                .on(units.iter().copied())
                .varying("`units` may be any others that fit")
        };
        let costing = |cost: Option<u8>, label: Label| Label { cost: cost.map(i32::from), ..label };
        let actor = state.force.and_then(|force| force.leader.or(force.members.first())).map(|it| self.roster.id(it));
        let going = |verb: &str, to: Id| {
            Label::new(format!("{verb} to {}{}", place(to), self.opposition(state, to))).on(actor).on([to])
        };
        match *command {
            Command::PlayOperations { card } => {
                let points = self.deck.get(card).map_or(0, |card| self.card(card).operations);
                Label::new(format!("Spend {} for {}", self.card_name(card), counted(points, "operations point")))
            }
            Command::PlayEvent { card } | Command::PlayBattleCard { card } => {
                Label::new(format!("Play {}", self.card_in_words(card)))
            }
            Command::KeepForWinter {} => Label::new("Keep the rest of the hand for winter"),
            Command::Pass {} => Label::new(pass_in_words(state)),
            Command::ActivateLeader { leader } => {
                let at = self.roster.get(leader).and_then(|leader| state.place_of(leader));
                on(format!("Activate {} at {}", unit(leader), at.map_or("", |at| &self.map.sites[at].name)), leader)
            }
            Command::ActivateUnits { at } => on(format!("Activate units at {} without a leader", place(at)), at),
            Command::Build { vessel } => on(format!("Make {} ready to sail", unit(vessel)), vessel),
            Command::Restore { unit: id } => on(format!("Restore {} to full strength", unit(id)), id),
            Command::React { card, at } => {
                on(format!("Against the force at {}, play {}", place(at), self.card_in_words(card)), at)
            }
            Command::LeadOff { at } => on(format!("Move the force at {} first", place(at)), at),
            Command::PickUp { ref units } => on_units("Pick up", units),
            Command::DropOff { ref units } => on_units("Drop off", units),
            Command::Embark { ref units } => costing(Some(NAVAL_STEP), on_units("Embark", units)),
            Command::March { to } => {
                let route = state.force.zip(self.map.get(to)).and_then(|(force, to)| self.map.route(force.at, to));
                costing(route.map(|route| route.cost), going("March", to))
            }
            Command::Sail { to } => costing(Some(NAVAL_STEP), going("Sail", to)),
            Command::Land {} => state.force.map_or_else(Label::default, |force| {
                let at = self.map.id(force.at);
                let label = on(format!("Land at {}{}", place(at), self.opposition(state, at)), at);
                costing(Some(landing_cost(state, &force, force.at)), label)
            }),
            Command::Finish {} => Label::new(finish_in_words(state)),
            Command::Fight {} => state.battle.map_or_else(Label::default, |battle| {
                on(format!("Fight at {}", self.map.sites[battle.at].name), self.map.id(battle.at))
            }),
            Command::Retreat { to } if state.battle.is_none() => on(format!("Put in at {}", place(to)), to),
            Command::Retreat { to } => on(format!("Retreat to {}", place(to)), to),
            Command::LeadWith { unit: id } => on(format!("Lead with {}{}", unit(id), self.rating(state, id)), id),
            Command::SetStandingPass { reactions, battle_cards } => {
                let choice = |passes| if passes { "always pass" } else { "ask me" };
                Label::new(format!("Reactions: {}. Battle cards: {}", choice(reactions), choice(battle_cards)))
            }
        }
    }

    /// Warns that the moving force would meet the enemy there.
    fn opposition(&self, state: &State, place: Id) -> String {
        let Some((force, place)) = state.force.zip(self.map.get(place)) else { return String::new() };
        let enemy = force.side.enemy();
        let troops = self.troops_at(state, enemy, place);
        if troops.any() {
            format!(", against enemy strength {}", self.total_strength(state, troops))
        } else if self.map.lakes.contains(place) && self.controls_lake(state, enemy, place) {
            format!(", against {}", counted(self.vessels_at(state, enemy, place).len(), "enemy vessel"))
        } else {
            String::new()
        }
    }

    fn rating(&self, state: &State, id: Id) -> String {
        let Some(unit) = self.roster.get(id) else { return String::new() };
        let class = self.roster.counters[unit].class;
        if self.roster.troops.contains(unit) {
            format!(": class {class:?}, strength {}", self.strength(state, unit))
        } else {
            format!(": class {class:?}")
        }
    }

    fn card_in_words(&self, id: Id) -> String {
        let effects = self.deck.get(id).into_iter().flat_map(|card| &self.card(card).effects);
        format!("{}: {}", self.card_name(id), Vec::from_iter(effects.map(|it| self.effect_in_words(it))).join("; "))
    }

    fn effect_in_words(&self, effect: &Effect) -> String {
        let (place, unit, count) =
            (|id| self.place_name(id), |id| self.unit_name(id), |count: u8, noun| counted(count, noun));
        match *effect {
            Effect::Score { points } => format!("score {}", count(points, "point")),
            Effect::Reinforce { ref units, at } => format!("bring {} to {}", listed(units, unit), place(at)),
            Effect::Remove { ref units } => format!("remove {}", listed(units, unit)),
            Effect::Wear { steps, troops, at } => {
                let troops = troops.map_or("troops", |kind| match kind {
                    TroopKind::Regular => "regulars",
                    TroopKind::Militia => "militia",
                    TroopKind::Native => "Native warriors",
                });
                let at = at.map_or(String::new(), |at| format!(" at {}", place(at)));
                format!("enemy {troops}{at} lose {}", count(steps, "step"))
            }
            Effect::Recover { steps } => format!("restore {}", count(steps, "step")),
            Effect::Sink { lake, vessels } => {
                format!("destroy {} on {}", count(vessels, "small enemy vessel"), place(lake))
            }
            Effect::Launch { lake, vessels } => format!("finish {} on {}", count(vessels, "vessel"), place(lake)),
            Effect::Fortify { at, fort } => format!("fortify {} to strength {fort}", place(at)),
            Effect::Burn { at } => format!("destroy {}", place(at)),
            Effect::Depot { at } => format!("set up a depot at {}", place(at)),
            Effect::Activate { forces, extra_movement: 0 } => format!("activate {}", count(forces, "land force")),
            Effect::Activate { forces, extra_movement } => {
                format!(
                    "activate {} with {}",
                    count(forces, "land force"),
                    count(extra_movement, "extra movement point")
                )
            }
            Effect::Combat { modifier, lasting, .. } => {
                format!("shift the roll {modifier} in your favour for {} round", if lasting { "every" } else { "this" })
            }
            Effect::Delay { spaces } => format!("it moves {} at most", count(spaces, "space")),
            Effect::MilitiaBalk {} => "its militia will not enter enemy territory".into(),
            Effect::Becalm {} => "it cannot sail".into(),
            Effect::DeclareWar {} => "the war begins".into(),
            Effect::Treaty {} => "the war ends".into(),
        }
    }
}

fn pass_in_words(state: &State) -> &'static str {
    match state.awaited {
        Some((_, Decision::Reaction)) => "Pass: play no reaction",
        Some((_, Decision::BattleCard)) => "Pass: play no battle card",
        _ if state.turn.is_winter() => "Pass for the rest of the winter",
        _ => "Pass, and keep your cards",
    }
}

fn finish_in_words(state: &State) -> &'static str {
    if state.force.is_some() {
        "Finish the move"
    } else if state.operations.as_ref().is_some_and(|operations| !operations.named.is_empty()) {
        "Go on with one force"
    } else {
        "Use no more of the card"
    }
}
