//! Names, prompts, and the labels of commands.

use std::fmt::{self, Display};

use super::{
    War1812,
    battle::{Site, Wait},
    command::Command,
    force::{Source, Unit},
    state::{Commander, Phase, State},
    terms::*,
};
use crate::engine::{Id, Label, wording::counted};

impl War1812 {
    pub(super) fn unit_name(&self, unit: Unit) -> impl Display {
        let Unit { number, kind, .. } = unit;
        fmt::from_fn(move |f| match unit.source {
            Source::Listed(at) => f.write_str(&self.parts.units[usize::from(at)].name),
            Source::Region(at) => write!(f, "{} {kind} {number}", self.parts.regions[usize::from(at)].name),
            Source::Nation(at) => write!(f, "{} {kind}", self.parts.nations[usize::from(at)].name),
            Source::Extra => write!(f, "Extra {kind} {number}"),
        })
    }

    pub(super) fn commander_name(&self, commander: Commander) -> impl Display {
        fmt::from_fn(move |f| match commander.listed {
            Some(at) => f.write_str(&self.parts.commanders[usize::from(at)].name),
            None => write!(f, "{} {} commander {}", commander.side.adjective(), commander.service, commander.number),
        })
    }

    /// The name of a place, lake, coast, region, class, nation or arrival.
    pub(super) fn name(&self, id: Id) -> &str {
        let (parts, index) = (&self.parts, &self.index);
        (index.places.get(id).map(|at| parts.places[at].name.as_str()))
            .or_else(|| index.waters.get(id).map(|at| parts.waters[at].name.as_str()))
            .or_else(|| index.regions.get(id).map(|at| parts.regions[at].name.as_str()))
            .or_else(|| index.classes.get(id).map(|at| parts.ship_classes[at].name.as_str()))
            .or_else(|| index.nations.get(id).map(|at| parts.nations[at].name.as_str()))
            .or_else(|| index.commanders.get(id).map(|at| parts.commanders[at].name.as_str()))
            .or_else(|| index.arrivals.get(id).map(|at| self.arrival(at).1))
            .unwrap_or("something unknown")
    }

    pub(super) fn order_words(&self, order: Order) -> String {
        format!("{} {}{}", order.task, self.name(order.objective), if order.boats { ", using boats" } else { "" })
    }

    pub(super) fn request(&self, state: &State, side: Side) -> String {
        let (month, date) = (state.month, state.date());
        match (&state.phase, side) {
            (Phase::Planning { stage: Stage::Commanders, .. }, _) => {
                format!("Appoint your commanders for {}, roll for any upgrades, then pass.", date.year)
            }
            (Phase::Planning { stage: Stage::Muster, .. }, Side::Us) if state.is_levy() => {
                format!("Raise regiments, lay down ships and assign the fleet for {date}, then pass.")
            }
            (Phase::Planning { stage: Stage::Muster, .. }, Side::Us) => {
                format!("Lay down ships and assign the fleet for {date}, then pass.")
            }
            (Phase::Planning { stage: Stage::Muster, .. }, Side::British) => {
                format!("Spend victory points, lay down ships and station the blockade for {date}, then pass.")
            }
            (Phase::Battle(battle), _) => {
                let site = match battle.site {
                    Site::Land(site) => format!("near {}", self.place(site.place).name),
                    Site::Sea { waters, .. } => format!("on {}", self.waters(waters).name),
                };
                match &battle.wait {
                    Wait::Report(review) if review.unanswered().is_some() => {
                        format!("Confirm or dispute the report of the battle {site}.")
                    }
                    Wait::Report(_) => format!("Fight the battle {site} on the table, and report it."),
                    _ => format!("You have the advantage {site}. Try an ambush, a surprise attack or neither."),
                }
            }
            _ => format!("Send any new orders for {month}, then pass."),
        }
    }

    /// `None` if the command names something that is not there.
    pub(super) fn label(&self, state: &State, side: Side, command: &Command) -> Option<Label> {
        let unit_name = |unit| state.find_unit(unit).ok().map(|(_, &unit)| self.unit_name(unit));
        let commander_name = |number| state.find_commander(number).ok().map(|&it| self.commander_name(it));
        let force_name = |number| {
            let force = state.force(number)?;
            let at = if force.position.leg.is_some() { "near" } else { "at" };
            Some(format!("force {number} ({} men {at} {})", force.men(), self.place(force.position.place).name))
        };
        let post = |force: Option<ForceNo>, waters: Option<Id>| {
            force.and_then(force_name).or(waters.map(|id| self.name(id).to_owned()))
        };
        let priced = |text: String, half_points: i32| match half_points {
            0 => Label::new(text + "."),
            _ => Label::new(format!("{text}, for {}.", victory_points(half_points))),
        };
        Some(match *command {
            Command::Pass {} => Label::new("Pass."),
            Command::Appoint { service, force, waters, .. } => {
                let cost = self.appointment_cost(
                    state,
                    side,
                    service,
                    self.find_post(state, (side, service), force, waters).ok()?,
                );
                priced(format!("Appoint a new {service} commander to {}", post(force, waters)?), cost)
                    .on(force.map(ForceNo::piece))
                    .varying("`rank` from 1 to 9, and any post")
            }
            Command::Upgrade { commander } => Label::new(format!(
                "Roll for the initiative of {}, which ends this year's appointments.",
                commander_name(commander)?
            )),
            Command::Transfer { commander, force, waters } => {
                let officer = state.find_commander(commander).ok()?;
                let new_post = self.find_post(state, (side, officer.service), force, waters).ok()?;
                let text = format!("Send {} to {}", commander_name(commander)?, post(force, waters)?);
                priced(text, self.lake_cost(side, officer.post, new_post))
                    .on(force.map(ForceNo::piece))
                    .varying("any of your forces, or any waters for a naval commander")
            }
            Command::Buy { item, place } => {
                let landing = place.map(|id| format!(" at {}", self.name(id))).unwrap_or_default();
                priced(format!("Buy {item}{landing}"), 2 * item.price()).on(place)
            }
            Command::Hasten { arrival, seasons } => {
                let at = self.index.arrivals.get(arrival)?;
                let text = format!("Bring {} forward to {}", self.arrival(at).1, state.due[at]?.plus(-seasons));
                priced(text, self.hastening_cost(at, seasons))
                    .varying("any `arrival` still to come, by any `seasons` up to now")
            }
            Command::Raise { place, kind, men, training } => {
                let drill = if training.is_some() { ", to train for two seasons" } else { "" };
                Label::new(format!("Raise {men} {kind} at {}{drill}.", self.name(place))).on([place]).varying(
                    "`men` of 300 to 800 in hundreds, or 1,000 (regulars 800 or more, mounted 400 or fewer); \
                     `training`, but not for militia; for invaded militia, any `place` there",
                )
            }
            Command::TopUp { unit, region } => {
                Label::new(format!("Fill {} with recruits from {}.", unit_name(unit)?, self.name(region)))
                    .varying("any `region` with men")
            }
            Command::Consolidate { unit, into } => {
                Label::new(format!("Join {} to {}.", unit_name(unit)?, unit_name(into)?))
            }
            Command::Build { yard, class } => {
                let class = &self.parts.ship_classes[self.index.classes.get(class)?];
                let (name, guns, ready) = (&class.name, class.guns, state.date().plus(class.seasons));
                Label::new(format!("Lay down a ship at {}: {name}, {guns} guns, ready in {ready}.", self.name(yard)))
                    .on([yard])
            }
            Command::Blockade { coast } => Label::new(format!("Blockade {}.", self.name(coast))),
            Command::LiftBlockade { coast } => Label::new(format!("Lift the blockade of {}.", self.name(coast))),
            Command::AssignShips { raiding, .. } => {
                let text = if raiding {
                    "Send ocean ships against British commerce."
                } else {
                    "Call raiders back to the fleet."
                };
                Label::new(text).varying("`ships`, to name only some")
            }
            Command::Sortie { waters } => Label::new(format!("Seek a naval battle: {}.", self.name(waters))),
            Command::Order { force, objective, task, boats } => {
                let words = match (state.force(force)?.stands_at(self.place_ix(objective)?), task) {
                    (true, Task::March) => "stay there, and fight only if attacked".to_owned(),
                    (true, Task::Attack) => "stay there, and attack any enemy in reach".to_owned(),
                    _ => self.order_words(Order { objective, task, boats }),
                };
                Label::new(format!("Order {} to {words}.", force_name(force)?))
                    .on([force.piece(), objective])
                    .varying("any place as `objective`; `task`; `boats`")
            }
            Command::LayLine { force, source } => {
                let line = self.check_lay_line(state, state.force(force)?, source).ok()?;
                let (source, days) = (self.place(line.source), counted(self.laying_days(&line), "day"));
                Label::new(format!("Lay a supply line to {} from {}, in {days}.", force_name(force)?, source.name))
                    .on([force.piece(), source.id])
                    .varying("any supply city that you hold as `source`")
            }
            Command::Detach { force, ref units, .. } => {
                let names: Vec<String> = units.iter().filter_map(|&unit| Some(unit_name(unit)?.to_string())).collect();
                Label::new(format!("Detach {} from {}.", names.join(", "), force_name(force)?))
                    .on([force.piece()])
                    .varying("any of its `units` but one, and a `commander`")
            }
            Command::Merge { force, into } => {
                Label::new(format!("Merge {} into force {into}.", force_name(force)?)).on([force.piece(), into.piece()])
            }
            Command::BearLosses { unit, first: true } => {
                Label::new(format!("Let supply losses fall first on {}.", unit_name(unit)?))
            }
            Command::BearLosses { unit, first: false } => {
                Label::new(format!("Let {} take only its share of supply losses.", unit_name(unit)?))
            }
            Command::Attempt { stratagem: Some(stratagem) } => Label::new(format!("Try {stratagem}.")),
            Command::Attempt { stratagem: None } => Label::new("Fight an ordinary battle."),
            Command::Report { ref report } => Label::new(format!("Report {}.", result_words(report.winner)))
                .varying("every field of `report`, within the battle sheet"),
            Command::Confirm {} => Label::new("Confirm the report."),
            Command::Dispute {} => Label::new("Dispute the report."),
        })
    }
}

pub fn victory_points(half_points: i32) -> String {
    format!("{} victory point{}", Points(half_points), if half_points == 2 { "" } else { "s" })
}

pub fn result_words(winner: Option<Side>) -> String {
    winner.map_or_else(|| "a drawn battle".to_owned(), |side| format!("a victory for {side}"))
}
