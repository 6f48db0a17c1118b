//! Events as plain sentences.

use super::phrases::standing;
use crate::{
    engine::{Id, part, wording::counted},
    games::montcalm::{
        model::{Event, Loss, Purpose, Voyage},
        play::{points, verdict},
        scenario::Montcalm,
    },
};

impl part::Story for Montcalm {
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

impl Montcalm {
    fn sentence(&self, event: &Event) -> Option<String> {
        let name = |piece| self.piece_name(piece);
        let names = |pieces: &[Id]| self.names(pieces.iter().map(|&piece| self.pieces.known(piece)));
        let at = |place| self.place_name(place);
        Some(match *event {
            Event::TurnBegan { turn } => format!("{} begins.", self.tables.calendar.date(turn)),
            Event::ActivationsGranted { side, count } => {
                format!("The {} have {}.", side.name(), counted(count, "activation"))
            }

            Event::ForceFormed { lead, ref with, purpose } => {
                let act = match purpose {
                    Purpose::Activation => "is activated",
                    Purpose::Reserve => "comes out of reserve",
                    Purpose::Arrival => return None,
                };
                match with[..] {
                    [] => format!("{} {act}.", name(lead)),
                    _ => format!("{} {act}, with {}.", name(lead), names(with)),
                }
            }
            Event::PieceDetached { piece } => format!("{} stays behind.", name(piece)),
            Event::ForceMoved { lead, ref path, cost, afloat, .. } => {
                let means = if afloat { "goes by batteau" } else { "marches" };
                let to = *path.last().expect("a move enters at least one place");
                format!("{} {means} to {}, for {}.", name(lead), at(to), points(cost))
            }
            Event::ForceHalted { lead, reserve: true } => format!("{} goes into reserve.", name(lead)),
            Event::Disembarked { ref pieces, disordered } => {
                let manner = if disordered { ", in disorder" } else { "" };
                format!("Ashore from batteaux{manner}: {}.", names(pieces))
            }
            Event::Sailed { ref pieces, from, to, voyage } => {
                format!("{} carries {} from {} to {}.", carrier(voyage), names(pieces), at(from), at(to))
            }
            Event::LandingFailed { site } => format!("The landing at {} has failed.", at(site)),

            Event::AttackOrdered { site } => format!("An attack is ordered at {}.", at(site)),
            Event::BattleBegan { place, attacker, attackers, defenders, .. } => {
                let (side, place, units) = (attacker.name(), at(place), counted(attackers, "unit"));
                match (attackers, defenders) {
                    (0, _) => format!("The {side} sally from {place}."),
                    (_, 0) => format!("The {side} attack {place} with {units}."),
                    _ => format!("The {side} attack at {place}, {units} against {defenders}."),
                }
            }
            Event::WallsManned { place, garrison: 0 } => {
                format!("The defenders man the walls of {}.", at(place))
            }
            Event::WallsManned { place, .. } => format!("Only its nominal garrison holds {}.", at(place)),
            Event::GarrisonSallied { units } => {
                format!("The garrison comes out with {}.", counted(units, "unit"))
            }
            Event::RoundBegan { surprise: true, .. } => "The attackers have surprise.".into(),
            Event::RoundBegan { round, .. } => format!("Round {round} is fought."),
            Event::HitTaken { unit: Some(unit) } => format!("{} is hit.", name(unit)),
            Event::HitTaken { unit: None } => "The garrison is hit.".into(),
            Event::PieceLost { piece, cause } => format!("{} {}.", name(piece), fate(cause)),
            Event::Retreated { ref pieces, to } => {
                format!("The retreat takes {} to {}.", names(pieces), at(to))
            }
            Event::MajorVictoryWon { side } => format!("The {} win a Major Victory.", side.name()),

            Event::SiegePressed { site, turns: 0 } => format!("{} is besieged.", at(site)),
            Event::SiegePressed { site, turns } => format!("The siege of {} is in turn {turns}.", at(site)),
            Event::SiegeLifted { site } => format!("The siege of {} is lifted.", at(site)),
            Event::SiteBuilt { site, side } => format!("The {} build {}.", side.name(), at(site)),
            Event::SiteTaken { site, side } => format!("The {} take {}.", side.name(), at(site)),
            Event::SettlementMarked { site, raided, burned } => match (burned, raided) {
                (true, _) => format!("{} is burned.", at(site)),
                (false, true) => format!("{} has been raided.", at(site)),
                (false, false) => format!("{} bears no mark of a raid.", at(site)),
            },
            Event::TrackMoved { to } => format!("The Political Track moves to {}.", standing(to)),

            Event::ReinforcementsCalled { ref pieces, .. } => format!("On the way: {}.", names(pieces)),
            Event::PiecePlaced { piece, side, place, .. } => {
                format!("{} joins the {} at {}.", name(piece), side.name(), at(place))
            }
            Event::YearEnded { ascendant: None } => "The year ends.".into(),
            Event::YearEnded { ascendant: Some(side) } => {
                format!("The year ends with the {} at the end of the Political Track.", side.name())
            }
            Event::GameEnded { winner, victory } => verdict(winner, victory),

            Event::StepBegan { .. }
            | Event::ForceHalted { reserve: false, .. }
            | Event::BattlePaused { .. }
            | Event::BattleEnded {}
            | Event::SettlementReached { .. }
            | Event::SettlementLeft {}
            | Event::AllianceSought { .. } => return None,
        })
    }
}

fn carrier(voyage: Voyage) -> &'static str {
    match voyage {
        Voyage::Free => "A ship",
        Voyage::Convoy => "A convoy",
        Voyage::Assault => "An Amphibious Assault",
        Voyage::Return => "The fleet",
    }
}

fn fate(cause: Loss) -> &'static str {
    match cause {
        Loss::Combat => "is eliminated",
        Loss::Forage => "is lost for want of forage",
        Loss::Siege => "is lost to the siege",
        Loss::Winter => "is lost to the winter",
        Loss::Demobilised => "is demobilised",
        Loss::WentHome => "goes home",
        Loss::Captured => "is captured",
        Loss::Dismissed => "is dismissed",
        Loss::Withdrawn => "is taken out of play",
    }
}
