use super::state::{Ambush, State};
use crate::{engine::part, games::example::scenario::Example};

impl part::Invariants for Example {
    fn check_invariants(&self, state: &State) -> Result<(), String> {
        match state.ambush {
            Ambush::Hidden(place) if state.found_empty.contains(place) => {
                Err(format!("The hunters hide at {}, which was found empty.", self.name(place)))
            }
            Ambush::NotLaid | Ambush::Hidden(_) if state.is_caught => {
                Err("The courier is caught with no ambush.".into())
            }
            _ => Ok(()),
        }
    }
}
