//! Events and commands as plain sentences.

use super::{
    phrases::{hindrance_in_words, lead_in_words, standing_pass_in_words, works_in_words},
    story_battle::{battle_group, mended_roll},
    story_control::weighing,
};
use crate::{
    engine::{
        Id, Rolled, Seat, part,
        story::{Group, Line},
        wording::{counted, listed},
    },
    games::madison::{
        model::{CardUse, Command, Decision, Ending, Event, State},
        scenario::{Madison, Side, Turn},
    },
};

impl part::Story for Madison {
    fn date(&self, state: &State) -> String {
        state.turn.to_string()
    }

    fn narrate(&self, before: &State, event: &Event) -> Option<Line> {
        let line = self.line(before, event)?;
        Some(match event {
            Event::BattleOffered { .. } => line,
            _ if before.battle.is_some()
                && !matches!(
                    event,
                    Event::HandRedealt { .. } | Event::StandingPassSet { .. } | Event::StandingOrdersSet { .. }
                ) =>
            {
                line.grouped(battle_group(before.battles_offered))
            }
            // What a battle leaves behind it belongs with it.
            Event::OccupationChanged { .. }
            | Event::LakeChanged { .. }
            | Event::Scored { .. }
            | Event::ConfederacyChanged { .. }
            | Event::UnitsLost { .. }
            | Event::UnitsPlaced { .. } => line.grouped(Group::AsBefore),
            _ => line,
        })
    }

    fn narrate_command(&self, before: &State, seat: Seat, command: &Command) -> Option<Line> {
        let side = Side::from(seat);
        let in_battle = |line: Line| line.grouped(battle_group(before.battles_offered));
        Some(match (command, before.awaited?.decision) {
            (Command::Pass {}, Decision::Reaction) => Line::detail(format!("{side} play no reaction.")),
            (Command::Pass {}, Decision::BattleCard) => in_battle(Line::detail(format!("{side} play no battle card."))),
            (Command::Pass {}, _) if !before.at_war => Line::detail(format!("{side} pass, and keep their cards.")),
            (Command::Finish {}, Decision::Movement) => {
                let (force, site) = (before.force(), &self.places[before.force().at]);
                Line::detail(format!("{side} halt {} at {}.", self.force_name(force), site.name)).on([site.id])
            }
            (Command::Finish {}, _) if before.has_named_force() => {
                Line::detail(format!("{side} go on with one force."))
            }
            (Command::Finish {}, _) => Line::detail(format!("{side} use no more of the card.")),
            (&Command::LeadOff { at }, _) => {
                Line::detail(format!("{side} move the force at {} first.", self.place_name(at))).on([at])
            }
            (Command::Fight {}, decision) => {
                let verb = if decision == Decision::FightOrBreakOff { "press the attack" } else { "stand and fight" };
                let site = &self.places[before.battle().at];
                in_battle(Line::normal(format!("{side} {verb} at {}.", site.name)).on([site.id]))
            }
            _ => return None,
        })
    }

    fn narrate_roll(&self, before: &State, roll: &Rolled) -> Line {
        match before.battle {
            Some(_) if roll.sealed_for().is_none() => {
                Line::detail(mended_roll(roll).sentence()).grouped(battle_group(before.battles_offered))
            }
            _ => Line::detail(roll.sentence()),
        }
    }
}

impl Madison {
    fn line(&self, before: &State, event: &Event) -> Option<Line> {
        let (place, card) = (|id| self.place_name(id), |id| self.card_name(id));
        let mover = || before.force().side;
        Some(match *event {
            Event::PlayPassed { .. }
            | Event::Awaited { .. }
            | Event::OperationsBegan { .. }
            | Event::PointSpent {}
            | Event::ForceSetOut { .. }
            | Event::ForceHalted {}
            | Event::CardsDealt { count: 0, .. } => return None,
            Event::TurnBegan { turn } => {
                Line::major(format!("{} begins, and {}.", Turn(turn), lead_in_words(before.score)))
            }

            Event::CardsDealt { side, count } => Line::detail(format!("{side} receive {}.", counted(count, "card"))),
            Event::CardDrawn { side, card: id } => Line::detail(format!("{side} draw {}.", card(id))),
            Event::HandRedealt { side, ref cards } => Line::detail(match cards[..] {
                [] => format!("{side} now hold nothing."),
                _ => format!(
                    "{side} hold a hand that is made up for this what-if: {}.",
                    listed(cards.iter().copied().map(card))
                ),
            }),
            Event::StandingPassSet { side, standing_pass } => {
                Line::detail(format!("{side} {}.", standing_pass_in_words(standing_pass)))
            }
            Event::StandingOrdersSet { side, ref orders } => Line::detail(format!(
                "{side} have {} standing orders.",
                if **orders == Default::default() { "no" } else { "new" }
            )),
            Event::CardPlayed { side, card, used_for } => self.card_line(side, card, used_for),
            Event::SideRested { side } if before.turn.is_winter() => {
                Line::detail(format!("{side} pass for the rest of the winter."))
            }
            Event::SideRested { side } => {
                Line::normal(format!("{side} keep {} for winter.", counted(before.hands[side].len(), "card")))
            }
            Event::WarDeclared {} => Line::major("War is declared."),

            Event::ForceNamed { at, leader } => {
                let (side, force) =
                    (before.operations().side, leader.map_or("a force without a leader", |id| self.unit_name(id)));
                Line::normal(format!("{side} activate {force} at {}.", place(at))).on(leader).on([at])
            }
            Event::ForceHindered { at, hindrance } => {
                let side = before.operations().side.adjective();
                Line::normal(format!("The {side} force at {} {}.", place(at), hindrance_in_words(hindrance)?)).on([at])
            }
            Event::PickedUp { ref units } => self.force_line(before, "pick up", units),
            Event::DroppedOff { ref units } => self.force_line(before, "leave", units),
            Event::Embarked { ref units, .. } => self.force_line(before, "embark", units),
            Event::Landed { .. } => self.force_line(before, "land", &self.unit_ids(before.passengers())),
            Event::ForceMoved { from, to, .. } => {
                let force = before.force();
                let verb = if force.members.meets(self.roster.vessels) { "sail" } else { "march" };
                Line::normal(format!(
                    "{} {verb} {} from {} to {}.",
                    mover(),
                    self.force_name(force),
                    place(from),
                    place(to)
                ))
                .on(self.unit_ids(force.members))
                .on([to])
                .moving(mover().seat(), [from, to])
            }

            Event::BattleOffered { at, attacker, from, approach } => {
                self.contact_line(before, attacker, from, at, approach)
            }
            Event::LeadNamed { side, unit } => {
                Line::detail(format!("{side} lead with {}.", self.unit_name(unit))).on([unit])
            }
            Event::RoundFought { round, result, .. } => self.round_line(before, round, result),
            Event::BattleEnded { held_by, .. } => self.battle_result_line(before, held_by),

            Event::UnitsPlaced { ref units, to, cause } => self.placement_line(before, units, to, cause),
            Event::UnitReduced { unit } => self.reduction_line(before, unit),
            Event::UnitRestored { unit: id } => {
                let (unit, name) = (self.units.known(id), self.unit_name(id));
                let side = self.units[unit].side;
                Line::normal(match self.roster.vessels.contains(unit) {
                    true => format!("{side} make {name} ready to sail."),
                    false => format!("{side} restore {name} to full strength."),
                })
                .on([id])
            }
            Event::UnitsLost { ref units } => self.loss_line(before, units),

            Event::OccupationChanged { at, occupier } => self.occupation_line(at, occupier),
            Event::LakeChanged { lake, holder, marker } => self.lake_line(before, lake, holder, marker),
            Event::Scored { side, points, score } => {
                Line::normal(format!("{side} gain {}. Now {}.", counted(points, "point"), lead_in_words(score)))
            }
            Event::WorksChanged { at, works } => {
                Line::normal(format!("{} now has {}.", place(at), works_in_words(works))).on([at])
            }
            Event::ConfederacyChanged { dissolved: true } => Line::major("The Native confederacy dissolves."),
            Event::ConfederacyChanged { dissolved: false } => Line::major("The Native confederacy stands again."),
            Event::GameEnded { winner, ending } => self.ending_line(before, winner, ending),
        })
    }

    fn card_line(&self, side: Side, id: Id, used_for: CardUse) -> Line {
        let (card, name) = (self.cards.known(id), self.card_name(id));
        match (used_for, self.event_points(card)) {
            (CardUse::Operations, _) => {
                let points = counted(self.cards[card].operations, "operations point");
                Line::normal(format!("{side} spend {name} for {points}."))
            }
            (CardUse::Alternative, _) => Line::normal(format!("{side} play {name} for its alternative.")),
            (CardUse::Reaction, _) => Line::normal(format!("{side} react with {name}.")),
            (CardUse::Event | CardUse::Battle, 0) => Line::normal(format!("{side} play {name}.")),
            (_, points) => {
                Line::new(weighing(points), format!("{side} play {name}, worth {}.", counted(points, "point")))
            }
        }
    }

    fn ending_line(&self, before: &State, winner: Side, ending: Ending) -> Line {
        let on_points = |end: &str| {
            let margin = match winner.signed(before.score) {
                0 => "with the sides level".into(),
                lead => format!("by {}", counted(lead, "point")),
            };
            format!("{end}. It is {}, {margin}.", self.victory_in_words(before.score))
        };
        Line::major(match ending {
            Ending::Treaty => on_points("Peace is signed"),
            Ending::LastTurn => on_points("The last turn is over"),
            Ending::Conquest => {
                let taken = self.map.decisive & before.occupied & self.map.homes[winner.enemy()];
                format!("{winner} hold {}, and win by conquest.", listed(self.place_names(taken)))
            }
        })
    }
}
