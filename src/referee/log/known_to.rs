//! Looking back with no more than one seat knew.

use crate::{
    engine::{Seat, Seats},
    referee::{
        error::{Error, Result},
        judging::{Position, seat_named},
    },
};

impl Position {
    /// The seat that `as_known_to` names, if `viewer` may see its secrets here. The id was at `pointer`.
    pub(in crate::referee) fn seat_known_to(&self, viewer: Seats, id: &str, pointer: &str) -> Result<Seat> {
        let seat = seat_named(self.info(), id).map_err(|unknown| Error::malformed(pointer, unknown))?;
        if !self.seats().without(Seat::UMPIRE).contains(seat) {
            return Err(Error::malformed(
                pointer,
                format_args!("`as_known_to` names a seat that plays, which `{id}` does not."),
            ));
        }
        if !viewer.contains(seat) {
            return Err(Error::Forbidden(format!("The seat `{id}` is not yours. Ask again when the game has ended.")));
        }
        Ok(seat)
    }
}
