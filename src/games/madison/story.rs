//! Events as plain sentences.

use super::{
    Madison,
    event::{CardUse, Event, Placement},
    state::{Approach, Ending, Hindrance, Turn, Works},
};
use crate::engine::{
    Id,
    wording::{self, counted},
};

impl Madison {
    pub(super) fn tell(&self, event: &Event) -> Option<String> {
        let (place, unit, card) = (|id| self.place_name(id), |id| self.unit_name(id), |id| self.card_name(id));
        let is_vessel = |id| self.roster.get_all(&[id]).meets(self.roster.vessels);
        Some(match *event {
            Event::PlayPassed { .. }
            | Event::Awaited { .. }
            | Event::OperationsBegan { .. }
            | Event::PointSpent {}
            | Event::ForceSetOut { .. }
            | Event::ForceHalted {}
            | Event::RoundFought { .. } => return None,
            Event::TurnBegan { turn } => format!("{} begins.", Turn(turn)),
            Event::CardsDealt { side, count } => format!("{side} receive {}.", counted(count, "card")),
            Event::CardDrawn { side, card: id } => format!("{side} draw {}.", card(id)),
            Event::HandRedealt { side, ref cards } => format!("{side} now hold {}.", listed(cards, card)),
            Event::StandingPassSet { side, standing_pass } => {
                match (standing_pass.reactions, standing_pass.battle_cards) {
                    (false, false) => format!("{side} have no standing pass."),
                    (true, false) => format!("{side} will pass on reactions."),
                    (false, true) => format!("{side} will pass on battle cards."),
                    (true, true) => format!("{side} will pass on reactions and battle cards."),
                }
            }
            Event::CardPlayed { side, card: id, used_for } => match used_for {
                CardUse::Operations => format!("{side} spend {} on operations.", card(id)),
                CardUse::Event | CardUse::Battle => format!("{side} play {}.", card(id)),
                CardUse::Reaction => format!("{side} react with {}.", card(id)),
            },
            Event::SideRested { side } => format!("{side} play no more cards this turn."),
            Event::WarDeclared {} => "War is declared.".into(),
            Event::ForceNamed { at, leader: Some(leader) } => {
                format!("{} is activated at {}.", unit(leader), place(at))
            }
            Event::ForceNamed { at, leader: None } => {
                format!("A force without a leader is activated at {}.", place(at))
            }
            Event::ForceHindered { at, hindrance } => format!("The force at {} {}.", place(at), hindered(hindrance)),
            Event::PickedUp { ref units } => format!("The force picks up {}.", listed(units, unit)),
            Event::DroppedOff { ref units } => format!("The force leaves {} behind.", listed(units, unit)),
            Event::ForceMoved { from, to, .. } => format!("The force moves from {} to {}.", place(from), place(to)),
            Event::Embarked { ref units, .. } => format!("The vessels take {} aboard.", listed(units, unit)),
            Event::Landed { at, .. } => format!("The passengers land at {}.", place(at)),
            Event::BattleOffered { at, attacker, approach, .. } => match approach {
                Approach::Overland => format!("{attacker} attack {}.", place(at)),
                Approach::InvasionRoute => format!("{attacker} cross to attack {}.", place(at)),
                Approach::Amphibious => format!("{attacker} attack {} from the water.", place(at)),
                Approach::Naval => format!("{attacker} engage the enemy on {}.", place(at)),
            },
            Event::LeadNamed { side, unit: id } => format!("{side} lead with {}.", unit(id)),
            Event::BattleEnded { at, held_by: Some(side) } => format!("{side} hold {}.", place(at)),
            Event::BattleEnded { at, held_by: None } => format!("Nobody is left to hold {}.", place(at)),
            Event::UnitsPlaced { ref units, to, cause } => {
                let heading = match cause {
                    Placement::Arrival => "Arriving at",
                    Placement::Retreat => "Retreating to",
                    Placement::Harbour => "Putting in at",
                    Placement::Escape => "Escaping to",
                    Placement::Umpire => "Placed by the umpire at",
                };
                format!("{heading} {}: {}.", place(to), listed(units, unit))
            }
            Event::UnitReduced { unit: id } if is_vessel(id) => format!("{} needs work before she can sail.", unit(id)),
            Event::UnitReduced { unit: id } => format!("{} is reduced.", unit(id)),
            Event::UnitRestored { unit: id } if is_vessel(id) => format!("{} is ready to sail.", unit(id)),
            Event::UnitRestored { unit: id } => format!("{} returns to full strength.", unit(id)),
            Event::UnitsLost { ref units } => format!("Out of the war: {}.", listed(units, unit)),
            Event::OccupationChanged { at, occupier: Some(side) } => format!("{side} occupy {}.", place(at)),
            Event::OccupationChanged { at, occupier: None } => format!("{} is no longer occupied.", place(at)),
            Event::LakeChanged { lake, holder, marker } => match holder {
                Some(side) if marker => format!("{side} keep a marker on {}.", place(lake)),
                Some(side) => format!("{side} control {}.", place(lake)),
                None => format!("Nobody controls {}.", place(lake)),
            },
            Event::Scored { side, points, score } => {
                format!("{side} gain {}. The score is {}.", counted(points, "point"), lead_in_words(score))
            }
            Event::WorksChanged { at, works } => format!("{} now has {}.", place(at), built(works)),
            Event::ConfederacyChanged { dissolved: true } => "The Native confederacy dissolves.".into(),
            Event::ConfederacyChanged { dissolved: false } => "The Native confederacy stands again.".into(),
            Event::GameEnded { winner, ending } => match ending {
                Ending::Treaty => format!("Peace is signed. {winner} win."),
                Ending::LastTurn => format!("The last turn is over. {winner} win."),
                Ending::Conquest => format!("{winner} win by conquest."),
            },
        })
    }

    pub(super) fn place_name(&self, id: Id) -> &str {
        self.map.get(id).map_or("an unknown place", |place| &self.map.sites[place].name)
    }

    pub(super) fn unit_name(&self, id: Id) -> &str {
        self.roster.get(id).map_or("an unknown unit", |unit| &self.roster.counters[unit].name)
    }

    pub(super) fn card_name(&self, id: Id) -> &str {
        self.deck.get(id).map_or("an unknown card", |card| &self.card(card).name)
    }
}

pub fn listed<'a>(ids: &[Id], name: impl Fn(Id) -> &'a str) -> String {
    if ids.is_empty() { "nothing".into() } else { wording::listed(ids.iter().map(|&id| name(id))) }
}

pub fn lead_in_words(score: i32) -> String {
    match score {
        0 => "level".into(),
        1.. => format!("US +{score}"),
        _ => format!("British +{}", score.unsigned_abs()),
    }
}

fn hindered(hindrance: Hindrance) -> String {
    let limits = [
        hindrance.spaces.map(|spaces| format!("may move {} at most", counted(spaces, "space"))),
        hindrance.militia_balk.then(|| "cannot take militia into enemy territory".into()),
        hindrance.becalmed.then(|| "cannot sail".into()),
    ];
    Vec::from_iter(limits.into_iter().flatten()).join(" and ")
}

fn built(works: Works) -> String {
    let fort = if works.fort > 0 { format!("a fort of strength {}", works.fort) } else { "no fort".into() };
    let (depot, ruins) =
        (if works.depot { " and a depot" } else { "" }, if works.destroyed { ", and lies in ruins" } else { "" });
    format!("{fort}{depot}{ruins}")
}
