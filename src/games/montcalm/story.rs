//! Events as plain sentences.

use super::{
    Montcalm,
    event::{Event, Loss, Voyage},
    state::{Purpose, Victory},
    terms::Side,
    wording::{points, standing},
};
use crate::engine::wording::counted;

impl Montcalm {
    pub(super) fn tell(&self, event: &Event) -> Option<String> {
        let (piece, place) = (|id| self.piece_name(id), |id| self.place_name(id));
        Some(match *event {
            Event::TurnBegan { turn } => format!("{} begins.", self.date(turn)),
            Event::ActivationsGranted { side, count } => {
                format!("The {} have {}.", side.name(), counted(count, "activation"))
            }
            Event::ForceFormed { purpose: Purpose::Arrival, .. } => return None,
            Event::ForceFormed { lead, ref with, purpose } => {
                let act = if purpose == Purpose::Reserve { "comes out of reserve" } else { "is activated" };
                let company =
                    if with.is_empty() { String::new() } else { format!(", with {}", self.piece_names(with)) };
                format!("{} {act}{company}.", piece(lead))
            }
            Event::PieceDetached { piece: id } => format!("{} stays behind.", piece(id)),
            Event::ForceMoved { lead, ref path, cost, afloat, .. } => {
                let means = if afloat { "goes by batteau" } else { "marches" };
                format!("{} {means} to {}, for {}.", piece(lead), place(*path.last()?), points(cost))
            }
            Event::ForceHalted { lead, reserve: true } => format!("{} goes into reserve.", piece(lead)),
            Event::Disembarked { ref pieces, disordered } => {
                format!(
                    "Ashore from batteaux{}: {}.",
                    if disordered { ", in disorder" } else { "" },
                    self.piece_names(pieces)
                )
            }
            Event::Sailed { ref pieces, from, to, voyage } => {
                let what = match voyage {
                    Voyage::Free => "A ship",
                    Voyage::Convoy => "A convoy",
                    Voyage::Assault => "An Amphibious Assault",
                    Voyage::Return => "The fleet",
                };
                format!("{what} carries {} from {} to {}.", self.piece_names(pieces), place(from), place(to))
            }
            Event::LandingFailed { site } => format!("The landing at {} has failed.", place(site)),
            Event::AttackOrdered { site } => format!("An attack is ordered at {}.", place(site)),
            Event::BattleBegan { place: id, attacker, attackers: 0, .. } => {
                format!("The {} sally from {}.", attacker.name(), place(id))
            }
            Event::BattleBegan { place: id, attacker, attackers, defenders: 0, .. } => {
                format!("The {} attack {} with {}.", attacker.name(), place(id), counted(attackers, "unit"))
            }
            Event::BattleBegan { place: id, attacker, attackers, defenders, .. } => {
                format!(
                    "The {} attack at {}, {} against {defenders}.",
                    attacker.name(),
                    place(id),
                    counted(attackers, "unit")
                )
            }
            Event::WallsManned { place: id, garrison: 0 } => format!("The defenders man the walls of {}.", place(id)),
            Event::WallsManned { place: id, .. } => format!("Only its nominal garrison holds {}.", place(id)),
            Event::GarrisonSallied { units } => format!("The garrison comes out with {}.", counted(units, "unit")),
            Event::RoundBegan { surprise: true, .. } => "The attackers have surprise.".to_owned(),
            Event::RoundBegan { round, .. } => format!("Round {round} is fought."),
            Event::HitTaken { unit } => format!("{} is hit.", unit.map_or("The garrison", piece)),
            Event::PieceLost { piece: id, cause } => format!("{} {}.", piece(id), fate(cause)),
            Event::Retreated { ref pieces, to } => {
                format!("The retreat takes {} to {}.", self.piece_names(pieces), place(to))
            }
            Event::MajorVictoryWon { side } => format!("The {} win a Major Victory.", side.name()),
            Event::SiegePressed { site, turns: 0 } => format!("{} is besieged.", place(site)),
            Event::SiegePressed { site, turns } => format!("The siege of {} is in turn {turns}.", place(site)),
            Event::SiegeLifted { site } => format!("The siege of {} is lifted.", place(site)),
            Event::SiteBuilt { site, side } => format!("The {} build {}.", side.name(), place(site)),
            Event::SiteTaken { site, side } => format!("The {} take {}.", side.name(), place(site)),
            Event::SettlementMarked { site, burned: true, .. } => format!("{} is burned.", place(site)),
            Event::SettlementMarked { site, raided: true, .. } => format!("{} has been raided.", place(site)),
            Event::SettlementMarked { site, .. } => format!("{} bears no mark of a raid.", place(site)),
            Event::TrackMoved { to } => format!("The Political Track moves to {}.", standing(to)),
            Event::ReinforcementsCalled { ref pieces, .. } => format!("On the way: {}.", self.piece_names(pieces)),
            Event::PiecePlaced { piece: id, side, place: at, .. } => {
                format!("{} joins the {} at {}.", piece(id), side.name(), place(at))
            }
            Event::YearEnded { ascendant: None } => "The year ends.".to_owned(),
            Event::YearEnded { ascendant: Some(side) } => {
                format!("The year ends with the {} at the end of the Political Track.", side.name())
            }
            Event::GameEnded { winner, victory } => verdict(winner, victory),
            Event::StepBegan { .. }
            | Event::ForceHalted { .. }
            | Event::BattlePaused { .. }
            | Event::BattleEnded {}
            | Event::SettlementReached { .. }
            | Event::SettlementLeft {}
            | Event::AllianceSought { .. } => return None,
        })
    }
}

pub fn verdict(winner: Side, victory: Victory) -> String {
    let how = match victory {
        Victory::Ascendancy => "the Political Track has stood at their end for two years running",
        Victory::Capitulation => "they hold all the enemy's key sites",
        Victory::Peace if winner == Side::British => "the Political Track favours them at the peace",
        Victory::Peace => "the Political Track does not favour the British at the peace",
    };
    format!("The {} win: {how}.", winner.name())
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
