//! What must be so for a card's effects to be used. Every cause is a public fact.

use crate::{
    engine::{Violation, wording::counted},
    games::madison::{
        model::State,
        rulebook::CAUSES,
        scenario::{Card, CardKind, Cause, Madison, Places, Season, Side},
    },
};

impl Madison {
    pub fn has_causes(&self, state: &State, side: Side, card: Card) -> bool {
        self.missing_cause(state, side, card).is_none()
    }

    pub(super) fn check_card_causes(&self, state: &State, side: Side, card: Card) -> Result<(), Violation> {
        match self.missing_cause(state, side, card) {
            Some(cause) => {
                Err(CAUSES
                    .refuse(format_args!("That card needs {}.", self.cause_in_words(self.cards[card].kind, cause))))
            }
            None => Ok(()),
        }
    }

    fn missing_cause(&self, state: &State, side: Side, card: Card) -> Option<Cause> {
        let printed = &self.cards[card];
        printed.causes.iter().copied().find(|&cause| !self.is_so(state, side, printed.kind, cause))
    }

    fn is_so(&self, state: &State, side: Side, kind: CardKind, cause: Cause) -> bool {
        let field = state.battle.filter(|_| kind == CardKind::Battle).map(|battle| battle.at);
        match cause {
            Cause::Season { season } => state.turn.season() == season,
            Cause::InPlay { unit } => {
                let present = field.map_or(state.on_map, |at| state.stacks[at]);
                (present - (state.reduced & self.roster.vessels)).contains(self.units.known(unit))
            }
            Cause::TroopsNear { at, within } => {
                let at = self.places.known(at);
                let spaces = field.map_or(state.garrisoned[side], Places::only);
                spaces.iter().any(|space| self.map.distance(space, at) <= within.into())
            }
            Cause::VesselOn { lake } => (self.vessels_on(state, side, self.places.known(lake)) - state.reduced).any(),
        }
    }

    /// What follows "needs". It is here, and not in `show`, because refusals repeat it.
    pub fn cause_in_words(&self, kind: CardKind, cause: Cause) -> String {
        let place = |id| &self.places[self.places.known(id)].name;
        let who = if kind == CardKind::Battle { "a battle" } else { "its player's troops" };
        match cause {
            Cause::Season { season: Season::Spring } => "a Spring-Summer turn".into(),
            Cause::Season { season: Season::Autumn } => "a Summer-Autumn turn".into(),
            Cause::Season { season: Season::Winter } => "a Winter turn".into(),
            Cause::InPlay { unit } => {
                let unit = self.units.known(unit);
                let how = match kind {
                    CardKind::Battle => "in the battle",
                    _ if self.roster.vessels.contains(unit) => "afloat",
                    _ => "on the map",
                };
                format!("{} {how}", self.units[unit].name)
            }
            Cause::TroopsNear { at, within: 0 } => format!("{who} at {}", place(at)),
            Cause::TroopsNear { at, within } => {
                format!("{who} within {} of {}", counted(within, "movement point"), place(at))
            }
            Cause::VesselOn { lake } => format!("a finished vessel of its player's on {} or in its ports", place(lake)),
        }
    }
}
