//! Prompts, and the words on each action.

use crate::{
    engine::{
        Id, Label, Seat, part,
        wording::{capitalised, counted, counted_as},
    },
    games::pontiac::{
        model::{Battle, BattleNumber, Command, Correction, Pending, Phase, Report, State},
        play::Move,
        scenario::{Force, PlaceKind, Pontiac, Role},
    },
};

const ANY_UNITS: &str = "`units`: any of yours at the same place";
const ANY_ROUTE: &str = "`via`: another route";

impl part::Labels for Pontiac {
    fn prompt(&self, state: &State, seat: Seat) -> String {
        let (role, turn) = (Role::from(seat), self.turn_name(state.turn));
        match (state.phase, state.undecided_sortie(role)) {
            (Phase::Setup, _) => {
                let left = counted(self.left_to_place(state, role).len(), "unit");
                format!("Place your troops in forts and cities, and any ships at ports: {left} to go.")
            }
            (Phase::Movement { .. }, Some(sortie)) => {
                let (bands, fort) = (counted(sortie.bands, "band"), self.map.name(sortie.place));
                format!(
                    "{turn}: the camp outside {fort} holds {bands}. \
                     Send out the sortie or call it off."
                )
            }
            (Phase::Movement { .. }, None) => {
                let mut prompt = format!(
                    "{turn}: move troops, sortie from besieged forts, \
                     then end the turn."
                );
                for fort in self.map.forts.iter().filter(|&fort| state.is_starving(fort)) {
                    let name = self.map.name(fort);
                    prompt += &format!(" {name} surrenders this turn unless helped.");
                }
                prompt
            }
            (Phase::Battles | Phase::Over, _) => format!(
                "{turn}: report each battle as it went on the table, \
                 or answer the other side's report."
            ),
        }
    }

    fn label(&self, state: &State, seat: Seat, command: &Command) -> Label {
        let troops = |units: &[Id]| self.force_name(self.army.known(units));
        let targets = |units: &[Id], last: Id| [units, &[last]].concat();
        let planned = || self.known_move(state, seat, command);
        match *command {
            Command::Place { ref units, at } => {
                Label::new(format!("Place {} at {}", troops(units), self.place_name(at)))
                    .on(targets(units, at))
                    .varying("`units`: any of yours that are not yet placed")
            }
            Command::Pick { ref units } => {
                let before = self.picked_by(state, seat.into());
                self.pick_label(state, before, self.army.known(units))
            }
            Command::March { ref units, .. } => {
                let opening = format!("March {}", troops(units));
                self.move_label(state, opening, units, planned()).varying(ANY_UNITS)
            }
            Command::Row { ref units, spare, .. } => {
                let mut opening = format!("Row {}", troops(units));
                if let Some(spare @ 1..) = spare {
                    opening += &format!(", towing {},", counted_as(spare, "empty batteau", "empty batteaux"));
                }
                self.move_label(state, opening, units, planned())
                    .varying(format!("{ANY_UNITS}; `spare`: empty batteaux to tow; {ANY_ROUTE}"))
            }
            Command::Sail { ship, ref units, .. } => {
                let aboard: Vec<Id> = self.army.ids(state.passengers(self.army.units.known(ship)));
                let party = [&[ship], &units[..], &aboard[..]].concat();
                self.move_label(state, format!("Sail {}", troops(&party)), &party, planned())
                    .varying(format!("{ANY_UNITS}; {ANY_ROUTE}"))
            }
            Command::Embark { ship, ref units } => {
                Label::new(format!("Put {} aboard the {}", troops(units), self.unit_name(ship)))
                    .on(targets(units, ship))
                    .varying(ANY_UNITS)
            }
            Command::Evacuate { fort } => {
                let name = self.place_name(fort);
                Label::new(format!("Evacuate {name}, which counts as its capture")).on([fort])
            }
            Command::AnnounceSortie { fort } => {
                let name = self.place_name(fort);
                Label::new(format!("Announce a sortie to break the siege of {name}")).on([fort])
            }
            Command::Sortie { fort, ref units } => {
                let name = self.place_name(fort);
                Label::new(format!("Attack the camp outside {name} with {}", troops(units)))
                    .on(targets(units, fort))
                    .varying(ANY_UNITS)
            }
            Command::CallOffSortie { fort } => {
                let name = self.place_name(fort);
                Label::new(format!("Stay inside {name}, which counts as a defeat")).on([fort])
            }
            Command::EndTurn {} => Label::new(match state.pending.len() {
                0 => "End the turn".to_owned(),
                pending => format!("End the turn and fight {}", counted(pending, "battle")),
            }),
            Command::ReportBattle { battle, ref report } => self
                .battle_label(state, "Report", &state.known_battle(battle).battle, report)
                .varying("`report`: whatever happened on the table, within the battle's sheet"),
            Command::ConfirmBattle { battle } => self.answer_label(state, "Confirm the report of", battle),
            Command::DisputeBattle { battle, .. } => {
                self.answer_label(state, "Dispute the report of", battle).varying("`reason`: up to 200 characters")
            }
        }
    }

    fn label_correction(&self, state: &State, correction: &Correction) -> Label {
        let (verb, rest) = self.deed(state, correction);
        Label::new(format!("{} {rest}", capitalised(verb))).on(self.concerned_in(state, correction))
    }
}

impl Pontiac {
    fn pick_label(&self, state: &State, before: Force, after: Force) -> Label {
        let is_unpicking = after.is_within(before);
        let concerned = if is_unpicking { before - after } else { after - before };
        let name = self.force_name(concerned);
        let text = if after.is_empty() && before.is_empty() {
            "Pick nobody".to_owned()
        } else if after == before {
            format!("Keep {} picked", self.force_name(after))
        } else if is_unpicking {
            format!("Unpick {name}")
        } else if before.any() && before.is_within(after) {
            format!("Add {name} to the picked force")
        } else {
            let place = state.place_of(after).expect("picked troops are on the map");
            format!("Pick {} at {}, to list its orders", self.force_name(after), self.map.name(place))
        };
        Label::new(text).on(concerned.iter().map(|unit| self.army.id(unit))).varying(ANY_UNITS)
    }

    fn move_label(&self, state: &State, opening: String, units: &[Id], Move { party, route }: Move) -> Label {
        let mut warnings = Vec::new();
        let risk = self.risk_on(state, &route);
        if risk.is_possible() {
            warnings.push(format!("{risk} risk of attack"));
        }
        if self.map.is_kind(route.to, PlaceKind::Lake) {
            warnings.push("risk of a squall".to_owned());
        }
        if self.is_emptied_by(state, party.from, party.force) {
            warnings.push("leaves the fort with no garrison".to_owned());
        }

        let mut text = format!("{opening} from {} to {}", self.map.name(party.from), self.map.name(route.to));
        if !route.via.is_empty() {
            text += &format!(" by way of {}", self.place_names(route.via.iter().copied()));
        }
        if !warnings.is_empty() {
            text += &format!(" ({})", warnings.join("; "));
        }
        Label::new(text).on(units.iter().copied().chain(self.map.places.ids([party.from, route.to])))
    }

    fn answer_label(&self, state: &State, verb: &str, number: BattleNumber) -> Label {
        let Pending { battle, review } = state.known_battle(number);
        let (_, report) = review.unanswered().expect("an accepted answer has a report");
        self.battle_label(state, verb, battle, report)
    }

    fn battle_label(&self, state: &State, verb: &str, battle: &Battle, report: &Report) -> Label {
        let text =
            format!("{verb} {}: {}", self.battle_name(state, battle), self.report_summary(state, battle, report));
        Label::new(text).on([self.map.id(battle.place)])
    }
}
