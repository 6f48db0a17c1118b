use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    engine::{Id, Seats, part},
    games::example::{
        model::{Ambush, State},
        scenario::{Example, Side},
    },
};

/// The position as one viewer may see it.
#[derive(Serialize, ToSchema)]
#[schema(as = example::View)]
pub struct View {
    pub courier: Id,
    /// The days that he has left.
    pub days_left: u8,
    /// Where the hunters are, if the viewer knows.
    pub hunters: Option<Id>,
    /// Where they are known not to be.
    pub found_empty: Vec<Id>,
}

impl part::View for Example {
    type View = View;

    fn view(&self, state: &State, viewer: Seats) -> View {
        let hunters = match state.ambush {
            Ambush::NotLaid => None,
            Ambush::Hidden(place) => viewer.contains(Side::Hunters.seat()).then_some(place),
            Ambush::Sprung(place) => Some(place),
        };
        View {
            courier: self.places.id(state.courier),
            days_left: state.days_left,
            hunters: hunters.map(|place| self.places.id(place)),
            found_empty: self.places.ids(state.found_empty.iter()),
        }
    }
}
