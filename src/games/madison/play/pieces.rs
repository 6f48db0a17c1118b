//! The handling of counters and cards that every chapter shares.

use crate::{
    engine::{Id, Resolution, Violation, require},
    games::madison::{
        model::{CardUse, Event, Placement, State},
        rulebook::OPERATIONS,
        scenario::{Card, Madison, Place, Side, Unit, Units},
    },
};

impl Madison {
    pub(super) fn check_in_hand(&self, state: &State, side: Side, id: Id) -> Result<Card, Violation> {
        let card = self.cards.find(id)?;
        let is_held = state.hands[side].contains(card);
        require!(is_held, OPERATIONS, "{} is not in your hand. Play a card that is.", self.cards[card].name);
        Ok(card)
    }

    /// The card is shown, and leaves the game.
    pub(super) fn resolve_discard(&self, side: Side, card: Card, used_for: CardUse, cx: &mut Resolution<Self>) {
        cx.emit(Event::CardPlayed { side, card: self.cards.id(card), used_for });
    }

    /// Puts units, if there are any, somewhere other than by their own move.
    pub(super) fn resolve_placement(&self, units: Units, to: Place, cause: Placement, cx: &mut Resolution<Self>) {
        if units.any() {
            let (units, to) = (self.unit_ids(units), self.places.id(to));
            cx.emit(Event::UnitsPlaced { units, to, cause });
        }
    }

    /// Turns a unit to its reduced side, or removes one that has no step left.
    pub(super) fn resolve_step_loss(&self, unit: Unit, cx: &mut Resolution<Self>) {
        if self.roster.two_sided.contains(unit) && !cx.state().reduced.contains(unit) {
            cx.emit(Event::UnitReduced { unit: self.units.id(unit) });
        } else {
            self.resolve_loss(Units::only(unit), cx);
        }
    }

    /// Takes units, if there are any, out of the game.
    pub fn resolve_loss(&self, units: Units, cx: &mut Resolution<Self>) {
        if units.any() {
            cx.emit(Event::UnitsLost { units: self.unit_ids(units) });
        }
    }
}
