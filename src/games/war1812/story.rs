//! Events as sentences.

use super::{
    War1812,
    event::Event,
    labels::{result_words, victory_points},
};
use crate::engine::wording::{capitalised, counted};

impl War1812 {
    pub(super) fn tell(&self, event: &Event) -> Option<String> {
        let name = |id| self.name(id);
        let sentence = match *event {
            Event::StageBegan { .. }
            | Event::StepBegan { .. }
            | Event::TrainingEnded {}
            | Event::SortieTakenUp {}
            | Event::CommerceBooked {}
            | Event::CommerceRaided { half_points: 0, .. }
            | Event::SetOut { .. }
            | Event::TurnedOut { .. }
            | Event::RegimentRaised { training: None, .. } => return None,
            Event::MonthBegan { month } => format!("{month} begins"),
            Event::Passed { side } => format!("{side} passes"),
            Event::Scored { reason, subject, half_points } => {
                let verb = if half_points < 0 { "loses" } else { "gains" };
                let subject = subject.map(|id| format!(" ({})", name(id))).unwrap_or_default();
                format!("Britain {verb} {} for {reason}{subject}", victory_points(half_points.abs()))
            }
            Event::Ended { winner: Some(side) } => format!("{side} wins the war"),
            Event::Ended { winner: None } => "the war ends in a draw".to_owned(),
            Event::CommanderAppointed { commander, side, service, initiative, listed, .. } => {
                let named = listed.map(|id| format!(", {}", name(id))).unwrap_or_default();
                format!("{side} appoints {service} commander {commander}{named}, with initiative {initiative}")
            }
            Event::CommanderPosted { commander, force, waters, arrives } => {
                let post = force.map(|force| format!("force {force}")).or(waters.map(|id| name(id).to_owned()))?;
                let journey =
                    arrives.map(|day| format!(", and will be there by {}", day.written())).unwrap_or_default();
                format!("commander {commander} is posted to {post}{journey}")
            }
            Event::CommanderArrived { commander } => format!("commander {commander} reaches his post"),
            Event::CommanderRated { commander, initiative } => {
                format!("commander {commander} has initiative {initiative}")
            }
            Event::CommanderLost { commander } => format!("commander {commander} is lost"),
            Event::CommanderRestored { commander } => format!("commander {commander} returns to duty"),
            Event::ManpowerChanged { region, regulars, militia } => {
                format!("the {} region has {regulars} recruits and {militia} militia to form", name(region))
            }
            Event::RegionInvaded { region } => format!("the British invade the {} region", name(region)),
            Event::RegimentRaised { place, kind, men, .. } => format!("{men} {kind} start to train at {}", name(place)),
            Event::UnitPlaced { unit, side, kind, men, force, place, listed, nation, .. } => {
                let named = listed.or(nation).map(|id| format!("{}, ", name(id))).unwrap_or_default();
                format!("unit {unit} ({named}{men} {kind}) joins {} force {force} at {}", side.adjective(), name(place))
            }
            Event::StrengthChanged { unit, from, to: 0 } => format!("unit {unit} loses all its {from} men"),
            Event::StrengthChanged { unit, from, to } => format!("unit {unit} goes from {from} men to {to}"),
            Event::UnitTried { unit, quality, battles: 1 } => {
                format!("unit {unit} is {quality}, with one battle behind it")
            }
            Event::UnitTried { unit, quality, .. } => format!("unit {unit} is now {quality}"),
            Event::StoodDown { unit } => format!("unit {unit} is stood down"),
            Event::LossesAssigned { unit, first: true } => format!("unit {unit} will bear supply losses first"),
            Event::LossesAssigned { unit, first: false } => {
                format!("unit {unit} will bear only its share of supply losses")
            }
            Event::ArrivalMoved { arrival, due } => format!("{} will come in {due}", name(arrival)),
            Event::SquadronArrived { listed } => {
                format!("{} reaches American waters", listed.map_or("a new squadron", name))
            }
            Event::SquadronsChanged { half_squadrons, convoys } => {
                format!("Britain's half squadrons for the blockade number {half_squadrons}, and its convoys {convoys}")
            }
            Event::BlockadeChanged { coast, blockaded: true } => format!("Britain blockades {}", name(coast)),
            Event::BlockadeChanged { coast, blockaded: false } => format!("the blockade of {} ends", name(coast)),
            Event::ShipLaidDown { ship, side, yard, class, ready } => {
                format!("{side} lays down ship {ship} ({}) at {}, for {ready}", name(class), name(yard))
            }
            Event::ShipReady { ship } => format!("ship {ship} joins its fleet"),
            Event::ShipRaiding { ship } => format!("ship {ship} sails against commerce"),
            Event::ShipLost { ship } => format!("ship {ship} is lost"),
            Event::SortieOrdered { side, waters } => format!("{side} orders a sortie: {}", name(waters)),
            Event::WatersWon { side, waters } => format!("{side} commands {}", name(waters)),
            Event::CommerceRaided { half_points, .. } => {
                format!("American warships take prizes worth {}", victory_points(half_points))
            }
            Event::CourierSent { courier, force, arrives, .. } => {
                format!("courier {courier} leaves for force {force}, due on {}", arrives.written())
            }
            Event::OrderSealed { courier, order, .. } => {
                format!("courier {courier} carries an order to {}", self.order_words(order))
            }
            Event::OrderDelivered { force, order, .. } => {
                format!("force {force} receives its order to {}", self.order_words(order))
            }
            Event::Withdrew { force, toward } => format!("force {force} withdraws toward {}", name(toward)),
            Event::BoatsSought { force, ready } => format!("force {force} gathers boats until {}", ready.written()),
            Event::Marched { force, link, miles, returning } => {
                let link = self.parts.links.get(usize::from(link))?;
                let miles = counted(miles, "mile");
                let progress = if returning { format!("has {miles} to go back") } else { format!("has come {miles}") };
                format!("force {force} is between {} and {}, and {progress}", name(link.from), name(link.to))
            }
            Event::Reached { force, place, .. } => format!("force {force} reaches {}", name(place)),
            Event::Halted { force, why } => format!("force {force} {why}"),
            Event::Detached { force, from, .. } => format!("force {force} is detached from force {from}"),
            Event::Merged { force, into } => format!("force {force} joins force {into}"),
            Event::LineDeclared { force, source, ready: None, .. } => {
                format!("force {force} has a supply line from {}", name(source))
            }
            Event::LineDeclared { force, source, ready: Some(day), .. } => {
                format!("force {force} lays a supply line from {}, to be ready on {}", name(source), day.written())
            }
            Event::LineFinished { force } => format!("the new supply line of force {force} is ready"),
            Event::SupplyChanged { force, supplied: true, .. } => format!("force {force} is in supply again"),
            Event::SupplyChanged { force, weeks: 0, .. } => format!("force {force} is out of supply"),
            Event::SupplyChanged { force, weeks, .. } => format!("force {force} ends week {weeks} without supply"),
            Event::Captured { place, side } => format!("{side} takes {}", name(place)),
            Event::Raided { place, side } => format!("{side} raids {}", name(place)),
            Event::BattleBegan { near, attacker: Some(side), .. } => format!("{side} attacks near {}", name(near)),
            Event::BattleBegan { near, attacker: None, .. } => {
                format!("the two sides meet in battle near {}", name(near))
            }
            Event::SeaBattleBegan { waters, attacker, .. } => {
                format!("{attacker} forces a naval action: {}", name(waters))
            }
            Event::AdvantageGained { side } => format!("{side} may try an ambush or a surprise attack"),
            Event::StratagemSucceeded { side, stratagem } => format!("{side} springs {stratagem}"),
            Event::ReportAwaited {} => "the battle goes to the table".to_owned(),
            Event::Reported { side, ref report } => format!("{side} reports {}", result_words(report.winner)),
            Event::Disputed { side } => format!("{side} disputes the report"),
            Event::BattleEnded { winner } => format!("it is {}", result_words(winner)),
        };
        Some(capitalised(&sentence) + ".")
    }
}
