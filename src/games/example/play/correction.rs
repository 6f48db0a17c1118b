//! What an umpire can change.

use crate::{
    engine::{Resolution, Violation, common::UMPIRE, part, require},
    games::example::{
        model::{Correction, Event, State},
        scenario::{Example, MOST_DAYS},
    },
};

impl part::Corrections for Example {
    type Correction = Correction;
    /// A correction that needs no dice can be checked straight into its event.
    type CheckedCorrection<'correction> = Event;

    fn list_corrections(&self, state: &State, corrections: &mut Vec<Correction>) {
        corrections.push(Correction::SetDays { days: state.days_left });
    }

    fn check_correction(&self, _: &State, correction: &Correction) -> Result<Event, Violation> {
        let Correction::SetDays { days } = *correction;
        require!(days <= MOST_DAYS, UMPIRE, "The courier can have at most {MOST_DAYS} days.");
        Ok(Event::DaysCounted { left: days })
    }

    fn resolve_correction(&self, event: Event, cx: &mut Resolution<Self>) {
        cx.emit(event);
    }
}
