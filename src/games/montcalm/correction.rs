//! What an umpire can change.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Cx, Montcalm,
    event::{Event, Loss},
    state::{State, Step, Task},
    terms::{Piece, Side, Site},
};
use crate::engine::{Id, Numbered, Violation, common::UMPIRE, require};

/// An umpire's change to the position. All but the track must wait until a move, battle or raid has ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields)]
#[schema(as = montcalm::Correction)]
pub enum Correction {
    /// Moves a piece, or brings it back from anywhere. At its side's besieged fort it goes inside.
    #[serde(rename = "montcalm.put_piece")]
    PutPiece {
        piece: Id,
        at: Id,
        /// The side that an Iroquois nation is allied to. Other pieces need none.
        side: Option<Side>,
    },
    /// Takes a piece out of play, back to the pool.
    #[serde(rename = "montcalm.remove_piece")]
    RemovePiece {
        piece: Id,
        /// Makes a leader a captive instead.
        #[serde(default)]
        captive: bool,
    },
    /// Gives a site to a side, with no political shift.
    #[serde(rename = "montcalm.set_holder")]
    SetHolder { site: Id, side: Side },
    /// Sets the marks that raids leave on a settlement.
    #[serde(rename = "montcalm.mark_settlement")]
    MarkSettlement {
        site: Id,
        /// Whether it has faced a raid this year.
        raided: bool,
        /// Whether it lies burned.
        burned: bool,
    },
    /// Begins a siege where both sides have units, or sets its clock.
    #[serde(rename = "montcalm.set_siege")]
    SetSiege {
        site: Id,
        /// The supply checks that its garrison has made.
        #[schema(maximum = 120)]
        turns: u8,
    },
    /// Sets the Political Track.
    #[serde(rename = "montcalm.set_track")]
    SetTrack {
        /// Above 0 for the British, below for the French.
        #[schema(minimum = -20, maximum = 20)]
        to: i32,
    },
    /// Sets the activations of the side that is using them.
    #[serde(rename = "montcalm.set_activations")]
    SetActivations {
        /// How many it has left.
        #[schema(maximum = 9)]
        count: u8,
    },
}

impl Montcalm {
    pub(super) fn list_corrections(&self, state: &State, corrections: &mut Vec<Correction>) {
        let mut instances = vec![Correction::SetTrack { to: 0 }, Correction::SetActivations { count: 1 }];
        for side in Side::BOTH {
            let own = state.own(side, (self.roster.leaders | self.roster.units) - self.roster.natives());
            let site = state.held[side].iter().find(|&site| self.is_secure(state, site, side));
            let put =
                |(piece, site)| Correction::PutPiece { piece: self.id_of(piece), at: self.site(site).id, side: None };
            instances.extend(
                [own & state.on_map, own - state.on_map].iter().filter_map(|pieces| pieces.first().zip(site)).map(put),
            );
            instances.extend(
                (own & state.on_map)
                    .first()
                    .map(|piece| Correction::RemovePiece { piece: self.id_of(piece), captive: false }),
            );
            let is_empty = |&site: &Site| state.stack(self.place_of(site)).is_empty();
            let empty = state.held[side].iter().find(is_empty);
            instances.extend(empty.map(|site| Correction::SetHolder { site: self.site(site).id, side: side.enemy() }));
        }
        let settlement = state.standing.iter().map(|site| self.site(site)).find(|spec| !spec.kind.has_walls());
        instances.extend(settlement.map(|spec| Correction::MarkSettlement {
            site: spec.id,
            raided: false,
            burned: false,
        }));
        instances
            .extend(state.besieged.first().map(|site| Correction::SetSiege { site: self.site(site).id, turns: 1 }));
        corrections.extend(instances.into_iter().filter(|instance| self.ruling(state, instance).is_ok()));
    }

    /// The event that carries out a correction, if the correction is acceptable.
    pub(super) fn ruling(&self, state: &State, correction: &Correction) -> Result<Event, Violation> {
        require!(self.awaited(state).is_some(), UMPIRE, "The game is not in play.");
        require!(
            state.task == Task::None || matches!(correction, Correction::SetTrack { .. }),
            UMPIRE,
            "A move, battle or raid is under way. Make this correction when it has ended."
        );
        match *correction {
            Correction::PutPiece { piece, at, side } => self.ruling_on_place(state, self.roster.find(piece)?, at, side),
            Correction::RemovePiece { piece: id, captive } => {
                let piece = self.roster.find(id)?;
                require!(!captive || self.roster.leaders.contains(piece), UMPIRE, "Only a leader can be a captive.");
                Ok(Event::PieceLost { piece: id, cause: if captive { Loss::Captured } else { Loss::Withdrawn } })
            }
            Correction::SetHolder { site: id, side } => {
                let site = self.standing_site(state, id)?;
                require!(
                    state.holds(side.enemy(), site),
                    UMPIRE,
                    "Only a site that the other side holds can change hands."
                );
                let defenders = self.units_at(state, self.place_of(site), side.enemy());
                require!(defenders.is_empty(), UMPIRE, "Move or remove its holder's units first.");
                Ok(Event::SiteTaken { site: id, side })
            }
            Correction::MarkSettlement { site, raided, burned } => {
                let has_walls = self.site(self.standing_site(state, site)?).kind.has_walls();
                require!(!has_walls, UMPIRE, "Only a settlement or village can be raided.");
                Ok(Event::SettlementMarked { site, raided, burned })
            }
            Correction::SetSiege { site, turns } => {
                let fort = self.standing_site(state, site)?;
                let has_units = |side| self.units_at(state, self.place_of(fort), side).any();
                require!(
                    self.site(fort).kind.has_walls() && Side::BOTH.into_iter().all(has_units),
                    UMPIRE,
                    "A siege needs walls, and units of both sides in the hex."
                );
                Ok(Event::SiegePressed { site, turns })
            }
            Correction::SetTrack { to } => {
                let end = self.components.politics.end;
                require!((-end..=end).contains(&to), UMPIRE, "The Political Track runs from -{end} to {end}.");
                Ok(Event::TrackMoved { to })
            }
            Correction::SetActivations { count } => {
                let are_in_use = matches!(state.step, Step::Activation | Step::Interruption | Step::Alliance);
                require!(are_in_use, UMPIRE, "No side is using activations now.");
                Ok(Event::ActivationsGranted { side: state.side, count })
            }
        }
    }

    fn standing_site(&self, state: &State, id: Id) -> Result<Site, Violation> {
        let site = Site::numbered(self.atlas.site_ids.find(id)?);
        require!(
            state.standing.contains(site),
            UMPIRE,
            "`{id}` has not been built, or belongs to a module that is not in use."
        );
        Ok(site)
    }

    fn ruling_on_place(&self, state: &State, piece: Piece, at: Id, side: Option<Side>) -> Result<Event, Violation> {
        let place = self.atlas.find(at)?;
        let (ground, side) = (self.atlas.get(place), side.unwrap_or(state.side_of(piece)));
        require!(
            side == state.side_of(piece) || self.roster.iroquois.contains(piece),
            UMPIRE,
            "Only the Iroquois can change sides."
        );
        require!(ground.terrain.is_land(), UMPIRE, "`{at}` is under water.");
        require!(
            !ground.is_edge() || side == Side::French && self.roster.leaders.contains(piece),
            UMPIRE,
            "Only French leaders go off a map edge."
        );
        require!(
            self.roster.units.contains(piece)
                || !self.is_hostile(state, place, side)
                || self.units_at(state, place, side).any(),
            UMPIRE,
            "A leader alone at `{at}` would be captured. Put a unit there first."
        );
        Ok(Event::PiecePlaced { piece: self.id_of(piece), side, place: ground.id, instead_of: None })
    }

    pub(super) fn apply_ruling(&self, correction: &Correction, cx: &mut Cx<'_>) {
        if let Ok(event) = self.ruling(cx.state(), correction) {
            cx.emit(event);
            self.advance(cx);
        }
    }
}
