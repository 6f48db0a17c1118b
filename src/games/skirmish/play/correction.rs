//! What an umpire can change. No correction reads a secret order.

use crate::{
    engine::{Resolution, Violation, board::Point, common::STATUS, part, require},
    games::skirmish::{
        model::{Correction, Event, Record, State, Status},
        rulebook::{AMMUNITION, DEATH, FLIGHT, LAST_TURN, ONE_ACT, RECORD},
        scenario::{INCH, MOST_TURNS, Man, Skirmish, toward},
    },
};

impl part::Corrections for Skirmish {
    type Correction = Correction;
    /// A correction that needs no dice can be checked straight into its event.
    type CheckedCorrection<'correction> = Event;

    fn list_corrections(&self, state: &State, corrections: &mut Vec<Correction>) {
        let for_each_man = self.men.indexes().flat_map(|man| self.sample_corrections(state, man));
        let longer = Correction::SetLastTurn { turn: (state.last_turn + 1).min(MOST_TURNS) };
        let is_allowed = |correction: &Correction| self.check_correction(state, correction).is_ok();
        corrections.extend(for_each_man.chain([longer]).filter(is_allowed));
    }

    fn check_correction(&self, state: &State, correction: &Correction) -> Result<Event, Violation> {
        require!(state.phase.is_in_play(), STATUS, "Only a game in play can be corrected.");
        let find = |man| self.men.find(man);
        match *correction {
            Correction::PlaceMan { man, at } => self.check_placing(state, find(man)?, at),
            Correction::SetBoxes { man, boxes } => self.check_boxes(state, find(man)?, boxes),
            Correction::SetWeapon { man, loaded, shots } => self.check_weapon(state, find(man)?, loaded, shots),
            Correction::SendToRallyZone { man } => self.check_sending_off(state, find(man)?),
            Correction::RestoreOrder { man } => self.check_restoring(state, find(man)?),
            Correction::SetLastTurn { turn } => check_last_turn(state, turn),
        }
    }

    fn resolve_correction(&self, event: Event, cx: &mut Resolution<Self>) {
        cx.emit(event);
        self.advance(cx);
    }
}

impl Skirmish {
    /// A small change of each kind, whether or not it is allowed now.
    fn sample_corrections(&self, state: &State, man: Man) -> [Correction; 5] {
        let (record, man) = (&state.men[man], self.men.id(man));
        let full = self.starting_record.boxes;
        let boxes = if record.boxes < full { record.boxes + 1 } else { full - 1 };
        [
            Correction::PlaceMan { man, at: toward(record.at, self.enclosure.middle, INCH) },
            Correction::SetBoxes { man, boxes },
            Correction::SetWeapon { man, loaded: !record.loaded, shots: record.shots.max(1) },
            Correction::SendToRallyZone { man },
            Correction::RestoreOrder { man },
        ]
    }

    fn check_placing(&self, state: &State, man: Man, at: Point) -> Result<Event, Violation> {
        let (record, name) = (state.men[man], self.name(man));
        require!(record.status != Status::Dead, DEATH, "{name} is dead. Give him boxes first.");
        self.check_on_table(at)?;
        Ok(self.corrected(man, Record { at, status: Status::OnTable, ..record }))
    }

    fn check_boxes(&self, state: &State, man: Man, boxes: u8) -> Result<Event, Violation> {
        let (record, most) = (state.men[man], self.starting_record.boxes);
        require!(boxes <= most, RECORD, "A man has at most {most} boxes.");
        let status = match record.status {
            _ if boxes == 0 => Status::Dead,
            Status::Dead => Status::OnTable,
            living => living,
        };
        Ok(self.corrected(man, Record { boxes, status, ..record }))
    }

    fn check_weapon(&self, state: &State, man: Man, loaded: bool, shots: u8) -> Result<Event, Violation> {
        let most = self.starting_record.shots;
        require!(shots <= most, AMMUNITION, "A man has at most {most} shots.");
        require!(shots > 0 || !loaded, AMMUNITION, "A loaded weapon holds a shot. Give him at least one.");
        Ok(self.corrected(man, Record { loaded, shots, ..state.men[man] }))
    }

    fn check_sending_off(&self, state: &State, man: Man) -> Result<Event, Violation> {
        let (record, name) = (state.men[man], self.name(man));
        require!(record.is_on_table(), FLIGHT, "{name} is not on the table. Only a man who is can flee.");
        Ok(self.corrected(man, Record { status: Status::Fled, ..record }))
    }

    fn check_restoring(&self, state: &State, man: Man) -> Result<Event, Violation> {
        let (record, name) = (state.men[man], self.name(man));
        let is_in_time = |order| state.card() == Some(order) || !state.is_open(order);
        require!(
            record.is_on_table() && record.done && record.order.is_some_and(is_in_time),
            ONE_ACT,
            "{name} has no order to get back. \
             He must be on the table, and have used or lost one whose card has not passed."
        );
        Ok(Event::OrderRestored { man: self.men.id(man) })
    }

    fn corrected(&self, man: Man, record: Record) -> Event {
        let Record { status, at, boxes, shots, loaded, .. } = record;
        Event::RecordCorrected { man: self.men.id(man), status, at, boxes, shots, loaded }
    }
}

fn check_last_turn(state: &State, turn: u8) -> Result<Event, Violation> {
    let is_in_range = (state.turn..=MOST_TURNS).contains(&turn);
    require!(is_in_range, LAST_TURN, "The last turn must be from {} to {MOST_TURNS}.", state.turn);
    Ok(Event::LastTurnChanged { turn })
}
