//! Prompts, and the words on each action.

use super::{
    Skirmish,
    acts::what_it_allows,
    command::Command,
    geometry::{Inches, bearing, distance_rounded_up, legs, path_length},
    orders::Writing,
    state::{Order, Phase, Side, State},
    wounds::Boxes,
};
use crate::engine::{Id, Label, board::Point, wording::listed};

impl Skirmish {
    pub(super) fn ask(state: &State) -> String {
        let turn = state.turn;
        match (state.phase, state.card()) {
            (Phase::Acting(phase), Some(card)) => {
                let men =
                    if phase.men_left == 1 { "one man".to_owned() } else { format!("up to {} men", phase.men_left) };
                format!("Turn {turn}: pick {men} to carry out {card}, or pass. {}", what_it_allows(card))
            }
            (_, Some(card)) => {
                format!("Turn {turn}: move your men who have {card}, or pass to leave the rest in place.")
            }
            (_, None) => format!("Turn {turn}: write an order for each man, and commit them."),
        }
    }

    pub(super) fn label(&self, state: &State, side: Side, command: &Command) -> Option<Label> {
        Some(match *command {
            Command::WriteOrders { ref orders, ref sections, rest, commit } => {
                self.label_orders(Writing { orders, sections, rest, commit })
            }
            Command::Move { man, ref path } => self.label_move(state, side, self.man_index.get(man)?, path)?,
            Command::Fire { man, target, skip_reload } => self.label_shot(state, man, target, skip_reload)?,
            Command::Reload { man } => Label::new(format!("{} loads", self.name_of(man))).on([man]),
            Command::Contact { man, target, ref via } => {
                let (attacker, defender) = (self.man_index.get(man)?, self.man_index.get(target)?);
                let tests = self.describe_tests(state, attacker, &[via, &[state.men[defender].at][..]].concat());
                let victim = self.describe_target(state, state.men[attacker].at, defender);
                let reach = Inches(self.components.melee.reach);
                Label::new(format!("{} closes with {victim}{tests}", self.name(attacker)))
                    .on([man, target])
                    .varying(format!("`via`: up to 15 points to pass on the way, {reach} in all"))
            }
            Command::Pass {} if state.card() == Some(Order::Move) => {
                Label::new("Stop moving, and leave the other men where they are")
            }
            Command::Pass {} => Label::new("Give up the rest of this Action card"),
        })
    }

    fn label_shot(&self, state: &State, man: Id, target: Id, skip_reload: bool) -> Option<Label> {
        let record = &state.men[self.man_index.get(man)?];
        let act = match state.card()? {
            Order::Fire => "takes an aimed shot",
            Order::FireReload if !record.loaded => "loads and takes a hasty shot",
            _ => "takes a hasty shot",
        };
        let reloads = state.card()? == Order::FireReload && record.loaded && record.shots > 1 && !skip_reload;
        let victim = self.describe_target(state, record.at, self.man_index.get(target)?);
        let text = format!("{} {act} at {victim}{}", self.name_of(man), if reloads { ", then loads" } else { "" });
        let label = Label::new(text).on([man, target]);
        Some(if reloads { label.varying("`skip_reload`: true leaves his weapon empty") } else { label })
    }

    fn label_orders(&self, Writing { orders, sections, rest, commit }: Writing<'_>) -> Label {
        let mut targets: Vec<_> = orders.iter().map(|given| given.man).collect();
        let mut clauses: Vec<String> = (!orders.is_empty()).then(|| self.orders_in_words(orders)).into_iter().collect();
        for given in sections {
            if let Some(section) =
                self.section_index.get(given.section).map(|section| &self.components.sections[section])
            {
                clauses.push(format!("{} for all of {}", given.order, section.name));
                targets.extend(section.men.iter().map(|figure| figure.id));
            }
        }
        clauses.extend(rest.map(|order| format!("{order} for every man without an order")));
        let text = match (clauses.join("; "), commit) {
            (written, _) if written.is_empty() => "Commit the orders".to_owned(),
            (written, true) => format!("Write {written}, and commit"),
            (written, false) => format!("Write {written}"),
        };
        Label::new(text).on(targets)
    }

    fn label_move(&self, state: &State, side: Side, man: usize, path: &[Point]) -> Option<Label> {
        let (from, to) = (state.men[man].at, *path.last()?);
        let length = path_length(from, path);
        let enclosure = &self.components.features[self.enclosure.feature].name;
        let arrival = match self.enclosure_shape().contains(to) {
            true if side == Side::Colonial && self.frees_captives(state, to) => {
                format!(" to an unguarded part of {enclosure}")
            }
            true => format!(" to {enclosure}"),
            false => {
                let goal = self.goal_of_move(state, man, to).map(|goal| format!(", toward {goal}"));
                format!(" to ({}, {}){}", to.x, to.y, goal.unwrap_or_default())
            }
        };
        let tests = self.describe_tests(state, man, path);
        let text = format!("{} moves {} {}{arrival}{tests}", self.name(man), Inches(length), bearing(from, to));
        let range = format!(
            "`path`: 1 to 16 points in tenths of an inch, {} in all, keeping {} from every enemy",
            Inches(self.allowance(state)),
            Inches(self.components.movement.keep_off)
        );
        Some(Label { point: Some(to), cost: Some(length), ..Label::new(text).on([self.id(man)]).varying(range) })
    }

    fn describe_target(&self, state: &State, from: Point, target: usize) -> String {
        let record = &state.men[target];
        format!(
            "{} ({}, {} away)",
            self.name(target),
            Boxes(record.boxes),
            Inches(distance_rounded_up(from, record.at))
        )
    }

    fn describe_tests(&self, state: &State, man: usize, path: &[Point]) -> String {
        let mut features: Vec<usize> = legs(state.men[man].at, path).flat_map(|leg| self.obstacles(man, leg)).collect();
        features.sort_unstable();
        features.dedup();
        let names: Vec<&str> =
            features.into_iter().map(|feature| self.components.features[feature].name.as_str()).collect();
        if names.is_empty() { String::new() } else { format!(", rolling to enter {}", listed(names)) }
    }
}
