//! What an umpire can change. No correction reads a secret order.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Cx, Skirmish,
    components::MOST_TURNS,
    event::Event,
    geometry::{INCH, toward},
    rules::{AMMUNITION, DEATH, FLIGHT, LAST_TURN, ONE_ACT, RECORD},
    state::{Man, Phase, State, Status},
};
use crate::engine::{Id, Violation, board::Point, common, require};

/// An umpire's change to a skirmish. A man whose status changes while cards are being drawn loses the
/// rest of the turn. One who returns to the table while orders are being written reopens his side's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields)]
#[schema(as = skirmish::Correction)]
pub enum Correction {
    /// Puts a living man at any point of the table, from the Rally Zone too.
    #[serde(rename = "skirmish.place_man")]
    PlaceMan { man: Id, at: Point },
    /// Sets a man's boxes. None kills him, and any bring a dead man back where he last stood.
    #[serde(rename = "skirmish.set_boxes")]
    SetBoxes {
        man: Id,
        /// Up to as many as he started with.
        #[schema(maximum = 20)]
        boxes: u8,
    },
    /// Sets a man's weapon and ammunition.
    #[serde(rename = "skirmish.set_weapon")]
    SetWeapon {
        man: Id,
        /// Whether it is loaded.
        loaded: bool,
        /// His shots, counting one that is loaded.
        #[schema(maximum = 40)]
        shots: u8,
    },
    /// Sends a man from the table to the Rally Zone.
    #[serde(rename = "skirmish.send_to_rally_zone")]
    SendToRallyZone { man: Id },
    /// Gives a man on the table back the use of this turn's order, if its card is up or still to come.
    #[serde(rename = "skirmish.restore_order")]
    RestoreOrder { man: Id },
    /// Lengthens or shortens the game.
    #[serde(rename = "skirmish.set_last_turn")]
    SetLastTurn {
        /// The current turn or a later one.
        #[schema(minimum = 1, maximum = 40)]
        turn: u8,
    },
}

impl Skirmish {
    /// Judges a correction, and gives the event that makes it.
    pub(super) fn corrected(&self, state: &State, correction: &Correction) -> Result<Event, Violation> {
        require!(
            !matches!(state.phase, Phase::SetUp | Phase::Over { .. }),
            common::STATUS,
            "Only a game in play can be corrected."
        );
        let find = |id: Id| self.man_index.find(id).map(|man| (state.men[man], self.name(man)));
        let rewrite = |man: Id, Man { status, at, boxes, shots, loaded, .. }: Man| {
            Ok(Event::RecordCorrected { man, status, at, boxes, shots, loaded })
        };
        let full = &self.components.record;
        match *correction {
            Correction::PlaceMan { man, at } => {
                let (record, name) = find(man)?;
                require!(record.status != Status::Dead, DEATH, "{name} is dead. Give him boxes first.");
                self.check_on_table(at)?;
                rewrite(man, Man { at, status: Status::OnTable, ..record })
            }
            Correction::SetBoxes { man, boxes } => {
                let (record, _) = find(man)?;
                require!(boxes <= full.boxes, RECORD, "A man has at most {} boxes.", full.boxes);
                let status = match record.status {
                    _ if boxes == 0 => Status::Dead,
                    Status::Dead => Status::OnTable,
                    living => living,
                };
                rewrite(man, Man { boxes, status, ..record })
            }
            Correction::SetWeapon { man, loaded, shots } => {
                let (record, _) = find(man)?;
                require!(shots <= full.shots, AMMUNITION, "A man has at most {} shots.", full.shots);
                require!(shots > 0 || !loaded, AMMUNITION, "A loaded weapon holds a shot. Give him at least one.");
                rewrite(man, Man { loaded, shots, ..record })
            }
            Correction::SendToRallyZone { man } => {
                let (record, name) = find(man)?;
                require!(record.is_on_table(), FLIGHT, "{name} is not on the table. Only a man who is can flee.");
                rewrite(man, Man { status: Status::Fled, ..record })
            }
            Correction::RestoreOrder { man } => {
                let (record, name) = find(man)?;
                let is_in_time = |order| Some(order) == state.card() || !state.is_open(order);
                require!(
                    record.is_on_table() && record.done && record.order.is_some_and(is_in_time),
                    ONE_ACT,
                    "{name} has no order to get back. He must be on the table, and have used or lost one whose card has not passed."
                );
                Ok(Event::OrderRestored { man })
            }
            Correction::SetLastTurn { turn } => {
                require!(
                    (state.turn..=MOST_TURNS).contains(&turn),
                    LAST_TURN,
                    "The last turn must be from {} to {MOST_TURNS}.",
                    state.turn
                );
                Ok(Event::LastTurnChanged { turn })
            }
        }
    }

    pub(super) fn make_correction(&self, correction: &Correction, cx: &mut Cx<'_>) {
        if let Ok(event) = self.corrected(cx.state(), correction) {
            cx.emit(event);
            self.advance(cx);
        }
    }

    pub(super) fn list_corrections(&self, state: &State, corrections: &mut Vec<Correction>) {
        let full = &self.components.record;
        let for_each_man = self.roster.iter().zip(&state.men).flat_map(|(enlisted, record)| {
            let man = enlisted.id;
            [
                Correction::PlaceMan { man, at: toward(record.at, self.enclosure.middle, INCH) },
                Correction::SetBoxes {
                    man,
                    boxes: if record.boxes < full.boxes { record.boxes + 1 } else { full.boxes - 1 },
                },
                Correction::SetWeapon { man, loaded: !record.loaded, shots: record.shots.max(1) },
                Correction::SendToRallyZone { man },
                Correction::RestoreOrder { man },
            ]
        });
        let longer = Correction::SetLastTurn { turn: (state.last_turn + 1).min(MOST_TURNS) };
        corrections.extend(for_each_man.chain([longer]).filter(|correction| self.corrected(state, correction).is_ok()));
    }
}
