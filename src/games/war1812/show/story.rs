//! Events as sentences.

use super::phrases::{result_words, victory_points};
use crate::{
    engine::{
        part,
        wording::{capitalised, counted},
    },
    games::war1812::{model::Event, scenario::War1812},
};

impl part::Story for War1812 {
    fn date(&self, _: &Self::State) -> String {
        String::new()
    }

    fn narrate(&self, _: &Self::State, event: &Event) -> Option<crate::engine::story::Line> {
        self.sentence(event).map(crate::engine::story::Line::normal)
    }

    fn narrate_command(
        &self,
        _: &Self::State,
        _: crate::engine::Seat,
        _: &Self::Command,
    ) -> Option<crate::engine::story::Line> {
        None
    }
}

impl War1812 {
    fn sentence(&self, event: &Event) -> Option<String> {
        let name = |id| self.name(id);
        let sentence = match *event {
            // Book-keeping, and what another event tells.
            Event::StageBegan { .. }
            | Event::StepBegan { .. }
            | Event::TrainingEnded {}
            | Event::SortieTakenUp {}
            | Event::CommerceBooked {}
            | Event::CommerceRaided { half_points: 0, .. }
            | Event::SetOut { .. }
            | Event::TurnedOut { .. }
            | Event::RegimentRaised { training: None, .. } => return None,

            // The calendar and the score.
            Event::MonthBegan { month } => format!("{month} begins"),
            Event::Passed { side } => format!("{side} passes"),
            Event::Scored { reason, subject, half_points } => {
                let verb = if half_points < 0 { "loses" } else { "gains" };
                let subject = subject.map_or_else(String::new, |id| format!(" ({})", name(id)));
                let points = victory_points(half_points.abs());
                format!("Britain {verb} {points} for {reason}{subject}")
            }
            Event::Ended { winner: Some(side) } => format!("{side} wins the war"),
            Event::Ended { winner: None } => "the war ends in a draw".to_owned(),

            // Commanders.
            Event::CommanderAppointed { commander, side, service, initiative, listed, .. } => {
                let named = listed.map_or_else(String::new, |id| format!(", {}", name(id)));
                let who = format!("{service} commander {commander}{named}");
                format!("{side} appoints {who}, with initiative {initiative}")
            }
            Event::CommanderPosted { commander, force, waters, arrives } => {
                let post = match force {
                    Some(force) => format!("force {force}"),
                    None => name(waters.expect("a post is a force or waters")).to_owned(),
                };
                let journey = |day| format!(", and will be there by {day}");
                let journey = arrives.map_or_else(String::new, journey);
                format!("commander {commander} is posted to {post}{journey}")
            }
            Event::CommanderArrived { commander } => format!("commander {commander} reaches his post"),
            Event::CommanderRated { commander, initiative } => {
                format!("commander {commander} has initiative {initiative}")
            }
            Event::CommanderLost { commander } => format!("commander {commander} is lost"),
            Event::CommanderRestored { commander } => format!("commander {commander} returns to duty"),

            // Levies and arrivals.
            Event::ManpowerChanged { region, regulars, militia } => {
                let region = name(region);
                format!("the {region} region has {regulars} recruits and {militia} militia to form")
            }
            Event::RegionInvaded { region } => {
                format!("the British invade the {} region", name(region))
            }
            Event::RegimentRaised { place, kind, men, training: Some(_) } => {
                format!("{men} {kind} start to train at {}", name(place))
            }
            Event::ArrivalMoved { arrival, due } => format!("{} will come in {due}", name(arrival)),

            // Units and forces.
            Event::UnitPlaced { unit, side, kind, men, force, place, listed, nation, .. } => {
                let named = listed.or(nation).map_or_else(String::new, |id| format!("{}, ", name(id)));
                let (side, place) = (side.adjective(), name(place));
                format!("unit {unit} ({named}{men} {kind}) joins {side} force {force} at {place}")
            }
            Event::StrengthChanged { unit, from, to } => match to {
                0 => format!("unit {unit} loses all its {from} men"),
                _ => format!("unit {unit} goes from {from} men to {to}"),
            },
            Event::UnitTried { unit, quality, battles } => match battles {
                1 => format!("unit {unit} is {quality}, with one battle behind it"),
                _ => format!("unit {unit} is now {quality}"),
            },
            Event::StoodDown { unit } => format!("unit {unit} is stood down"),
            Event::LossesAssigned { unit, first } => match first {
                true => format!("unit {unit} will bear supply losses first"),
                false => format!("unit {unit} will bear only its share of supply losses"),
            },
            Event::Detached { force, from, .. } => {
                format!("force {force} is detached from force {from}")
            }
            Event::Merged { force, into } => format!("force {force} joins force {into}"),

            // The war at sea.
            Event::SquadronArrived { listed } => {
                format!("{} reaches American waters", listed.map_or("a new squadron", name))
            }
            Event::SquadronsChanged { half_squadrons, convoys } => format!(
                "Britain's half squadrons for the blockade number {half_squadrons}, \
                 and its convoys {convoys}"
            ),
            Event::BlockadeChanged { coast, blockaded } => match blockaded {
                true => format!("Britain blockades {}", name(coast)),
                false => format!("the blockade of {} ends", name(coast)),
            },
            Event::ShipLaidDown { ship, side, yard, class, ready } => {
                let (class, yard) = (name(class), name(yard));
                format!("{side} lays down ship {ship} ({class}) at {yard}, for {ready}")
            }
            Event::ShipReady { ship } => format!("ship {ship} joins its fleet"),
            Event::ShipRaiding { ship } => format!("ship {ship} sails against commerce"),
            Event::ShipLost { ship } => format!("ship {ship} is lost"),
            Event::SortieOrdered { side, waters } => {
                format!("{side} orders a sortie: {}", name(waters))
            }
            Event::WatersWon { side, waters } => format!("{side} commands {}", name(waters)),
            Event::CommerceRaided { half_points, .. } => {
                format!("American warships take prizes worth {}", victory_points(half_points))
            }

            // Orders.
            Event::CourierSent { courier, force, arrives, .. } => {
                format!("courier {courier} leaves for force {force}, due on {arrives}")
            }
            Event::OrderSealed { courier, order, .. } => {
                format!("courier {courier} carries an order to {}", self.order_words(order))
            }
            Event::OrderDelivered { force, order, .. } => {
                format!("force {force} receives its order to {}", self.order_words(order))
            }

            // Marches and supply.
            Event::Withdrew { force, toward } => {
                format!("force {force} withdraws toward {}", name(toward))
            }
            Event::BoatsSought { force, ready } => {
                format!("force {force} gathers boats until {ready}")
            }
            Event::Marched { force, link, miles, returning } => {
                let (way, miles) = (&self.map.ways[link], counted(miles, "mile"));
                let (from, to) = (&self.places[way.from].name, &self.places[way.to].name);
                let progress = match returning {
                    true => format!("has {miles} to go back"),
                    false => format!("has come {miles}"),
                };
                format!("force {force} is between {from} and {to}, and {progress}")
            }
            Event::Reached { force, place, .. } => format!("force {force} reaches {}", name(place)),
            Event::Halted { force, why } => format!("force {force} {why}"),
            Event::LineDeclared { force, source, ready: None, .. } => {
                format!("force {force} has a supply line from {}", name(source))
            }
            Event::LineDeclared { force, source, ready: Some(day), .. } => {
                let source = name(source);
                format!("force {force} lays a supply line from {source}, to be ready on {day}")
            }
            Event::LineFinished { force } => {
                format!("the new supply line of force {force} is ready")
            }
            Event::SupplyChanged { force, supplied, weeks } => match (supplied, weeks) {
                (true, _) => format!("force {force} is in supply again"),
                (false, 0) => format!("force {force} is out of supply"),
                (false, _) => format!("force {force} ends week {weeks} without supply"),
            },

            // Places.
            Event::Captured { place, side } => format!("{side} takes {}", name(place)),
            Event::Raided { place, side } => format!("{side} raids {}", name(place)),

            // Battles.
            Event::BattleBegan { near, attacker, .. } => match attacker {
                Some(side) => format!("{side} attacks near {}", name(near)),
                None => format!("the two sides meet in battle near {}", name(near)),
            },
            Event::SeaBattleBegan { waters, attacker, .. } => {
                format!("{attacker} forces a naval action: {}", name(waters))
            }
            Event::AdvantageGained { side } => {
                format!("{side} may try an ambush or a surprise attack")
            }
            Event::StratagemSucceeded { side, stratagem } => format!("{side} springs {stratagem}"),
            Event::ReportAwaited {} => "the battle goes to the table".to_owned(),
            Event::Reported { side, ref report } => {
                format!("{side} reports {}", result_words(report.winner))
            }
            Event::Disputed { side } => format!("{side} disputes the report"),
            Event::BattleEnded { winner } => format!("it is {}", result_words(winner)),
        };
        Some(capitalised(&sentence) + ".")
    }
}
