//! Prompts, and the words on each action.

use super::{
    Pontiac,
    battle::{Battle, BattleKind, Report},
    command::Command,
    components::{Means, PlaceKind},
    map::PlaceIndex,
    seats::Side,
    state::{Phase, State},
    story::counted,
};
use crate::engine::{Id, Label, Seat};

const ANY_UNITS: &str = "`units`: any of yours at the same place";

impl Pontiac {
    pub(super) fn prompt_for(&self, state: &State, seat: Seat) -> String {
        let turn = self.tables.turn_name(state.turn);
        match (state.phase, state.undecided_sortie(seat)) {
            (Phase::Setup, _) => {
                let left = counted((state.unplaced & self.army.commanded_by(seat)).len(), "unit", "units");
                format!("Place your troops in forts and cities, and any ships at ports: {left} to go.")
            }
            (Phase::Movement { .. }, Some(sortie)) => {
                let (bands, fort) = (counted(sortie.bands, "band", "bands"), self.map.name(sortie.place));
                format!("{turn}: the camp outside {fort} holds {bands}. Send out the sortie or call it off.")
            }
            (Phase::Movement { .. }, None) => {
                let is_starving = |&&fort: &&PlaceIndex| state.is_besieged(fort) && self.will_starve(state, fort);
                let starving = self.map.forts.iter().filter(is_starving);
                let warnings: String = starving
                    .map(|&fort| format!(" {} surrenders this turn unless helped.", self.map.name(fort)))
                    .collect();
                format!("{turn}: move troops, sortie from besieged forts, then end the turn.{warnings}")
            }
            (Phase::Battles | Phase::Over, _) => {
                format!("{turn}: report each battle as it went on the table, or answer the other side's report.")
            }
        }
    }

    pub(super) fn will_starve(&self, state: &State, fort: PlaceIndex) -> bool {
        state.places[fort].supply == 0 && !state.places[fort].reinforced
    }

    pub(super) fn label(&self, state: &State, command: &Command) -> Label {
        let battle_label = |number: u16, words: &dyn Fn(&Battle) -> String| match state.battle(number) {
            Some(battle) => Label::new(words(battle)).on([self.map.id(battle.place)]),
            None => Label::new(format!("Settle battle {number}")),
        };
        let answer = |verb: &str, battle: &Battle| {
            let report = battle.review.latest().map(|(_, report)| self.summary(state, battle, report));
            format!(
                "{verb} battle {} at {}: {}",
                battle.number,
                self.map.name(battle.place),
                report.unwrap_or_default()
            )
        };
        match command {
            Command::Place { units, at } => {
                Label::new(format!("Place {} at {}", self.party(units), self.place_name(*at)))
                    .on(units.iter().copied().chain([*at]))
                    .varying("`units`: any of yours that are not yet placed")
            }
            Command::March { units, to, .. } => self
                .move_label(state, format!("March {}", self.party(units)), Means::Land, units, *to)
                .varying(ANY_UNITS),
            Command::Row { units, to, .. } => self
                .move_label(state, format!("Row {}", self.party(units)), Means::Batteaux, units, *to)
                .varying(format!("{ANY_UNITS}; `spare`: empty batteaux to tow; `via`: another route")),
            Command::Sail { ship, units, to, .. } => {
                let aboard = self.army.index.get(*ship).map(|ship| state.passengers(ship)).unwrap_or_default();
                let party = [&[*ship], &units[..], &self.army.ids(aboard)[..]].concat();
                self.move_label(state, format!("Sail {}", self.party(&party)), Means::Ship, &party, *to)
                    .varying(format!("{ANY_UNITS}; `via`: another route"))
            }
            Command::Embark { ship, units } => {
                Label::new(format!("Put {} aboard the {}", self.party(units), self.unit_name(*ship)))
                    .on(units.iter().copied().chain([*ship]))
                    .varying(ANY_UNITS)
            }
            Command::Evacuate { fort } => {
                Label::new(format!("Evacuate {}, which counts as its capture", self.place_name(*fort))).on([*fort])
            }
            Command::AnnounceSortie { fort } => {
                Label::new(format!("Announce a sortie to break the siege of {}", self.place_name(*fort))).on([*fort])
            }
            Command::Sortie { fort, units } => {
                Label::new(format!("Attack the camp outside {} with {}", self.place_name(*fort), self.party(units)))
                    .on(units.iter().copied().chain([*fort]))
                    .varying(ANY_UNITS)
            }
            Command::CallOffSortie { fort } => {
                Label::new(format!("Stay inside {}, which counts as a defeat", self.place_name(*fort))).on([*fort])
            }
            Command::EndTurn {} => Label::new(match state.battles.len() {
                0 => "End the turn".to_owned(),
                pending => format!("End the turn and fight {}", counted(pending, "battle", "battles")),
            }),
            Command::ReportBattle { battle, report } => battle_label(*battle, &|battle| {
                let (number, place) = (battle.number, self.map.name(battle.place));
                format!("Report battle {number} at {place}: {}", self.summary(state, battle, report))
            })
            .varying("`report`: whatever happened on the table, within the battle's sheet"),
            Command::ConfirmBattle { battle } => battle_label(*battle, &|battle| answer("Confirm", battle)),
            Command::DisputeBattle { battle, .. } => {
                battle_label(*battle, &|battle| answer("Dispute", battle)).varying("`reason`: up to 200 characters")
            }
        }
    }

    fn move_label(&self, state: &State, opening: String, means: Means, units: &[Id], to: Id) -> Label {
        let from = self.army.force(units).first().and_then(|unit| state.units[unit].at);
        let Some((from, end)) = from.zip(self.map.place_index.get(to)) else { return Label::new(opening) };
        let route = self.map.routes(means, from).iter().find(|route| route.to == end);
        let risk = match route.map_or(0, |route| self.chance_of_attack(state, route)) {
            0 if self.map.is(end, PlaceKind::Lake) => " (risk of a squall)".to_owned(),
            0 => String::new(),
            percent => format!(" ({percent}% risk of attack)"),
        };
        Label::new(format!("{opening} from {} to {}{risk}", self.map.name(from), self.map.name(end)))
            .on(units.iter().copied().chain([self.map.id(from), to]))
    }

    fn summary(&self, state: &State, battle: &Battle, report: &Report) -> String {
        let winner = if battle.winner(state, report) == Side::British { "British" } else { "Native" };
        let (destroyed, baggage) = (report.destroyed, battle.baggage(state));
        let objective = match (battle.kind, report.taken) {
            (BattleKind::Land, _) => format!("{destroyed} of {baggage} wagons destroyed"),
            (BattleKind::Batteaux, _) => format!("{destroyed} of {baggage} batteaux destroyed"),
            (BattleKind::Ship, taken) => format!("the ship {}", if taken { "taken" } else { "held" }),
            (BattleKind::Relief, taken) => format!("the camp {}", if taken { "taken" } else { "held" }),
        };
        format!("a {winner} victory, with {objective}, {}", report.toll())
    }
}
