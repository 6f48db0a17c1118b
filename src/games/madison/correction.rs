//! What an umpire can mend (madison.corrections).

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Context, Madison, Verdict,
    event::{Event, Placement},
    rules::CORRECTIONS,
    sets::Units,
    side::Side,
    state::{Decision, State, Works},
};
use crate::engine::{Id, require};

/// An umpire's change to the position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields)]
#[schema(as = madison::Correction)]
pub enum Correction {
    /// Moves the victory point marker.
    #[serde(rename = "madison.set_score")]
    SetScore {
        /// The American lead, negative for a British one.
        #[schema(minimum = -1000, maximum = 1000)]
        score: i32,
    },
    /// Moves a unit, changes its strength, or brings it back or in early.
    #[serde(rename = "madison.place_unit")]
    PlaceUnit {
        unit: Id,
        at: Id,
        /// Whether it is reduced, unfinished or damaged.
        #[serde(default)]
        reduced: bool,
    },
    /// Takes a unit off the map.
    #[serde(rename = "madison.remove_unit")]
    RemoveUnit { unit: Id },
    /// Sets a space's fort and markers.
    #[serde(rename = "madison.set_works")]
    SetWorks { at: Id, works: Works },
    /// Places or lifts the marker of a lake whose box is empty. Its points go with it.
    #[serde(rename = "madison.set_lake_marker")]
    SetLakeMarker { lake: Id, holder: Option<Side> },
    /// Rules that the Native confederacy stands again, once enough of its members are back.
    #[serde(rename = "madison.revive_confederacy")]
    ReviveConfederacy {},
}

impl Madison {
    pub(super) fn list_corrections(&self, state: &State, corrections: &mut Vec<Correction>) {
        let mut instances = vec![Correction::SetScore { score: state.score.clamp(-1000, 1000) }];
        for side in Side::BOTH {
            let troops = self.roster.troops & self.roster.sides[side];
            let (at, ids) =
                (state.garrisoned[side].first().map(|at| self.map.id(at)), self.roster.ids(troops & state.on_map));
            let returning = (troops & state.lost).first().map(|unit| self.roster.id(unit));
            let placed = returning.or(ids.last().copied()).zip(at);
            instances.extend(placed.map(|(unit, at)| Correction::PlaceUnit { unit, at, reduced: false }));
            instances.extend(ids.first().map(|&unit| Correction::RemoveUnit { unit }));
        }
        instances.extend(
            self.map.spaces.first().map(|at| Correction::SetWorks { at: self.map.id(at), works: state.works[at] }),
        );
        let marker = |lake| Correction::SetLakeMarker { lake: self.map.id(lake), holder: state.lake_holder(lake) };
        instances.extend(self.map.lakes.iter().map(marker).chain([Correction::ReviveConfederacy {}]));
        corrections.extend(instances.into_iter().filter(|instance| self.may_correct(state, instance).is_ok()));
    }

    pub(super) fn may_correct(&self, state: &State, correction: &Correction) -> Verdict {
        require!(state.awaited.is_some(), CORRECTIONS, "Only a game in play can be corrected.");
        require!(
            matches!(correction, Correction::SetScore { .. }) || matches!(state.awaited, Some((_, Decision::Card))),
            CORRECTIONS,
            "A card is being carried out. Make this correction once it is done."
        );
        match *correction {
            Correction::SetScore { .. } => {}
            Correction::PlaceUnit { unit, at, reduced } => {
                let (unit, at) = (self.roster.find(unit)?, self.map.find(at)?);
                if let Some(fault) = self.misplacement(state, unit, at, reduced) {
                    return Err(CORRECTIONS.refuse(format_args!("{fault}")));
                }
                require!(
                    !(state.turn.is_winter() && self.map.lakes.contains(at)),
                    CORRECTIONS,
                    "In winter vessels stay in port."
                );
            }
            Correction::RemoveUnit { unit } => {
                require!(state.on_map.contains(self.roster.find(unit)?), CORRECTIONS, "`{unit}` is not on the map.");
            }
            Correction::SetWorks { at, .. } => {
                require!(
                    self.map.spaces.contains(self.map.find(at)?),
                    CORRECTIONS,
                    "A lake has no works. Name a space."
                );
            }
            Correction::SetLakeMarker { lake, .. } => {
                let lake = self.map.find(lake)?;
                require!(
                    self.map.lakes.contains(lake) && state.stacks[lake].is_empty(),
                    CORRECTIONS,
                    "Name a lake whose box is empty."
                );
            }
            Correction::ReviveConfederacy {} => {
                require!(
                    state.confederacy_dissolved && self.roster.alliance.is_some_and(|it| !it.is_broken_by(state.lost)),
                    CORRECTIONS,
                    "The confederacy must be dissolved, and enough of its members back on the map to hold it together."
                );
            }
        }
        Ok(())
    }

    pub(super) fn make_correction(&self, correction: &Correction, cx: &mut Context<'_>) -> Option<()> {
        match *correction {
            Correction::SetScore { score } => {
                self.score(Side::Us, score - cx.state().score, cx);
                return Some(());
            }
            Correction::PlaceUnit { unit: id, at, reduced } => {
                let unit = self.roster.get(id)?;
                self.place_units(Units::only(unit), self.map.get(at)?, Placement::Umpire, cx);
                if reduced != cx.state().reduced.contains(unit) {
                    cx.emit(if reduced { Event::UnitReduced { unit: id } } else { Event::UnitRestored { unit: id } });
                }
            }
            Correction::RemoveUnit { unit } => self.lose(self.roster.get_all(&[unit]), cx),
            Correction::SetWorks { at, works } => cx.emit(Event::WorksChanged { at, works }),
            Correction::SetLakeMarker { lake, holder } => {
                self.hand_over_lake(self.map.get(lake)?, holder, holder.is_some(), cx)
            }
            Correction::ReviveConfederacy {} => {
                let alliance = self.roster.alliance?;
                cx.emit(Event::ConfederacyChanged { dissolved: false });
                self.score(self.roster.counters[alliance.heart].side, alliance.value, cx);
            }
        }
        self.settle_control(cx);
        Some(())
    }
}
