//! Events as plain sentences.

use super::phrases::score_in_words;
use crate::{
    engine::{
        Id, part,
        wording::{counted, listed},
    },
    games::madison::{
        model::{Approach, CardUse, Ending, Event, Hindrance, Placement, StandingPass, Works},
        scenario::{Madison, Turn},
    },
};

impl part::Story for Madison {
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

impl Madison {
    fn sentence(&self, event: &Event) -> Option<String> {
        let place = |id| self.place_name(id);
        let unit = |id| self.unit_name(id);
        let card = |id| self.card_name(id);
        let names = |ids: &[Id]| self.unit_names(ids);
        let is_vessel = |id| self.roster.vessels.contains(self.units.known(id));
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
            Event::HandRedealt { side, ref cards } => match cards[..] {
                [] => format!("{side} now hold nothing."),
                _ => format!("{side} now hold {}.", listed(cards.iter().copied().map(card))),
            },
            Event::StandingPassSet { side, standing_pass } => {
                format!("{side} {}.", standing_pass_in_words(standing_pass))
            }
            Event::CardPlayed { side, card: id, used_for } => match used_for {
                CardUse::Operations => format!("{side} spend {} on operations.", card(id)),
                CardUse::Event | CardUse::Battle => format!("{side} play {}.", card(id)),
                CardUse::Reaction => format!("{side} react with {}.", card(id)),
            },
            Event::SideRested { side } => format!("{side} play no more cards this turn."),
            Event::WarDeclared {} => "War is declared.".into(),

            Event::ForceNamed { at, leader } => {
                let force = leader.map_or("A force without a leader", unit);
                format!("{force} is activated at {}.", place(at))
            }
            Event::ForceHindered { at, hindrance } => {
                format!("The force at {} {}.", place(at), hindrance_in_words(hindrance))
            }
            Event::PickedUp { ref units } => format!("The force picks up {}.", names(units)),
            Event::DroppedOff { ref units } => format!("The force leaves {} behind.", names(units)),
            Event::ForceMoved { from, to, .. } => {
                format!("The force moves from {} to {}.", place(from), place(to))
            }
            Event::Embarked { ref units, .. } => format!("The vessels take {} aboard.", names(units)),
            Event::Landed { at, .. } => format!("The passengers land at {}.", place(at)),

            Event::BattleOffered { at, attacker, approach, .. } => match approach {
                Approach::Overland => format!("{attacker} attack {}.", place(at)),
                Approach::InvasionRoute => format!("{attacker} cross to attack {}.", place(at)),
                Approach::Amphibious => format!("{attacker} attack {} from the water.", place(at)),
                Approach::Naval => format!("{attacker} engage the enemy on {}.", place(at)),
            },
            Event::LeadNamed { side, unit: id } => format!("{side} lead with {}.", unit(id)),
            Event::BattleEnded { at, held_by } => match held_by {
                Some(side) => format!("{side} hold {}.", place(at)),
                None => format!("Nobody is left to hold {}.", place(at)),
            },

            Event::UnitsPlaced { ref units, to, cause } => {
                format!("{} {}: {}.", placement_in_words(cause), place(to), names(units))
            }
            Event::UnitReduced { unit: id } if is_vessel(id) => {
                format!("{} needs work before she can sail.", unit(id))
            }
            Event::UnitReduced { unit: id } => format!("{} is reduced.", unit(id)),
            Event::UnitRestored { unit: id } if is_vessel(id) => {
                format!("{} is ready to sail.", unit(id))
            }
            Event::UnitRestored { unit: id } => format!("{} returns to full strength.", unit(id)),
            Event::UnitsLost { ref units } => format!("Out of the war: {}.", names(units)),

            Event::OccupationChanged { at, occupier } => match occupier {
                Some(side) => format!("{side} occupy {}.", place(at)),
                None => format!("{} is no longer occupied.", place(at)),
            },
            Event::LakeChanged { lake, holder, marker } => match holder {
                Some(side) if marker => format!("{side} keep a marker on {}.", place(lake)),
                Some(side) => format!("{side} control {}.", place(lake)),
                None => format!("Nobody controls {}.", place(lake)),
            },
            Event::Scored { side, points, score } => {
                let (points, score) = (counted(points, "point"), score_in_words(score));
                format!("{side} gain {points}. The score is {score}.")
            }
            Event::WorksChanged { at, works } => {
                format!("{} now has {}.", place(at), works_in_words(works))
            }
            Event::ConfederacyChanged { dissolved } => {
                let fate = if dissolved { "dissolves" } else { "stands again" };
                format!("The Native confederacy {fate}.")
            }
            Event::GameEnded { winner, ending } => match ending {
                Ending::Treaty => format!("Peace is signed. {winner} win."),
                Ending::LastTurn => format!("The last turn is over. {winner} win."),
                Ending::Conquest => format!("{winner} win by conquest."),
            },
        })
    }
}

fn standing_pass_in_words(wish: StandingPass) -> &'static str {
    match (wish.reactions, wish.battle_cards) {
        (false, false) => "have no standing pass",
        (true, false) => "will pass on reactions",
        (false, true) => "will pass on battle cards",
        (true, true) => "will pass on reactions and battle cards",
    }
}

fn hindrance_in_words(hindrance: Hindrance) -> String {
    let limits = [
        hindrance.spaces.map(|spaces| format!("may move {} at most", counted(spaces, "space"))),
        hindrance.militia_balk.then(|| "cannot take militia into enemy territory".into()),
        hindrance.becalmed.then(|| "cannot sail".into()),
    ];
    Vec::from_iter(limits.into_iter().flatten()).join(" and ")
}

fn placement_in_words(cause: Placement) -> &'static str {
    match cause {
        Placement::Arrival => "Arriving at",
        Placement::Retreat => "Retreating to",
        Placement::Harbour => "Putting in at",
        Placement::Escape => "Escaping to",
        Placement::Umpire => "Placed by the umpire at",
    }
}

fn works_in_words(works: Works) -> String {
    let fort = match works.fort {
        0 => "no fort".into(),
        strength => format!("a fort of strength {strength}"),
    };
    let depot = if works.depot { " and a depot" } else { "" };
    let ruins = if works.destroyed { ", and lies in ruins" } else { "" };
    format!("{fort}{depot}{ruins}")
}
