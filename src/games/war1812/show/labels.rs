//! Prompts, and the labels of commands.

use super::{
    naval_plans::MOST_NAMED,
    phrases::{figure, men, piece_id, stratagem_words, training_words, victory_points},
};
use crate::{
    engine::{
        Label, Seat, part,
        wording::{counted, listed},
    },
    games::war1812::{
        model::{Battle, Command, Correction, ForceNo, Order, Phase, Post, Stage, State, office},
        play::LOWEST_RANK,
        scenario::{Side, War1812},
    },
};

const ACCEPTED: &str = "only a command that the rules accept is labelled";

impl part::Labels for War1812 {
    fn label_correction(&self, state: &State, correction: &Correction) -> Label {
        self.correction_label(state, correction)
    }

    fn prompt(&self, state: &State, seat: Seat) -> String {
        match &state.phase {
            Phase::Planning { stage, .. } => planning_prompt(self, state, *stage, seat.into()),
            Phase::Battle(battle) => self.battle_prompt(battle),
            Phase::Running | Phase::Over { .. } => unreachable!("only an awaited seat is prompted"),
        }
    }

    fn label(&self, state: &State, seat: Seat, command: &Command) -> Label {
        let side = Side::from(seat);
        let unit_name = |number| self.the_unit(state, number);
        let commander_name = |number| self.the_commander(state, number);
        let force_name = |number| self.force_name(state, number);
        match *command {
            Command::Pass {} => Label::new("Pass."),

            Command::Appoint { service, force, waters, rank } => {
                let post = self.find_post(state, side, service, force, waters).expect(ACCEPTED);
                let cost = self.check_appoint(state, side, service, post, rank).expect(ACCEPTED).cost;
                let (office, post) = (office(service), self.post_name(state, post));
                let rank = rank.filter(|&rank| rank > LOWEST_RANK).map(|rank| format!(", of rank {rank},"));
                priced(format!("Appoint a new {office}{} to {post}", rank.unwrap_or_default()), cost)
                    .on(force.map(piece_id))
                    .varying("`rank` from 1 to 9, and any post")
            }
            Command::Upgrade { commander } => Label::new(format!(
                "Roll for the initiative of {}, which ends this year's appointments.",
                commander_name(commander)
            )),
            Command::Transfer { commander, force, waters } => {
                let transfer = self.check_transfer(state, side, commander, force, waters);
                let (name, post) = (commander_name(commander), self.post_name(state, self.known_post(force, waters)));
                priced(format!("Send {name} to {post}"), transfer.expect(ACCEPTED).cost)
                    .on(force.map(piece_id))
                    .varying("any of your forces, or any waters for a naval commander")
            }

            Command::Buy { item, place: None } => priced(format!("Buy {item}"), item.price()),
            Command::Buy { item, place: Some(port) } => {
                priced(format!("Buy {item} at {}", self.name(port)), item.price()).on([port])
            }
            Command::Hasten { arrival, seasons } => {
                let arrival = self.arrivals.known(arrival);
                let hastening = self.check_hasten(state, side, arrival, seasons).expect(ACCEPTED);
                let name = self.arrivals[arrival].name();
                priced(format!("Bring {name} forward to {}", hastening.due), hastening.cost)
                    .varying("any `arrival` still to come, by any `seasons` up to now")
            }
            Command::Raise { place, kind, men, training } => {
                let drill = training.map(|training| format!(", to train for {}", training_words(training)));
                let text =
                    format!("Raise {} {kind} at {}{}.", figure(men), self.name(place), drill.unwrap_or_default());
                Label::new(text).on([place]).varying(
                    "`men` of 300 to 800 in hundreds, or 1,000 \
                     (regulars 800 or more, mounted 400 or fewer); \
                     `training`, but not for militia; for invaded militia, any `place` there",
                )
            }
            Command::TopUp { unit, region } => {
                let (unit, region) = (unit_name(unit), self.name(region));
                let text = format!("Fill {unit} with recruits from {region}.");
                Label::new(text).varying("any `region` with men")
            }
            Command::Consolidate { unit, into } => {
                Label::new(format!("Join {} to {}.", unit_name(unit), unit_name(into)))
            }

            Command::Build { yard, class } => {
                let class = &self.classes[self.classes.known(class)];
                let (at, name, guns) = (self.name(yard), &class.name, class.guns);
                let ready = state.date().plus(class.seasons);
                let text = format!("Lay down a ship at {at}: {name}, {guns} guns, ready in {ready}.");
                Label::new(text).on([yard])
            }
            Command::PlanNavy { ref blockade, ref raiders, ref sorties } => {
                let plan = self.check_naval_plan(state, side, blockade.as_deref(), raiders.as_deref(), sorties);
                Label::new(format!("Seal a plan to {}.", self.plan_words(state, side, &plan.expect(ACCEPTED))))
                    .varying("the coasts to `blockade` or the `raiders`, and the waters for `sorties`")
            }
            Command::Blockade { coast } => Label::new(format!("Blockade {}.", self.name(coast))),
            Command::LiftBlockade { coast } => {
                let coast = self.name(coast);
                Label::new(format!("Lift the blockade of {coast}."))
            }
            Command::AssignShips { ref ships, raiding } => {
                let ships = self.ships_assigned(state, ships, raiding);
                let ships = match ships.len() {
                    ..=MOST_NAMED => listed(ships.iter().map(|&ship| self.the_ship(state, ship))),
                    count => format!("{count} ocean ships"),
                };
                let text = match raiding {
                    true => format!("Send {ships} against British commerce."),
                    false => format!("Call {ships} back to the fleet."),
                };
                Label::new(text).varying("`ships`, to name only some")
            }
            Command::Sortie { waters } => {
                let waters = self.name(waters);
                Label::new(format!("Seek a naval battle: {waters}."))
            }

            Command::Order { force, objective, task, boats } => {
                let words = self.order_words_to(state.force(force), Order { objective, task, boats });
                Label::new(format!("Order {} to {words}.", force_name(force)))
                    .on([piece_id(force), objective])
                    .varying("any place as `objective`; `task`; `boats`")
            }
            Command::LayLine { force, source } => {
                let laying = self.check_lay_line(state, state.force(force), source).expect(ACCEPTED);
                let (name, source) = (force_name(force), &self.places[laying.line.source]);
                let days = counted(laying.days, "day");
                Label::new(format!("Lay a supply line to {name} from {}, in {days}.", source.name))
                    .on([piece_id(force), source.id])
                    .varying("any supply city that you hold as `source`")
            }
            Command::Detach { force, ref units, commander } => {
                let names = listed(units.iter().map(|&unit| unit_name(unit)));
                let leader = commander.map(|commander| format!(", under {},", commander_name(commander)));
                Label::new(format!("Detach {names}{} from {}.", leader.unwrap_or_default(), force_name(force)))
                    .on([piece_id(force)])
                    .varying("any of its `units` but one, and a `commander`")
            }
            Command::Merge { force, into } => {
                let text = format!("Merge {} into {}.", force_name(force), self.the_force(state, into));
                Label::new(text).on([force, into].map(piece_id))
            }
            Command::BearLosses { unit, first: true } => {
                Label::new(format!("Let supply losses fall first on {}.", unit_name(unit)))
            }
            Command::BearLosses { unit, first: false } => {
                Label::new(format!("Let {} take only its share of supply losses.", unit_name(unit)))
            }

            Command::Attempt { stratagem } if self.revision.tries_stratagems_unasked() => {
                Label::new(format!("Tell your commanders to try {}.", stratagem_words(stratagem)))
            }
            Command::Attempt { stratagem: Some(stratagem) } => Label::new(format!("Try {stratagem}.")),
            Command::Attempt { stratagem: None } => Label::new("Fight an ordinary battle."),
            Command::Report { ref report } => {
                let text = format!("Report {}.", self.report_words(state, report));
                Label::new(text).varying("every field of `report`, within the battle sheet")
            }
            Command::Confirm {} => {
                let unanswered = state.battle().review().and_then(|review| review.unanswered()).expect(ACCEPTED);
                Label::new(format!("Confirm the report of {}.", self.report_words(state, &unanswered.1)))
            }
            Command::Dispute {} => Label::new("Dispute the report."),
        }
    }
}

impl War1812 {
    fn battle_prompt(&self, battle: &Battle) -> String {
        let site = self.site_words(battle);
        match battle.review() {
            Some(review) if review.unanswered().is_some() => {
                format!("Confirm or dispute the report of the battle {site}.")
            }
            Some(_) => format!("Fight the battle {site} on the table, and report it."),
            None => format!("You have the advantage {site}. Try an ambush, a surprise attack or neither."),
        }
    }

    fn force_name(&self, state: &State, number: ForceNo) -> String {
        let force = state.force(number);
        format!("{} ({} {})", self.the_force(state, number), men(force.men()), self.whereabouts(force))
    }

    fn post_name(&self, state: &State, post: Post) -> String {
        post.force().map_or_else(|| self.post_words(state, post), |force| self.force_name(state, force))
    }
}

fn planning_prompt(rules: &War1812, state: &State, stage: Stage, side: Side) -> String {
    let is_sealed = rules.revision.seals_naval_plans();
    let (month, date) = (state.month, state.date());
    match (stage, side) {
        (Stage::Commanders, _) => {
            format!("Appoint your commanders for {}, roll for any upgrades, then pass.", date.year)
        }
        (Stage::Muster, Side::Us) if is_sealed => {
            format!("Raise any regiments and lay down ships for {date}, then pass.")
        }
        (Stage::Muster, Side::British) if is_sealed => {
            format!("Spend victory points and lay down ships for {date}, then pass.")
        }
        (Stage::Orders, _) if is_sealed => format!("Send any new orders and a naval plan for {month}, then pass."),
        (Stage::Muster, Side::Us) if state.is_levy() => {
            format!("Raise regiments, lay down ships and assign the fleet for {date}, then pass.")
        }
        (Stage::Muster, Side::Us) => {
            format!("Lay down ships and assign the fleet for {date}, then pass.")
        }
        (Stage::Muster, Side::British) => {
            format!("Spend victory points, lay down ships and station the blockade for {date}, then pass.")
        }
        (Stage::Orders, _) => format!("Send any new orders for {month}, then pass."),
    }
}

fn priced(text: String, half_points: i32) -> Label {
    match half_points {
        0 => Label::new(text + "."),
        _ => Label::new(format!("{text}, for {}.", victory_points(half_points))),
    }
}
