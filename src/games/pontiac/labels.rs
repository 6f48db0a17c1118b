//! Prompts, and the words on each action.

use super::{
    Pontiac,
    army::Force,
    battle::{Battle, BattleKind, Report},
    command::Command,
    components::{Means, PlaceKind},
    state::{Phase, State},
};
use crate::engine::{
    Id, Label, Seat,
    wording::{counted, counted_as},
};

const ANY_UNITS: &str = "`units`: any of yours at the same place";

impl Pontiac {
    pub(super) fn prompt_for(&self, state: &State, seat: Seat) -> String {
        let turn = self.tables.turn_name(state.turn);
        match (state.phase, state.undecided_sortie(seat)) {
            (Phase::Setup, _) => {
                let left = counted((state.unplaced & self.army.commanded_by(seat)).len(), "unit");
                format!("Place your troops in forts and cities, and any ships at ports: {left} to go.")
            }
            (Phase::Movement { .. }, Some(sortie)) => {
                let (bands, fort) = (counted(sortie.bands, "band"), self.map.name(sortie.place));
                format!("{turn}: the camp outside {fort} holds {bands}. Send out the sortie or call it off.")
            }
            (Phase::Movement { .. }, None) => {
                let starving = self.map.forts.iter().filter(|&&fort| state.will_starve(fort));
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

    pub(super) fn label(&self, state: &State, seat: Seat, command: &Command) -> Label {
        match command {
            Command::Place { units, at } => {
                Label::new(format!("Place {} at {}", self.party(units), self.place_name(*at)))
                    .on(units.iter().copied().chain([*at]))
                    .varying("`units`: any of yours that are not yet placed")
            }
            Command::Pick { units } => self.pick_label(state, self.picked_by(state, seat), self.army.force(units)),
            Command::March { units, to, .. } => {
                let opening = format!("March {}", self.party(units));
                self.move_label(state, opening, Means::Land, units, *to).varying(ANY_UNITS)
            }
            Command::Row { units, to, spare, .. } => {
                let towing = spare.map(|spare| format!(", towing {},", counted_as(spare, "batteau", "batteaux")));
                let opening = format!("Row {}{}", self.party(units), towing.unwrap_or_default());
                self.move_label(state, opening, Means::Batteaux, units, *to)
                    .varying(format!("{ANY_UNITS}; `spare`: empty batteaux to tow; `via`: another route"))
            }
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
                pending => format!("End the turn and fight {}", counted(pending, "battle")),
            }),
            Command::ReportBattle { battle, report } => self
                .battle_label(state, "Report", *battle, Some(report))
                .varying("`report`: whatever happened on the table, within the battle's sheet"),
            Command::ConfirmBattle { battle } => self.battle_label(state, "Confirm", *battle, None),
            Command::DisputeBattle { battle, .. } => {
                self.battle_label(state, "Dispute", *battle, None).varying("`reason`: up to 200 characters")
            }
        }
    }

    fn pick_label(&self, state: &State, before: Force, after: Force) -> Label {
        let name = |force| self.party(&self.army.ids(force));
        let (text, concerned) = match state.place_of(after) {
            None => (format!("Unpick {}", name(before)), before),
            Some(_) if (after - before).is_empty() => (format!("Unpick {}", name(before - after)), before - after),
            Some(_) if after.meets(before) => {
                (format!("Add {} to the picked force", name(after - before)), after - before)
            }
            Some(place) => (format!("Pick {} at {}, to list its orders", name(after), self.map.name(place)), after),
        };
        Label::new(text).on(self.army.ids(concerned)).varying(ANY_UNITS)
    }

    fn move_label(&self, state: &State, opening: String, means: Means, units: &[Id], to: Id) -> Label {
        let force = self.army.force(units);
        let Some((from, end)) = state.place_of(force).zip(self.map.place_index.get(to)) else {
            return Label::new(opening);
        };
        let route = self.map.routes(means, from).iter().find(|route| route.to == end);
        let chance = route.map_or(0, |route| self.chance_of_attack(state, route));
        let garrison = self.garrison(state, from);
        let empties_fort = state.is_british_fort(from) && !garrison.is_empty() && (garrison - force).is_empty();
        let warnings = [
            (chance > 0).then(|| format!("{chance}% risk of attack")),
            self.map.is(end, PlaceKind::Lake).then(|| "risk of a squall".to_owned()),
            empties_fort.then(|| "leaves the fort with no garrison".to_owned()),
        ];
        let warnings: Vec<String> = warnings.into_iter().flatten().collect();
        let warnings = if warnings.is_empty() { String::new() } else { format!(" ({})", warnings.join("; ")) };
        Label::new(format!("{opening} from {} to {}{warnings}", self.map.name(from), self.map.name(end)))
            .on(units.iter().copied().chain([self.map.id(from), to]))
    }

    /// With no `report` of its own, it describes the one that is to be answered.
    fn battle_label(&self, state: &State, verb: &str, number: u16, report: Option<&Report>) -> Label {
        let described = state.battle(number).and_then(|battle| {
            let summary = self.summary(state, battle, report.or(battle.review.latest().map(|(_, latest)| latest))?);
            let text = format!("{verb} battle {number} at {}: {summary}", self.map.name(battle.place));
            Some(Label::new(text).on([self.map.id(battle.place)]))
        });
        described.unwrap_or_else(|| Label::new(format!("{verb} battle {number}")))
    }

    fn summary(&self, state: &State, battle: &Battle, report: &Report) -> String {
        let winner = battle.winner(state, report).adjective();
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
